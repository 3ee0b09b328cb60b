"""Lays a table's parts out for the template that draws the whole of it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from game.engine.rules import BOARD_SLOTS
from game.table.parts import Parts, render_part
from game.table.shown_match import SeatedPlayer


def layout(parts: Parts, seated: Sequence[SeatedPlayer]) -> dict[str, Any]:
    language = get_language()
    return _placed({key: render_part(key, part, language) for key, part in parts.items()}, seated)


def felt(parts: Parts, seated: Sequence[SeatedPlayer]) -> SafeString:
    """The same as including felt.html, and quicker where the same two sit at many positions."""
    language = get_language()
    pieces = list(_empty_felt(tuple(parts), tuple(seated), language))
    pieces[1::2] = (render_part(key, parts[key], language) for key in pieces[1::2])
    return SafeString("".join(pieces))


@lru_cache(maxsize=512)
def _empty_felt(
    keys: tuple[str, ...], seated: tuple[SeatedPlayer, ...], language: str
) -> list[str]:
    """Its fixed text, with the key of a part between each piece and the next."""
    gaps = {key: SafeString(f"<gap>{key}<gap>") for key in keys}
    return render_to_string("game/table/felt.html", _placed(gaps, seated)).split("<gap>")


def _placed(html: dict[str, SafeString], seated: Sequence[SeatedPlayer]) -> dict[str, Any]:
    sides = [
        {
            "where": where,
            **seated_player._asdict(),
            **{name: html[f"{where}-{name}"] for name in ("status", "backs", "sets", "total")},
            "standing": html.get(f"{where}-standing", ""),
            "slots": [html[f"{where}-{index}"] for index in range(BOARD_SLOTS)],
        }
        for where, seated_player in zip(("near", "far"), seated, strict=True)
    ]
    return {"parts": {key.replace("-", "_"): part for key, part in html.items()}, "sides": sides}
