"""Stands in for real matches, so that a whole campaign can be simulated in seconds."""

import random
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import cycle, islice
from statistics import fmean

from campaign.balance.players import SMALLEST_BATCH, Ask, Rival, play_matches
from game.engine.cards import Cards

MOST_MATCHES = 10 * SMALLEST_BATCH


class Estimate:
    """The first players at a table play real matches. After that, a deck wins as often as those
    did, give or take what the shop's estimate sees between it and their decks."""

    def __init__(self, seconds_a_table: float, on_table: Callable[[int], None]) -> None:
        self.seconds, self.on_table = seconds_a_table, on_table
        self.dice = random.Random(0)
        self.played: dict[Rival, list[bool]] = {}
        self.correction: dict[Rival, float] = {}

    def __call__(self, asks: Sequence[Ask], seed: str, first: int) -> list[bool]:
        if (rival := asks[0][1]) not in self.played:
            self._measure(asks, seed)
            self.on_table(len(self.played))
        odds = [_odds(*ask) * self.correction[rival] for ask in asks]
        return [self.dice.random() < each / (1 + each) for each in odds]

    def _measure(self, asks: Sequence[Ask], seed: str) -> None:
        rival, until, coming = asks[0][1], time.monotonic() + self.seconds, cycle(asks)
        played = self.played[rival] = []
        while not played or (len(played) < MOST_MATCHES and time.monotonic() < until):
            batch = list(islice(coming, SMALLEST_BATCH))
            played += play_matches(batch, f"{seed}/{rival.stage}", len(played))
        measured = sum(played) / max(len(played) - sum(played), 0.5)
        self.correction[rival] = measured / fmean(_odds(*ask) for ask in asks)


@lru_cache(maxsize=20_000)
def _odds(deck: Cards, rival: Rival) -> float:
    if not rival.table.script.hand_sizes[0]:
        return 1
    (chance,) = rival.odds.chances([deck])
    return chance / (1 - chance)
