import re

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from game import matches
from game.live.models import LiveTable
from game.models import Match
from tests.support.browsing import PHONE, button, check_page, link, make_move, settled, sign_in
from tests.support.factories import make_member, sensible_move

SOON = {"timeout": 20_000}


@pytest.fixture
def pair(new_page):
    """Two members at a dealt table, one of them on a phone."""
    pages = new_page(), new_page(viewport=PHONE)
    for page, name in zip(pages, ("revan", "malak"), strict=True):
        make_member(name, speed="instant")
        sign_in(page, name)
    host, friend = pages
    button(host, "Play a friend").click()
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    friend.goto(host.get_by_label("Link to this table").input_value())
    button(friend, "Join").click()
    for page in pages:
        connected(page)
    return pages


def connected(page):
    """The clock shows only while the socket is open. A move made before that is not sent."""
    expect(page.get_by_role("timer")).to_be_visible(**SOON)


def next_move(pair):
    match = LiveTable.objects.get().match
    page = pair[match.game.state.turn]
    connected(page)
    settled(page)
    make_move(page, sensible_move(match), keyboard=True)


def totals(page):
    return page.locator(".total b").all_inner_texts()


def test_a_whole_match_with_a_spectator_and_a_rematch(new_page, pair):
    host, friend = pair
    watcher = new_page()
    watcher.goto(host.url)
    expect(watcher.locator(".hand")).to_have_count(0)
    button(host, "Say").click()
    button(host, "Good luck!").click()
    expect(friend.locator(".far .bubble")).to_have_text("Good luck!")
    friend.keyboard.type("c7")
    expect(host.locator(".far .bubble")).to_have_text("Thanks!")
    check_page(friend, "live-table")
    while not Match.objects.get().ending:
        next_move(pair)
    winner = pair[Match.objects.get().winner]
    expect(winner.locator("#result")).to_contain_text("You reach level 2, and unlock", **SOON)
    expect(watcher.locator("#headline")).to_contain_text("wins the match", timeout=60_000)
    check_page(winner, "live-result")
    button(host, "Rematch").click()
    expect(friend.locator("#remark")).to_have_text("revan wants a rematch.", **SOON)
    expect(button(host, "Waiting for an answer…")).to_be_visible(**SOON)
    host.evaluate("window.wasNotReloaded = true")
    button(friend, "Accept the rematch").click()
    for page in (host, friend, watcher):
        expect(page.locator("#set-number")).to_have_text("Set 1", **SOON)
    _, rematch = Match.objects.order_by("id")
    expect(host.locator("#hash")).to_have_text(rematch.game.deal.commitment)
    next_move(pair)
    assert host.evaluate("window.wasNotReloaded")
    check_page(friend, "live-rematch")
    host.keyboard.press("Escape")
    button(host, "Quit the match").click()
    expect(friend.locator("#result")).to_contain_text("revan quit the match", **SOON)
    # The host's page was drawn after that match had ended, so it is loaded again for the next.
    button(friend, "Rematch").click()
    button(host, "Accept the rematch").click()
    expect(host.locator("#quit")).to_be_attached(**SOON)
    next_move(pair)


def test_a_dropped_connection_shows_on_both_sides_and_replays_no_click(pair):
    seat = Match.objects.get().game.state.turn
    mover, other = pair[seat], pair[1 - seat]
    mover.context.set_offline(True)
    expect(mover.locator("#offline")).to_be_visible(**SOON)
    button(mover, "Stand").click()
    expect(mover.get_by_role("alert")).to_contain_text("not sent")
    expect(other.locator("#remark")).to_contain_text("lost the connection", **SOON)
    check_page(other, "live-away")
    mover.context.set_offline(False)
    expect(other.locator("#remark")).to_be_empty(**SOON)
    assert Match.objects.get().version == 0
    next_move(pair)


def test_a_server_restart_returns_both_to_the_exact_table(pair, server):
    next_move(pair)
    server.kill()
    try:
        expect(pair[0].locator("#offline")).to_be_visible()
    finally:
        server.start()
    for page in pair:
        expect(page.locator("#offline")).to_be_hidden(**SOON)
    next_move(pair)
    for page in pair:
        settled(page)
    assert totals(pair[0]) == totals(pair[1])[::-1]
    assert (Match.objects.get().version, Match.objects.get().misses) == (2, [0, 0])


def test_guests_meet_in_the_lobby_and_by_quick_match(new_page):
    first, second = new_page(), new_page()
    for page in (first, second):
        page.goto("/online/")
    button(first, "Open a table").click()
    check_page(first, "invite")
    expect(link(second, "Sit down")).to_be_visible(**SOON)
    expect(second.locator(".crowd")).to_contain_text(Player.objects.get().username)
    check_page(second, "lobby")
    link(second, "Sit down").click()
    check_page(second, "join")
    button(first, "Leave the table").click()
    expect(second.get_by_role("heading", name="Online")).to_be_visible(**SOON)
    button(first, "Quick match").click()
    button(first, "Play the computer while you wait").click()
    expect(first.get_by_text("Still looking for an opponent")).to_be_visible()
    check_page(first, "meanwhile")
    for is_offline in (True, False):
        for page, words in ((first, "nobody can find you"), (second, "may be out of date")):
            page.context.set_offline(is_offline)
            expect(page.get_by_text(words)).to_be_visible(visible=is_offline, **SOON)
    button(second, "Quick match").click()
    for page in (first, second):
        expect(page.get_by_role("heading", name="Friendly match")).to_be_visible(**SOON)
    first.keyboard.press("Escape")
    button(first, "Quit the match").click()
    expect(second.locator("#result")).to_contain_text("quit the match", **SOON)
    expect(first.locator("#result")).to_contain_text("You quit the match", **SOON)


WATCH_THE_DEVICE = """
    const note = (what) => (sessionStorage[what] = Number(sessionStorage[what] ?? 0) + 1);
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { note("notes"); start.call(this, at); };
    if (navigator.wakeLock) navigator.wakeLock.request = async () => {
        note("locks");
        return { release: () => note("releases") };
    };
"""


def test_a_host_is_called_back_and_hears_the_match_begin(new_page):
    host, friend = new_page(viewport=PHONE), new_page()
    friend.add_init_script(WATCH_THE_DEVICE)
    host.goto("/")
    button(host, "Play a friend").click()
    address = host.get_by_label("Link to this table").input_value()
    link(host, "Learn").click()
    friend.goto(address)
    button(friend, "Join").click()
    friend.get_by_role("heading", name="The cards are dealt when both").click()
    expect(host.locator(".reminder")).to_contain_text("waiting for you", **SOON)
    expect(host).to_have_title(re.compile("waiting for you"))
    check_page(host, "reminder")
    host.locator(".reminder").click()
    for page in (host, friend):
        connected(page)
    mover, other = (host, friend)[:: -1 if Match.objects.get().game.state.turn else 1]
    expect(mover).to_have_title(re.compile("^Your turn"))
    assert friend.evaluate("sessionStorage.notes") == "3"
    # Over a socket, too, a second press sends nothing.
    button(mover, "End turn").evaluate("(it) => { it.click(); it.click(); }")
    expect(other).to_have_title(re.compile("^Your turn"), **SOON)
    expect(mover).to_have_title(re.compile(r"^\w+ \w+ \d+'s turn"))
    expect(mover.get_by_role("alert")).to_be_empty()
    assert friend.evaluate("sessionStorage.locks - sessionStorage.releases") == 1
    matches.resign(Match.objects.get(), 0)
    expect(friend).to_have_title(re.compile("^You win the match"), **SOON)
    assert friend.evaluate("sessionStorage.locks - sessionStorage.releases") == 0
