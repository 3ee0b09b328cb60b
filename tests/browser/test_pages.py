from playwright.sync_api import expect

from accounts.models import Player
from game.engine.cards import write_cards
from tests.support.browsing import button, check_page, link, match_at
from tests.support.factories import PASSWORD


def test_setting_up_practice_with_the_side_deck_panel(page):
    page.goto("/practice/")
    check_page(page, "practice")
    button(page, "Clear").click()
    double = page.locator('.offer[data-token="D"]')
    double.click()
    double.click()
    expect(double.locator(".quantity span")).to_have_text("0")
    button(page, "Deal").click()
    expect(page.get_by_role("alert")).to_contain_text("this one has 2")
    expect(button(page, "Remove double")).to_have_count(2)
    button(page, "Fill automatically").click()
    page.get_by_label("Flip cards change both boards").check()
    button(page, "Deal").click()
    deal = match_at(page).game.deal
    assert write_cards(deal.decks[0]).count("D") == 2
    assert deal.rules.flip == "table"
    page.goto("/practice/")
    expect(button(page, "Remove double")).to_have_count(2)


def test_a_guest_signs_up_and_keeps_their_match(page):
    page.goto("/")
    button(page, "Play now").click()
    match = match_at(page)
    page.goto("/accounts/login/")
    check_page(page, "sign-in")
    link(page, "Sign up").click()
    check_page(page, "sign-up")
    page.get_by_label("Username").fill("bastila")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign up").click()
    check_page(page, "home-returning")
    page.get_by_role("link", name="Practice against").click()
    assert match_at(page) == match
    assert Player.objects.get().username == "bastila"
    for name, path in {
        "settings": "/accounts/",
        "password": "/accounts/password/change/",
        "delete": "/accounts/delete/",
        "not-found": "/nowhere/",
    }.items():
        page.goto(path)
        check_page(page, name)
