import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.board import main_cards
from game.engine.cards import CARDS
from game.engine.deal import Deal
from game.engine.errors import IllegalMoveError
from game.engine.game import Game
from game.engine.moves import END, PLAYS, STAND, Move
from game.engine.play import apply, legal_moves
from game.engine.record import parse_deal, parse_record, replay, write_record
from game.engine.rules import CHOICES, Rules
from tests.support.positions import deal

EVERY_MOVE = [END, STAND, *(play for plays in PLAYS.values() for play in plays)]
EVERY_MOVE += [Move(card, value) for card in CARDS.values() for value in (None, 0, 7)]

decks = st.tuples(*[st.sampled_from(list(CARDS.values()))] * 10)
rules = st.builds(Rules, *map(st.sampled_from, CHOICES.values()))
under_way = deal("4 D 7", "9 2 2&4", hand="3&6 ±2", their_hand="D", draws="4 4 / 1", sets=(1, 2))


@st.composite
def games(draw):
    seed = str(draw(st.integers()))
    dealt = Deal(seed, (draw(decks), draw(decks)), draw(rules))
    game = Game.start(draw(st.sampled_from([dealt, dealt, under_way._replace(seed=seed)])))
    chance = draw(st.randoms(use_true_random=False))
    for _ in range(draw(st.sampled_from([5, 30, 200]))):
        if moves := legal_moves(game.state):
            game = game.after(chance.choice([*moves, END, END]))
    return game


@given(games())
def test_cards_are_conserved(game):
    for _, state, _ in game.steps:
        assert max(Counter(main_cards(*state.boards)).values(), default=0) <= 4
        for seat in (0, 1):
            assert Counter(state.hands[seat] + state.spent[seat]) == Counter(game.deal.hands[seat])
            assert len(state.boards[seat]) <= 9


@given(games())
def test_every_legal_move_applies_and_nothing_else_does(game):
    for _, state, _ in game.steps[-8:]:
        for move in EVERY_MOVE:
            if move in legal_moves(state):
                assert apply(state, move).state != state
            else:
                with pytest.raises(IllegalMoveError):
                    apply(state, move)


@given(games())
def test_a_record_replays_to_the_same_state(game):
    written = json.loads(json.dumps(write_record(game)))
    assert replay(parse_record(written)).steps == game.steps
    assert parse_deal(written) == game.deal
