"""Puzzles, Today, Beat my deal and the side-deck panel."""

import re

import pytest
from playwright.sync_api import expect

from campaign.daily import actions as daily
from campaign.daily.models import Daily
from game.engine.moves import parse_move
from game.models import Match
from game.practice import actions as practice
from game.puzzles.models import Puzzle, PuzzleFlag
from tests.support.browsing import button, check_page, link, match_at, sign_in
from tests.support.content import add_puzzles
from tests.support.factories import a_move_for, make_member, play_badly, play_out


@pytest.fixture(autouse=True)
def _puzzles(new_page):
    add_puzzles()


def answer(page, *, right, puzzle=None):
    form = page.locator("#moves")
    named = re.search(r"[0-9a-f]{10}", form.evaluate("form => form.shown?.value ?? form.action"))
    move = a_move_for(puzzle or Puzzle.objects.get(code=named[0]), right=right)
    chosen = form.locator(f'[value="{move}"]').first
    if parse_move(move).value:
        chosen.locator("xpath=ancestor::li/button").press("Enter")
    chosen.press("Enter")
    expect(page.locator("#verdict")).to_have_class(re.compile("right" if right else "wrong"))


def test_a_visitor_solves_puzzles_from_the_home_page_and_begins_a_streak(page):
    page.goto("/")
    page.get_by_role("link", name="One position and one question").click()
    check_page(page, "rated-puzzle")
    answer(page, right=True)
    expect(page.locator("#verdict")).to_contain_text("Your rating is now")
    check_page(page, "rated-right")
    page.keyboard.press("n")
    answer(page, right=False)
    check_page(page, "rated-wrong")
    page.get_by_text("Flag", exact=True).click()
    page.get_by_label("What is wrong with it?").press_sequentially("not sure")
    button(page, "Send").click()
    expect(page.locator("#verdict")).to_contain_text("Thank you")
    assert PuzzleFlag.objects.get().note == "not sure"
    link(page, "More puzzles").click()
    button(page, "Begin a streak").click()
    answer(page, right=True)
    page.keyboard.press("n")
    answer(page, right=False)
    expect(page.locator("#verdict")).to_contain_text("Your streak ends at 1.")
    link(page, "Longest streaks").click()
    check_page(page, "puzzles")


def test_a_review_explains_and_its_mistakes_come_back(page):
    player = make_member("learner")
    match = play_badly(practice.play_now(player))
    play_out(practice.play_now(player))
    sign_in(page, "learner")
    page.goto(f"/match/{match.code}/review/")
    page.get_by_text("Why?").first.click()
    check_page(page, "review-explained")
    page.locator("a.moment").first.click()
    page.get_by_text("Why?").click()
    check_page(page, "replay-explained")
    button(page, "Try this decision again").click()
    expect(page.get_by_role("heading", name="Second try")).to_be_visible()
    page.goto("/profile/")
    expect(page.locator("#weaknesses")).to_be_visible(timeout=30_000)
    check_page(page, "profile-weaknesses")
    page.get_by_role("link", name="mistakes again").click()
    page.wait_for_load_state()
    page.keyboard.press("s")
    expect(page.locator("#verdict")).to_contain_text("It comes back in 10\xa0minutes.")
    page.goto("/manual/#strategy")
    page.get_by_role("link", name="Try it").first.click()
    button(page, "Stand").click()
    expect(page.locator("#headline")).to_have_text("That is the best move.")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_the_players_own_day(new_page, zone):
    page = new_page(timezone_id=zone)
    page.goto("/daily/")
    day = page.evaluate("new Date().toLocaleDateString('sv')")
    expect(page.locator("[data-today]")).to_have_attribute("data-today", day)


def test_today_shows_how_everyone_did(page):
    for name, play in (("Bastila", play_out), ("Carth", play_badly), ("Juhani", play_out)):
        play(daily.start(make_member(name)))
    sign_in(page, "Juhani")
    check_page(page, "home-today")
    page.get_by_role("link", name="Daily challenge").click()
    link(page, "Solve it").click()
    answer(page, right=True, puzzle=Daily.objects.get().puzzle)
    page.keyboard.press("n")
    expect(page.locator("#daily-puzzle")).to_contain_text("found by 1 of 1 player")
    expect(page.locator("#results")).to_contain_text("1 of 3")
    check_page(page, "today")


def test_a_deck_is_weighed_and_kept_and_its_deal_is_sent_to_a_friend(new_page):
    page, friend = new_page(), new_page()
    page.goto("/practice/")
    strength = page.locator(".strength")
    expect(strength).to_contain_text("Its chance against")
    page.get_by_label("A name for this deck").fill("Favourite")
    page.keyboard.press("Enter")
    expect(button(page, "Favourite")).to_be_visible()
    button(page, "Clear").click()
    expect(strength).to_contain_text("With ten cards")
    button(page, "Favourite").click()
    page.get_by_role("radio", name=re.compile("^Master")).check()
    expect(strength).to_contain_text("Its chance against Master")
    check_page(page, "deck-strength")
    button(page, "Deal").click()
    play_out(Match.objects.get(pk=match_at(page).pk))
    page.reload()
    button(page, "Send “Beat my deal”").click()
    friend.goto(page.get_by_label("Link to this deal").input_value())
    check_page(friend, "dare")
    button(friend, "Take it on").click()
    play_badly(match_at(friend))
    friend.reload()
    link(friend, "Compare the results").click()
    expect(friend.locator(".side-by-side .panel")).to_have_count(2)
    check_page(friend, "dare-results")
