"""A player's recent matches taken together: their accuracy, and the cards that they drew."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from django.template.defaultfilters import date
from django.utils.translation import ngettext, pgettext

from accounts.models import Player
from game.engine.cards import MAIN_VALUES
from game.engine.numbers import grouped, percent
from game.engine.state import Drew
from game.models import Match
from game.modes import mode_of
from game.review.stored import analysis_of, stored_analyses
from game.widgets.charts import Chart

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
            words = ngettext(
                "You have drawn {count} card: too few to tell anything yet.",
                "You have drawn {count} cards: too few to tell anything yet.",
                count,
            )
        elif sum((self.drawn[v] - e) ** 2 / e for v, e in self.expected.items()) > UNUSUAL:
            words = ngettext(
                "Your {count} card is uneven: a fair deck does this to one player in 100.",
                "Your {count} cards are uneven: a fair deck does this to one player in 100.",
                count,
            )
        else:
            words = ngettext(
                "Your {count} card is within what a fair deck deals.",
                "Your {count} cards are within what a fair deck deals.",
                count,
            )
        return words.format(count=grouped(count))


def cards_dealt(player: Player, matches: Sequence[Match]) -> Dealt:
    """Matches with scripted draws are left out, since chance had no part in those."""
    dealt = Dealt(Counter(), dict.fromkeys(MAIN_VALUES, 0.0))
    for match in matches:
        if match.game.deal.script.draws or match.closed_until:
            continue
        for before, step in pairwise(match.game.steps):
            if isinstance(step.event, Drew) and step.event.seat == match.seat_of(player):
                dealt.drawn[step.event.value] += 1
                for value, odds in before.state.draw_odds.items():
                    dealt.expected[value] += odds
    return dealt


def accuracies(player: Player, matches: Sequence[Match]) -> list[tuple[Match, float]]:
    """`matches` come newest first, and the result oldest first."""
    known = stored_analyses(matches)
    rated = [
        (match, (known.get(match.pk) or analysis_of(match)).accuracy(match.seat_of(player) or 0))
        for match in reversed(matches)
    ]
    return [(match, accuracy) for match, accuracy in rated if accuracy is not None]


def chart_of(points: Sequence[tuple[Match, float]]) -> Chart | None:
    if len(points) < 2:
        return None
    values = [point[1] for point in points]
    # Translators: a date format, as Django writes them.
    day = pgettext("date", "d M")
    rows = [
        (
            f"{date(match.started_at, day)}: {mode_of(match).title(match)}",
            percent(f"{accuracy:.0f}"),
        )
        for match, accuracy in points
    ]
    summary = ngettext(
        "Accuracy in your last {count} match: {mean}% on average.",
        "Accuracy in your last {count} matches: {mean}% on average.",
        len(values),
    ).format(count=len(values), mean=round(sum(values) / len(values)))
    return Chart(summary, values, 100, rows, "%")
