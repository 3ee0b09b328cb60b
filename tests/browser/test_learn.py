from playwright.sync_api import expect

from campaign.journey.models import ShopCard
from game import matches
from game.bots.decks import DECKS
from game.bots.players import bot_named
from game.bots.simulation import movers_view
from game.engine.deal import Deal
from tests.support.browsing import PHONE, button, check_page, link, match_at, settled, sign_in
from tests.support.factories import make_match, make_member


def test_the_tutorial_is_played_by_following_its_pointer(new_page):
    page = new_page(viewport=PHONE)
    page.goto("/")
    link(page, "Learn it in three minutes.").click()
    check_page(page, "learn")
    button(page, "Start the tutorial").click()
    settled(page)
    while not (match := match_at(page)).ending:
        if match.version == 5:
            check_page(page, "tutorial")
        page.locator(".expected:visible").click()
        if page.locator(".chooser:visible").count():
            page.locator(".chooser .expected").click()
        expect(page.locator("#version")).not_to_have_value(str(match.version))
        settled(page)
    expect(page.locator("#headline")).to_have_text("You win the match")
    button(page, "Next: The double").click()
    expect(page.locator("#guide")).to_contain_text("A D repeats")
    button(page, "Skip").click()
    expect(button(page, "Start the tutorial")).to_be_visible()


def test_the_manual_shows_the_sites_own_data(page):
    ShopCard.objects.filter(card="D").update(price=1234)
    page.goto("/manual/")
    expect(page.locator("#cards")).to_contain_text("1,234")
    check_page(page, "manual")


def test_the_coach_answers_on_request(page):
    page.goto("/")
    button(page, "Play now").click()
    settled(page)
    expect(page.locator("#hash")).to_contain_text(match_at(page).game.deal.commitment[:12])
    page.keyboard.press("h")
    expect(page.locator("#advice")).to_contain_text("End turn. Standing on 13 loses too often.")
    check_page(page, "coach")


def test_from_the_profile_to_a_review_its_replay_and_a_second_try(page):
    player = make_member("revan")
    for seed in "abc":
        match = make_match(player, Deal(seed * 64, (DECKS["2"], DECKS["2"])))
        while not match.ending:
            matches.play(match, 0, match.version, bot_named("amateur")(movers_view(match.game)))
    sign_in(page, "revan")
    link(page, "revan").click()
    expect(page.locator(".bars")).to_be_visible(timeout=20_000)
    check_page(page, "profile")
    page.locator(".moment").first.click()
    expect(page.locator("#summary")).to_contain_text("the cards")
    check_page(page, "review")
    page.locator(".moment").first.click()
    expect(page.locator("#note")).to_contain_text("Better:")
    check_page(page, "replay")
    step = int(page.locator("#step").input_value())
    page.keyboard.press("ArrowLeft")
    totals = page.locator(".total b").all_inner_texts()
    button(page, "Next").click()
    expect(page.locator("#step")).to_have_value(str(step))
    with page.expect_download() as download:
        link(page, "Download").click()
    link(page, "Review").click()
    button(page, "Try it again").click()
    settled(page)
    assert page.locator(".total b").all_inner_texts() == totals

    page.goto("/replay/")
    check_page(page, "upload")
    page.get_by_label("A record of up to").set_input_files(download.value.path())
    button(page, "Open it").click()
    expect(page.locator("#say")).to_contain_text("starts")
    page.keyboard.press("End")
    expect(page.locator("#say")).to_contain_text("the set")
