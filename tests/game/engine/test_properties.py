import json
from collections import Counter

import pytest
from hypothesis import given

from game.engine.board import main_cards
from game.engine.cards import CARDS
from game.engine.errors import IllegalMoveError
from game.engine.moves import END, PLAYS, STAND, Move
from game.engine.play import apply, legal_moves
from game.engine.record import parse_deal, parse_record, write_record
from game.engine.replay import replay
from tests.support.strategies import games

EVERY_MOVE = [END, STAND, *(play for plays in PLAYS.values() for play in plays)]
EVERY_MOVE += [Move(card, value) for card in CARDS.values() for value in (None, 0, 7)]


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
