"""Being seen to wait, and keeping one's place from other pages."""

import re

import pytest

from accounts import relations
from game.decks import EQUAL_DECK
from game.live import actions, sweeper
from game.live.models import LiveTable
from tests.support.factories import make_member
from tests.support.live import ago, seated_table, signed_in, visit


@pytest.fixture
def players(db):
    return make_member("revan"), make_member("malak")


def queue_up(player, **choices):
    """Returns their browser, which has gone on to another page."""
    client = signed_in(player)
    client.post("/online/quick/", choices)
    client.get("/online/reminder/")
    return client


def signs(client):
    """Whether each is on show: in the navigation, and on the home page."""
    return [
        "hidden" not in each for each in re.findall("data-waiting([^>]*)>", client.get("/").text)
    ]


def beat(player):
    table = actions.waiting().get()
    return visit(table, player).hear({"beat": "1", "page": "room"}).reply


def test_someone_waiting_is_shown_to_all_but_themselves_and_those_kept_apart(players, client):
    assert signs(client) == [False, False]
    relations.block(*players)
    own = queue_up(players[0])
    assert [signs(each) for each in (client, own, signed_in(players[1]))] == [
        [True, True],
        [False, False],
        [False, False],
    ]
    assert client.get("/online/waiting/").url == LiveTable.objects.get().get_absolute_url()
    LiveTable.objects.update(nearby_at=ago(11))
    assert signs(client) == [False, False]
    assert "or left" in client.get("/online/waiting/", follow=True).text


def test_two_on_other_pages_are_paired_and_called_but_not_dealt_until_both_come(players):
    first = queue_up(players[0])
    assert "Still looking" in first.get("/online/reminder/").text
    second = queue_up(players[1])
    assert "You are paired with malak." in first.get("/online/reminder/").text
    assert "You are paired with revan." in second.get("/online/reminder/").text
    beat(players[1])
    assert "malak is at the table" in first.get("/online/reminder/").text
    assert actions.waiting().get().match is None
    beat(players[0])
    assert LiveTable.objects.get(is_playing=True).match.mode == "ranked"


def test_whoever_does_not_come_when_called_is_not_waited_for(players):
    queue_up(players[0])
    queue_up(players[1], decks="own")
    LiveTable.objects.update(created_at=ago(100), nearby_at=ago(40))
    assert "deserted" not in beat(players[1])
    LiveTable.objects.update(nearby_at=ago(46))
    assert "deserted" in beat(players[1])
    beat(players[1])
    queue_up(players[0])
    LiveTable.objects.update(seen0=ago(0), seen1=ago(56))
    sweeper.sweep()
    assert (actions.waiting().get().player0, actions.waiting().get().player1) == (players[1], None)


def test_a_place_is_not_kept_after_a_long_silence_or_during_a_live_match(players):
    client = queue_up(players[0])
    LiveTable.objects.update(nearby_at=ago(121), created_at=ago(200))
    assert client.get("/online/reminder/").status_code == 204
    LiveTable.objects.update(nearby_at=ago(20))
    seated_table(*players)
    client.get("/online/reminder/")
    assert not actions.with_host_present().exists()


@pytest.mark.parametrize("blocker", [0, 1])
def test_a_blocked_player_is_never_paired_or_seated_with_you(players, blocker):
    relations.block(players[blocker], players[1 - blocker])
    queue_up(players[0])
    second = queue_up(players[1])
    page = second.post(f"/t/{LiveTable.objects.earliest('pk').code}/join/", follow=True)
    assert "not open to you" in page.text
    assert actions.waiting().filter(player1=None).count() == 2


def test_equal_decks_are_ranked_and_paired_only_with_their_like(players):
    queue_up(players[0], decks="equal")
    queue_up(players[1], decks="own")
    assert actions.waiting().count() == 2
    queue_up(players[1], decks="equal")
    for player in players:
        beat(player)
    match = LiveTable.objects.get(is_playing=True).match
    assert (match.title, match.game.deal.decks) == ("Ranked match, equal decks", (EQUAL_DECK,) * 2)
