"""Other keyboards, zoom, forced colours, long names and small screens."""

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import Player
from campaign.highscore.models import Best
from campaign.quests.models import Award, MedalCount, Quest
from game.engine.moves import END, STAND
from game.live import actions
from game.live.models import Standing
from tests.support.browsing import (
    PHONE,
    button,
    check_page,
    keep_picture,
    link,
    make_move,
    match_at,
    settled,
    sign_in,
)
from tests.support.factories import PASSWORD, fresh, make_match, make_member, play_out
from tests.support.positions import deal

AHEAD = deal("10", "10 8!", hand="D ±1T 2&4 1±2", draws="9 / 2 2 3 3 4", starter="fixed")
WIDE_NAME = "W" * 20


@pytest.fixture
def seated(page):
    match = make_match(make_member("revan"), AHEAD, allows_auto_stand=False)
    sign_in(page, "revan", f"/accounts/login/?next={match.get_absolute_url()}")
    settled(page)
    return match


def press(page, key, code):
    page.locator("body").dispatch_event("keydown", {"key": key, "code": code})


def test_shortcuts_go_by_the_letter_typed_or_else_by_the_keys_place(page, seated):
    press(page, "o", "KeyS")  # Dvorak: an O, where others have S
    expect(page.locator("#menu")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "ы", "KeyS")
    expect(page.locator("#version")).to_have_value("1")
    settled(page)
    press(page, "&", "Digit1")  # French
    expect(page.locator("#version")).to_have_value("2")
    settled(page)
    press(page, "\u0443", "KeyE")
    expect(page.locator("#version")).to_have_value("3")
    assert fresh(seated).moves.split()[:3] == ["stand", "D", "end"]
    settled(page)
    page.keyboard.press("Escape")
    with page.expect_response("**/quit/"):
        press(page, ";", "KeyQ")  # Greek


def test_muting_saves_nothing_else_that_the_page_remembers(page, seated):
    Player.objects.update(speed="quick")
    with page.expect_response("**/preferences/"):
        page.locator("#mute").click()
    assert Player.objects.values_list("sound", "speed").get() == (False, "quick")


def test_a_new_table_takes_no_move_in_the_moment_after_it_appears(page):
    make_member("revan", speed="instant", auto_stand=False)
    sign_in(page, "revan")
    page.add_init_script(
        """addEventListener("load", () =>
            document.querySelector('#moves [value="stand"]')?.click())"""
    )
    button(page, "Play now").click()
    settled(page)
    make_move(page, END)
    assert match_at(page).version == 1


def test_space_makes_no_move_and_restart_asks_once_a_set_has_ended(page, seated):
    make_move(page, STAND)
    button(page, "End turn").focus()
    page.keyboard.press("Space")
    page.keyboard.type("rr")
    expect(page.get_by_role("dialog")).to_contain_text("sets played so far are given up")
    check_page(page, "restart")
    assert (fresh(seated).version, fresh(seated).ending) == (1, "")
    button(page, "Restart anyway").click()
    page.wait_for_url(lambda url: seated.code not in url)


def test_the_menu_offers_no_quit_once_the_match_has_ended(page):
    won = make_match(
        make_member("revan"), deal("10", "8!", draws="9", sets=(2, 0)), allows_auto_stand=False
    )
    sign_in(page, "revan", f"/accounts/login/?next={won.get_absolute_url()}")
    make_move(page, STAND)
    button(page, "Menu").click()
    expect(link(page, "Leave the table")).to_be_visible()
    expect(button(page, "Quit")).to_have_count(0)


def test_a_table_that_cannot_fit_scrolls_and_a_phone_can_read_the_yellow_cards(page, seated):
    for width, height in ((546, 260), (320, 256), (427, 240), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        keep_picture(page, f"table-{width}x{height}")
        card, board, hand = (
            page.locator(part).first.bounding_box()
            for part in (".near .card.main", ".near .board", ".hand")
        )
        assert card["width"] >= 28
        assert board["y"] + board["height"] <= hand["y"]
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.mouse.move(width / 2, height / 2)
        page.mouse.wheel(0, 2000)
        expect(button(page, "Stand")).to_be_in_viewport(ratio=1)
    expect(page.locator(".hint")).to_have_text(
        ["Copies draw", "Flips 2s, 4s", "Wins a tie", "±1 or ±2"]
    )
    button(page, "Menu").click()
    button(page, "Rules and keys").click()
    expect(page.locator("#keys")).to_contain_text("nine slots")
    expect(page.get_by_text("Flips the sign of 3s and 6s")).to_be_in_viewport()


def test_with_forced_colours_a_won_set_looks_unlike_an_empty_one(page, seated):
    make_move(page, STAND)
    page.emulate_media(forced_colors="active")
    keep_picture(page, "forced-colours")
    won, empty, _ = (
        marker.evaluate("(it) => getComputedStyle(it).backgroundColor")
        for marker in page.locator("#near-sets i").all()
    )
    assert won != page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (won.startswith("rgb("), empty) == (True, "rgba(0, 0, 0, 0)")


def test_the_longest_name_fits_a_phone_and_a_medals_name_is_on_show(new_page):
    page, player = new_page(viewport=PHONE, has_touch=True), make_member(WIDE_NAME)
    quest = Quest.objects.first()
    medal = quest.medals.first()
    Award.objects.create(player=player, quest=quest, rank=1, title=medal.title, asked="win")
    MedalCount.objects.create(player=player, medals=1)
    Standing.objects.create(player=player, wins=10)
    Best.objects.create(player=player, period="all", score=1000, at=timezone.now())
    match, table = play_out(make_match(player, AHEAD)), actions.open_table(player, "open")
    sign_in(page, WIDE_NAME)
    pages = ["/", "/profile/", "/accounts/", "/accounts/delete/", "/online/", "/highscore/"]
    pages += [f"/match/{match.code}/{view}/" for view in ("review", "replay")]
    for path in (*pages, table.get_absolute_url(), "/medals/"):
        page.goto(path)
        keep_picture(page, f"long-name{path.replace('/', '-')}")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
    expect(page.get_by_role("heading", name=medal.title)).to_be_visible()
    check_page(page, "medal-case")


def test_a_full_pickers_refusal_is_on_the_screen(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto("/practice/")
    for card in ("+5", "1±2"):
        page.locator(f'.offer[data-token="{card}"]').tap()
        expect(page.get_by_text("Full: take a card out first")).to_be_in_viewport(ratio=1)
    keep_picture(page.locator("html"), "picker-full")


def test_a_password_can_be_shown_while_it_is_typed(page):
    page.goto("/accounts/signup/")
    page.get_by_label("Password").fill(PASSWORD)
    for kind in ("text", "password"):
        button(page, "Show").click()
        expect(page.get_by_label("Password")).to_have_attribute("type", kind)
