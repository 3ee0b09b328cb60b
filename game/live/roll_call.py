"""Most heartbeats bring no news. They are gathered, and dealt with together twice a second."""

import time
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from game.engine.rules import SEATS
from game.live import capacity, clock, known_tables
from game.live.models import LiveTable, Presence

if TYPE_CHECKING:
    from game.live.presence import Attendance

ONLINE_STEP = timedelta(seconds=18)
AT_A_TIME = 500
STAMPS = ("seen0", "seen1", "watched_at")
COLUMNS = (
    *("code", "player0", "player1", "is_playing", "is_closed", *STAMPS),
    *("match__code", "match__version", "match__deadline"),
)


class Beat(NamedTuple):
    """`version` is None if the page has been sent an update since, and so cannot be behind."""

    attendance: "Attendance"
    page: str
    version: str | None


def roll_call(beats: list[Beat]) -> list[Beat]:
    """Stamps the seats of those for whom nothing has changed. Returns the others."""
    others = []
    for start in range(0, len(beats), AT_A_TIME):
        others += _call(beats[start : start + AT_A_TIME])
    return others


def _call(beats: list[Beat]) -> list[Beat]:
    seated, now = [beat.attendance for beat in beats], timezone.now()
    sessions = Session.objects.filter(pk__in=[each.session_key for each in seated])
    players = Player.objects.filter(pk__in=[each.player_id for each in seated], is_active=True)
    signed_in = set(sessions.values_list("pk", flat=True))
    passwords = dict(players.values_list("pk", "password"))
    with transaction.atomic():
        # Locked in order, since another process stamps the other seats of the same tables.
        found = LiveTable.objects.select_for_update(of=["self"], no_key=True).order_by("pk")
        rows = found.filter(code__in={each.code for each in seated}).values(*COLUMNS)
        tables = {row["code"]: row for row in rows}
        routine, others = list["Attendance"](), []
        for beat in beats:
            each = beat.attendance
            is_in = each.session_key in signed_in and passwords.get(each.player_id) == each.password
            if is_in and each.code in tables and _is_unchanged(beat, tables[each.code]):
                routine.append(each)
            else:
                others.append(beat)
        for seat in SEATS:
            if codes := [each.code for each in routine if each.seat == seat]:
                LiveTable.objects.filter(code__in=codes).update(**{f"seen{seat}": now})
        _mark_online(routine, now)
    for each in routine:
        each.stamped, each.checked_at = now, time.monotonic()
        tables[each.code][each.column] = now
    for code, row in tables.items():
        known_tables.update(code, {name: row[name] for name in STAMPS})
    return others


def _is_unchanged(beat: Beat, table: dict[str, Any]) -> bool:
    each = beat.attendance
    if table[f"player{each.seat}"] != each.player_id or not clock.is_present(table[each.column]):
        return False
    if table["match__code"] is None:  # a waiting room can only wait while the site is full
        return not (table["is_closed"] or each.is_dealt) and capacity.is_full()
    version, timing = table["match__version"], (table["match__version"], table["match__deadline"])
    was, each.timing = each.timing, timing
    has_new_deadline = was[0] == version and was != timing
    return (
        table["is_playing"]
        and clock.is_present(table[f"seen{1 - each.seat}"])
        and beat.page == table["match__code"]
        and beat.version in (None, str(version))
        and not has_new_deadline
    )


def _mark_online(routine: Iterable["Attendance"], now: datetime) -> None:
    due = [each for each in routine if now - each.marked_online >= ONLINE_STEP]
    Presence.mark(each.player_id for each in due)
    for each in due:
        each.marked_online = now
