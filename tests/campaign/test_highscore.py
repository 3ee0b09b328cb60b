from datetime import timedelta

import pytest
from django.db.models import Sum
from django.utils import timezone

from campaign.highscore import actions
from campaign.highscore.models import Best, Run, Tier
from game.errors import RefusedError
from game.models import Match
from game.widgets.leaderboards import leaderboard
from tests.support.factories import at_once, end_match, make_member, make_opponent


@pytest.fixture(autouse=True)
def tiers(db):
    for slug, stake in {"weak": 1, "fair": 15, "strong": 50}.items():
        Tier.objects.create(from_stake=stake, opponent=make_opponent(slug, in_campaign=False))
    yield
    for run in Run.objects.all():
        assert run.ledger.aggregate(sum=Sum("amount"))["sum"] == run.credits


def wager(player, stake, *, won):
    match = actions.start_match(player, stake)
    end_match(match, won=won)
    return match.opponent.name


@pytest.mark.parametrize(("typed", "why"), [("4", "at least a fifth"), ("26", "only 25 credits")])
def test_a_stake_out_of_range_starts_no_run(client, member, typed, why):
    assert why in client.post("/highscore/play/", {"stake": typed}).text
    assert not Run.objects.exists()


def test_the_stake_picks_the_opponent_and_outgrown_ones_leave(client, member):
    assert "<h2>Fair" in client.get("/highscore/opponent/", {"stake": " 15 "}).text
    faced = [wager(member, stake, won=won) for stake, won in [(14, 1), (39, 1), (70, 0), (2, 0)]]
    assert faced == ["Weak", "Fair", "Strong", "Fair"]


def test_the_score_is_the_most_held_and_going_broke_ends_the_run(member):
    wager(member, 25, won=True)
    wager(member, 50, won=False)
    run = Run.objects.get()
    assert (run.best, run.credits, bool(run.ended_at)) == (50, 0, True)
    assert actions.current(member).credits == 25


def test_retiring_ends_the_run_but_not_during_a_match(member):
    match = actions.start_match(member, 5)
    with pytest.raises(RefusedError, match="under way"):
        actions.retire(member)
    end_match(match, won=True)
    assert actions.retire(member).best == 30


def test_the_weekly_board_forgets_last_week(client, member, monkeypatch):
    last_week = timezone.now() - timedelta(days=7)
    with monkeypatch.context() as patched:
        patched.setattr(timezone, "now", lambda: last_week)
        wager(member, 25, won=True)
        actions.retire(member)
    wager(member, 5, won=True)
    boards = dict(client.get("/highscore/").context["boards"])
    assert (boards["This week"][0].score, boards["All time"][0].score) == (30, 50)


def test_starting_and_settling_twice_at_once_count_once(transactional_db, member):
    started = at_once(*[lambda: actions.start_match(member, 10)] * 4)
    assert set(started) == {Match.objects.get()}
    assert at_once(*[lambda: end_match(started[0], won=True)] * 4) == [None] * 4
    assert Run.objects.get().credits == Best.objects.get(period="all").score == 35


def test_a_parked_run_is_on_a_new_weeks_board_only_once_it_passes_its_best(
    client, member, monkeypatch
):
    wager(member, 25, won=True)
    next_week = timezone.now() + timedelta(days=7)
    monkeypatch.setattr(timezone, "now", lambda: next_week)
    scores = []
    for stake, won in ((10, False), (8, True), (10, True)):
        wager(member, stake, won=won)
        scores.append(
            [line.score for line in dict(client.get("/highscore/").context["boards"])["This week"]]
        )
    assert scores == [[], [], [58]]


def test_a_player_outside_the_top_ten_sees_their_own_place(client, member):
    now = timezone.now()
    for number, score in enumerate([*range(100, 112), 50, 40]):
        Best.objects.create(player=make_member(f"p{number}"), period="all", score=score, at=now)
    Best.objects.create(player=member, period="all", score=50, at=now + timedelta(seconds=1))
    lines = dict(client.get("/highscore/").context["boards"])["All time"]
    assert [line.place for line in lines] == [*range(1, 11), 14]
    assert lines[-1].player == member


def test_a_place_counts_earlier_ties_and_no_banned_player(member):
    now, ahead = (
        timezone.now(),
        [(50, 0, True), (40, 0, False), (9, -1, True), (9, -1, False), (9, 0, True)],
    )
    for number, (score, minutes, is_active) in enumerate([*ahead, (9, 1, True), (8, -1, False)]):
        player = make_member(f"other{number}", is_active=is_active)
        Best.objects.create(
            player=player, period="all", score=score, at=now + timedelta(minutes=minutes)
        )
    Best.objects.create(player=member, period="all", score=9, at=now)
    assert [
        line.place for line in leaderboard(Best.objects.all(), ["-score", "at"], 1, member)
    ] == [1, 4]
