"""Lays a table's parts out for the template that draws the whole of it."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import get_language

from game.engine.rules import BOARD_SLOTS
from game.table.parts import Parts, render_part
from game.table.shown_match import SeatedPlayer


def layout(parts: Parts, seated: Sequence[SeatedPlayer]) -> dict[str, Any]:
    language = get_language()
    html = {key: render_part(key, part, language) for key, part in parts.items()}
    sides = [
        {
            "where": where,
            **seated_player._asdict(),
            **{name: html[f"{where}-{name}"] for name in ("status", "backs", "sets", "total")},
            "slots": [html[f"{where}-{index}"] for index in range(BOARD_SLOTS)],
        }
        for where, seated_player in zip(("near", "far"), seated, strict=True)
    ]
    return {"parts": {key.replace("-", "_"): part for key, part in html.items()}, "sides": sides}
