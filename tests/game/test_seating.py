"""Any mode can seat any two players, and is told the result once."""

import pytest
from django.utils import timezone

from game import matches, modes
from game.errors import RefusedError
from game.live import sweeper
from game.live.mode import LiveMode
from game.live.models import LiveTable
from game.models import Match
from game.modes import Outcome
from tests.support.factories import DEALER, fresh, make_member
from tests.support.live import run_out_the_clock, visit
from tests.support.positions import deal

ONE_MOVE = deal("10", "10 8!", hand="+5", draws="9", sets=(2, 2))
# The computer moves first, and wins before the person can.
NO_MOVE = deal("10 8!", "10", draws="10", sets=(2, 2))


class Final(LiveMode):
    key = "final"

    def __init__(self):
        self.heard = []

    def title(self, match):
        return f"Final of {match.title_facts['cup']}"

    def exit_url(self, match):
        return "/"

    def quit_cost(self, match):
        return "You lose the cup."

    def outcome(self, match, seat):
        return Outcome(())

    def settle(self, match):
        super().settle(match)
        self.heard.append(match.winner)


@pytest.fixture
def final(monkeypatch):
    monkeypatch.setitem(modes._MODES, Final.key, mode := Final())
    return mode


@pytest.fixture
def match(final, member):
    seats = (member, make_member("malak"))
    terms = matches.Terms(
        Final.key, seats, ONE_MOVE, {"cup": "Taris"}, clock=15, allows_auto_stand=False
    )
    return matches.start(terms)


def test_two_people_get_a_table_and_the_mode_hears_the_result_once(client, final, match):
    table = LiveTable.objects.get()
    page = client.get(match.get_absolute_url(), follow=True)
    assert (page.redirect_chain[-1][0], "Final of Taris" in page.text) == (
        table.get_absolute_url(),
        True,
    )
    stand = {"move": "stand", "match": match.code, "version": "0"}
    for _ in range(2):
        visit(table, match.player0).hear(stand)
    assert final.heard == [0]
    for player in match.players:
        visit(table, player).hear({"rematch": match.code})
    assert Match.objects.count() == 1


def test_the_clock_runs_at_such_a_table(final, match):
    assert timezone.now() < match.deadline
    visit(table := LiveTable.objects.get(), match.player1).hear({"beat": "1"})
    run_out_the_clock(table)
    sweeper.sweep()
    assert final.heard == [0]


def test_a_match_that_ends_as_it_is_dealt_is_settled_after_the_modes_rows_are_saved(
    member, monkeypatch
):
    done = []
    monkeypatch.setattr(modes._MODES["practice"], "settle", lambda match: done.append("settled"))
    terms = matches.Terms("practice", (member, DEALER), NO_MOVE)
    match = matches.start(terms, on_stored=lambda match: done.append("stored"))
    assert (fresh(match).winner, done) == (1, ["stored", "settled"])


def test_a_refusal_after_the_match_is_stored_leaves_nothing(member):
    def refuse(match):
        raise RefusedError

    with pytest.raises(RefusedError):
        matches.start(matches.Terms("practice", (member, DEALER), ONE_MOVE), on_stored=refuse)
    assert not Match.objects.exists()
