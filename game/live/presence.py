"""Stamping who is at a table. `clock.is_present` reads the stamps."""

import time
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from game.live import actions, clock
from game.live.models import LiveTable, Presence
from game.live.roll_call import ONLINE_STEP, Beat, roll_call
from game.storage.rows import store

# A reload reconnects within this, and so never shows as a dropped connection.
RELOAD_TIME = timedelta(seconds=1.5)
ONLINE_FOR = timedelta(seconds=40)


def mark_online(player_id: int) -> None:
    Presence.mark([player_id])


def online() -> QuerySet[Presence]:
    return Presence.objects.filter(at__gt=timezone.now() - ONLINE_FOR, player__is_active=True)


def here_among(players: Iterable[Player]) -> set[int]:
    """Nobody is told of a member whose profile is private."""
    asked = [player.pk for player in players if not player.is_private]
    return set(online().filter(player__in=asked).values_list("player", flat=True))


def mark_watched(table: LiveTable) -> None:
    if not clock.is_present(table.watched_at and table.watched_at - clock.HEARTBEAT):
        store(table, {"watched_at": timezone.now()})


class Attendance:
    """The stamps that one socket makes for a player's seat."""

    def __init__(
        self, code: str, player_id: int, seat: int, session_key: str | None, password: str = ""
    ) -> None:
        self.code, self.player_id, self.seat = code, player_id, seat
        self.session_key, self.password = session_key, password
        self.column = f"seen{seat}"
        self.marked_online = timezone.now() - ONLINE_STEP
        self.stamped: datetime | None = None
        self.is_dealt = False
        # When the player was last found to be still signed in, by the monotonic clock.
        self.checked_at = time.monotonic()
        # The match's version and deadline at the last roll call.
        self.timing: tuple[int | None, datetime | None] = (None, None)

    def stamp(self, table: LiveTable) -> bool:
        """Returns whether the player had been away."""
        now = timezone.now()
        if now - self.marked_online >= ONLINE_STEP:
            mark_online(self.player_id)
            self.marked_online = now
        last_seen = getattr(table, self.column)
        was_away = not clock.is_present(last_seen)
        has_lapsed = was_away and table.rematch_asked_by == self.seat
        store(table, {self.column: now, **({"rematch_asked_by": None} if has_lapsed else {})})
        self.stamped, self.is_dealt, self.checked_at = (
            now,
            table.match is not None,
            time.monotonic(),
        )
        if was_away and table.is_playing and last_seen:
            actions.resume_if_alone(table, self.seat, now - last_seen - clock.AWAY_AFTER)
        return was_away

    def stamp_if_unchanged(self, match_code: str, version: str) -> bool:
        """A roll call of one."""
        return not roll_call([Beat(self, match_code, version)])

    def depart(self) -> None:
        """Show the seat as away, unless another of the player's tabs has answered since."""
        if self.stamped:
            away = timezone.now() - clock.AWAY_AFTER
            seen = min(self.stamped, away + RELOAD_TIME * self.is_dealt)
            unanswered = LiveTable.objects.filter(code=self.code, **{self.column: self.stamped})
            unanswered.update(**{self.column: seen})
