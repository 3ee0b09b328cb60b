"""Who meets whom. Plain Python, in which a player is a number, and None is an empty seat."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from game.events.standings import Result, points_in

Pair = tuple[int | None, int | None]
BYE = -1
CHANCE = 16


def swiss_round(players: Sequence[int], results: Sequence[Result], dice: Random) -> list[Pair]:
    """The leaders come first, and a bye last.

    Only those with the fewest byes can get one. Then the fewest repeats count, and then the least
    sum of squared gaps in points. A bye counts as meeting someone below the lowest score.
    """
    import networkx  # it takes a fifth of a second, and most processes never pair a round

    points = points_in(results)
    met = Counter(frozenset(result[:2]) for result in results)
    scores = {player: points[player] for player in players}
    scores[BYE] = min(scores.values()) - 1
    pairs = list(combinations(players, 2))
    if len(players) % 2:
        byes = {player: met[frozenset((player, None))] for player in players}
        fewest = min(byes.values())
        pairs += [(player, BYE) for player in players if byes[player] == fewest]
    # Each cost outweighs all that the next can add up to.
    gap_cost = CHANCE * len(players)
    repeat_cost = gap_cost * len(players) * (max(scores.values()) - scores[BYE] + 1) ** 2
    graph: networkx.Graph[int] = networkx.Graph()
    for one, other in pairs:
        cost = repeat_cost * met[frozenset((one, other))] + dice.randrange(CHANCE)
        graph.add_edge(one, other, cost=cost + gap_cost * (scores[one] - scores[other]) ** 2)
    standing = {player: (-scores[player], place) for place, player in enumerate((*players, BYE))}
    matched = networkx.min_weight_matching(graph, weight="cost")
    tables = [sorted(pair, key=standing.__getitem__) for pair in matched]
    tables.sort(key=lambda pair: (BYE in pair, standing[pair[0]][0], standing[pair[1]]))
    return [(first, None if second == BYE else second) for first, second in tables]


def first_knockout_round(seeded: Sequence[int]) -> list[Pair]:
    """The best two can meet only in the final, and any byes go to the best."""
    order = [0, 1]
    while len(order) < len(seeded):
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    return next_knockout_round([seeded[seed] if seed < len(seeded) else None for seed in order])


def next_knockout_round(winners: Sequence[int | None]) -> list[Pair]:
    neighbours = zip(winners[::2], winners[1::2], strict=True)
    return [(second, None) if first is None else (first, second) for first, second in neighbours]
