from django.contrib.auth.models import Group
from playwright.sync_api import expect

from campaign.quests.models import Award
from game.engine.moves import STAND, parse_move
from tests.support.browsing import (
    button,
    check_page,
    keep_picture,
    link,
    make_move,
    pick,
    play_to_the_end,
    settled,
    sign_in,
)
from tests.support.factories import make_member


def go_to(page, step):
    page.get_by_role("navigation", name="Steps").get_by_role("button", name=step).click()


def add_medal(page, index, title, kind=None, value=None):
    if index:
        page.get_by_role("button", name="Add another Medal").click()
    medal = page.locator(f"#medals-{index}")
    medal.get_by_label("Title").fill(title)
    if kind:
        medal.get_by_role("button", name="Add a condition").click()
        medal.get_by_label("Condition", exact=True).select_option(kind)
    if value:
        medal.get_by_label("Number or card").select_option(value)


def test_an_author_builds_checks_and_publishes_a_quest_and_a_guest_earns_a_medal(new_page):
    author = new_page()
    make_member("author").groups.add(Group.objects.get(name="Authors"))
    sign_in(author, "author", "/admin/campaign/quest/add/")
    author.get_by_label("Title:").first.press_sequentially("Back from the Brink")
    author.get_by_label("Story:").fill("One card between you and the door.")
    author.get_by_label("Opponent:", exact=True).select_option(label="Niklos")
    go_to(author, "Cards")
    pick(author, "pool", "-4 " * 8 + "±4 ±4 ±4")
    button(author, "Next: Position").click()
    pick(author, "player_board", "10 6")
    pick(author, "opponent_board", "10 9")
    pick(author, "draws", "8")
    author.get_by_label("The opponent has stood").check()
    author.get_by_label("Sets won by the player").fill("2")
    preview = author.frame_locator("#quest-preview")
    expect(preview.locator("#far-total")).to_contain_text("19Stands")
    expect(preview.locator("#near-sets .won")).to_have_count(2)
    for summary in author.locator("details[open] summary:visible").all()[::-1]:
        summary.click()
    check_page(author, "editor-position")
    go_to(author, "Medals")
    add_medal(author, 0, "Saved")
    add_medal(author, 1, "Exact", "win_set_on_total", "20")
    add_medal(author, 2, "Upright", "never_bust")
    add_medal(author, 3, "Rescued", "rescues_at_least", "1")
    add_medal(author, 4, "Unaided", "hand_cards_at_most", "0")
    check_page(author, "editor-medals")
    button(author, "Check this quest").click(timeout=60_000)
    expect(link(author, "Watch a match that earns it")).to_have_count(5, timeout=60_000)
    keep_picture(author, "check")

    guest = new_page()
    guest.goto("/quests/")
    expect(guest.get_by_text("Back from the Brink")).to_have_count(0)
    solution = link(author, "Watch a match that earns it").first.get_attribute("href")
    button(author, "Publish").click()
    keep_picture(author, "quest-list")
    author.goto(solution)
    author.keyboard.press("End")
    expect(author.locator("#say")).to_contain_text("Player wins the set, 20 to 19")

    guest.reload()
    guest.get_by_role("link", name="Back from the Brink").first.click()
    check_page(guest, "quest")
    button(guest, "Start the quest").click()
    settled(guest)
    expect(guest.locator("#goals .open em")).to_have_count(5)
    check_page(guest, "quest-table")
    make_move(guest, parse_move("-4"))
    expect(guest.locator("#goals li.missed")).to_contain_text("You played one hand card.")
    make_move(guest, STAND)
    expect(guest.locator("#headline")).to_have_text("You earn four medals")
    check_page(guest, "quest-result")
    assert sorted(Award.objects.values_list("title", flat=True)) == [
        "Exact",
        "Rescued",
        "Saved",
        "Upright",
    ]
    guest.keyboard.press("r")
    expect(guest.locator("#goals .open em")).to_have_count(5)
    for name, path in {"quests": "/quests/", "medals": "/medals/"}.items():
        guest.goto(path)
        check_page(guest, name)


def test_the_daily_challenge_and_its_result_to_copy(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/daily/")
    button(page, "Take it on").click()
    settled(page)
    page.keyboard.press("r")
    expect(page.get_by_role("dialog")).to_contain_text("one counted attempt")
    page.keyboard.press("Escape")
    play_to_the_end(page, keyboard=True)
    link(page, "See your result").click()
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    assert "streak 1" in page.evaluate("navigator.clipboard.readText()")
    check_page(page, "daily")
