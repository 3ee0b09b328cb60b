"""A player's recent matches taken together: their accuracy, and the cards that they drew."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from accounts.models import Player
from game.charts import Chart
from game.engine.board import draw_odds
from game.engine.cards import MAIN_VALUES
from game.engine.state import Drew
from game.models import Match
from game.review.stored import analysis_of, stored_analyses

# Chance exceeds this chi-square, with nine degrees of freedom, one time in a hundred.
UNUSUAL = 21.67
ENOUGH_CARDS = 50


class Dealt(NamedTuple):
    drawn: Counter[int]
    expected: dict[int, float]

    @property
    def bars(self) -> list[tuple[int, int, float, str, str]]:
        """Value, count, expectation, and the tops of both as percentages down the chart."""
        top = max(*self.drawn.values(), *self.expected.values(), 1, 1)
        return [
            (
                v,
                self.drawn[v],
                e,
                f"{100 - 100 * self.drawn[v] / top:.1f}",
                f"{100 - 100 * e / top:.1f}",
            )
            for v, e in self.expected.items()
        ]

    @property
    def verdict(self) -> str:
        count = self.drawn.total()
        if count < ENOUGH_CARDS:
            return f"You have drawn {count} cards: too few to tell anything yet."
        chi_square = sum((self.drawn[v] - e) ** 2 / e for v, e in self.expected.items())
        if chi_square > UNUSUAL:
            return f"Your {count:,} cards are uneven: a fair deck does this to one player in 100."
        return f"Your {count:,} cards are within what a fair deck deals."


def cards_dealt(player: Player, matches: Sequence[Match]) -> Dealt:
    """Matches with scripted draws are left out, since chance had no part in those."""
    dealt = Dealt(Counter(), dict.fromkeys(MAIN_VALUES, 0.0))
    for match in matches:
        if match.game.deal.script.draws or match.closed_until:
            continue
        for before, step in pairwise(match.game.steps):
            if isinstance(step.event, Drew) and step.event.seat == match.seat_of(player):
                dealt.drawn[step.event.value] += 1
                for value, odds in draw_odds(*before.state.boards).items():
                    dealt.expected[value] += odds
    return dealt


def accuracy_chart(player: Player, matches: Sequence[Match]) -> Chart | None:
    """`matches` come newest first."""
    known = stored_analyses(matches)
    rated = [
        (match, (known.get(match.pk) or analysis_of(match)).accuracy(match.seat_of(player) or 0))
        for match in matches
    ]
    points = [(match, accuracy) for match, accuracy in reversed(rated) if accuracy is not None]
    if len(points) < 2:
        return None
    values = [accuracy for _, accuracy in points]
    rows = [(f"{match.started_at:%d %b}: {match.title}", f"{a:.0f}%") for match, a in points]
    summary = (
        f"Accuracy in your last {len(values)} matches: {sum(values) / len(values):.0f}% on average."
    )
    return Chart(summary, values, 100, rows, "%")
