"""Makes a balanced set of puzzles, on all cores."""

from collections import Counter
from collections.abc import Collection
from itertools import count
from math import ceil

from tqdm import tqdm

from game.bots.puzzles import mining
from game.bots.puzzles.found import Found, read_position
from game.bots.puzzles.mining import Candidate
from game.bots.simulation import movers_view
from game.tools.parallel import on_all_cores

MATCHES_A_PUZZLE, MATCHES_A_BATCH = 3, 100
PUZZLES_A_BATCH, PUZZLES_A_ROUND = 10, 500
SHARE_THAT_DEFEAT_CLASSIC = 0.53
# The most that one kind of answer makes up, among those that defeat Classic and among the rest.
# Together they keep it under 45% of all.
MOST_OF_A_KIND = {True: 0.5, False: 0.37}


class Selection:
    """Takes from the theme that has fewest, as far as the limits allow."""

    def __init__(self, wanted: int) -> None:
        hard = ceil(wanted * SHARE_THAT_DEFEAT_CLASSIC)
        self.wanted, self.taken = {True: hard, False: wanted - hard}, list[Candidate]()
        self.waiting: dict[bool, dict[str, list[Candidate]]] = {True: {}, False: {}}

    def offer(self, candidate: Candidate) -> None:
        by_theme = self.waiting[candidate.defeats_classic]
        by_theme.setdefault(candidate.puzzle.theme, []).append(candidate)

    def to_confirm(self) -> list[Candidate]:
        themes, chosen = Counter(each.puzzle.theme for each in self.taken), list[Candidate]()
        for is_hard, waiting in self.waiting.items():
            kinds = Counter(each.kind for each in self.taken if each.defeats_classic == is_hard)
            while waiting and kinds.total() < self.wanted[is_hard]:
                theme = min(waiting, key=lambda name: (themes[name], name))
                candidate = waiting[theme].pop()
                if not waiting[theme]:
                    del waiting[theme]
                if kinds[candidate.kind] < MOST_OF_A_KIND[is_hard] * self.wanted[is_hard]:
                    chosen.append(candidate)
                    themes[theme] += 1
                    kinds[candidate.kind] += 1
        return chosen


def mine(wanted: int, seed: str, known_codes: Collection[str] = ()) -> list[Found]:
    """The same seed gives the same puzzles. None of them has a known code."""
    selection, numbers, seen = Selection(wanted), count(), set[object]()
    with tqdm(total=wanted, desc="Puzzles", unit="puzzle", disable=None) as progress:
        while missing := wanted - len(selection.taken):
            if not (chosen := selection.to_confirm()):
                batches = range(missing * MATCHES_A_PUZZLE // MATCHES_A_BATCH + 1)
                seeds = [
                    [f"{seed}{next(numbers):x}" for _ in range(MATCHES_A_BATCH)] for _ in batches
                ]
                for batch in on_all_cores(mining.candidates, seeds, "Playing"):
                    for candidate in batch:
                        look = _look(candidate.puzzle)
                        if look not in seen and candidate.puzzle.code not in known_codes:
                            selection.offer(candidate)
                        seen.add(look)
                continue
            for start in range(0, len(chosen), PUZZLES_A_ROUND):
                selection.taken += _those_confirmed(chosen[start : start + PUZZLES_A_ROUND])
                progress.update(len(selection.taken) - progress.n)
    return [each.puzzle for each in selection.taken]


def _look(puzzle: Found) -> object:
    return mining.what_is_seen(movers_view(read_position(puzzle.position)))


def _those_confirmed(chosen: list[Candidate]) -> list[Candidate]:
    puzzles = [each.puzzle for each in chosen]
    batches = [puzzles[at : at + PUZZLES_A_BATCH] for at in range(0, len(puzzles), PUZZLES_A_BATCH)]
    proved = (p for batch in on_all_cores(mining.confirmed, batches, "Confirming") for p in batch)
    return [each._replace(puzzle=p) for each, p in zip(chosen, proved, strict=True) if p.proof]
