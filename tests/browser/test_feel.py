"""How the table answers: a tap before the server's reply, the opponent, and the room."""

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from game import matches
from game.engine.moves import END, STAND, parse_move
from game.models import Computer
from tests.support.browsing import PHONE, button, check_page, make_move, settled, sign_in
from tests.support.factories import fresh, make_match, make_member
from tests.support.positions import deal


def sit_down(page, match):
    sign_in(page, "revan")
    page.goto(match.get_absolute_url())
    settled(page)


def test_a_tap_shows_before_any_answer_and_is_put_back_if_the_move_is_not_made(page):
    match = make_match(make_member("revan"), deal("10", "9", hand="+2 ±3", draws="5 1 1"))
    sit_down(page, match)
    held, pressed = [], page.locator(".pressed")
    page.route("**/move/", lambda route: held.append(route))

    def tap(*targets):
        with page.expect_request("**/move/"):
            for target in targets:
                target.click()
        expect(pressed).to_have_count(1)
        return held.pop()

    tap(button(page, "Stand")).abort()
    expect(page.locator("#toast")).to_contain_text("could not be reached")
    expect(pressed).to_have_count(0)

    request = tap(page.locator("#hand-1 > button"), page.locator('[value="±3=+3"]'))
    expect(page.locator("#hand-1 > .pressed")).to_be_visible()
    matches.play(fresh(match), 0, 0, END)  # from another tab
    request.continue_()
    expect(page.locator("#toast")).to_contain_text("already moved on")
    expect(pressed).to_have_count(0)
    expect(page.locator("#hand-1 > button .card")).to_be_visible()

    tap(page.locator("#hand-0 > button")).continue_()
    expect(page.locator("#near-total b")).to_have_text("18")
    expect(page.locator(".pressed, [data-pressed]")).to_have_count(0)


def test_the_opponent_reacts_on_a_phone_until_told_to_be_quiet(new_page):
    page, lines = new_page(viewport=PHONE), {"player_rescue": ["<b>Slippery.</b>"]}
    rival = Computer("Zev", "classic", "garouk", "Sit down.", lines=lines, room="manaan")
    position = deal(hand="-4", draws="5 1 5 2 3 2 10")
    match = matches.start(matches.Terms("practice", (make_member("revan"), rival), position))
    sit_down(page, match)
    expect(page.locator("#quip")).to_have_text("Sit down.")
    for move in (END, END, END, parse_move("-4")):
        make_move(page, move)
    expect(page.locator(".far .portrait")).to_have_attribute("data-mood", "startled")
    expect(page.locator("#quip")).to_have_text("<b>Slippery.</b>")
    expect(page.locator("#log")).to_contain_text("Zev: <b>Slippery.</b>")
    expect(page.locator(".total.saved")).to_be_visible()
    check_page(page, "reaction")
    button(page, "Menu").click()
    with page.expect_response("**/preferences/"):
        page.get_by_label("Computer opponents talk").uncheck()
    expect(page.locator("#quip")).to_be_hidden()
    assert not Player.objects.get().table_talk


def test_the_rooms_sound_is_fetched_only_when_asked_for_and_obeys_mute(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    sit_down(page, make_match(make_member("revan"), deal("10", "9", draws="5")))
    button(page, "Menu").click()
    assert not any("ambience" in url for url in fetched)
    page.get_by_label("Sounds of the room").check()
    expect(page.locator("body")).to_have_attribute("data-ambience", "running")
    page.get_by_label("Sound", exact=True).uncheck()
    expect(page.locator("body")).to_have_attribute("data-ambience", "suspended")


@pytest.mark.parametrize(("answer", "is_on"), [("Turn it on", True), (None, False)])
def test_auto_draw_is_offered_once_however_the_offer_is_closed(page, answer, is_on):
    sit_down(page, make_match(make_member("revan", auto_draw=None), deal("10", "9", draws="5")))
    if answer:
        check_page(page, "offer")
    with page.expect_response("**/preferences/"):
        button(page, answer).click() if answer else page.keyboard.press("Escape")
    assert Player.objects.get().auto_draw is is_on
    page.reload()
    settled(page)
    make_move(page, STAND)
    expect(page.locator("dialog[open]")).to_have_count(0)
