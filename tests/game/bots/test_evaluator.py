import numpy as np
import pytest
from hypothesis import given

from game.bots.decks import DECKS
from game.bots.evaluator import batch, turns
from game.bots.evaluator.network import Network
from game.bots.evaluator.search import judge
from game.bots.evaluator.selfplay import SelfPlay
from game.bots.evaluator.training import gradients, train
from game.bots.players import bot_named
from game.engine.moves import END, PLAYS, STAND
from game.engine.play import apply, legal_moves
from game.engine.record import write_record
from game.engine.state import Phase
from game.engine.view import view_for
from game.tools import advise
from tests.support.positions import game, view
from tests.support.strategies import games

MASTER = bot_named("master")
DECIDER = {"sets": (2, 2)}


@given(games())
def test_the_batch_rules_agree_with_the_engine(played):
    for state in [step.state for step in played.steps if step.state.awaits_move][-12:]:
        seat = state.turn
        drawn = np.array([state.boards[seat][-1].value], np.int16)
        may_play, thorough = np.array([state.phase is Phase.DRAWN]), np.array([True])
        options = turns.options(
            batch.from_views([view_for(state, seat)]), drawn, may_play, thorough
        )
        for index, card in enumerate(options.card):
            after = state
            if card != batch.NO_CARD:
                after = apply(after, PLAYS[batch.CARD_LIST[card]][options.choice[index]]).state
            if after.awaits_move:
                after = apply(after, STAND if options.stands[index] else END).state
            expected = batch.from_views([view_for(after, seat)])[:, 0]
            assert options.after[:, index].tolist() == expected.tolist()
        assert set(judge(view_for(state, seat)).chances) == set(legal_moves(state))


@pytest.mark.parametrize(
    ("seen", "move"),
    [
        (view("10 6", "10 9!", hand="+4 +1", **DECIDER), "+4"),
        (view("10 9 4", "10 9!", hand="-3 -6", **DECIDER), "-3"),
        (view("10 6 8", "10 9!", hand="±4 +2", **DECIDER), "±4=-4"),
        (view("10 8 4", "10 9!", hand="1±2", **DECIDER), "1±2=-2"),
        (view("10 9", "10 10!", hand="±1 ±1T", **DECIDER), "±1T=+1"),
        (view("6 7", "10 9!", hand="D", **DECIDER), "D"),
        (view("10 4 6 7", "10 8!", hand="2&4 3&6", **DECIDER), "2&4"),
        (view("10 3 5 8", "10 9!", hand="2&4 3&6", **DECIDER), "3&6"),
        (view("1 2 3 1 2 3 1 2", "10 10!", hand="+1", **DECIDER), "+1"),
        (view("10 7", "10 6 4!", hand="2&4", flip="table", **DECIDER), "2&4"),
        (view("9 ±1T=+1 10", "10 10!", hand="-2", tiebreaker="anywhere"), "stand"),
        (view("10 8", "10 7!", hand="+2"), "stand"),
        (view("10 8", "10 9!"), "end"),
        (view("10 10", "7"), "stand"),
        (view("3 4", "7", hand="+6 -2"), "end"),
        (view("10 9 9", "10 9!", hand="-1 +4"), "end"),
    ],
)
def test_master_finds_the_plainly_right_move(seen, move):
    assert str(MASTER(seen)) == move


def test_it_counts_the_cards_already_dealt():
    # On 19 against 20 with nothing in hand, only a 1 avoids losing the match.
    ones_left = judge(view("10 9", "10 10!", **DECIDER)).chances[END]
    ones_gone = judge(view("10 9", "1 1 1 1 8 8!", **DECIDER)).chances[END]
    assert ones_left == pytest.approx(4 / 36 * 0.5, abs=0.01)
    assert ones_gone < 0.001


def test_a_card_spent_now_is_missed_in_later_sets():
    chances = judge(view("10 8", "10 7!", hand="±2 ±3", their_hand="+1 +2")).chances
    assert chances[STAND] > chances[PLAYS[DECKS["3"][2]][0]] + 0.03


def test_a_known_strong_deck_lowers_the_chance():
    seen = view("5", hand="+1 +2 -3 -4", their_hand="+1 +1 +1 +1")
    weak, strong = (judge(seen._replace(other_deck=DECKS[n])).best.chance for n in ("1", "3"))
    assert weak > strong + 0.04


@pytest.mark.parametrize("name", ["master", "classic", "beginner", "50:reckless"])
def test_hidden_cards_never_change_an_answer(name):
    def answer(their_hand, later):
        played = game("10", "8 7", hand="+3 -2", their_hand=their_hand, draws=f"6 {later}")
        record = write_record(played)
        record["sets"][0]["draws"] += map(int, later.split())
        return advise.answer(bot_named(name), record)

    assert answer("+5 ±1T", "4 4") == answer("-6 D", "10 9")


def test_the_gradients_are_those_of_the_loss():
    random = np.random.default_rng(1)
    table, network = SelfPlay(8, random), next(train(1, seed=1))
    lessons = table.turn(network)
    network = Network([parameter.astype(np.float64) for parameter in network.parameters])

    def loss():
        chances = network.chances(lessons.positions)
        entropy = lessons.targets * np.log(chances) + (1 - lessons.targets) * np.log(1 - chances)
        return -(entropy * lessons.weights).mean()

    for parameter, gradient in zip(network.parameters, gradients(network, lessons), strict=True):
        steepest = np.unravel_index(np.abs(gradient).argmax(), gradient.shape)
        before = loss()
        parameter[steepest] += 1e-7
        assert (loss() - before) / 1e-7 == pytest.approx(gradient[steepest], rel=0.01)
