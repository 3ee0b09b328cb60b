"""Lays a table's parts out for the template that draws the whole of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.rules import BOARD_SLOTS
from game.models import Match, portrait_url
from game.table.parts import Parts, render_part


class Sitter(NamedTuple):
    name: str
    portrait_url: str


def sitters(match: Match, seat: int | None) -> list[Sitter]:
    """The viewer's side first."""
    portraits = [player.portrait if player else "player-1" for player in match.players]
    if match.opponent:
        portraits[1] = match.opponent.portrait
    near = seat or 0
    return [
        Sitter("You" if at == seat else match.names[at], portrait_url(portraits[at]))
        for at in (near, 1 - near)
    ]


def layout(parts: Parts, seated: Sequence[Sitter]) -> dict[str, Any]:
    html = {key: render_part(key, part) for key, part in parts.items()}
    sides = [
        {
            "where": where,
            **sitter._asdict(),
            **{name: html[f"{where}-{name}"] for name in ("status", "backs", "sets", "total")},
            "slots": [html[f"{where}-{index}"] for index in range(BOARD_SLOTS)],
        }
        for where, sitter in zip(("near", "far"), seated, strict=True)
    ]
    return {"parts": {key.replace("-", "_"): part for key, part in html.items()}, "sides": sides}
