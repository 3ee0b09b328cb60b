"""An analysis as its pages show it: the chart, the account, and the moments that mattered."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.charts import Chart, Mark
from game.engine.moves import parse_move
from game.engine.state import Step
from game.engine.words import Teller, instruction, signed
from game.review.analysis import Analysis, Decision
from game.table.parts import Text

NOTABLE_LUCK = 5
SWINGS_SHOWN = 5


def _better(decision: Decision) -> str:
    return instruction(parse_move(decision.best))


def replay_notes(analysis: Analysis, seat: int = 0, name: str = "") -> dict[int, Text]:
    """Luck is told from the side of `seat`, as in that seat's review."""
    notes, whom = {}, f" for {name}" if name else ""
    for draw in analysis.draws:
        if abs(luck := draw.luck_of(seat)) >= NOTABLE_LUCK:
            card = "A lucky card" if luck > 0 else "An unlucky card"
            notes[draw.step] = Text(f"{card}{whom}: {signed(f'{round(luck):+d}')} points.")
    for decision in analysis.decisions:
        cost = f"{decision.grade.title()}: it cost {decision.points} points of winning chance."
        text = f"{cost} Better: {_better(decision)}." if decision.grade else "A good decision."
        notes[decision.step] = Text(text, decision.grade or "sound")
    return notes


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
        places = {step: place for place, (step, _) in enumerate(curve)}
        chances = [chance for _, chance in curve]
        return Chart(
            f"The chance of winning began at {chances[0]:.0f}%, and ranged from "
            f"{min(chances):.0f}% to {max(chances):.0f}%.",
            chances,
            100,
            [(self._words(step), f"{chance:.0f}%") for step, chance in curve],
            "%",
            [
                Mark(places[e.step], e.grade, f"{e.grade.title()}: \u2212{e.points}")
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
            {
                "decision": error,
                "set": self.steps[error.step].state.set_number,
                "other_total": self.steps[error.step - 1].state.totals[1 - self.seat],
                "words": self._words(error.step),
                "better": _better(error),
            }
            for error in self.analysis.errors(self.seat)
        ]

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
