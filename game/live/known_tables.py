"""Tables in play as this process last saw them, so that a move need not read its table again.

Nothing rests on one being right: a move is stored only if the match is still at its version.
"""

from collections.abc import Mapping

from game.live.models import LiveTable

_tables: dict[str, LiveTable] = {}


def take(code: str) -> LiveTable | None:
    """It is the caller's alone until it is kept again, so two moves never change one object."""
    return _tables.pop(code, None)


def keep(table: LiveTable) -> None:
    if table.match and not table.match.ending:
        _tables[table.code] = table


def update(code: str, stamps: Mapping[str, object]) -> None:
    if table := _tables.get(code):
        vars(table).update(stamps)
