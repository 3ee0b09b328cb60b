"""One browser's visit to a table: what it may say, and what it is told."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.db import connection
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from game import matches
from game.engine.errors import PazaakError
from game.engine.moves import parse_move
from game.house_rules import departures
from game.live import clock, messages, tables
from game.live.models import LiveTable, Presence
from game.live.news import LOOK_AGAIN, News
from game.models import Match
from game.rows import rows_where, store_field
from game.table.updates import Table

# A full heartbeat also checks the session and corrects the clock on show.
FULL_BEAT_EVERY = 4
PRESENCE_STEP = timedelta(seconds=18)
# A reload reconnects within this, and so never shows as a dropped connection.
RELOAD_TIME = timedelta(seconds=1.5)


class DismissedError(Exception):
    """The visitor has signed out or been banned."""


class TableGoneError(Exception):
    pass


class Answer(NamedTuple):
    reply: str = ""
    news: News | None = None


def mark_online(player_id: int) -> None:
    line = Presence(player_id=player_id, at=timezone.now())
    Presence.objects.bulk_create(
        [line], update_conflicts=True, unique_fields=["player"], update_fields=["at"]
    )


def load_table(code: str) -> LiveTable | None:
    """With its players and its match."""
    for table in rows_where(LiveTable, "code", code):
        players = {p.pk: p for p in rows_where(Player, "id", table.player0_id, table.player1_id)}
        if table.player0_id not in players:  # deleted just now
            return None
        table.player0, table.player1 = players[table.player0_id], players.get(table.player1_id or 0)
        for match in rows_where(Match, "id", table.match_id) if table.match_id else ():
            match.player0, match.player1 = table.player0, table.player1
            table.match = match
        return table
    return None


class Visit:
    def __init__(self, code: str, player: Player | None, session_key: str | None) -> None:
        self.code, self.player, self.session_key = code, player, session_key
        self.seat: int | None = None
        self.marked_online = timezone.now() - PRESENCE_STEP
        self.last_beat: datetime | None = None
        self.is_dealt, self.beats = False, 0

    def table(self) -> LiveTable:
        """Read afresh for each message, since signing out does not reach an open socket."""
        table = load_table(self.code)
        if table is None:
            raise TableGoneError
        self.seat, seat = None, table.seat_of(self.player.pk if self.player else None)
        if seat is not None:
            now = (table.player0, table.player1)[seat]
            assert now and self.player
            if not (
                rows_where(Session, "session_key", self.session_key)
                and now.is_active
                and now.password == self.player.password
            ):
                raise DismissedError
        self.seat = seat
        return table

    def hear(self, message: Mapping[str, str]) -> Answer:
        if "move" in message:
            return self._move(message)
        if "phrase" in message:
            return self._say(message["phrase"])
        if "rematch" in message:
            return self._ask_rematch(message["rematch"])
        if "beat" in message:
            return self._beat(message)
        return Answer(messages.refusal("That message has no move, phrase, rematch or beat."))

    def _move(self, message: Mapping[str, str]) -> Answer:
        table = self.table()
        match = table.match
        if self.seat is None or match is None:
            return Answer(messages.refusal("You are not playing a match at this table."))
        version, step_count = match.version, len(match.game.steps)
        try:
            move = parse_move(message["move"])
            if (message.get("match"), message.get("version")) != (match.code, str(version)):
                raise matches.StaleMoveError
            matches.play(match, self.seat, version, move)
        except matches.StaleMoveError:
            return Answer(messages.refusal("The match had already moved on.") + messages.PING)
        except PazaakError as error:
            return Answer(messages.refusal(str(error)))
        return Answer(news=messages.progress(table, version, step_count))

    def _ask_rematch(self, finished: str) -> Answer:
        table = self.table()
        if self.seat is not None and table.match and table.match.code == finished:
            tables.ask_rematch(table, self.seat)
        return Answer(messages.PING)

    def _say(self, phrase: str) -> Answer:
        table = self.table()
        if self.seat is None or phrase not in messages.PHRASES:
            return Answer(messages.refusal("Only the players talk, and only in the ready phrases."))
        return Answer(news=messages.phrase(table, self.seat, phrase))

    def _beat(self, shown: Mapping[str, str]) -> Answer:
        """Note that the visitor is here, and put right whatever their page has missed."""
        self.beats += 1
        if self.beats % FULL_BEAT_EVERY and self._is_routine(shown):
            return Answer()
        table = self.table()
        has_returned = self._mark_present(table)
        if table.match is None and self.seat is not None and not table.is_closed:
            if self.player and self.seat == 1 and tables.is_deserted(table):
                tables.leave(table, 0)
                again = tables.open_table(self.player, table.kind)
                return Answer(messages.go_to(again.get_absolute_url()))
            if table.player1:
                tables.deal_if_ready(table)
                table = self.table()
            elif table.kind == LiveTable.Kind.QUICK and (other := tables.pair_up(table)):
                return Answer(messages.go_to(other.get_absolute_url()))
        news = LOOK_AGAIN if has_returned else None
        if table.is_closed:
            joined = tables.waiting().filter(player1=self.player).last() if self.player else None
            return Answer(messages.go_to(joined.get_absolute_url() if joined else reverse("lobby")))
        if shown.get("page") != page_name(table, self.seat):
            return Answer(messages.go_to(table.get_absolute_url()), news)
        if table.match is None:
            return Answer(
                render_to_string("game/live/room.html#seats", room_context(table, self.seat)), news
            )
        reply = messages.status(table, self.seat)
        if shown.get("version") != str(table.match.version):
            reply = "".join((messages.into_inbox(Table(table.match, self.seat).whole()), reply))
        return Answer(reply, news)

    def _is_routine(self, shown: Mapping[str, str]) -> bool:
        """Most heartbeats change nothing. One statement finds that out, and notes them."""
        version = shown.get("version", "")
        if self.seat is None or not (self.player and self.is_dealt and shown.get("calm")):
            return False
        if not (
            version.isascii()
            and version.isdigit()
            and len(version) < 9
            and shown.get("page", "").isalnum()
        ):
            return False
        now, adapt = timezone.now(), connection.ops.adapt_datetimefield_value
        here = adapt(now - clock.AWAY_AFTER)
        with connection.cursor() as cursor:
            cursor.execute(
                f"UPDATE game_livetable SET seen{self.seat} = %s WHERE code = %s AND is_playing "
                f"AND player{self.seat}_id = %s AND seen0 > %s AND seen1 > %s "
                "AND match_id = (SELECT id FROM game_match WHERE code = %s AND version = %s)",
                [adapt(now), self.code, self.player.pk, here, here, shown["page"], int(version)],
            )
            if cursor.rowcount:
                self.last_beat = now
            return bool(cursor.rowcount)

    def _mark_present(self, table: LiveTable) -> bool:
        """Returns whether the visitor had been away."""
        now = timezone.now()
        if self.player and self.seat is not None and now - self.marked_online >= PRESENCE_STEP:
            mark_online(self.player.pk)
            self.marked_online = now
        if self.seat is None:
            if not clock.is_present(table.watched_at and table.watched_at - clock.HEARTBEAT):
                store_field(table, "watched_at", now)
            return False
        column = f"seen{self.seat}"
        was_away = not clock.is_present(getattr(table, column))
        store_field(table, column, now)
        self.last_beat, self.is_dealt = now, table.match is not None
        if was_away and table.is_playing:
            tables.resume_if_alone(table, self.seat)
        return was_away

    def depart(self) -> None:
        """Show the seat as away, unless another of the player's tabs has answered since."""
        if self.seat is not None and self.last_beat:
            column, away = f"seen{self.seat}", timezone.now() - clock.AWAY_AFTER
            seen = min(self.last_beat, away + RELOAD_TIME * self.is_dealt)
            unanswered = LiveTable.objects.filter(code=self.code, **{column: self.last_beat})
            unanswered.update(**{column: seen})


def page_name(table: LiveTable, seat: int | None) -> str:
    """A browser that shows a page of another name must reload."""
    return table.match.code if table.match else f"room-{seat}-{table.player1_id is None}"


def room_context(table: LiveTable, seat: int | None) -> dict[str, Any]:
    seats = [
        (table.player0, clock.is_present(table.seen0)),
        (table.player1, clock.is_present(table.seen1)),
    ]
    return {"table": table, "seat": seat, "seats": seats, "house_rules": departures(table.rules)}
