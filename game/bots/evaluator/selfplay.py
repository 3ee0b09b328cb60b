"""Matches that the network plays against itself, to learn from."""

from typing import NamedTuple

import numpy as np

from game.bots.decks import DECKS
from game.bots.evaluator import batch as b
from game.bots.evaluator import turns
from game.bots.evaluator.batch import Array
from game.bots.evaluator.network import Network
from game.engine.cards import HAND_SIZE, MAIN_COPIES, SIDE_DECK_SIZE
from game.engine.rules import SETS_TO_WIN
from game.engine.twists import MOST_MISSING

EXPLORATION = 0.1
WILD = 0.5
_KOTOR_DECKS = np.array([[b.CARD_INDEX[card] for card in deck] for deck in DECKS.values()])
# The share of plus, minus, ± and yellow cards in each kind of made-up deck.
_DECK_STYLES = np.array([[1, 1, 0, 0], [6, 6, 6, 5], [3, 3, 2, 1], [0, 1, 6, 2], [1, 2, 1, 4]])
_CARD_ODDS = _DECK_STYLES @ (b.COLOUR[:-1] / b.COLOUR.sum(0)).T
_MIX = b.ABILITIES[[b.CARD_INDEX[card] for card in b.GENERAL_MIX]].sum(0)


class Lessons(NamedTuple):
    """Positions, each with what it turned out to be worth one turn later."""

    positions: Array
    targets: Array
    weights: Array


def _pick(odds: Array, random: np.random.Generator) -> Array:
    """An index along the first axis, with these relative odds."""
    running = odds.cumsum(0)
    picked: Array = (running <= random.random(running.shape[1:]) * running[-1]).sum(0)
    return picked


def new_matches(count: int, random: np.random.Generator, *, twisted: bool = False) -> Array:
    """Both seats' views before the first set, over a wide spread of decks, rules and scores."""

    def chance(share: float, *shape: int) -> Array:
        return random.random((*shape, count)) < share

    styles = _CARD_ODDS[random.integers(len(_CARD_ODDS), size=(2, count))]
    made_up = _pick(np.repeat(styles.transpose(2, 0, 1)[..., None], SIDE_DECK_SIZE, 3), random)
    named = _KOTOR_DECKS[random.integers(len(_KOTOR_DECKS), size=(2, count))]
    decks = np.where(chance(0.5, 2)[..., None], named, made_up)
    decks[1] = np.where(chance(0.35)[:, None], decks[0], decks[1])
    decks = random.permuted(decks, axis=2)
    under_way, known = chance(0.15), chance(0.5)
    sets = random.integers(SETS_TO_WIN, size=(2, count)) * under_way
    sizes = np.where(under_way, random.integers(HAND_SIZE + 1, size=(2, count)), HAND_SIZE)
    starter_rule = _pick(np.repeat([[7], [1.5], [1.5]], count, 1), random)

    views = np.zeros((2, b.ROWS, count), np.int16)
    views[:, b.BETWEEN_SETS], views[:, b.MAIN_DECK] = 1, MAIN_COPIES
    views[:, b.ANYWHERE], views[:, b.TABLE_FLIP] = chance(0.25), chance(0.25)
    views[:, b.ALTERNATES], views[:, b.DECK_KNOWN] = starter_rule == 2, known
    for seat, view in enumerate(views):
        view[b.NEXT_STARTER] = (starter_rule > 0) * (1 - 2 * seat)
        view[b.SETS], view[b.SETS + 1] = sets[seat], sets[1 - seat]
        dealt = np.arange(HAND_SIZE)[:, None] < sizes[seat]
        view[b.HAND] = np.sort(np.where(dealt, decks[seat, :, :HAND_SIZE].T, b.NO_CARD), axis=0)
        view[b.THEIR_HAND_SIZE] = sizes[1 - seat]
        view[b.POOL_SIZE] = np.where(known, SIDE_DECK_SIZE, len(b.GENERAL_MIX))
        view[b.POOL] = np.where(known, b.ABILITIES[decks[1 - seat]].sum(1).T, _MIX[:, None])
    if twisted:
        _add_twists(views, random)
    return views


def _add_twists(views: Array, random: np.random.Generator) -> None:
    """Each kind to about half of the matches, so that they are met alone and together."""
    count, values = views.shape[2], np.arange(10)[:, None]
    has_gaps, has_opening, has_open_hand = random.random((3, count)) < [[0.5], [0.4], [0.35]]
    # Authors most often take out the highest or the lowest values.
    rank = random.normal(size=(10, count)) + values * random.choice([-9, -1, 0, 0, 1, 9], count)
    is_missing = rank.argsort(0).argsort(0) < has_gaps * random.integers(1, MOST_MISSING + 1, count)
    odds = ~is_missing * (1 + 2 * (values == 9))
    opening = np.array([_pick(odds, random) + 1 for _ in range(2)])
    opening[1] = np.where(random.random(count) < 0.4, opening[0], opening[1])
    opening *= has_opening & (random.random((2, count)) < 0.75)
    is_open = has_open_hand & (random.random((2, count)) < 0.7)
    for seat, view in enumerate(views):
        pair = [seat, 1 - seat]
        view[b.MISSING], view[b.MAIN_DECK] = (
            (is_missing << values).sum(0),
            MAIN_COPIES * ~is_missing,
        )
        view[b.OPENING : b.OPENING + 2] = opening[pair]
        view[b.OPEN_HAND : b.OPEN_HAND + 2] = is_open[pair]
        sees = is_open[1 - seat]
        view[b.DECK_KNOWN] |= sees
        view[b.POOL_SIZE] = np.where(sees, view[b.THEIR_HAND_SIZE], view[b.POOL_SIZE])
        view[b.POOL] = np.where(sees, b.ABILITIES[views[1 - seat, b.HAND]].sum(0).T, view[b.POOL])


def show_other_seat(views: Array, card: Array) -> None:
    """Bring the second of two views up to date with the turn that the first has finished."""
    mover, other = views
    other[: b.PRIVATE.start] = mover[: b.PRIVATE.start]
    other[: b.PAIRS] = mover[np.arange(b.PAIRS) ^ 1]
    other[b.NEXT_STARTER] *= -1
    played = card != b.NO_CARD
    other[b.THEIR_HAND_SIZE] -= played
    other[b.THEIR_SPENT] += b.COLOUR[card].T
    other[b.POOL_SIZE] -= played * other[b.DECK_KNOWN]
    other[b.POOL] -= b.ABILITIES[card].T * other[b.DECK_KNOWN]


class SelfPlay:
    """In `views` and `pending`, index 0 is whoever moves next, and 1 is the other seat."""

    def __init__(self, count: int, random: np.random.Generator, *, twisted: bool = False) -> None:
        self.random, self.twisted = random, twisted
        self.views = new_matches(count, random, twisted=twisted)
        # Each seat's last judged position, waiting to learn what came of it.
        self.pending = self.views.copy()
        self.weights = np.ones((2, count), np.float32)
        self.dealt_ahead = new_matches(0, random)

    def turn(self, network: Network) -> Lessons:
        """Play one turn of every match."""
        self._begin_sets()
        mover, count = self.views[0], self.views.shape[2]
        drawn = _pick(mover[b.MAIN_DECK], self.random) + 1
        turns.draw(mover, drawn)
        # Trying other moves teaches their worth. The other seat must not learn to expect them.
        explores = self.random.random(count) < EXPLORATION
        daring = explores * self.random.choice([0.02, 0.02, 0.06, WILD], count)
        options = turns.options(mover, drawn, np.ones(count, bool), thorough=daring == WILD)
        values = network.chances(options.after)
        best = turns.best_of(values * options.sensible, options.parent)
        lessons = [Lessons(self.pending[0].copy(), best, self.weights[0].copy())]

        appeal = values + daring[options.parent] * self.random.gumbel(size=len(values))
        chosen = turns.first_best(appeal, options.parent)
        self.weights[0] = 1
        self.weights[1] *= ~explores / (1 - EXPLORATION)
        self.views[0] = self.pending[0] = options.after.take(chosen, axis=1)
        show_other_seat(self.views, options.card[chosen])

        ended = np.flatnonzero(self.views[0, b.BETWEEN_SETS])
        told = self.views[1].take(ended, axis=1)
        waiting = self.pending[1].take(ended, axis=1)
        lessons.append(Lessons(waiting, network.chances(told), self.weights[1, ended]))
        self.pending[1][:, ended], self.weights[1, ended] = told, 1
        self._replace_finished()
        self._swap((self.views[0, b.BETWEEN_SETS] | self.views[0, b.STOOD + 1]) == 0)
        return joined(lessons)

    def _replace_finished(self) -> None:
        over = np.flatnonzero(self.views[0, b.SETS : b.SETS + 2].max(0) == SETS_TO_WIN)
        if self.dealt_ahead.shape[2] < len(over):
            self.dealt_ahead = new_matches(self.views.shape[2], self.random, twisted=self.twisted)
        fresh, self.dealt_ahead = np.split(self.dealt_ahead, [len(over)], axis=2)
        self.views[:, :, over] = self.pending[:, :, over] = fresh

    def _begin_sets(self) -> None:
        between, starter = self.views[0, b.BETWEEN_SETS] > 0, self.views[0, b.NEXT_STARTER]
        coin = self.random.random(len(between)) < 0.5
        self._swap(between & np.where(starter == 0, coin, starter < 0))
        self.views[:, b.NEXT_STARTER] *= 1 - 2 * between * self.views[:, b.ALTERNATES]
        self.views[:, b.BETWEEN_SETS] = 0
        for view in self.views if self.twisted else ():
            turns.lay_openings(view, between)

    def _swap(self, where: Array) -> None:
        self.views, self.pending, self.weights = (
            np.where(where, pair[::-1], pair) for pair in (self.views, self.pending, self.weights)
        )


def joined(lessons: list[Lessons]) -> Lessons:
    return Lessons(*(np.concatenate(parts, axis=-1) for parts in zip(*lessons, strict=True)))
