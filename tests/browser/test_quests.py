from playwright.sync_api import expect

from campaign.models import Award
from game.engine.moves import STAND, parse_move
from tests.support.browsing import button, check_page, make_move, settled, sign_in
from tests.support.factories import make_member


def pick(page, field, tokens):
    picker = page.locator(f".field-{field} .picker")
    picker.get_by_text("Pick cards").click()
    for token in tokens.split():
        picker.locator(f'.offer[data-token="{token}"]').click()


def test_an_admin_makes_a_quest_and_a_guest_earns_its_medal(new_page):
    make_member("admin", is_staff=True, is_superuser=True)
    admin = new_page()
    sign_in(admin, "admin", "/admin/campaign/quest/add/")
    admin.get_by_label("Title:").first.press_sequentially("Back from the Brink")
    admin.get_by_label("Story").fill("One card between you and the door.")
    admin.get_by_label("Opponent:", exact=True).select_option(label="Niklos")
    admin.get_by_label("Status").select_option("published")
    pick(admin, "player_hand", "-4")
    pick(admin, "player_board", "10 6")
    pick(admin, "opponent_board", "10 9")
    pick(admin, "draws", "8")
    admin.get_by_label("The opponent has stood").check()
    admin.get_by_label("Sets won by the player").fill("2")
    admin.locator("#id_medals-0-rank").select_option(label="Copper")
    admin.locator("#id_medals-0-title").fill("Saved")
    admin.locator("#medals-0").get_by_role("button", name="Add a condition").click()
    admin.get_by_label("Condition", exact=True).select_option("win_set_on_total")
    admin.get_by_label("Number or card").select_option("20")
    button(admin, "Save").click()
    expect(admin.locator(".messagelist")).to_contain_text("added successfully")

    guest = new_page()
    guest.goto("/quests/")
    check_page(guest, "quests")
    guest.get_by_role("link", name="Back from the Brink").click()
    check_page(guest, "quest")
    button(guest, "Start the quest").click()
    settled(guest)
    expect(guest.locator("#goals li")).to_contain_text("Win a set on exactly 20.")
    check_page(guest, "quest-table")
    make_move(guest, parse_move("-4"))
    make_move(guest, STAND)
    expect(guest.locator("#headline")).to_have_text("You earn one medal")
    check_page(guest, "quest-result")
    award = Award.objects.get()
    assert (award.title, award.player.is_guest) == ("Saved", True)
