import html
import re
from itertools import pairwise

import pytest

from accounts.models import Player
from game import matches
from game.bots.decks import DECKS
from game.engine.deal import Deal
from game.models import Computer
from game.talk.characters import lines_for
from game.talk.conversation import QUIET_STEPS, Conversation
from game.talk.fallbacks import FALLBACKS
from game.talk.occasions import OCCASIONS, occasions_at
from game.talk.tells import tell_of
from tests.support.factories import fresh, make_member, play_out, post_move, sensible_move
from tests.support.live import seated_table
from tests.support.positions import deal, game

LINES = {occasion: [f"<{occasion} {number}>" for number in (1, 2)] for occasion in OCCASIONS}
TALKER = Computer("Talker", "classic", "dealer-droid", lines=LINES)


def start(player, dealt, computer=TALKER):
    return matches.start(matches.Terms("practice", (player, computer), dealt))


def seeded(number):
    return Deal(str(number), (DECKS["ii-hard"], DECKS["ii-hard"]))


def remarks_sent(client, match):
    sent = ""
    while not (match := fresh(match)).ending:
        sent += post_move(client, match, str(sensible_move(match))).text
    return [html.unescape(each) for each in re.findall(r'data-remark="([^"]+)"', sent)], sent


@pytest.mark.parametrize(
    ("boards", "options", "expected"),
    [
        (("10 9", ""), {"draws": "5", "moves": "end"}, ["player_bust"]),
        (("10 9", ""), {"draws": "3", "hand": "-4", "moves": "-4"}, ["player_rescue"]),
        (("10", ""), {"draws": "10", "moves": "stand"}, ["player_twenty"]),
        (("", ""), {"draws": "9", "hand": "D", "moves": "D"}, ["player_yellow"]),
        (("10", "10 8!"), {"draws": "8", "moves": "stand"}, ["tie"]),
        (("10 8!", "10 6"), {"draws": "9", "moves": "end"}, ["own_bust"]),
        (("10", "10 8!"), {"draws": "9", "moves": "stand", "sets": (1, 0)}, ["player_match_point"]),
        (("10", "10 8!"), {"draws": "9", "moves": "stand", "sets": (1, 2)}, ["decider"]),
        (("10", "10 8!"), {"draws": "9", "moves": "stand", "sets": (2, 0)}, []),
    ],
)
def test_occasions_follow_from_what_is_on_the_table(boards, options, expected):
    assert [
        each for step in game(*boards, **options).steps for each in occasions_at(step)
    ] == expected


def test_every_temperament_has_a_fallback_for_every_occasion():
    assert all(lines.keys() == OCCASIONS.keys() for lines in FALLBACKS.values())
    timid, wild = (Computer("X", f"20:{each}", "spacer") for each in ("cautious", "reckless"))
    assert lines_for(timid, "tie").at(0) != lines_for(wild, "tie").at(0)
    assert "stand on 15" in tell_of(timid)
    assert "draws on 17" in tell_of(wild)


def test_remarks_are_sparing_and_none_comes_again_while_its_fellow_is_unsaid(member):
    said = []
    for number in range(4):
        match = play_out(start(member, seeded(number)))
        talk = Conversation(match, TALKER)
        steps = list(talk.remarks())
        assert steps
        assert all(later - step >= QUIET_STEPS for step, later in pairwise(steps))
        said += [talk.opening, *map(talk.line, talk.remarks().values())]
    assert said[:1] == ["<greeting 1>"]
    assert "<rematch 1>" in said
    assert len(set(filter(None, said))) == len(list(filter(None, said))) > 10


def test_two_losses_running_are_remarked_on(member):
    for _ in range(2):
        play_out(start(member, deal("10", "10 8!", draws="9", sets=(2, 0))))
    assert Conversation(start(member, seeded(0)), TALKER).opening == "<losing_streak 1>"


def test_remarks_arrive_with_the_moves_as_text_and_can_be_turned_off(client, member):
    match = start(member, seeded(0))
    remarks, sent = remarks_sent(client, match)
    talk = Conversation(fresh(match), TALKER)
    assert remarks == [talk.line(occasion) for occasion in talk.remarks().values()] != []
    assert not re.search(r"<\w+ [12]>", sent)
    Player.objects.update(table_talk=False)
    match = start(member, seeded(0))
    assert "<q>" not in client.get(match.get_absolute_url()).text
    remarks, sent = remarks_sent(client, match)
    assert (remarks, "<q>" in sent, "data-mood" in sent) == ([], False, True)


def test_two_players_who_chose_one_portrait_are_shown_with_two(client, member):
    table = seated_table(member, make_member("malak", portrait=member.portrait), seeded(0))
    far, near = re.findall(
        r'id="\w+-portrait" src="([^"]+)"', client.get(table.get_absolute_url()).text
    )
    assert member.portrait in near
    assert far != near
