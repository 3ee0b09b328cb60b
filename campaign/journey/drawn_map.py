"""Lays a campaign out as a map, from the top down. `static/css/map.css` has the same measures."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from django.utils.text import slugify

from campaign.conditions.goals import Challenge
from campaign.journey.models import Stage
from campaign.journey.ways import Ways

# In sixteenths of a rem: a band's heading, the two kinds of row, and a portrait's middle.
HEADING, SHORT, TALL, MIDDLE = 36, 92, 168, 40
# In percent from the left, by how many stages share a row.
ACROSS = {2: (25, 75), 3: (17, 50, 83)}
WINDING, ASIDE = (42, 58), (83, 17)
Medals = list[tuple[Challenge, bool]]


class Sight(NamedTuple):
    """How a stage looks to whoever has the map."""

    status: str
    address: str
    medals: Medals


class Spot(NamedTuple):
    stage: Stage
    sight: Sight
    across: int
    # Where its words go: "left", "right" or "below".
    words: str


class Row(NamedTuple):
    spots: list[Spot]

    @property
    def is_tall(self) -> bool:
        return any(spot.words == "below" for spot in self.spots)


class Place(NamedTuple):
    world: str
    room: str

    @property
    def planet(self) -> str:
        return slugify(self.world)


class Band(NamedTuple):
    places: list[Place]
    rows: list[Row]


class DrawnMap(NamedTuple):
    bands: list[Band]
    # Each line's path and look, on a canvas that is 100 wide.
    lines: list[tuple[str, str]]
    height: int


def draw_map(ways: Ways, see: Callable[[Stage], Sight]) -> DrawnMap:
    rows = _rows(ways, see)
    bands = [Band(places, list(here)) for places, here in groupby(rows, _places)]
    at: dict[Stage, tuple[Spot, int]] = {}
    height = 0
    for band in bands:
        height += HEADING
        for row in band.rows:
            at |= {spot.stage: (spot, height + MIDDLE) for spot in row.spots}
            height += TALL if row.is_tall else SHORT
    lines = [
        _line(*at[stage], *at[other])
        for stage in ways.main
        for other in (*ways.after(stage), *ways.sides_of(stage))
    ]
    return DrawnMap(bands, lines, height)


def _levels(ways: Ways) -> list[list[Stage]]:
    """Each stage lies below all that lead to it."""
    levels: list[list[Stage]] = []
    depths: dict[Stage, int] = dict.fromkeys(ways.after(None), 0)
    for stage in ways.main:
        depth = depths.get(stage, len(levels))
        while depth < len(levels) and len(levels[depth]) == max(ACROSS):
            depth += 1
        if depth == len(levels):
            levels.append([])
        levels[depth].append(stage)
        for following in ways.after(stage):
            depths[following] = max(depths.get(following, 0), depth + 1)
    return levels


def _rows(ways: Ways, see: Callable[[Stage], Sight]) -> list[Row]:
    def aside(stage: Stage, turn: int) -> Spot:
        return Spot(stage, see(stage), ASIDE[turn], "below")

    rows = [Row([aside(side, 0)]) for side in ways.sides_of(None)]
    for depth, level in enumerate(_levels(ways)):
        turn = depth % 2
        if len(level) == 1:
            row = [Spot(level[0], see(level[0]), WINDING[turn], ("left", "right")[turn])]
            sides = [aside(side, turn) for side in ways.sides_of(level[0])]
            row, sides = row + sides[:1], sides[1:]
        else:
            row = [
                Spot(s, see(s), x, "below") for s, x in zip(level, ACROSS[len(level)], strict=True)
            ]
            sides = [aside(side, s.across < 50) for s in row for side in ways.sides_of(s.stage)]
        rows += [Row(row), *(Row([side]) for side in sides)]
    return rows


def _places(row: Row) -> list[Place]:
    stages = [spot.stage for spot in row.spots if not spot.stage.is_side] or [row.spots[0].stage]
    places = [Place(stage.world_name, stage.computer.room) for stage in stages]
    return places if len(set(places)) > 1 else places[:1]


def _line(start: Spot, top: int, end: Spot, bottom: int) -> tuple[str, str]:
    half = (top + bottom) // 2 if end.stage.is_side else max(bottom - 60, (top + bottom) // 2)
    path = f"M{start.across} {top}C{start.across} {half} {end.across} {half} {end.across} {bottom}"
    statuses = (start.sight.status, end.sight.status)
    look = "missed" if "missed" in statuses else "ahead"
    if statuses[0] == "beaten" and look == "ahead":
        look = "taken" if statuses[1] in ("beaten", "current") else "open"
    return path, f"{look} aside" if end.stage.is_side else look
