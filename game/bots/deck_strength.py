"""How often a side deck wins against one computer player, if it is played as well as Master would.

The evaluator rates each of the deck's hands with Master in both seats. `WEIGHTS` then allow for
a weaker opponent. `pazaak strength --only decks` checks the result against real matches.
"""

from itertools import combinations

import numpy as np

from game.bots.deck_odds import before_the_deal
from game.bots.evaluator import batch as b
from game.bots.evaluator.batch import Array
from game.bots.evaluator.network import chances_of, sigmoid
from game.bots.players import Bot
from game.engine.cards import Card, Cards, Kind
from game.engine.deal import Deal

# One for each of `terms`. `game.tools.deck_bench.fit` finds them.
WEIGHTS = np.fromstring(
    """
    0.787 0.033 0.199 -0.072 0.264 0.378 0.211 -0.038 -0.037 -0.674 -0.371 -0.442 0.831 0.151
    -0.697 -0.791 -0.469 -0.143 -0.113 -0.377 -0.255 0.228 -0.572 0.167 -0.062 0.523 -0.172
    0.535 0.28 0.455 0.682 -0.49 -0.365 -0.857 0.344 0.018 0.111 4.115 0.183 -0.085 0.584 -0.37
    0.166 -1.21 -0.77 -0.46 -0.115 0.021 -0.085 -0.026 0.707 0.404 0.468 0.13 0.181
    """,
    sep=" ",
)


def chance(deal: Deal, opponent: Bot) -> float:
    """For seat 0's deck."""
    return float(sigmoid(terms(deal, opponent) @ WEIGHTS))


def terms(deal: Deal, opponent: Bot) -> Array:
    size, (deck, theirs) = deal.script.hand_sizes[0], deal.decks
    hands = np.array(list(combinations(sorted(b.CARD_INDEX[card] for card in deck), size)))
    positions = np.repeat(before_the_deal(deal), len(hands), axis=1)
    positions[b.HAND][:size] = hands.T
    even = float(chances_of(positions).mean().clip(1e-3, 1 - 1e-3))
    odds, sets = np.log(even / (1 - even)), deal.position.sets_won
    own, other, is_classic = _make_up(deck), _make_up(theirs), opponent.skill is None
    weakness = 0 if opponent.skill is None else 1 - opponent.skill / 100
    habits = [opponent.temperament == name for name in ("cautious", "reckless", "miserly")]
    # A habit costs more with some decks than with others.
    with_its_deck = [habit * share for habit in habits for share in other[:3]]
    return np.concatenate(
        [
            [odds, odds * sum(sets), *sets, *own, *other, weakness**2, weakness**3],
            weakness**0.5 * np.array([1, odds, *sets, *habits, *other, *with_its_deck]),
            weakness * np.array([1, *habits, *other]),
            is_classic * np.array([1, odds, *sets, *other]),
        ]
    )


def _make_up(deck: Cards) -> list[float]:
    """Its shares of yellow, ±, minus and flip cards, and how large its cards are."""
    kinds = [
        (c.is_yellow, c.kind is Kind.EITHER, c.kind is Kind.MINUS, c.kind is Kind.FLIP, _size(c))
        for c in deck
    ]
    return list(np.mean(kinds, axis=0))


def _size(card: Card) -> float:
    return max(map(abs, card.values or (3,))) / 6
