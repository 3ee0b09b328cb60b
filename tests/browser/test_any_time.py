"""Playing people who are elsewhere on the site, not there at all, or beside you."""

import pytest
from playwright.sync_api import expect

from accounts.models import Notice, Player
from game.challenges import actions as challenges
from game.engine.cards import in_order
from game.inbox import mail
from game.inbox.models import MailSubscription
from game.live.models import LiveTable, SlowStanding
from game.models import DAY, Match
from game.widgets.faces import spoken
from tests.support.browsing import (
    PHONE,
    button,
    check_page,
    link,
    make_move,
    match_at,
    settled,
    signed_in_page,
)
from tests.support.factories import make_member, play_out, sensible_move
from tests.support.live import seated_table, slow_table

SOON = {"timeout": 20_000}


@pytest.fixture
def pair(new_page):
    """Two members' browsers, the first on a phone."""
    players = [make_member(name, speed="instant", auto_draw=True) for name in ("revan", "malak")]
    return signed_in_page(new_page(viewport=PHONE), players[0]), signed_in_page(
        new_page(), players[1]
    )


def glance_now(page):
    """A page asks at once when it comes back online, which saves waiting for its next time."""
    page.evaluate("dispatchEvent(new Event('online'))")


def take_turn(page, seat):
    expect(page.get_by_role("timer")).to_be_visible(**SOON)
    settled(page)
    while not (match := match_at(page)).ending and match.game.state.turn == seat:
        make_move(page, sensible_move(match), keyboard=True)


def test_two_people_who_are_never_online_together_finish_a_ranked_match(pair):
    revan, malak = pair
    revan.goto("/online/slow/")
    link(revan, "Offer a slow match").click()
    revan.get_by_label("Equal decks").check()
    check_page(revan, "offer-form")
    button(revan, "Make the offer").click()
    expect(revan.get_by_role("heading", name="Your offer is in the lobby")).to_be_visible()
    revan.goto("about:blank")
    malak.goto("/online/")
    link(malak, "See the offer").click()
    check_page(malak, "offer")
    button(malak, "Accept").click()
    take_turn(malak, 1)
    expect(malak.locator("#remark")).to_contain_text("revan is not at the table")
    expect(malak.get_by_role("timer")).to_have_text("48h")
    check_page(malak, "slow-table")
    malak.goto("about:blank")
    visits = 0
    while not (match := Match.objects.get()).ending:
        seat, visits = match.game.state.turn, visits + 1
        page = pair[seat]
        if visits == 1:
            page.goto("/")
            expect(page.locator("#unseen")).to_have_text("1")
            page.get_by_role("link", name="Your turn in 1 slow match").click()
            settled(page)
            expect(page.locator("#log")).to_contain_text("malak draws")
        else:
            page.goto("/online/slow/next/")
        take_turn(page, seat)
        page.goto("about:blank")
    absent = pair[1 - seat]
    absent.goto("/inbox/")
    link(absent, "Result").click()
    settled(absent)
    expect(absent.locator("#result")).to_contain_text("Rating ")
    check_page(absent, "slow-result")
    assert (match.mode, match.ending, visits > 3) == ("slow ranked", "played", True)
    assert SlowStanding.objects.get(wins=1).player == match.players[match.winner]


def test_a_challenge_reaches_a_solo_table_and_a_slow_match_flows_when_both_are_there(pair):
    revan, malak = pair
    first, second, third = (*Player.objects.order_by("pk"), make_member("carth", title="Sharp"))
    for one, other in ((first, second), (first, second), (third, first), (first, third)):
        play_out(seated_table(one, other, kind="open").match)
    play_out(slow_table(first, third).match)
    slow_table(first, third), slow_table(third, first), challenges.offer_to_anyone(third, clock=DAY)
    revan.goto("/")
    button(revan, "Play now").click()
    settled(revan)
    malak.goto("/players/")
    malak.get_by_role("link", name="revan").click()
    button(malak, "Follow").click()
    check_page(malak, "public-profile")
    link(malak, "Challenge").click()
    malak.get_by_label("30 seconds").check()
    check_page(malak, "challenge-form")
    button(malak, "Send the challenge").click()
    expect(revan.locator(".alert")).to_contain_text("malak challenges you.", **SOON)
    check_page(revan, "challenged")
    solo = revan.url
    button(revan, "Decline").click()
    expect(revan.locator(".alert")).to_be_hidden()
    assert revan.url == solo
    expect(malak.get_by_role("heading", name="revan declined")).to_be_visible(**SOON)
    link(malak, "Lobby").click()
    expect(malak.locator(".listed.member")).to_contain_text("revan")
    challenges.challenge(first, second, clock=DAY)
    glance_now(malak)
    expect(malak.locator(".alert")).to_contain_text("revan challenges you.")
    check_page(malak, "lobby-with-people")
    button(malak, "Accept").click()
    match = match_at(malak)
    for address, name in (
        ("/inbox/", "inbox"),
        ("/online/slow/", "slow"),
        ("/players/", "players"),
    ):
        revan.goto(address)
        check_page(revan, name)
    revan.goto(match.get_absolute_url())
    for _turn in range(2):
        seat = match_at(malak).game.state.turn
        take_turn(pair[seat], seat)
    settled(pair[match_at(malak).game.state.turn])
    for page in pair:
        expect(page.locator("#remark")).to_be_empty(**SOON)
    assert not Notice.objects.filter(subject=match.code, is_seen=False).exists()


def test_a_place_in_the_queue_is_seen_by_all_and_kept_during_a_campaign_match(pair):
    revan, malak = pair
    malak.goto("/")
    revan.goto("/online/")
    revan.get_by_label("Equal decks").check()
    button(revan, "Quick match").click()
    link(revan, "Campaign").click()
    revan.goto("/campaign/")
    revan.locator(".stake-form .button.big").click()
    settled(revan)
    expect(revan.get_by_text("Still looking for an opponent")).to_be_visible()
    check_page(revan, "queued-elsewhere")
    glance_now(malak)
    expect(malak.locator("nav .beacon")).to_be_visible()
    check_page(malak, "someone-waiting")
    malak.get_by_role("link", name="Someone is waiting for an opponent").click()
    check_page(malak, "join-equal")
    button(malak, "Join").click()
    revan.locator(".reminder").click(**SOON)
    for page in pair:
        expect(page.get_by_role("heading", name="Ranked match, equal decks")).to_be_visible(**SOON)
    assert LiveTable.objects.get().kind == "quick"


def hand_in(page):
    """Every card that the page holds outside the boards and the rules, shown or not."""
    return page.locator(":is(.hand > li > button, .backs) .card:not(.back)").count()


def test_a_whole_match_on_one_phone(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto("/online/")
    link(page, "One device").click()
    for field, name in zip(page.get_by_label("Name").all(), ("Mission", "Zaalbar"), strict=True):
        field.fill(name)
    check_page(page, "one-device-set-up")
    button(page, "Deal").click()
    settled(page)
    holder, passes = None, 0
    while not (match := match_at(page)).ending:
        state = match.game.state
        if state.turn != holder:
            holder, passes, name = state.turn, passes + 1, match.names[state.turn]
            expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
            assert hand_in(page) == 0
            assert "Your hand:" not in page.locator("#log").text_content()
            if passes == 2:
                check_page(page, "one-device-curtain")
                page.reload()
            button(page, "Show my hand").tap()
            expect(page.locator("#curtain")).to_be_hidden()
            settled(page)
            expect(page.locator(".near h2")).to_have_text(name)
            held = page.locator(".hand > li > button .card").evaluate_all(
                "(cards) => cards.map((card) => card.closest('button').ariaLabel)"
            )
            for card, label in zip(in_order(state.hands[holder]), held, strict=True):
                assert spoken(card) in label
            page.keyboard.press("t")  # reads the hand out
            if passes == 3:
                check_page(page, "one-device-turn")
        make_move(page, sensible_move(match))
    expect(page.locator("#headline")).to_have_text(f"{match.names[match.winner]} wins the match")
    assert (hand_in(page), passes > 5) == (0, True)
    check_page(page, "one-device-result")
    link(page, "Change the set-up").click()
    page.get_by_label("Open: you both").check()
    button(page, "Deal").click()
    settled(page)
    make_move(page, sensible_move(match_at(page)))
    assert hand_in(page) == 8
    check_page(page, "one-device-open")


def test_it_can_be_installed_keeps_nothing_private_and_says_when_it_is_offline(new_page, server):
    page = signed_in_page(new_page(service_workers="allow"), make_member("revan"))
    page.goto("/profile/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.goto("/inbox/")
    browser = page.context.new_cdp_session(page)
    assert browser.send("Page.getAppManifest")["errors"] == []
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    kept = page.evaluate("""async () => {
        const [name] = await caches.keys(), answers = await (await caches.open(name)).matchAll();
        return Promise.all(answers.map(async (answer) => [answer.url, await answer.text()]));
    }""")
    assert [url for url, _text in kept if "/static/" not in url] == [
        f"{server.url}/offline/?language=en"
    ]
    assert not any("revan" in text for _url, text in kept)
    server.kill()
    try:
        page.goto("/profile/")
        expect(page.get_by_role("heading", name="The cantina is out of reach")).to_be_visible()
        assert (
            page.evaluate("getComputedStyle(document.querySelector('.panel')).borderTopStyle")
            == "solid"
        )
        check_page(page, "offline")
    finally:
        server.start()
    expect(page.get_by_role("heading", name="revan")).to_be_visible(**SOON)


def test_the_link_in_a_mail_stops_it_in_one_click(page):
    mail.subscribe(make_member("revan"), "")
    page.goto(MailSubscription.objects.get().stop_path)
    expect(page.get_by_role("heading", name="The mail has stopped")).to_be_visible()
    check_page(page, "mail-stopped")
    assert not MailSubscription.objects.get().is_on
