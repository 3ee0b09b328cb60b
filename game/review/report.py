"""An analysis as its pages show it: the chart, the account, and the moments that mattered."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.moves import parse_move
from game.engine.numbers import percent, signed
from game.engine.state import Step
from game.review.analysis import Analysis, Decision
from game.review.explained import explanations
from game.table.parts import Text
from game.widgets.charts import Chart, Mark
from game.words.teller import Teller, instruction

NOTABLE_LUCK = 5
SWINGS_SHOWN = 5


def _grade(decision: Decision) -> str:
    names = {"blunder": _("Blunder"), "mistake": _("Mistake"), "inaccuracy": _("Inaccuracy")}
    return names[decision.grade]


def _better(decision: Decision) -> str:
    return instruction(parse_move(decision.best))


def replay_notes(analysis: Analysis, seat: int = 0, name: str = "") -> dict[int, Text]:
    """Luck is told from the side of `seat`, as in that seat's review."""
    notes = {}
    for draw in analysis.draws:
        if abs(luck := draw.luck_of(seat)) >= NOTABLE_LUCK:
            points = signed(f"{round(luck):+d}")
            notes[draw.step] = Text(_luck_note(round(luck), name).format(name=name, points=points))
    for decision in analysis.decisions:
        notes[decision.step] = Text(_decision_note(decision), decision.grade or "sound")
    return notes


def _luck_note(luck: int, name: str) -> str:
    count = abs(luck)
    if name and luck > 0:
        return ngettext(
            "A lucky card for {name}: {points} point.",
            "A lucky card for {name}: {points} points.",
            count,
        )
    if name:
        return ngettext(
            "An unlucky card for {name}: {points} point.",
            "An unlucky card for {name}: {points} points.",
            count,
        )
    if luck > 0:
        return ngettext("A lucky card: {points} point.", "A lucky card: {points} points.", count)
    return ngettext("An unlucky card: {points} point.", "An unlucky card: {points} points.", count)


def _decision_note(decision: Decision) -> str:
    if not decision.grade:
        return _("A good decision.")
    return ngettext(
        "{grade}: it cost {count} point of winning chance. Better: {move}.",
        "{grade}: it cost {count} points of winning chance. Better: {move}.",
        decision.points,
    ).format(grade=_grade(decision), count=decision.points, move=_better(decision))


class Report(NamedTuple):
    analysis: Analysis
    steps: Sequence[Step]
    seat: int
    teller: Teller

    def _words(self, step: int) -> str:
        return self.teller.event(self.steps[step].event, self.steps[step].state.boards)

    @property
    def chart(self) -> Chart:
        curve = self.analysis.curves[self.seat]
        places = {step: place for place, (step, _chance) in enumerate(curve)}
        chances = [chance for _step, chance in curve]
        summary = _("The chance of winning began at {start}%, and ranged from {low}% to {high}%.")
        return Chart(
            summary.format(
                start=round(chances[0]), low=round(min(chances)), high=round(max(chances))
            ),
            chances,
            100,
            [(self._words(step), percent(f"{chance:.0f}")) for step, chance in curve],
            "%",
            [
                Mark(places[e.step], e.grade, f"{_grade(e)}: \u2212{e.points}")
                for e in self.analysis.errors(self.seat)
            ],
            [place for step, place in places.items() if self.steps[step].result],
        )

    @property
    def account(self) -> dict[str, int]:
        """In whole points that still add up."""
        parts = (
            self.analysis.start,
            self.analysis.luck,
            self.analysis.points_lost,
            self.analysis.result,
        )
        start, luck, lost, result = (round(part(self.seat)) for part in parts)
        rest = result - start - luck + lost
        return {"start": start, "luck": luck, "lost": -lost, "rest": rest, "result": result}

    @property
    def errors(self) -> list[dict[str, Any]]:
        return [
            self._row(error) | {"grade": _grade(error), "better": _better(error)}
            for error in self.analysis.errors(self.seat)
        ]

    def _row(self, decision: Decision) -> dict[str, Any]:
        return {
            "decision": decision,
            "set": self.steps[decision.step].state.set_number,
            "other_total": self.steps[decision.step - 1].state.totals[1 - self.seat],
            "words": self._words(decision.step),
        }

    def explained(self, try_address: str) -> dict[str, list[dict[str, Any]]]:
        """The seat's errors and its sound decisions, each with its explanation."""
        own = [decision for decision in self.analysis.decisions if decision.seat == self.seat]
        told = explanations(self.steps, own, try_address)
        sound = [self._row(decision) for decision in own if not decision.grade]
        return {
            name: [row | {"explanation": told.get(row["decision"].step)} for row in rows]
            for name, rows in (("errors", self.errors), ("sound", sound))
        }

    @property
    def swings(self) -> list[dict[str, Any]]:
        draws = sorted(self.analysis.draws, key=lambda draw: -abs(draw.luck))[:SWINGS_SHOWN]
        return [
            {
                "step": draw.step,
                "set": self.steps[draw.step].state.set_number,
                "words": self._words(draw.step),
                "luck": round(draw.luck_of(self.seat)),
            }
            for draw in draws
            if round(draw.luck)
        ]
