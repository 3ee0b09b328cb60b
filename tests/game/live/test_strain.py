"""Live play on a site that is full, has a broken match, or whose time jumps."""

import asyncio
import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from game import matches
from game.engine.moves import END
from game.live import actions, capacity, sweeper
from game.live.actions import load_table
from game.live.giving_way import giving_way
from game.live.models import LastSweep, LiveTable
from game.live.roll_call import Beat, roll_call
from game.models import Match
from game.storage import threads
from game.storage.rows import rows_where, store
from tests.support.factories import fresh, make_member
from tests.support.live import ago, run_out_the_clock, seated_table, visit
from tests.support.positions import deal

LOW_CARDS = deal("1", "1", hand="+1", their_hand="+2", draws="1 1 2 2 2 2 3 3")


def new_table(name):
    return seated_table(make_member(f"{name}0"), make_member(f"{name}1"), LOW_CARDS, clock=15)


def arrived(table, player):
    visitor = visit(table, player)
    visitor.hear({"beat": "1", "page": table.match.code, "version": "0"})
    return visitor


def move(visitor, table, version):
    return visitor.hear({"move": "end", "match": table.match.code, "version": str(version)})


def test_a_full_site_says_so_plays_on_and_deals_when_there_is_room(db, settings, monkeypatch):
    playing, host, friend = new_table("a"), make_member("host"), make_member("friend")
    actions.join(room := actions.open_table(host, "private"), friend)
    settings.MAX_MATCHES = 1
    monkeypatch.setattr(capacity, "_seats", 2)
    beat = {"beat": "1", "page": "room-0-False"}
    visit(room, friend).hear(beat)
    assert "The site is full" in visit(room, host).hear(beat).reply
    assert move(arrived(playing, playing.player0), playing, 0).news
    assert load_table(room.code).match is None
    capacity.note_load(0, 0)
    visit(room, host).hear(beat)
    assert load_table(room.code).match


def test_one_unreadable_match_stops_no_other_clock_and_is_logged_once(db, caplog):
    broken, sound = new_table("a"), new_table("b")
    Match.objects.filter(pk=broken.match_id).update(moves="nonsense", version=1)
    for table in (broken, sound):
        run_out_the_clock(table)
    assert [code for code, _ in sweeper.sweep()] == [sound.code]
    sweeper.sweep()
    assert caplog.text.count("is set aside") == 1


def test_no_turn_is_longer_than_its_clock_after_the_time_is_put_back(db):
    table, ahead = new_table("a"), ago(-3600)
    LastSweep.objects.create(pk=1, at=ahead)
    LiveTable.objects.update(seen0=ahead, seen1=ahead)
    Match.objects.update(deadline=ahead + timedelta(seconds=12))
    sweeper.sweep()
    assert timezone.now() < fresh(table.match).deadline <= ago(-15)
    assert max(load_table(table.code).seen0, LastSweep.objects.get().at) <= timezone.now()


def test_a_move_is_one_write_and_a_remembered_table_cannot_undo_another_process(db):
    table = new_table("a")
    first, second = arrived(table, table.player0), arrived(table, table.player1)
    with CaptureQueriesContext(connection) as queries:
        assert move(first, table, 0).news
    assert [query["sql"].split()[0] for query in queries] == ["UPDATE"]
    matches.play(load_table(table.code).match, 1, 1, END)
    assert "already moved on" in move(second, table, 1).reply
    assert fresh(table.match).version == 2


@pytest.mark.parametrize("count", [2, 6])
def test_a_roll_call_takes_the_same_queries_for_any_number_and_leaves_out_the_dismissed(db, count):
    seated = [new_table(f"t{number}") for number in range(count)]
    beats = [Beat(arrived(t, t.player0).attendance, t.match.code, "0") for t in seated]
    Player.objects.filter(pk=seated[0].player0_id).update(is_active=False)
    LiveTable.objects.update(seen0=(before := ago(2)))
    with CaptureQueriesContext(connection) as queries:
        assert roll_call(beats) == beats[:1]
    assert len(queries) == 6
    assert LiveTable.objects.filter(seen0__gt=before).count() == count - 1


def test_rows_read_and_written_without_the_orm_are_as_the_orm_has_them(db):
    table = new_table("a")
    arrived(table, table.player0)
    assert store(table.match, {"deadline": (now := timezone.now()), "misses": [1, 2]}, version=0)
    assert not store(table.match, {"misses": [0, 0]}, version=1)
    assert Match.objects.values_list("deadline", "misses").get() == (now, [1, 2])
    for model in (Match, LiveTable, Player, Session):
        wanted = model.objects.values().first()
        key = model._meta.pk.attname
        (row,) = rows_where(model, key, wanted[key])
        assert {name: getattr(row, name) for name in wanted} == wanted


def test_on_a_busy_site_a_rematch_waits_for_the_moves_that_come_after_it(monkeypatch):
    monkeypatch.setattr(capacity, "_seats", capacity.FEWEST_SEATS_TO_BLAME)
    monkeypatch.setattr("game.live.giving_way.MOST_WAIT_FOR_A_GAP", 30)
    done, may_go_on = [], Event()

    async def rematch():
        async with giving_way(can_wait=True):
            done.append("rematch")

    def slow_move():
        may_go_on.wait(30)
        done.append("move")

    async def play():
        tasks = [
            asyncio.create_task(each)
            for each in (threads.in_thread(slow_move), rematch(), threads.in_thread(slow_move))
        ]
        await asyncio.sleep(0.01)
        may_go_on.set()
        await asyncio.gather(*tasks)

    with ThreadPoolExecutor(1) as apart:  # a browser test may have left this thread a loop
        apart.submit(asyncio.run, play()).result()
    assert done == ["move", "move", "rematch"]


def test_once_its_waiting_rooms_are_full_too_a_room_is_a_page_that_costs_one_query(
    client, member, settings, monkeypatch, django_assert_num_queries
):
    playing, room = new_table("a"), actions.open_table(member, "private").get_absolute_url()
    settings.MAX_MATCHES = 1
    monkeypatch.setattr(capacity, "_seats", 2)
    monkeypatch.setattr(capacity, "_waiting", capacity.MOST_WAITING - 1)
    assert "ws-connect" in client.get(room).text
    monkeypatch.setattr(capacity, "_waiting", capacity.MOST_WAITING)
    with django_assert_num_queries(1):
        full = client.get(room)
    assert (full.status_code, "The site is full" in full.text) == (503, True)
    assert 30 <= int(full["Refresh"]) <= 60
    assert "ws-connect" not in full.text
    assert client.get(playing.get_absolute_url()).status_code == 200
    monkeypatch.setattr(capacity, "_seats", 0)
    assert "ws-connect" in client.get(room).text


def test_a_table_that_is_let_go_frees_its_match_without_the_garbage_collector(db):
    table = seated_table(make_member("bastila"), make_member("carth"))
    match = weakref.ref(table.match)
    gc.disable()
    try:
        del table
        assert match() is None
    finally:
        gc.enable()
