"""Solves a position outright, where the opponent has stood and the set decides the match."""

from collections.abc import Collection
from functools import cache

import numpy as np

from game.bots.evaluator.batch import Array
from game.engine.moves import Move
from game.engine.play import apply, draw, legal_moves
from game.engine.rules import SETS_TO_WIN
from game.engine.state import Phase, State, put
from game.engine.view import View

# From lower down, or with more cards in hand, there are too many ways for the set to go.
LEAST_TOTAL, MOST_CARDS = 12, 2
STEPS = 101


def is_feasible(view: View) -> bool:
    is_last_set = min(view.sets_won) == SETS_TO_WIN - 1
    is_small = len(view.hand) <= MOST_CARDS and view.total >= LEAST_TOTAL
    return is_last_set and view.stood[view.other] and is_small


def chances(view: View) -> dict[Move, Array]:
    """Of winning the match after each move, for each worth of a tied set. No network is asked."""
    # A new set is an even chance, and holding cards cannot make it a worse one.
    ties = np.linspace(0 if view.hand_sizes[view.other] else 0.5, 1 if view.hand else 0.5, STEPS)

    @cache
    def worth(state: State) -> Array:
        if state.phase is Phase.DRAW:
            odds = state.draw_odds
            after = [worth(_in_order(draw(state, value).state)) for value in odds]
            return np.asarray(np.average(after, axis=0, weights=list(odds.values())))
        if state.awaits_move:
            return np.asarray(np.max([worth(apply(state, m).state) for m in legal_moves(state)], 0))
        return ties if state.winner is None else np.full(STEPS, state.winner == view.seat)

    start = view.imagined()
    return {move: worth(apply(start, move).state) for move in view.legal_moves}


def _in_order(state: State) -> State:
    """Only the last card's place matters, so boards that differ in no other way are solved once."""
    board = state.boards[state.turn]
    board = (*sorted(board[:-1], key=lambda placed: (placed.value, str(placed.card))), board[-1])
    return state._replace(boards=put(state.boards, state.turn, board))


def proves(view: View, answers: Collection[Move]) -> bool:
    """Whether each answer beats every other move, whatever the set after a tie is worth.

    No chance falls as that worth rises. So it is enough that the answers, at the bottom of each
    step in it, beat the other moves at the top of it.
    """
    found = chances(view)
    answered = np.min([found[move] for move in answers], axis=0)
    others = np.max([chance for move, chance in found.items() if move not in answers], axis=0)
    return bool((answered[:-1] > others[1:]).all())
