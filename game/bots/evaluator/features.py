"""What the network is told about a position that stands just before a draw."""

from math import comb

import numpy as np

from game.bots.evaluator import batch as b
from game.bots.evaluator.batch import Array
from game.bots.evaluator.card_fit import card_fit
from game.engine.cards import CARDS, HAND_SIZE
from game.engine.rules import TARGET

_DRAWS = np.arange(1, 11, dtype=np.int16)[:, None]
_DRAWN_24, _DRAWN_36 = (_DRAWS * np.isin(_DRAWS, pair) for pair in ((2, 4), (3, 6)))
_TOTAL_STEPS = np.array([-4, *range(1, 22)], np.int16)[:, None]
_SLOT_STEPS = np.arange(4, 9, dtype=np.int16)[:, None]
_HAND_STEPS = np.arange(1, HAND_SIZE + 1, dtype=np.int16)[:, None]
_GOOD_TOTALS = np.arange(17, TARGET + 1, dtype=np.int16)[:, None, None]
_EACH_CARD = np.arange(b.NO_CARD, dtype=np.int16)[:, None]
_SHIFT_BITS = b.ABILITIES[:, : len(b.SHIFTS)] @ (1 << np.arange(len(b.SHIFTS)))
_BITS = np.arange(len(b.SHIFTS))[:, None]
_SHIFT_CARDS = np.array([b.CARD_INDEX[CARDS[f"{shift:+}"]] for shift in b.SHIFTS])[:, None]
_BUST = -99


def _best_totals() -> Array:
    """By a hand's shifts, then by total + 64: the best total of 20 or less that it can reach."""
    totals = np.arange(-64, 64, dtype=np.int8)
    best = np.where(totals <= TARGET, totals, np.int8(_BUST))[None, :]
    for shift in b.SHIFTS:
        shifted = np.where(totals + shift <= TARGET, totals + shift, np.int8(_BUST))
        best = np.vstack([best, np.maximum(best, shifted)])
    return best.ravel()


def _chances_held() -> Array:
    """By pool size, hand size and number wanted: the chance of holding one that is wanted."""
    size = len(b.GENERAL_MIX) + 1
    chances = np.zeros((size, HAND_SIZE + 1, size), np.float32)
    for pool in range(size):
        for held in range(min(pool, HAND_SIZE) + 1):
            for wanted in range(pool + 1):
                chances[pool, held, wanted] = 1 - comb(pool - wanted, held) / comb(pool, held)
    return chances


_BEST_TOTAL, _CHANCE_HELD = _best_totals(), _chances_held()


def features(positions: Array, dtype: type = np.float32) -> Array:
    p, hand = positions, positions[b.HAND]
    mine, theirs = p[b.TOTAL], p[b.TOTAL + 1]
    in_set = 1 - p[b.BETWEEN_SETS]
    i_draw, they_draw = in_set * (1 - p[b.STOOD]), in_set * (1 - p[b.STOOD + 1])
    held = (hand[:, None, :] == _EACH_CARD).sum(0, dtype=np.int8)
    shifts = np.bitwise_or.reduce(_SHIFT_BITS[hand], axis=0)
    their_abilities = _CHANCE_HELD[p[b.POOL_SIZE], p[b.THEIR_HAND_SIZE], p[b.POOL]]
    deck: Array = p[b.MAIN_DECK].astype(dtype)
    odds = deck / deck.sum(0)

    natural, their_natural = mine + _DRAWS, theirs + _DRAWS
    helped = _BEST_TOTAL[(shifts << 7) + np.clip(natural + 64, 0, 127)].astype(np.int16)
    for card, reached in (
        (b.DOUBLE, natural + _DRAWS),
        (b.FLIP_24, natural - 2 * (p[b.SUM_24] + _DRAWN_24)),
        (b.FLIP_36, natural - 2 * (p[b.SUM_36] + _DRAWN_36)),
    ):
        better = (held[card] > 0) & (reached <= TARGET) & (reached > helped)
        helped = np.where(better, reached, helped)

    flippable = p[b.SUM_24 : b.SUM_36 + 2] * dtype(1 / 6)
    my_flips, their_flips = held[[b.FLIP_24, b.FLIP_36]] > 0, their_abilities[13:15]
    my_sums, their_sums = flippable[::2], flippable[1::2]
    rows = [
        mine >= _TOTAL_STEPS,
        theirs >= _TOTAL_STEPS,
        np.minimum(p[b.TOTAL : b.TOTAL + 2], 0) * dtype(0.1),
        [mine > theirs, mine == theirs],
        p[b.SLOTS : b.SLOTS + 2] * dtype(0.25),
        p[b.SLOTS] >= _SLOT_STEPS,
        p[b.SLOTS + 1] >= _SLOT_STEPS,
        p[b.STOOD : b.NEXT_STARTER + 1],
        held,
        (shifts >> _BITS) & 1,
        hand != b.NO_CARD,
        p[b.THEIR_HAND_SIZE] >= _HAND_STEPS,
        p[b.DECK_KNOWN][None],
        p[b.THEIR_SPENT] * dtype(0.5),
        their_abilities,
        (deck - 4) * dtype(0.3),
        my_flips * my_sums,
        their_flips * their_sums,
        my_flips * their_sums * p[b.TABLE_FLIP],
        their_flips * my_sums * p[b.TABLE_FLIP],
        _next_draw(np.where(natural > TARGET, _BUST, natural), theirs, odds * i_draw),
        _next_draw(helped, theirs, odds * i_draw),
        _next_draw(np.where(their_natural > TARGET, _BUST, their_natural), mine, odds * they_draw),
    ]
    return np.concatenate(rows, dtype=dtype, casting="unsafe")


def twist_features(positions: Array, dtype: type = np.float32) -> Array:
    """What the network for twisted matches is told besides."""
    p = positions
    openings = (p[b.OPENING + side] == _DRAWS for side in (0, 1))
    (alone, gains), missing, own, other = card_fit(), p[b.MISSING], p[b.OPENING], p[b.OPENING + 1]
    held = gains[missing, own, p[b.HAND]]
    their_fit = gains[missing, other, _SHIFT_CARDS] - gains[0, 0, _SHIFT_CARDS]
    their_share = p[b.THEIR_HAND_SIZE] / np.maximum(p[b.POOL_SIZE], 1)
    fit = [
        (held - gains[0, 0, p[b.HAND]]).sum(0),
        held.max(0) - gains[0, 0, p[b.HAND]].max(0),
        (their_fit * p[b.POOL][: len(b.SHIFTS)]).sum(0) * their_share,
        alone[missing, own] - alone[0, 0],
        alone[missing, own] - alone[missing, other],
    ]
    rows = [b.missing_values(p), *openings, p[b.OPEN_HAND : b.OPEN_HAND + 2], 12 * np.array(fit)]
    return np.concatenate(rows, dtype=dtype, casting="unsafe")


def _next_draw(totals: Array, rival: Array, odds: Array) -> Array:
    """The chances, counting cards, of 17 to 20 or better, a bust, the lead and a tie."""
    events = np.concatenate(
        [totals >= _GOOD_TOTALS, [totals == _BUST, totals > rival, totals == rival]]
    )
    chances: Array = np.einsum("edn,dn->en", events.astype(odds.dtype), odds)
    return 2 * chances
