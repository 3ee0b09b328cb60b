"""Leading a player back to a table that they have stepped away from."""

import time
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase
from django.utils.translation import gettext as _

from accounts.models import Player
from game.live import actions, clock, queue
from game.live.models import LiveTable

# In the session: until when this browser's pages ask whether someone has come to its table.
ASKS_UNTIL = "asks_about_its_table_until"
ASKS_FOR_SECONDS = 2 * 3600


class Reminder(NamedTuple):
    table: LiveTable
    other: Player | None
    text: str
    is_urgent: bool
    # Their place in the queue is being kept.
    is_queued: bool = False


def undealt_tables(player: Player) -> list[Reminder]:
    return [_reminder(table, player) for table in actions.awaiting(player)]


def own_tables(player: Player) -> list[Reminder]:
    dealt = queue.playing_at(player).select_related("player0", "player1")
    return [*(_reminder(table, player) for table in dealt), *undealt_tables(player)]


def _reminder(table: LiveTable, player: Player) -> Reminder:
    seat = table.seat_of(player.pk) or 0
    other = (table.player1, table.player0)[seat]
    if other is None and clock.is_present(table.nearby_at):
        return Reminder(table, None, _("Still looking for an opponent"), False, is_queued=True)
    if other is None:
        return Reminder(table, None, _("Nobody has taken the other seat yet."), False)
    if table.is_playing:
        return Reminder(
            table, other, _("Your match against {name} is under way.").format(name=other), True
        )
    if table.is_present(1 - seat):
        return Reminder(
            table, other, _("{name} is at the table, waiting for you.").format(name=other), True
        )
    if table.kind == LiveTable.Kind.QUICK:
        return Reminder(table, other, _("You are paired with {name}.").format(name=other), True)
    return Reminder(
        table,
        other,
        _("{name} has the other seat, but is not there now.").format(name=other),
        False,
    )


def start_asking(session: SessionBase) -> None:
    if session.get(ASKS_UNTIL, 0) < time.time() + ASKS_FOR_SECONDS - 60:
        session[ASKS_UNTIL] = int(time.time()) + ASKS_FOR_SECONDS


def is_asking(session: SessionBase) -> bool:
    """Only a browser that was lately in a waiting room asks, so other players cost nothing."""
    return bool(session.get(ASKS_UNTIL, 0) > time.time())
