"""The waiting room, which a table shows until its first deal."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.live import capacity, clock
from game.live.models import LiveTable
from game.models import portrait_url
from game.table.shown_match import told_apart
from game.widgets.house_rules import departures

# Why a browser was sent to another page. A socket cannot leave a message in a cookie.
NOTICES = {
    "closed": gettext_noop("That table has closed."),
    "deserted": gettext_noop("Your opponent left before the deal, so we are looking for another."),
    "seat-empty": gettext_noop(
        "The other player is no longer at this table. The seat is free again."
    ),
    "seat-lost": gettext_noop(
        "You no longer have a seat at this table. It was freed before the deal."
    ),
}


def page_name(table: LiveTable, seat: int | None) -> str:
    """A browser that shows a page of another name must reload."""
    if table.match:
        return table.match.code
    name = f"room-{seat}-{table.player1_id is None}"
    return name + "-all" * table.all_cards + "-equal" * table.equal_decks


def notice_for(table: LiveTable, seat: int | None, shown: str) -> str:
    """What has happened to the seats since the page of that name was drawn."""
    if shown.startswith("room-1-") and seat is None:
        return "seat-lost"
    return "seat-empty" if shown.startswith("room-0-False") and not table.player1_id else ""


def room_context(table: LiveTable, seat: int | None) -> dict[str, Any]:
    players, seen = (table.player0, table.player1), (table.seen0, table.seen1)
    portraits = told_apart([each.portrait if each else "" for each in players], seat or 0)
    seats = [
        (player, clock.is_present(at), portrait and portrait_url(portrait))
        for player, at, portrait in zip(players, seen, portraits, strict=True)
    ]
    shown = {"table": table, "seat": seat, "seats": seats, "house_rules": departures(table.rules)}
    return shown | {"full": _(capacity.FULL) if capacity.is_full() else ""}
