from playwright.sync_api import expect

from campaign.highscore.models import Run
from campaign.journey import actions
from campaign.journey.models import Campaign, Stage
from tests.support.browsing import (
    button,
    check_page,
    link,
    match_at,
    play_to_the_end,
    without_pauses,
)
from tests.support.factories import end_match


def test_beating_the_first_opponent(page):
    page.goto("/campaign/")
    check_page(page, "campaign")
    for _ in range(20):
        button(page, "Deal").click()
        without_pauses(page)
        match = play_to_the_end(page, keyboard=True)
        if Campaign.objects.get().level == 2:
            break
        link(page, "Continue").click()
        if match.winner == 1:
            button(page, "Retry the level").click()
            button(page, "Retry").click()
    expect(page.locator("#headline")).to_have_text("Garouk is broke")
    check_page(page, "campaign-result")
    link(page, "Continue").click()
    check_page(page, "victory")
    link(page, "Onward").click()
    expect(page.get_by_role("heading", name="Niklos", exact=True)).to_be_visible()
    expect(page.locator("#credits")).to_have_text("260")
    expect(link(page, "Sign up")).to_be_visible()


def test_a_staked_match_cannot_be_restarted_and_quitting_names_its_cost(page):
    page.goto("/campaign/")
    page.get_by_label("Your stake").fill("2500")
    button(page, "Deal").click()
    expect(page.locator("#stake-error")).to_be_visible()
    page.wait_for_load_state()
    page.get_by_label("Your stake").fill(" 25 ")
    expect(page.locator("#stake-error")).to_have_count(0)
    button(page, "Deal").click()
    without_pauses(page)
    page.keyboard.press("r")
    expect(page.get_by_role("alert")).to_have_text("This match cannot be restarted.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_contain_text("lose your stake of 25 credits")
    check_page(page, "quit")
    button(page, "Quit the match").click()
    expect(page.locator("#credits")).to_have_text("175")


def wager(page, *, won):
    """Deals in the browser, and lets the other side give up or gives up itself."""
    page.locator(".stake-form .button").click()
    end_match(match_at(page), won=won)
    page.reload()
    link(page, "Continue").click()


def trade(page, card, words):
    page.locator(f'.ware[data-card="{card}"]').click()
    page.get_by_role("dialog").get_by_role("button", name=words).click()


def test_shopping_going_broke_and_retrying(page):
    page.goto("/campaign/")
    link(page, "Shop").click()
    for _ in range(3):
        trade(page, "-3", "Buy minus 3 for 55")
    check_page(page, "shop")
    trade(page, "+4", "Buy plus 4 for 30")
    check_page(page, "shop-warning")
    button(page, "Buy it anyway").click()
    link(page, "Table").click()
    expect(button(page, "Go all in")).to_be_visible()
    wager(page, won=False)
    expect(page.get_by_text("You are out of credits")).to_be_visible()
    check_page(page, "broke")
    link(page, "Sell in the shop").click()
    trade(page, "-2", "Sell minus 2 for 33")
    expect(page.locator(".picker-count")).to_have_text("9 of 10")
    check_page(page, "campaign-deck")
    button(page, "Fill automatically").click()
    button(page, "Save deck").click()
    expect(page.locator("#credits")).to_have_text("33")
    button(page, "Retry the level").click()
    button(page, "Retry").click()
    expect(page.locator("#credits")).to_have_text("200")


def test_the_map_and_the_ending(page):
    def win_levels(levels):
        player = Campaign.objects.get().player
        for level in levels:
            end_match(actions.start_match(player, 10), won=True)
            assert "You cleaned out" in page.request.get(f"/campaign/victory/{level}/").text()
        page.goto("/campaign/")

    Stage.objects.update(purse=10, min_stake=10)
    page.goto("/campaign/")
    wager(page, won=True)
    win_levels(range(2, 7))
    link(page, "Map").click()
    expect(page.locator(".spot.beaten")).to_have_count(6)
    check_page(page, "map")
    page.locator("#here").click()
    wager(page, won=True)
    link(page, "Onward").click()
    win_levels(range(8, 21))
    wager(page, won=True)
    link(page, "Onward").click()
    expect(page.get_by_text("The campaign is won")).to_be_visible()
    expect(page.locator("tr.own")).to_contain_text("21")
    check_page(page, "ending")
    button(page, "Start again").click()
    button(page, "Start a new campaign").click()
    expect(page.get_by_text("The Circuit · Level 1")).to_be_visible()


def test_a_whole_highscore_run(page):
    page.goto("/highscore/")
    expect(page.locator("#facing h2")).to_have_text("Wim Tarro")
    page.get_by_label("Your stake").fill("20")
    expect(page.locator("#facing h2")).to_have_text("Dool Bekk")
    wager(page, won=True)
    wager(page, won=False)
    expect(page.locator("#credits")).to_have_text("36")
    check_page(page, "highscore")
    while "/runs/" not in page.url:
        page.get_by_label("Your stake").fill(page.locator("#credits").inner_text())
        button(page, "Deal").click()
        without_pauses(page)
        play_to_the_end(page, keyboard=True)
        link(page, "Continue").click()
    best = Run.objects.get().best
    expect(page.get_by_role("heading", level=1)).to_have_text(f"You scored {best:,}")
    expect(page.locator("tr.own")).to_have_count(2)
    check_page(page, "highscore-run")
