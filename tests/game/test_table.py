import re

import pytest
from django.test import Client

from accounts.models import Player
from game import matches
from game.engine.moves import END
from game.engine.record import parse_record
from game.engine.replay import replay
from game.errors import StaleMoveError
from game.models import CardSetting, Match
from tests.support.factories import HTMX, at_once, fresh, make_match, play_out, post_move
from tests.support.positions import deal

DECK = "+1 +2 +3 +4 +5 +6 -1 -2 -3 -4"


@pytest.fixture
def match(member):
    return make_match(member, deal("5", "10 8!", hand="+1 -2", draws="3 4 4"))


def test_play_now_makes_one_guest_and_one_match(client, db):
    first, second = client.post("/play/"), client.post("/play/")
    assert first.url == second.url == Match.objects.get().get_absolute_url()
    assert Player.objects.get().is_guest
    assert client.get("/play/").status_code == 405


def test_a_repeated_move_changes_nothing_and_gets_the_table(client, match):
    post_move(client, match, "end", version=0)
    again = post_move(client, match, "end", version=0)
    assert (fresh(match).moves, fresh(match).version) == ("end", 1)
    assert b'data-from=""' in again.content


@pytest.mark.parametrize(
    ("move", "why"), [("+6", "no +6 in the hand"), ("fold", "not a move"), ("", "not a move")]
)
def test_a_bad_move_is_explained(client, match, move, why):
    assert why in post_move(client, match, move).text
    assert fresh(match).version == 0


def test_a_stranger_can_neither_see_nor_touch_a_match(match):
    stranger = Client()
    stranger.post("/play/")
    url = match.get_absolute_url()
    assert stranger.get(url).status_code == 404
    for action in ("move", "quit", "restart"):
        assert stranger.post(f"{url}{action}/", {"move": "end", "version": 0}).status_code == 404
    assert fresh(match).version == 0


def test_two_moves_at_once_make_one(transactional_db, match):
    copies = [fresh(match) for _ in range(4)]
    outcomes = at_once(*(lambda copy=copy: matches.play(copy, 0, 0, END) for copy in copies))
    assert sum(isinstance(outcome, StaleMoveError) for outcome in outcomes) == 3
    assert fresh(match).moves == "end"


def test_hidden_cards_change_no_byte_that_is_sent(client, member):
    def everything_sent(their_hand, later_draws):
        position = deal("5", "2", hand="+1", their_hand=their_hand, draws=f"3 4 2 {later_draws}")
        match = make_match(member, position)
        url = match.get_absolute_url()
        responses = [
            client.get(url),
            post_move(client, match, "end"),
            client.get(url, headers=HTMX),
        ]
        responses.append(client.get(f"{url}record.json"))
        sent = "".join(response.text for response in responses).replace(match.code, "")
        match.delete()  # or the second would be greeted as a rematch
        return re.sub(r"\b\w{64}\b", "", sent)  # the CSRF token, and the deal's hash

    assert everything_sent("+1 +2", "1 1 / 2") == everything_sent("D ±6", "9 8 / 7")


def test_auto_stand_is_an_ordinary_move_that_player_or_match_can_switch_off(member):
    position = deal("10", "10 8!", draws="10", sets=(2, 0))
    assert make_match(member, position).moves == "stand"
    assert make_match(member, position, allows_auto_stand=False).moves == ""
    member.auto_stand = False
    assert make_match(member, position).moves == ""


def test_a_finished_match_gives_a_record_that_replays(client, db):
    client.post("/play/")
    match = play_out(Match.objects.get())
    replayed = replay(parse_record(client.get(f"{match.get_absolute_url()}record.json").json()))
    assert (replayed.state, replayed.winner) == (match.game.state, match.winner)


def test_a_quit_match_is_recorded_as_resigned(client, match):
    for _ in range(2):
        client.post(f"{match.get_absolute_url()}quit/")
    record = client.get(f"{match.get_absolute_url()}record.json").json()
    assert replay(parse_record(record)).winner == 1
    assert fresh(match).version == 1


@pytest.mark.parametrize(
    ("deck", "why"),
    [
        ("+1 +2", "this one has 2"),
        (f"{DECK} D", "this one has 11"),
        ("D D D +1 +1 +1 +1 +2 +2 +2", "has 3 of D, and you have 2"),
        ("+1 " * 9 + "+9", "is not a side card"),
    ],
)
def test_a_bad_deck_is_refused_with_the_reason(client, db, deck, why):
    assert why in client.post("/practice/", {"opponent": "classic", "deck": deck}).text
    assert not Match.objects.exists()


def test_an_admin_sets_the_number_of_copies(client, content):
    CardSetting.objects.filter(card="D").update(copies=10)
    client.post("/practice/", {"opponent": "classic", "deck": "d " * 10})
    assert Match.objects.get().deal["decks"][0] == ["D"] * 10
