"""A live match in Firefox, through an outage. `make test-firefox` runs it, as it takes minutes."""

import time

from game.engine.cards import in_order
from game.engine.moves import PLAYS
from game.models import Match
from tests.support.factories import sensible_move
from tests.support.firefox import Firefox, Window, installed
from tests.support.server import Server

OUTAGE_SECONDS = 45
# Counts the sockets that the page tries to open.
COUNT_SOCKETS = """
    window.tries = 0;
    window.WebSocket = class extends WebSocket { constructor(url) { super(url); window.tries++; } };
"""


def click(window, label):
    buttons = "[...document.querySelectorAll('button')]"
    window.until(f"{buttons}.find((it) => it.textContent === '{label}').click() ?? true")


def next_move(windows):
    match = Match.objects.get()
    state, move = match.game.state, sensible_move(match)
    window = windows[state.turn]
    window.until(
        "document.dispatchEvent(new CustomEvent('table:hurry')) && offline.hidden"
        f" && version.value === '{match.version}' && !document.querySelector('[data-busy]')"
        " && Boolean(document.querySelector('.dial:not([hidden])'))"
    )
    keys = "s" if move.stands else "e"
    if move.card:
        dealt = in_order((*state.hands[state.turn], *state.spent[state.turn]))
        keys = str(dealt.index(move.card) + state.spent[state.turn].count(move.card) + 1)
        keys += str(PLAYS[move.card].index(move) + 1) if move.card.has_choice else ""
    window.press(keys)
    window.until(f"Number(version.value) > {match.version}")


def test_a_whole_match_survives_an_outage(transactional_db):
    assert installed(), "This needs Firefox on PATH: `apt install firefox-esr`."
    with Server.on_test_database() as server, Firefox() as firefox:
        windows = host, friend = Window(firefox), Window(firefox)
        host.open(server.url)
        click(host, "Play a friend")
        friend.open(host.until("invite.value"))
        click(friend, "Join")
        friend.until("Boolean(moves)")
        next_move(windows)
        for window in windows:
            window.value(COUNT_SOCKETS)
        server.kill()
        time.sleep(OUTAGE_SECONDS)
        server.start()
        for window in windows:
            window.until("offline.hidden")
            assert window.value("tries") == 1
        while not Match.objects.get().ending:
            next_move(windows)
        assert (Match.objects.get().ending, Match.objects.get().misses) == ("played", [0, 0])
        for window in windows:
            assert "the match" in window.until("headline.textContent")
