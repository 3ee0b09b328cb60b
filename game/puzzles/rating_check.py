"""Simulated players of known strength answer puzzles, to show that ratings find their order."""

import random
from bisect import bisect_left, insort
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from game.bots.puzzles.found import shipped_puzzles
from game.puzzles.choosing import aim_for
from game.puzzles.ratings import NEW_PLAYER, NEW_PUZZLE_DOUBT, Rating

TARGET = 0.9
# How far a first rating is from the puzzle's true difficulty, and how often a guess is right.
FIRST_RATING_ERROR, GUESSED = 250, 0.2


class Stage(NamedTuple):
    """The two orders are rank correlations with the truth."""

    attempts: int
    players: float
    puzzles: float
    solved: float


def simulate(players: int = 500, stages: Sequence[int] = (10, 30, 100, 200)) -> list[Stage]:
    dice = random.Random(1)
    puzzles = [Rating(each.rating, NEW_PUZZLE_DOUBT) for each in shipped_puzzles()]
    difficulty = [dice.gauss(each.value, FIRST_RATING_ERROR) for each in puzzles]
    strength = [dice.gauss(1400, 300) for _ in range(players)]
    ratings, seen = [NEW_PLAYER] * players, [set[int]() for _ in strength]
    in_order, found, solved = sorted((p.value, at) for at, p in enumerate(puzzles)), [], 0
    for attempts in range(1, stages[-1] + 1):
        for player, own in enumerate(ratings):
            start = bisect_left(in_order, (aim_for(own.value, dice), 0))
            places = chain(range(start, len(puzzles)), reversed(range(start)))
            _, at = in_order.pop(next(p for p in places if in_order[p][1] not in seen[player]))
            knows = 1 / (1 + 10 ** ((difficulty[at] - strength[player]) / 400))
            is_right = dice.random() < GUESSED + (1 - GUESSED) * knows
            ratings[player] = own.after(puzzles[at], has_won=is_right)
            puzzles[at] = puzzles[at].after(own, has_won=not is_right)
            insort(in_order, (puzzles[at].value, at))
            seen[player].add(at)
            solved += is_right
        if attempts in stages:
            orders = _agreement(ratings, strength), _agreement(puzzles, difficulty)
            found.append(Stage(attempts, *orders, solved / attempts / players))
    return found


def _agreement(ratings: Sequence[Rating], truth: Sequence[float]) -> float:
    ranks = np.argsort(np.argsort([[each.value for each in ratings], truth]))
    return float(np.corrcoef(ranks).flat[1])
