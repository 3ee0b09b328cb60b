"""Line charts, laid out here and drawn by templates/game/chart.html."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.numbers import grouped


class Mark(NamedTuple):
    at: int
    look: str
    label: str


class Chart(NamedTuple):
    """`summary` and `rows` say in words what the picture shows."""

    summary: str
    values: Sequence[float]
    top: float
    rows: Sequence[tuple[str, str]]
    unit: str = ""
    marks: Sequence[Mark] = ()
    dividers: Sequence[int] = ()
    bottom: float = 0

    def place(self, index: int) -> tuple[str, str]:
        """Across and down, in percent."""
        across = 100 * index / max(len(self.values) - 1, 1)
        share = (self.values[index] - self.bottom) / (self.top - self.bottom or 1)
        return f"{across:.2f}", f"{100 - 100 * share:.2f}"

    @property
    def points(self) -> str:
        return " ".join(",".join(self.place(index)) for index in range(len(self.values)))

    @property
    def dots(self) -> list[tuple[str, str, Mark]]:
        return [(*self.place(mark.at), mark) for mark in self.marks]

    @property
    def grid(self) -> str:
        return "M0 0H100M0 50H100M0 100H100" + "".join(
            f"M{self.place(index)[0]} 0V100" for index in self.dividers
        )

    @property
    def ticks(self) -> list[str]:
        middle = (self.top + self.bottom) / 2
        return [f"{grouped(float(value))}{self.unit}" for value in (self.top, middle, self.bottom)]
