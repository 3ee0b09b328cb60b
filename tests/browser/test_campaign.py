from playwright.sync_api import expect

from campaign.models import Campaign, Opponent
from tests.support.browsing import button, check_page, link, play_to_the_end, without_pauses


def test_beating_the_first_opponent(page):
    Opponent.objects.filter(slug="garouk").update(purse=40)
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
    expect(page.get_by_role("heading", name="Niklos")).to_be_visible()
    expect(page.locator("#credits")).to_have_text("240")
    expect(link(page, "Sign up")).to_be_visible()


def test_a_staked_match_cannot_be_restarted_and_quitting_names_its_cost(page):
    page.goto("/campaign/")
    page.get_by_label("Your stake").fill(" 25 ")
    button(page, "Deal").click()
    without_pauses(page)
    page.keyboard.press("r")
    expect(page.get_by_role("alert")).to_have_text("This match cannot be restarted.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_contain_text("lose your stake of 25 credits")
    check_page(page, "quit")
    button(page, "Quit the match").click()
    expect(page.locator("#credits")).to_have_text("175")
