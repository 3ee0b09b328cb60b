"""An estimate of how often a side deck wins at one table, quick enough to try every swap."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from game.bots.evaluator import batch as b
from game.bots.evaluator.batch import Array
from game.bots.evaluator.network import chances_of, sigmoid
from game.engine.cards import HAND_SIZE, SIDE_DECK_SIZE, Card, Cards, in_order, without
from game.engine.deal import Deal
from game.engine.position import new_match
from game.engine.view import view_for

# The evaluator has Master in both seats. This many log-odds, by the opponent's skill, make its
# figure that of a player as good as Classic.
SKILLS, EDGES = (0, 35, 62, 84, 92, 100), (1.6, 1.25, 0.8, 0.2, -0.1, -0.45)
# A swap that adds less than this is not worth mentioning.
LEAST_GAIN = 0.002
# By place in a sorted hand and card: the part that it adds to the hand's number.
_NUMBERS = np.array([[comb(card + at, at + 1) for card in range(b.NO_CARD)] for at in range(4)])


class Swap(NamedTuple):
    out: Card
    gain: float


class DeckOdds:
    """It holds the chance of the match for every hand. A deck's is the mean of its hands'."""

    def __init__(self, deal: Deal, skill: int | None) -> None:
        self.hand_size = deal.script.hand_sizes[0]
        hands = _every_hand(self.hand_size)
        positions = np.repeat(before_the_deal(deal), len(hands), axis=1)
        positions[b.HAND][: self.hand_size] = hands.T
        even = chances_of(positions).clip(1e-4, 1 - 1e-4)
        edge = 0 if skill is None else np.interp(skill, SKILLS, EDGES)
        self.by_hand = np.empty(len(hands), np.float32)
        self.by_hand[_numbered(hands)] = sigmoid(np.log(even / (1 - even)) + edge)

    def chances(self, decks: list[Cards]) -> list[float]:
        cards = np.sort([[b.CARD_INDEX[card] for card in deck] for deck in decks])
        means: list[float] = (
            self.by_hand[_numbered(cards[:, _places(self.hand_size)])].mean(1, np.float64).tolist()
        )
        return means

    def best_swaps(self, deck: Cards, cards: Cards) -> dict[Card, Swap]:
        """For each of these cards that would help, the one that it should replace."""
        if not cards:
            return {}
        held, places = np.array([b.CARD_INDEX[card] for card in deck]), _places(self.hand_size)
        now = self.by_hand[_numbered(np.sort(held[places]))]
        # A swap changes only the hands that hold the old card, each to its other cards and the new.
        others = _places(self.hand_size - 1)
        hands = np.empty((len(cards), len(others), self.hand_size), np.intp)
        hands[..., :-1] = held[others]
        hands[..., -1] = np.array([b.CARD_INDEX[card] for card in cards])[:, None]
        gained = self.by_hand[_numbered(np.sort(hands))] @ (1 - _holds(self.hand_size - 1))
        gains = (gained - now @ _holds(self.hand_size)) / len(places)
        return {
            card: Swap(deck[int(row.argmax())], float(row.max()))
            for card, row in zip(cards, gains, strict=True)
            if row.max() >= LEAST_GAIN
        }

    def best_deck(self, deck: Cards, owned: Counter[Card]) -> Cards:
        """This deck, improved by one swap at a time from what is owned."""
        while True:
            if not (swaps := self.best_swaps(deck, in_order(owned - Counter(deck)))):
                return in_order(deck)
            card, swap = max(swaps.items(), key=lambda pair: pair[1].gain)
            deck = (*without(deck, swap.out), card)


def deck_odds(deal: Deal, skill: int | None) -> DeckOdds:
    """For seat 0. The deal's seed, and seat 0's deck, do not matter."""
    return _cached(deal._replace(seed="", decks=((), deal.decks[1])), skill)


_cached = lru_cache(maxsize=128)(DeckOdds)


def before_the_deal(deal: Deal) -> Array:
    """Nobody knows yet what an open hand will hold, so the opponent's counts as hidden."""
    theirs = deal.decks[1]
    twists = deal.twists._replace(open_hands=(deal.twists.open_hands[0], False))
    state = new_match(((), theirs[: deal.script.hand_sizes[1]]), deal.rules, deal.position, twists)
    before = deal.starter(0) ^ (deal.rules.starter == "alternate")
    return b.from_views([view_for(state._replace(starter=before), 0, theirs)])


@cache
def _every_hand(size: int) -> Array:
    assert size <= HAND_SIZE
    return np.array(list(combinations_with_replacement(range(b.NO_CARD), size)), np.int16)


@cache
def _places(size: int) -> Array:
    return np.array(list(combinations(range(SIDE_DECK_SIZE), size)), np.intp)


@cache
def _holds(size: int) -> Array:
    """By hand and place in the deck: 1 if the hand has that card."""
    return np.array([[at in hand for at in range(SIDE_DECK_SIZE)] for hand in _places(size)], float)


def _numbered(hands: Array) -> Array:
    """Each sorted hand, along the last axis, has a number of its own from 0 up."""
    numbers: Array = _NUMBERS[np.arange(hands.shape[-1]), hands].sum(-1)
    return numbers
