import pytest

from game.bots.decks import DECKS
from game.bots.players import bot_named
from game.bots.simulation import play_all
from game.bots.skill import TEMPERAMENTS, dice_text
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.state import Moved
from game.engine.view import view_for
from game.tools.habits_bench import cards_played
from tests.support import positions
from tests.support.positions import view


def matches_of(name, count=30):
    bot = bot_named(name)
    return play_all(
        [(Deal(str(n), (DECKS["2"], DECKS["ii-hard"])), (bot, bot)) for n in range(count)]
    )


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_even_skill_0_does_nothing_absurd(temperament):
    for game in matches_of(f"0:{temperament}"):
        for event, state, result in game.steps:
            if isinstance(event, Moved):
                mine, theirs = state.totals[event.seat], state.totals[1 - event.seat]
                if event.move.card:
                    assert mine <= 20
                elif event.move.stands and mine <= 20:
                    assert mine >= 13 or (result and result.winner == event.seat) or mine == theirs
                    assert not (result and result.winner == 1 - event.seat and mine < theirs)


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_even_skill_0_takes_a_rescue_that_wins_or_saves_the_match(temperament):
    bot = bot_named(f"0:{temperament}")
    assert str(bot(view("10 6 7", "10 7!", hand="-4"))) == "-4"
    assert str(bot(view("10 6 7", "9", hand="-4", sets=(0, 2)))) == "-4"
    assert str(bot(view("10 7", "10 8!", hand="+2", sets=(2, 0)))) == "+2"


@pytest.mark.parametrize("name", ["amateur", "expert", *(f"0:{each}" for each in TEMPERAMENTS)])
def test_nobody_throws_a_card_away(name):
    thrown = [each for match in matches_of(name, 12) for each in cards_played(match, 0)]
    assert thrown.count(False) == len(thrown) > 5


def test_the_benchmark_sees_a_card_thrown_away():
    assert list(cards_played(positions.game(hand="+4", draws="8", moves="+4 end"), 0)) == [True]
    assert list(cards_played(positions.game("10", hand="+4", draws="5", moves="+4 stand"), 0)) == [
        False
    ]


def test_each_temperament_has_its_own_mistake():
    assert str(bot_named("0:cautious")(view("10 5", "9", hand="-4 -5"))) == "stand"
    assert str(bot_named("0:reckless")(view("10 8", "9"))) == "end"
    assert str(bot_named("0:miserly")(view("10 5 6", "9", hand="-2"))) == "end"


@pytest.mark.parametrize("name", ["amateur", "master"])
def test_a_position_always_gives_the_same_move_alone_or_in_a_batch(name):
    for game in matches_of(name, 4):
        again = Game.start(game.deal)
        while again.state.awaits_move:
            again = again.after(bot_named(name)(view_for(again.state, again.state.turn)))
        assert again == game


def test_the_dice_are_made_from_the_text_that_stored_solutions_were_found_with():
    assert dice_text(view("10 ±2=-2 5", "7", hand="D +1")) == (
        "((Placed(value=10, card=None), Placed(value=-2, card=<±2>), Placed(value=5, card=None)), "
        "(Placed(value=7, card=None),), [<+1>, <D>], 0)"
    )
    assert dice_text(view("3")) == "((Placed(value=3, card=None),), (), [], 0)"
