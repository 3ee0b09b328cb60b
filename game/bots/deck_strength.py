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
from game.engine.cards import Cards, Kind
from game.engine.deal import Deal
from game.engine.rules import SETS_TO_WIN

# One for each of `terms`. `game.tools.deck_bench.fit` finds them.
WEIGHTS = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]


def chance(deal: Deal, opponent: Bot) -> float:
    """For seat 0's deck."""
    return float(sigmoid(terms(deal, opponent) @ np.array(WEIGHTS)))


def terms(deal: Deal, opponent: Bot) -> Array:
    size, (deck, theirs) = deal.script.hand_sizes[0], deal.decks
    hands = np.array(list(combinations(sorted(b.CARD_INDEX[card] for card in deck), size)))
    positions = np.repeat(before_the_deal(deal), len(hands), axis=1)
    positions[b.HAND][:size] = hands.T
    even = float(chances_of(positions).mean().clip(1e-3, 1 - 1e-3))
    odds = np.log(even / (1 - even))
    # Skill tells less in a match that is already part of the way through.
    length = (1 - sum(deal.position.sets_won) / (2 * SETS_TO_WIN - 1)) ** 0.5
    misused = [_share(theirs, yellow=True), _share(theirs, yellow=False)]
    weakness = 0 if opponent.skill is None else 1 - opponent.skill / 100
    habits = [opponent.temperament == name for name in ("cautious", "reckless", "miserly")]
    by_skill = [weakness**0.5, weakness, weakness**2]
    by_skill += [weakness**0.5 * each for each in (odds, *misused, *habits)]
    if_classic = [(opponent.skill is None) * each for each in (1, odds, *misused)]
    return np.array(
        [odds, _share(deck, yellow=True), misused[0], *length * np.array(by_skill + if_classic)]
    )


def _share(deck: Cards, *, yellow: bool) -> float:
    """Of yellow cards, or else of ± cards."""
    fits = (card.is_yellow if yellow else card.kind is Kind.EITHER for card in deck)
    return sum(fits) / max(len(deck), 1)
