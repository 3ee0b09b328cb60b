"""Stamping who is at a table. `clock.is_present` reads the stamps."""

from datetime import datetime, timedelta

from django.db import connection
from django.utils import timezone

from game.live import clock, tables
from game.live.models import LiveTable, Presence
from game.rows import store

ONLINE_STEP = timedelta(seconds=18)
# A reload reconnects within this, and so never shows as a dropped connection.
RELOAD_TIME = timedelta(seconds=1.5)


def mark_online(player_id: int) -> None:
    line = Presence(player_id=player_id, at=timezone.now())
    Presence.objects.bulk_create(
        [line], update_conflicts=True, unique_fields=["player"], update_fields=["at"]
    )


def mark_watched(table: LiveTable) -> None:
    if not clock.is_present(table.watched_at and table.watched_at - clock.HEARTBEAT):
        store(table, {"watched_at": timezone.now()})


class Attendance:
    """The stamps that one socket makes for a player's seat."""

    def __init__(self, code: str, player_id: int, seat: int, session_key: str | None) -> None:
        self.code, self.player_id, self.seat = code, player_id, seat
        self.session_key = session_key
        self.column = f"seen{seat}"
        self.marked_online = timezone.now() - ONLINE_STEP
        self.stamped: datetime | None = None
        self.is_dealt = False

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
        self.stamped, self.is_dealt = now, table.match is not None
        if was_away and table.is_playing and last_seen:
            tables.resume_if_alone(table, self.seat, now - last_seen - clock.AWAY_AFTER)
        return was_away

    def stamp_if_unchanged(self, match_code: str, version: str) -> bool:
        """Most heartbeats bring no news. One statement finds that out, and notes them."""
        is_number = version.isascii() and version.isdigit() and len(version) < 9
        if not (self.is_dealt and is_number and match_code.isalnum()):
            return False
        now, adapt = timezone.now(), connection.ops.adapt_datetimefield_value
        here = adapt(now - clock.AWAY_AFTER)
        with connection.cursor() as cursor:
            cursor.execute(
                f"UPDATE game_livetable SET {self.column} = %s WHERE code = %s AND is_playing "
                f"AND player{self.seat}_id = %s AND seen0 > %s AND seen1 > %s "
                "AND match_id = (SELECT id FROM game_match WHERE code = %s AND version = %s) "
                "AND EXISTS (SELECT 1 FROM django_session WHERE session_key = %s) "
                "AND EXISTS (SELECT 1 FROM accounts_player WHERE id = %s AND is_active)",
                [
                    *(adapt(now), self.code, self.player_id, here, here),
                    *(match_code, int(version), self.session_key, self.player_id),
                ],
            )
            if cursor.rowcount:
                self.stamped = now
            return bool(cursor.rowcount)

    def depart(self) -> None:
        """Show the seat as away, unless another of the player's tabs has answered since."""
        if self.stamped:
            away = timezone.now() - clock.AWAY_AFTER
            seen = min(self.stamped, away + RELOAD_TIME * self.is_dealt)
            unanswered = LiveTable.objects.filter(code=self.code, **{self.column: self.stamped})
            unanswered.update(**{self.column: seen})
