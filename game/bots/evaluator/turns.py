"""The rules of one turn, for a whole batch. A test holds them to the engine's."""

from typing import NamedTuple

import numpy as np

from game.bots.evaluator import batch as b
from game.bots.evaluator.batch import Array
from game.engine.cards import MAIN_COPIES
from game.engine.rules import BOARD_SLOTS, TARGET

MOST_CHOICES = 4
_CHOICES = [card.values or (0,) for card in b.CARD_LIST] + [()]
VALUES = np.array([[*values, *[0] * (MOST_CHOICES - len(values))] for values in _CHOICES], np.int16)
OFFERED = np.array([[n < len(values) for n in range(MOST_CHOICES)] for values in _CHOICES])
# Indexed by a card's value. Negative values wrap round to the far end.
_IS_24, _IS_36 = (
    np.array([abs(value) in pair for value in (*range(11), *range(-10, 0))], np.int16)
    for pair in ((2, 4), (3, 6))
)

LOST, TIED, WON, GOES_ON = range(4)


class Options(NamedTuple):
    """Every way to finish a turn: a hand card or none, and then ending or standing."""

    after: Array
    parent: Array
    card: Array
    choice: Array
    stands: Array
    outcome: Array
    sensible: Array


def _place(positions: Array, values: Array, placed: Array | int) -> None:
    positions[b.TOTAL] += values
    positions[b.SLOTS] += placed
    positions[b.SUM_24] += values * _IS_24[values]
    positions[b.SUM_36] += values * _IS_36[values]
    positions[b.BREAKS_TIE] *= positions[b.ANYWHERE] | (1 - placed)


def draw(positions: Array, values: Array) -> None:
    """Deal a main card to the viewer in each position."""
    _place(positions, values, 1)
    positions[b.MAIN_DECK.start + values - 1, np.arange(len(values))] -= 1


def lay_openings(positions: Array, is_new_set: Array) -> None:
    """Put the twist's card on each board, where a set begins."""
    for side in (0, 1):
        values = positions[b.OPENING + side] * is_new_set
        positions[b.TOTAL + side] += values
        positions[b.SLOTS + side] += values > 0
        positions[b.SUM_24 + side] += values * _IS_24[values]
        positions[b.SUM_36 + side] += values * _IS_36[values]
        laid = np.flatnonzero(values)
        positions[b.MAIN_DECK.start + values[laid] - 1, laid] -= 1


def options(positions: Array, drawn: Array, may_play: Array, thorough: Array) -> Options:
    """Sorted by position. Senseless options are listed only for the positions marked `thorough`."""
    hand = positions[b.HAND].T
    usable = np.repeat((may_play & (positions[b.SLOTS] < BOARD_SLOTS))[:, None], 4, axis=1)
    usable[:, 1:] &= hand[:, 1:] != hand[:, :-1]
    plays = (OFFERED[hand] & usable[:, :, None]).reshape(len(hand), -1)
    parent, column = np.nonzero(np.column_stack([np.ones(len(hand), bool), plays]))
    slot, choice = np.divmod(column - 1, MOST_CHOICES)
    card = np.where(column > 0, hand[parent, slot], b.NO_CARD)
    played = positions.take(parent, axis=1)
    _play(played, card, slot, np.where(card == b.DOUBLE, drawn[parent], VALUES[card, choice]))

    forced = (played[b.TOTAL] > TARGET) | (played[b.SLOTS] == BOARD_SLOTS)
    sensible = _sensible(played, card, forced)
    possible = np.column_stack([np.ones_like(forced), ~forced])
    row, stands = np.nonzero(possible & (sensible | thorough[parent, None]))
    after = played.take(row, axis=1)
    after[b.STOOD] = stands
    outcome = _end_turn(after)
    return Options(
        after, parent[row], card[row], choice[row], stands, outcome, sensible[row, stands]
    )


def _sensible(played: Array, card: Array, forced: Array) -> Array:
    """Whether ending, and standing, could be right. Ending without a card always counts."""
    mine, theirs = played[b.TOTAL], played[b.TOTAL + 1]
    no_card, flips = card == b.NO_CARD, (card == b.FLIP_24) | (card == b.FLIP_36)
    too_soon = (mine < 10) & (played[b.SLOTS] < 5) & ~flips
    may_end = no_card | ((mine <= TARGET) & ~too_soon)
    high_enough = np.where(played[b.STOOD + 1], (mine >= theirs) | (theirs > TARGET), mine >= 13)
    return np.column_stack([may_end, high_enough & ~forced])


def _play(positions: Array, card: Array, slot: Array, values: Array) -> None:
    playing = card != b.NO_CARD
    for flip, row in ((b.FLIP_24, b.SUM_24), (b.FLIP_36, b.SUM_36)):
        if (flips := card == flip).any():
            for side, reached in enumerate((flips, flips * positions[b.TABLE_FLIP])):
                change = 2 * positions[row + side] * reached
                positions[b.TOTAL + side] -= change
                positions[row + side] -= change
    _place(positions, values, playing.astype(np.int16))
    positions[b.BREAKS_TIE] |= card == b.TIEBREAKER
    hand = positions[b.HAND]
    shifted = np.vstack([hand[1:], np.full_like(hand[0], b.NO_CARD)])
    hand[:] = np.where(playing & (np.arange(len(hand))[:, None] >= slot), shifted, hand)


def _end_turn(positions: Array) -> Array:
    mine, theirs = positions[b.TOTAL], positions[b.TOTAL + 1]
    they_stood = positions[b.STOOD + 1] > 0
    lead = 2 * (mine - theirs) + positions[b.BREAKS_TIE] - positions[b.BREAKS_TIE + 1]
    outcome = np.where(they_stood & (positions[b.STOOD] > 0), TIED + np.sign(lead), GOES_ON)
    outcome[(positions[b.SLOTS] == BOARD_SLOTS) | (they_stood & (theirs > TARGET))] = WON
    outcome[mine > TARGET] = LOST
    end_sets(positions, outcome)
    return outcome


def end_sets(positions: Array, outcome: Array) -> None:
    ended = np.flatnonzero(outcome != GOES_ON)
    positions[b.SETS] += outcome == WON
    positions[b.SETS + 1] += outcome == LOST
    positions[: b.SETS, ended] = 0
    positions[b.MAIN_DECK, ended] = MAIN_COPIES
    if positions[b.MISSING].any():
        positions[b.MAIN_DECK, ended] -= MAIN_COPIES * b.missing_values(positions[:, ended])
    positions[b.BETWEEN_SETS, ended] = 1


def best_of(values: Array, parent: Array) -> Array:
    """The highest value among each position's options."""
    return np.maximum.reduceat(values, np.flatnonzero(np.diff(parent, prepend=-1)))


def first_best(values: Array, parent: Array) -> Array:
    """For each position, the index of its first option with the highest value."""
    tops = np.flatnonzero(values == best_of(values, parent)[parent])
    return tops[np.diff(parent[tops], prepend=-1) > 0]
