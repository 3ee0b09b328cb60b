"""Glicko ratings, in which an attempt is one game between a player and a puzzle."""

from math import log, pi, sqrt
from typing import NamedTuple

_Q = log(10) / 400
NEW_PUZZLE_DOUBT = 200.0
# Doubt never falls below this, so that a rating can follow a player who improves.
LEAST_DOUBT = 60.0


class Rating(NamedTuple):
    """`doubt` is the standard deviation of `value`."""

    value: float
    doubt: float

    def after(self, other: "Rating", *, has_won: bool) -> "Rating":
        weight = 1 / sqrt(1 + 3 * (_Q * other.doubt / pi) ** 2)
        expected = 1 / (1 + 10 ** (weight * (other.value - self.value) / 400))
        variance = 1 / (1 / self.doubt**2 + (_Q * weight) ** 2 * expected * (1 - expected))
        gain = _Q * variance * weight * (has_won - expected)
        return Rating(self.value + gain, max(sqrt(variance), LEAST_DOUBT))


NEW_PLAYER = Rating(1200.0, 300.0)
