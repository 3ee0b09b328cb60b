"""The waiting room, which a table shows until its first deal."""

from typing import Any

from game.house_rules import departures
from game.live import clock
from game.live.models import LiveTable


def page_name(table: LiveTable, seat: int | None) -> str:
    """A browser that shows a page of another name must reload."""
    if table.match:
        return table.match.code
    return f"room-{seat}-{table.player1_id is None}{'-all' * table.all_cards}"


def room_context(table: LiveTable, seat: int | None) -> dict[str, Any]:
    seats = [
        (table.player0, clock.is_present(table.seen0)),
        (table.player1, clock.is_present(table.seen1)),
    ]
    return {"table": table, "seat": seat, "seats": seats, "house_rules": departures(table.rules)}
