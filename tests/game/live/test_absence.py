"""Players who step away, drop out or come back."""

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Notice
from accounts.players import delete_player
from game import matches
from game.engine.moves import END
from game.live import actions, sweeper
from game.live.actions import load_table
from game.live.models import LastSweep, LiveTable
from game.models import Match
from tests.support.factories import fresh, make_member
from tests.support.live import ago, run_out_the_clock, seated_table, signed_in, visit
from tests.support.pages import form_on
from tests.support.positions import deal

SLOW_SET = deal("1", "1", hand="+1", their_hand="+2", draws="1 1 2 2 2 2 3 3")


@pytest.fixture
def rival(db):
    return make_member("malak")


def heard(table, player, page=""):
    page = page or (table.match.code if table.match else "")
    return visit(table, player).hear({"beat": "1", "page": page}).reply


@pytest.mark.parametrize("first_to_leave", [0, 1])
def test_whoever_left_first_still_loses_after_a_restart(member, rival, first_to_leave):
    table = seated_table(member, rival)
    LastSweep.objects.create(pk=1, at=ago(100))
    stamps = {f"seen{first_to_leave}": ago(130), f"seen{1 - first_to_leave}": ago(120)}
    LiveTable.objects.update(**stamps)
    assert sweeper.sweep() == []
    table = load_table(table.code)
    assert ago(31) < min(table.seen0, table.seen1) < ago(29)
    earlier = timezone.now() - ago(600)
    LiveTable.objects.update(seen0=table.seen0 - earlier, seen1=table.seen1 - earlier)
    sweeper.sweep()
    assert fresh(table.match).winner == 1 - first_to_leave


@pytest.mark.parametrize("comes_back_by", ["page", "socket"])
def test_a_match_lost_by_being_away_waits_in_the_inbox_until_seen(member, rival, comes_back_by):
    table = seated_table(member, rival)
    LiveTable.objects.update(seen1=ago(600))
    LastSweep.objects.create(pk=1, at=timezone.now())
    sweeper.sweep()
    assert list(Notice.objects.values_list("player", "is_seen")) == [(rival.pk, False)]
    heard(table, member)
    assert not Notice.objects.get().is_seen
    if comes_back_by == "page":
        signed_in(rival).get(table.get_absolute_url())
    else:
        heard(table, rival)
    assert Notice.objects.get().is_seen
    assert "for too long, and lost to revan." in signed_in(rival).get("/inbox/").text


def test_turns_missed_while_away_are_no_strikes(member, rival):
    table = seated_table(member, rival, SLOW_SET, clock=15)
    LiveTable.objects.update(seen0=ago(44))
    for is_back in (False, False, True):
        if is_back:
            assert "Your time ran out" not in heard(table, member)
        run_out_the_clock(table)
        sweeper.sweep()
        matches.play(match := fresh(table.match), 1, match.version, END)
    assert (match.ending, match.misses) == ("", [1, 0])
    assert "revan&#x27;s time ran out" in heard(table, rival)


@pytest.mark.parametrize("comes_back", [False, True])
def test_an_offer_of_a_rematch_goes_with_its_asker(member, rival, comes_back):
    table = seated_table(member, rival, kind="quick")
    matches.resign(table.match, 0)
    actions.ask_rematch(table, 0)
    assert "Accept the rematch" in heard(table, rival)
    LiveTable.objects.update(seen0=ago(30))
    if comes_back:
        heard(table, member)
    assert "Accept the rematch" not in heard(table, rival)
    visit(table, rival).hear({"rematch": table.match.code})
    assert load_table(table.code).match == Match.objects.get()
    assert not actions.waiting().exists()
    assert "malak wants a rematch" in heard(table, member)


def test_a_host_who_steps_away_is_told_that_the_friend_came(client, member, rival):
    assert 'id="reminder"' not in client.get("/learn/").text
    link = client.post("/online/friend/").url
    assert 'id="reminder"' in client.get("/learn/").text
    assert link in client.get("/").text
    assert not client.get("/online/reminder/").text.strip()
    signed_in(rival).post(f"{link}join/")
    heard(LiveTable.objects.get(), rival)
    for page in ("/online/reminder/", "/", "/online/"):
        assert "malak is at the table, waiting for you" in client.get(page).text
    client.post(f"{link}leave/")
    assert client.get("/online/reminder/").status_code == 204


def test_only_the_host_frees_a_seat_and_only_of_the_player_whom_they_saw(client, member, rival):
    table = actions.open_table(member, "private")
    link = table.get_absolute_url()
    actions.join(table, rival)
    form = form_on(client.get(link), f"{link}free-seat/") | {"csrfmiddlewaretoken": ""}
    assert signed_in(rival).post(f"{link}free-seat/", form).status_code == 404
    client.post(f"{link}free-seat/", form)
    assert "notice=seat-lost" in heard(table, rival, "room-1-False")
    assert "notice=seat-empty" in heard(table, member, "room-0-False")
    assert "The seat is free again" in client.get(f"{link}?notice=seat-empty", follow=True).text
    actions.join(table, make_member("bandon"))
    assert "Someone else has that seat" in client.post(f"{link}free-seat/", form, follow=True).text
    assert load_table(table.code).player1.username == "bandon"


def test_joining_on_terms_that_have_changed_is_refused(client, member, rival):
    table = actions.open_table(rival, "private")
    link = table.get_absolute_url()
    form = form_on(client.get(link), f"{link}join/")
    actions.change_terms(table, clock=15)
    assert "changed the terms" in client.post(f"{link}join/", form, follow=True).text
    assert load_table(table.code).player1 is None


def test_a_closed_table_says_so(client, member, rival):
    table = actions.open_table(rival, "private")
    actions.join(table, member)
    actions.leave(table, 0)
    assert 'data-go="/online/?notice=closed"' in heard(table, member)
    assert "That table has closed" in client.get("/online/?notice=closed").text


def test_your_own_match_is_to_return_to_and_its_title_says_whose_turn_it_is(client, member, rival):
    link = seated_table(member, rival, SLOW_SET, kind="open").get_absolute_url()
    assert (">Return<" in (lobby := client.get("/online/").text), ">Watch<" in lobby) == (
        True,
        False,
    )
    assert ">Watch<" in Client().get("/online/").text
    assert "<title>Your turn ·" in client.get(link).text
    assert "<title>revan&#x27;s turn ·" in signed_in(rival).get(link).text


def test_no_rematch_is_offered_against_a_deleted_account(client, member, rival):
    table = seated_table(member, rival, SLOW_SET)
    delete_player(rival)
    page = client.get(table.get_absolute_url()).text
    assert ("Lobby" in page, "/rematch/" in page) == (True, False)


def test_an_offer_that_waited_on_a_busy_site_does_not_lapse_as_it_is_made(member, rival):
    table = seated_table(member, rival)
    matches.resign(table.match, 0)
    LiveTable.objects.update(seen0=ago(9.5))
    visit(table, member).hear({"rematch": table.match.code})
    assert LiveTable.objects.get().seen0 > ago(5)
