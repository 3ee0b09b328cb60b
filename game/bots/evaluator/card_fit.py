"""How well each card suits a main deck with values missing, or a board that starts with a card.

With only even cards to draw, say, a -2 reaches 20 and a -3 never does. A network would need very
many matches to find that out for every main deck, so it is worked out here for a game of patience.
"""

from functools import cache

import numpy as np

from game.bots.evaluator import batch as b
from game.bots.evaluator.batch import Array
from game.engine.cards import MAIN_VALUES
from game.engine.rules import TARGET

# About what standing on a total is worth, and what a card is worth if kept for a later set.
STANDING = {16: 0.15, 17: 0.27, 18: 0.45, 19: 0.68, 20: 0.93}
KEPT = 0.15
_VALUES = np.array(MAIN_VALUES)
_MARGIN = 10  # totals are stored this far up, so that a minus card cannot run off the start


@cache
def card_fit() -> tuple[Array, Array]:
    """By missing values and opening card: a set's worth with no hand, and what each card adds."""
    present = 1 - ((np.arange(1 << len(_VALUES))[:, None] >> (_VALUES - 1)) & 1)
    odds = present / np.maximum(present.sum(1, keepdims=True), 1)
    alone = np.zeros((len(odds), _MARGIN + TARGET + 2 * _VALUES.max() + 1))
    for total in range(TARGET, -_MARGIN, -1):
        drawing = (odds * alone[:, _MARGIN + total + _VALUES]).sum(1)
        alone[:, _MARGIN + total] = np.maximum(STANDING.get(total, 0), drawing)
    gains = np.zeros((len(odds), len(_VALUES) + 1, b.NO_CARD + 1))
    start = alone[:, _MARGIN : _MARGIN + len(_VALUES) + 1]
    for index, card in enumerate(b.CARD_LIST):
        shifts = [_VALUES] if index == b.DOUBLE else card.values
        holding = np.zeros_like(alone)
        for total in range(TARGET, -1, -1):
            drawn = _MARGIN + total + _VALUES
            choices = [holding[:, drawn], *(alone[:, drawn + shift] - KEPT for shift in shifts)]
            drawing = (odds * np.max(choices, axis=0)).sum(1)
            holding[:, _MARGIN + total] = np.maximum(STANDING.get(total, 0), drawing)
        gains[..., index] = holding[:, _MARGIN : _MARGIN + len(_VALUES) + 1] - start
    return start.astype(np.float32), gains.astype(np.float32)
