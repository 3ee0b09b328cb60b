"""Many positions at once, each as one seat sees it: a column of small integers."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.board import Board, breaks_ties
from game.engine.cards import CARDS, HAND_SIZE, MAIN_COPIES, MAIN_VALUES, Card, Cards, Kind
from game.engine.rules import Rules
from game.engine.state import Phase
from game.engine.twists import Twists
from game.engine.view import View

Array = NDArray[Any]

# Rows. The first seven are pairs: the viewer's, then the opponent's.
TOTAL, SLOTS, SUM_24, SUM_36, STOOD, BREAKS_TIE, SETS = range(0, 14, 2)
PAIRS = 14
BETWEEN_SETS, ANYWHERE, TABLE_FLIP, ALTERNATES = range(14, 18)
NEXT_STARTER = 18  # 1 for the viewer, -1 for the opponent, 0 for chance
MAIN_DECK = slice(19, 29)
# The rest is the viewer's own: their hand, and what they can tell of the other.
PRIVATE = slice(29, 56)
HAND = slice(29, 33)
THEIR_HAND_SIZE, DECK_KNOWN, POOL_SIZE = range(33, 36)
THEIR_SPENT = slice(36, 40)
POOL = slice(40, 56)
# What lasts the whole match. All are 0 without a twist. The last two are pairs again.
TWISTS = slice(56, 61)
MISSING, OPENING, OPEN_HAND = 56, 57, 59  # MISSING has a bit for each value
ROWS = 61

CARD_LIST = list(CARDS.values())
CARD_INDEX = {card: index for index, card in enumerate(CARD_LIST)}
NO_CARD = len(CARD_LIST)
SHIFTS = [*range(-6, 0), *range(1, 7)]
DOUBLE, FLIP_24, FLIP_36, TIEBREAKER = (CARD_INDEX[CARDS[n]] for n in ("D", "2&4", "3&6", "±1T"))


def _abilities(card: Card) -> list[bool]:
    special = [CARD_INDEX[card] == index for index in (DOUBLE, FLIP_24, FLIP_36, TIEBREAKER)]
    return [shift in card.values for shift in SHIFTS] + special


# By card, then NO_CARD: the twelve shifts and four special effects that it offers, and its colour.
ABILITIES = np.array([*map(_abilities, CARD_LIST), [False] * 16], np.int16)
_COLOURS = [Kind.PLUS, Kind.MINUS, Kind.EITHER]
COLOUR = np.array(
    [[*(c.kind is kind for kind in _COLOURS), c.is_yellow] for c in CARD_LIST] + [[False] * 4],
    np.int16,
)
# What an unknown side deck is taken to be drawn from.
GENERAL_MIX: Cards = tuple(card for card in CARD_LIST for _ in range(1 if card.is_yellow else 2))


_VALUE_BITS = np.arange(len(MAIN_VALUES))[:, None]


def missing_values(positions: Array) -> Array:
    """A row for each value: 1 where the main deck has none."""
    missing: Array = (positions[MISSING] >> _VALUE_BITS) & 1
    return missing


def from_views(views: Sequence[View]) -> Array:
    return np.array([_column(view) for view in views], np.int16).T.copy()


def _column(view: View) -> list[int]:
    me, them, rules = view.seat, view.other, view.rules
    between = view.phase in (Phase.BETWEEN_SETS, Phase.OVER)
    boards = ((), ()) if between else (view.boards[me], view.boards[them])
    stood = (False, False) if between else (view.stood[me], view.stood[them])
    mine, theirs = (_board_rows(board, rules) for board in boards)
    column = [number for pair in zip(mine[:4], theirs[:4], strict=True) for number in pair]
    column += [*stood, mine[4], theirs[4], view.sets_won[me], view.sets_won[them], between]
    alternates = rules.starter == "alternate"
    starts_next = (view.starter == me) != alternates
    column += [rules.tiebreaker == "anywhere", rules.flip == "table", alternates]
    column.append(0 if rules.starter == "random" else 1 if starts_next else -1)
    twists, left = view.twists, [MAIN_COPIES] * len(MAIN_VALUES)
    for value in twists.missing:
        left[value - 1] = 0
    for placed in (*boards[0], *boards[1]):
        if placed.card is None:
            left[abs(placed.value) - 1] -= 1
    # An open hand is a deck of which nothing is left undealt.
    deck = view.other_deck if view.other_hand is None else (*view.other_hand, *view.spent[them])
    private = private_rows(view.hand, view.hand_sizes[them], deck, view.spent[them])
    return [*column, *left, *private, *_twist_rows(twists, me)]


@lru_cache(maxsize=256)
def _twist_rows(twists: Twists, seat: int) -> tuple[int, ...]:
    own = twists.from_the_other_seat() if seat else twists
    return (sum(1 << (value - 1) for value in twists.missing), *own.opening, *own.open_hands)


def _board_rows(board: Board, rules: Rules) -> tuple[int, int, int, int, bool]:
    values = [placed.value for placed in board]
    sum_24 = sum([value for value in values if value in (2, 4, -2, -4)])
    sum_36 = sum([value for value in values if value in (3, 6, -3, -6)])
    return sum(values), len(values), sum_24, sum_36, breaks_ties(board, rules)


@lru_cache(maxsize=8192)
def private_rows(
    hand: Cards, their_hand_size: int, their_deck: Cards | None, their_spent: Cards
) -> tuple[int, ...]:
    """The pool is the cards that the opponent's hidden hand may be made of."""
    held = sorted(CARD_INDEX[card] for card in hand) + [NO_CARD] * (HAND_SIZE - len(hand))
    pool = GENERAL_MIX
    if their_deck is not None:
        pool = tuple((Counter(their_deck) - Counter(their_spent)).elements())
    spent = COLOUR[[CARD_INDEX[card] for card in their_spent]].sum(0)
    abilities = ABILITIES[[CARD_INDEX[card] for card in pool]].sum(0)
    known = their_deck is not None
    return (*held, their_hand_size, known, len(pool), *spent.tolist(), *abilities.tolist())
