"""Rewards, help with puzzles, and the way from a replay to a published quest."""

from django.contrib.auth.models import Group
from playwright.sync_api import expect

from campaign.quests.models import Chapter, Quest
from game.engine.moves import parse_move
from tests.support.browsing import (
    button,
    check_page,
    keep_picture,
    link,
    make_move,
    play_to_the_end,
    settled,
    sign_in,
)
from tests.support.factories import make_member

TABLET = {"width": 820, "height": 1180}


def begin(page, slug):
    page.goto(f"/quests/{slug}/")
    button(page, "Start the quest").click()
    settled(page)


def play(page, moves):
    for move in moves.split():
        make_move(page, parse_move(move))


def test_a_first_puzzle_is_solved_with_hints_and_its_reward_shows_at_the_table(page):
    begin(page, "closing-time")
    check_page(page, "puzzle")
    play(page, "-5")
    expect(page.locator("#near-total")).to_contain_text("13")
    page.keyboard.press("u")
    expect(page.locator("#near-total")).to_contain_text("18")
    button(page, "Hint").click()
    expect(page.locator("#hints li")).to_have_count(1)
    for count in (2, 3):
        button(page, "Another hint").click()
        expect(page.locator("#hints li")).to_have_count(count)
    check_page(page, "hints")
    button(page, "Show me a move").click()
    expect(page.locator("#hints")).to_contain_text("Last One Out")
    page.keyboard.press("Escape")
    play(page, "end stand")
    expect(page.locator("#result")).to_contain_text("Level is no place to stop")
    check_page(page, "puzzle-result")

    page.goto("/rewards/")
    page.get_by_role("button", name="Use").first.click()
    expect(page.locator(".reward.in-use")).to_have_count(1)
    check_page(page, "rewards")
    page.goto("/quests/a-seat-at-the-table/")
    page.get_by_role("link", name="Go for it").last.click()
    check_page(page, "quest-aim")
    button(page, "Start the quest").click()
    settled(page)
    expect(page.locator("#goals")).to_contain_text("0 of 3")
    check_page(page, "quest-goals")


def test_a_lost_puzzle_goes_on_from_the_move_before(page):
    Chapter.objects.update(medals_needed=0)
    begin(page, "honours-even")
    check_page(page, "puzzle-of-three-sets")
    play(page, "end end")
    check_page(page, "puzzle-lost")
    page.locator("#result").get_by_role("button", name="Take back").click()
    expect(page.locator("#result")).to_be_hidden()
    expect(page.locator("#near-total")).to_contain_text("18")


def test_a_members_position_becomes_a_published_quest_with_their_name(new_page):
    fan, author = new_page(), new_page(viewport=TABLET)
    make_member("fan")
    make_member("author").groups.add(Group.objects.get(name="Authors"))
    sign_in(fan, "fan")
    begin(fan, "a-seat-at-the-table")
    match = play_to_the_end(fan, keyboard=True)
    check_page(fan, "quest-over")
    fan.goto(f"/match/{match.code}/replay/")
    for _ in range(8):
        fan.keyboard.press("ArrowRight")
    check_page(fan, "replay-to-suggest")
    button(fan, "Make a quest from this position").click()
    fan.get_by_label("Title").fill("Early Doors")
    fan.get_by_label("What makes it worth playing?").fill("It looks easy.")
    check_page(fan, "suggest")
    button(fan, "Send the suggestion").click()
    check_page(fan, "suggestions")

    sign_in(author, "author", "/admin/")
    check_page(author, "admin-front")
    link(author, "Early Doors").click()
    check_page(author, "admin-suggestion")
    button(author, "Accept as a draft").click()
    expect(author.frame_locator("#quest-preview").locator("#far-total")).to_be_visible()
    keep_picture(author, "editor-tablet")
    assert author.evaluate("document.documentElement.scrollWidth") <= TABLET["width"]
    author.get_by_label("Title:").first.fill("Late Doors")
    button(author, "Save the quest").click()
    link(author, "History").click()
    check_page(author, "admin-history")
    button(author, "Restore this version").last.click()
    link(author, "Editor").click()
    button(author, "Save and publish").click()
    played = Quest.objects.get(slug="a-seat-at-the-table")
    author.goto(f"/admin/campaign/quest/{played.pk}/figures/")
    check_page(author, "admin-figures")

    fan.goto("/quests/")
    check_page(fan, "quests-with-new")
    fan.locator(".fresh").get_by_role("link", name="Early Doors").click()
    expect(fan.locator(".byline")).to_have_text("By fan")
