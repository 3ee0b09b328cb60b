import re
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Notice
from accounts.players import delete_player
from game import matches
from game.decks import EQUAL_DECK
from game.engine.moves import END, parse_move
from game.live import sweeper
from game.live.models import LastSweep, LiveTable, SlowStanding, Standing
from game.models import DAY, Match
from game.slow import actions
from game.slow.deadlines import keep_deadlines
from tests.support.factories import at_once, fresh, make_member, play_out
from tests.support.live import ago, signed_in, slow_table, visit
from tests.support.positions import deal

HOUR = 3600
OPENING = deal("10", "10", hand="+1 -2", their_hand="-1 +3", draws="3 4 2 1 1 1")


@pytest.fixture
def players(db):
    return make_member("revan"), make_member("malak")


@pytest.fixture
def table(players):
    return slow_table(*players, OPENING)


def inbox():
    found = Notice.objects.values_list("player__username", "kind", "is_seen")
    return {name: kind + " (seen)" * is_seen for name, kind, is_seen in found}


def leave(table, seconds):
    """Sets the time left, on a site that has been up all along."""
    Match.objects.filter(pk=table.match_id).update(deadline=ago(-seconds))
    LastSweep.objects.update_or_create(pk=1, defaults={"at": timezone.now()})


def hours_left(table):
    return round((fresh(table.match).deadline - timezone.now()) / timedelta(hours=1), 1)


def played_back(client, table):
    return re.findall(r'<template data-say="([^"]+)"', client.get(table.get_absolute_url()).text)


def test_the_turn_passes_from_inbox_to_inbox_with_a_whole_clock(table):
    assert inbox() == {"revan": "slow turn", "malak": "slow started"}
    leave(table, 10 * HOUR)
    matches.play(match := fresh(table.match), 0, 0, parse_move("+1"))
    assert (hours_left(table), inbox()["revan"]) == (10, "slow turn")
    matches.play(match, 0, 1, END)
    assert (hours_left(table), inbox()) == (24, {"malak": "slow turn"})


def test_nobody_loses_by_being_away_from_the_table(table, players):
    LiveTable.objects.update(seen0=ago(5 * HOUR), seen1=timezone.now())
    leave(table, 12 * HOUR)
    assert sweeper.sweep() == []
    keep_deadlines()
    LiveTable.objects.update(seen1=ago(4 * HOUR))
    visit(table, players[0]).hear({"beat": "1", "page": table.match.code, "version": "0"})
    assert (fresh(table.match).version, hours_left(table)) == (0, 12)


def test_a_reminder_comes_once_and_then_time_runs_out(table, players):
    leave(table, 5 * HOUR)
    keep_deadlines()
    assert inbox()["revan"] == "slow reminder"
    assert "Your time against malak is running out" in signed_in(players[0]).get("/learn/").text
    Notice.objects.update(is_seen=True)
    keep_deadlines()
    assert (inbox()["revan"], hours_left(table)) == ("slow reminder (seen)", 5)
    leave(table, -1)
    keep_deadlines()
    assert (fresh(table.match).ending, fresh(table.match).winner) == ("timed out", 1)
    assert "revan ran out of time, so you win." in signed_in(players[1]).get("/inbox/").text
    assert "You ran out of time.<" in signed_in(players[0]).get(table.get_absolute_url()).text
    assert SlowStanding.objects.get(player=players[0]).rating < 1500


def test_nobody_loses_without_an_hours_warning(table):
    leave(table, -HOUR)
    keep_deadlines()
    assert (fresh(table.match).ending, hours_left(table)) == ("", 1)


def test_each_turn_has_its_own_reminder(table):
    leave(table, HOUR)
    keep_deadlines()
    matches.play(fresh(table.match), 0, 0, END)
    leave(table, HOUR)
    keep_deadlines()
    assert inbox() == {"malak": "slow reminder"}


def test_downtime_is_given_back_once_whoever_notices_first(table):
    leave(table, 2 * HOUR)
    keep_deadlines()
    Match.objects.update(deadline=ago(28 * HOUR))
    LastSweep.objects.update(at=ago(30 * HOUR))
    keep_deadlines()
    sweeper.sweep()
    assert (fresh(table.match).ending, hours_left(table)) == ("", 2)


@pytest.mark.django_db(transaction=True)
def test_two_processes_and_a_last_move_have_one_outcome(table):
    leave(table, HOUR)
    keep_deadlines()
    leave(table, -1)
    match = fresh(table.match)
    *ticks, moved = at_once(keep_deadlines, keep_deadlines, lambda: matches.play(match, 0, 0, END))
    after = fresh(match)
    assert (ticks, after.version) == ([None, None], 1)
    assert (after.moves, after.ending) == (("", "timed out") if moved else ("end", ""))


def test_what_was_missed_is_played_back_once(table, players):
    first, second = map(signed_in, players)
    assert played_back(first, table) == ["You draw a 3, making 13."]
    matches.play(match := table.match, 0, 0, parse_move("+1"))
    matches.play(match, 0, 1, END)
    assert played_back(second, table) == [
        "revan draws a 3, making 13.",
        "revan plays +1, making 14.",
        "revan ends the turn on 14.",
        "You draw a 4, making 14.",
    ]
    assert (played_back(second, table), inbox()) == ([], {"malak": "slow turn (seen)"})


def test_an_open_table_says_what_it_has_shown_and_an_old_one_marks_nothing(table, players):
    matches.play(table.match, 0, 0, END)
    client, address = signed_in(players[1]), f"/match/{table.match.code}/seen/"
    client.post(address, {"version": 0})
    assert inbox() == {"malak": "slow turn"}
    client.post(address, {"version": 1})
    assert (inbox(), played_back(client, table)) == ({"malak": "slow turn (seen)"}, [])


def test_a_win_raises_the_level_and_only_the_slow_rating(players):
    match = play_out(slow_table(*players, terms={"equal_decks": True}).match)
    winner = players[match.winner]
    live, slow = (model.objects.get(player=winner) for model in (Standing, SlowStanding))
    assert (match.mode, match.game.deal.decks) == ("slow ranked", (EQUAL_DECK, EQUAL_DECK))
    assert (live.level_wins, live.wins, live.rating) == (1, 0, 1500)
    assert (slow.wins, slow.rating > 1500) == (1, True)
    page = signed_in(winner).get(match.get_absolute_url(), follow=True).text
    assert f"Level 2 · {slow.rating:.0f}?" in page


def test_next_goes_round_every_match_where_it_is_your_turn(players):
    revan, malak = players
    tables = [slow_table(revan, malak, OPENING) for _ in range(3)]
    slow_table(malak, revan, OPENING)
    codes = [table.match.code for table in tables]
    assert [actions.next_for(revan, code).code for code in ("", *codes)] == [*codes, codes[0]]
    client = signed_in(revan)
    assert "Your turn in 3 slow matches" in client.get("/").text
    for table in tables[1:]:
        matches.play(table.match, 0, 0, END)
    page = client.get(f"/online/slow/next/?after={codes[0]}", follow=True).text
    assert "It is not your turn in any other slow match." in page
    assert "Being played" not in client.get("/online/").text


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("seat", [0, 1])
def test_deleting_an_account_gives_its_matches_up(table, players, seat):
    delete_player(players[seat])
    page = signed_in(players[1 - seat]).get("/inbox/")
    assert "A former player quit the match, so you win." in page.text
    assert page.client.get(f"/match/{table.match.code}/", follow=True).status_code == 200
    assert fresh(table.match).clock == DAY
