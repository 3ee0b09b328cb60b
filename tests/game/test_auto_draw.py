import pytest
from django.urls import reverse

from accounts.models import Player
from campaign.quests import actions as quests
from game import matches
from game.engine.autodraw import should_auto_draw
from game.engine.moves import STAND
from game.engine.rules import DEFAULT_RULES
from game.modes import mode_of
from game.pacing import BRISK, READ_CARD, READ_MOVE, READ_RESULT, pause_after
from game.tools import pace
from game.tutorial import actions as tutorial
from game.tutorial.lessons import FIRST_MATCH
from tests.support.factories import fresh, make_match, make_member, make_quest, post_move
from tests.support.live import seated_table
from tests.support.positions import deal, game, view

OFFER = "Skip the easy turns?"


@pytest.fixture
def player(client, db):
    player = make_member("revan", auto_draw=True)
    client.force_login(player)
    return player


@pytest.mark.parametrize(
    ("mine", "theirs", "options", "is_ended"),
    [
        ("10", "", {"hand": "+6 -3"}, True),
        ("10 1", "", {}, False),
        ("1 1 1 1", "", {}, True),
        ("1 1 1 1 2", "", {}, False),
        ("9", "", {"hand": "D"}, False),
        ("8", "", {"hand": "D"}, True),
        ("10", "10 5!", {"hand": "+5"}, False),
        ("10", "10 5!", {"hand": "+4"}, True),
        ("9", "8!", {}, False),
        ("5", "10 4 4!", {"hand": "2&4", "flip": "table"}, False),
        ("5", "10 4 4!", {"hand": "2&4"}, True),
    ],
)
def test_a_turn_is_ended_only_when_nothing_is_worth_doing(mine, theirs, options, is_ended):
    assert should_auto_draw(view(mine, theirs, **options)) == is_ended


@pytest.mark.parametrize("flip", ["own", "table"])
@pytest.mark.parametrize("theirs", ["", "10 4", "10 5!", "10 4 4!", "10 10!"])
def test_against_a_person_it_acts_the_same_whatever_the_hand_holds(theirs, flip):
    for mine in (*map(str, range(1, 11)), "4 4", "1 9", "2 2 3"):
        verdicts = {
            should_auto_draw(view(mine, theirs, hand=hand, flip=flip), hand_is_secret=True)
            for hand in ("-1", "+6", "D", "2&4", "3&6 ±1T")
        }
        assert len(verdicts) == 1, mine


def test_a_live_table_uses_that_rule(player):
    """A Double would make 18 of that 9, so the turn waits, although this hand has none."""
    position = deal("10", "10 9!", hand="-1", their_hand="-1", draws="10 / 3 9")
    match = seated_table(make_member("malak"), make_member("bastila"), position).match
    Player.objects.update(auto_draw=True)
    matches.play(match := fresh(match), 0, 0, STAND)
    assert (match.moves, sorted(match.game.state.totals)) == ("stand end", [3, 9])


def test_low_turns_pass_and_the_table_says_why(client, player):
    match = make_match(player, deal("10 2", "10 9!", hand="-6", draws="4 1 7"))
    assert match.moves == ""
    post_move(client, match, "-6")
    assert fresh(match).moves == "-6", "a turn with a card played is the player's to end"
    match = make_match(player, deal("10", "10 9!", hand="-1", draws="2 / 3 10 4 9 10"))
    told = post_move(client, match, "stand").text
    assert "Auto-draw" in told
    assert fresh(match).game.state.totals[0] > 10


@pytest.mark.parametrize(
    ("fields", "conditions", "is_allowed"),
    [
        ({}, [], False),
        ({"draws": "", "player_hand": ""}, [], True),
        ({"draws": "", "player_hand": ""}, [("never_bust", None)], True),
        ({"draws": "", "player_hand": ""}, [("play_card", "+1")], False),
    ],
)
def test_it_is_off_where_a_puzzle_or_a_goal_could_need_the_turn(
    player, fields, conditions, is_allowed
):
    assert (
        quests.start_attempt(player, make_quest(medals=[conditions], **fields)).may_auto_draw
        == is_allowed
    )


def test_the_tutorial_shows_it_after_two_sets_by_hand(client, member):
    match, told = tutorial.start(member, FIRST_MATCH), ""
    assert match.moves == ""
    while not (match := fresh(match)).ending:
        told += post_move(client, match, str(mode_of(match).guide(match).move)).text
    assert "auto-draw" in told.lower()


def test_it_is_on_for_a_newcomer_and_offered_once_to_an_older_player(client, db):
    address = client.post("/play/").url
    guest = Player.objects.get()
    assert guest.auto_draw
    assert OFFER not in client.get(address).text
    Player.objects.update(auto_draw=None)
    assert OFFER in client.get(address).text
    assert OFFER in client.get("/online/").text
    answer = {"speed": "quick", "portrait": guest.portrait, "only": "auto_draw", "next": "/online/"}
    assert client.post(reverse("preferences"), answer | {"auto_draw": "false"}).url == "/online/"
    assert OFFER not in client.get(address).text + client.get("/online/").text
    assert Player.objects.values_list("auto_draw", "speed").get() == (False, "normal")
    elsewhere = answer | {"next": "//elsewhere.example/"}
    assert client.post(reverse("preferences"), elsewhere).url == reverse("settings")


def test_a_page_without_the_newer_boxes_leaves_them_alone(client, player):
    client.post(reverse("preferences"), {"speed": "quick", "portrait": player.portrait})
    saved = Player.objects.values_list("speed", "auto_draw", "table_talk", "ambience").get()
    assert saved == ("quick", True, True, False)


def test_the_table_lingers_on_decisions_and_results_and_not_on_routine_draws():
    steps = game(their_hand="+4", draws="5 10 10 6", moves="end end stand +4 stand").steps
    pauses = [pause_after(steps, index, 0) for index in range(len(steps))]
    assert [pauses[index] for index in (1, 3, 7, 8, 9)] == [
        BRISK,
        BRISK,
        READ_MOVE,
        READ_CARD,
        READ_RESULT,
    ]


def test_an_ended_turn_is_told_without_parts_that_would_never_be_painted(client, player):
    match = make_match(player, deal("10", "9", draws="5 1 1"))
    update = post_move(client, match, "end").content.decode()
    assert '"You end the turn on 15." data-sound="" data-pause="0"></template>' in update


def test_the_benchmark_counts_taps_and_pauses():
    tally = pace.count_taps_and_pauses((DEFAULT_RULES, 8))
    assert 0 < tally["saved against a person"] < tally["saved against the computer"]
    assert tally["saved against the computer"] < tally["taps against the computer"]
    assert 0 < tally["pauses"] < tally["even pauses"]
