"""Points, tie-breaks and final places. Plain Python, in which a player is a number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Result(NamedTuple):
    """Of one pairing. A bye has no `second`, and there is no `winner` if neither player came."""

    first: int | None
    second: int | None
    winner: int | None


class Line(NamedTuple):
    player: int
    points: int
    # The points of everyone whom they met, and of everyone whom they beat.
    buchholz: int
    sonneborn_berger: int


def points_in(results: Iterable[Result]) -> Counter[int]:
    """One for a win or a bye."""
    return Counter(result.winner for result in results if result.winner is not None)


def standings(by_lot: Sequence[int], results: Sequence[Result]) -> list[Line]:
    """Best first. Those who are level on everything stay in the order of the lot."""
    points = points_in(results)
    met, beaten = defaultdict[int, int](int), defaultdict[int, int](int)
    for first, second, winner in results:
        if first is not None and second is not None:
            for one, other in ((first, second), (second, first)):
                met[one] += points[other]
                beaten[one] += points[other] * (winner == one)
    lines = [Line(player, points[player], met[player], beaten[player]) for player in by_lot]
    return sorted(lines, key=lambda line: line[1:], reverse=True)


def final_places(ranked: Sequence[int], knockout: Sequence[Sequence[Result]]) -> dict[int, int]:
    """Those who went out in the same knockout round share a place. The rest follow as `ranked`.

    A final that nobody won leaves the first place empty.
    """
    reached: dict[int | None, int] = {}
    for number, results in enumerate(knockout):
        for first, second, winner in results:
            reached |= {first: number, second: number, winner: number + 1}
    depths = {player: reached[player] for player in ranked if player in reached}
    places = {
        player: 1 + max(sum(other > depth for other in depths.values()), depth < len(knockout))
        for player, depth in depths.items()
    }
    rest = (player for player in ranked if player not in depths)
    return places | {player: place for place, player in enumerate(rest, len(depths) + 1)}
