"""The waiting room, which a table shows until its first deal."""

from typing import Any

from game.house_rules import departures
from game.live import capacity, clock
from game.live.models import LiveTable

# Why a browser was sent to another page. A socket cannot leave a message in a cookie.
NOTICES = {
    "closed": "That table has closed.",
    "deserted": "Your opponent left before the deal, so we are looking for another.",
    "seat-empty": "The other player is no longer at this table. The seat is free again.",
    "seat-lost": "You no longer have a seat at this table. It was freed before the deal.",
}


def page_name(table: LiveTable, seat: int | None) -> str:
    """A browser that shows a page of another name must reload."""
    if table.match:
        return table.match.code
    return f"room-{seat}-{table.player1_id is None}{'-all' * table.all_cards}"


def notice_for(table: LiveTable, seat: int | None, shown: str) -> str:
    """What has happened to the seats since the page of that name was drawn."""
    if shown.startswith("room-1-") and seat is None:
        return "seat-lost"
    return "seat-empty" if shown.startswith("room-0-False") and not table.player1_id else ""


def room_context(table: LiveTable, seat: int | None) -> dict[str, Any]:
    seats = [
        (table.player0, clock.is_present(table.seen0)),
        (table.player1, clock.is_present(table.seen1)),
    ]
    shown = {"table": table, "seat": seat, "seats": seats, "house_rules": departures(table.rules)}
    return shown | {"full": capacity.FULL if capacity.is_full() else ""}
