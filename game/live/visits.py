"""One browser's visit to a table: what it may say, and what it is told."""

import time
from collections.abc import Mapping
from typing import NamedTuple

from django.conf import settings
from django.contrib.sessions.models import Session
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.relations import why_silent
from game import matches
from game.engine.errors import PazaakError
from game.engine.moves import parse_move
from game.errors import StaleMoveError
from game.live import absence, actions, capacity, known_tables, messages
from game.live.languages import speaking
from game.live.models import LiveTable
from game.live.news import LOOK_AGAIN, News
from game.live.phrases import phrase_named
from game.live.presence import Attendance, mark_watched
from game.live.room import notice_for, page_name, room_context
from game.storage.rows import rows_where
from game.table.updates import TableUpdates

# A move relies on the last heartbeat's check that its player is still signed in, for this long.
TRUSTED_SECONDS = 6
RELOAD_SECONDS = 2


class DismissedError(Exception):
    """The visitor has signed out or been banned."""


class TableGoneError(Exception):
    pass


class Answer(NamedTuple):
    reply: str = ""
    news: News | None = None


class Visit:
    def __init__(
        self, code: str, player: Player | None, session_key: str | None, language: str = ""
    ) -> None:
        self.language = language or settings.LANGUAGE_CODE
        self.code, self.player, self.session_key = code, player, session_key
        self.player_id = player.pk if player else None
        self.seat: int | None = None
        self.attendance: Attendance | None = None
        self.last_reload = ("", 0.0)
        self.knows_site_is_full = False
        self.aids = (player.auto_stand, player.auto_draw) if player else None

    def table(self) -> LiveTable:
        """Read afresh, with the session: signing out does not reach an open socket."""
        table = actions.load_table(self.code)
        if table is None:
            raise TableGoneError
        self.seat, seat = None, table.seat_of(self.player_id)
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
        with speaking(self.language):
            return self._answer(message)

    def retell(self, news: News) -> str:
        """News that was rendered in another language. A heartbeat puts right what is not retold."""
        table = self.table()
        with speaking(self.language):
            if "said" in news:
                seat, text = news["said"]
                return messages.said(seat, text, self.seat)
            code, version, step_count = news.get("since", ("", 0, 0))
            if table.match and table.match.code == code:
                return messages.update_since(table, self.seat, version, step_count)
        return messages.PING

    def _answer(self, message: Mapping[str, str]) -> Answer:
        if "move" in message:
            return self._move(message)
        if "phrase" in message:
            return self._say(message["phrase"])
        if "rematch" in message:
            return self._ask_rematch(message["rematch"])
        if "beat" in message:
            return self._beat(message)
        return Answer(messages.refusal(_("That message has no move, phrase, rematch or beat.")))

    def _table_for_a_move(self, message: Mapping[str, str]) -> LiveTable:
        table, seated = known_tables.take(self.code), self.attendance
        if not (table and table.match and seated and table.is_present(0) and table.is_present(1)):
            return self.table()
        if seated.checked_at < time.monotonic() - TRUSTED_SECONDS:
            return self.table()
        if (table.match.code, table.seat_of(seated.player_id)) != (
            message.get("match"),
            seated.seat,
        ):
            return self.table()
        if str(table.match.version) != message.get("version"):  # another process has moved
            actions.load_match(table)
        return table

    def _move(self, message: Mapping[str, str]) -> Answer:
        table = self._table_for_a_move(message)
        match = table.match
        if self.seat is None or match is None:
            return Answer(messages.refusal(_("You are not playing a match at this table.")))
        version, step_count = match.version, len(match.game.steps)
        try:
            move = parse_move(message["move"])
            if (message.get("match"), message.get("version")) != (match.code, str(version)):
                raise StaleMoveError
            matches.play(match, self.seat, version, move)
        except StaleMoveError:
            return Answer(messages.refusal(_("The match had already moved on.")) + messages.PING)
        except PazaakError as error:
            return Answer(messages.refusal(str(error)))
        news = messages.progress(table, version, step_count)
        known_tables.keep(table)
        return Answer(news=news)

    def _ask_rematch(self, shown: str) -> Answer:
        table = self.table()
        if self.seat is None or not (finished := table.match) or finished.code != shown:
            return Answer(messages.PING)
        if not actions.offer_rematch(table, self.seat):
            return Answer(messages.PING)
        news = messages.rematch(table, finished)
        known_tables.keep(table)
        return Answer(news=news)

    def _say(self, sent: str) -> Answer:
        table = self.table()
        if self.seat is None or (phrase := phrase_named(sent)) is None:
            return Answer(
                messages.refusal(_("Only the players talk, and only in the ready phrases."))
            )
        if refusal := why_silent((table.player0, table.player1)[self.seat] or Player()):
            return Answer(messages.refusal(refusal))
        return Answer(news=messages.phrase(table, self.seat, phrase))

    def _beat(self, shown: Mapping[str, str]) -> Answer:
        """Note that the visitor is here, and put right whatever their page has missed."""
        table = self.table()
        has_news = self._mark_present(table) | self._has_changed_aids(table)
        if table.match is None and self.seat is not None and not table.is_closed:
            if self.player and self.seat == 1 and actions.is_deserted(table):
                actions.leave(table, 0)
                again = actions.open_table(self.player, table.kind, equal_decks=table.equal_decks)
                return Answer(messages.go_to(again.get_absolute_url(), "deserted"))
            if table.player1:
                if table.is_present(0) and table.is_present(1) and not capacity.is_full():
                    if actions.deal_if_ready(table):
                        capacity.note_deal()
                    table = self.table()
            elif table.kind == LiveTable.Kind.QUICK and (other := actions.pair_up(table)):
                return Answer(messages.go_to(other.get_absolute_url()))
        news = LOOK_AGAIN if has_news else None
        if table.is_closed:
            joined = actions.waiting().filter(player1=self.player).last() if self.player else None
            if joined and table.kind == joined.kind == LiveTable.Kind.QUICK and self.seat == 0:
                return Answer(messages.go_to(joined.get_absolute_url()))  # paired in another tab
            return Answer(messages.go_to(reverse("lobby"), "closed"))
        if shown.get("page") != page_name(table, self.seat):
            return Answer(self._reload(table, shown.get("page", "")), news)
        if table.match is None:
            room = room_context(table, self.seat)
            self.knows_site_is_full = bool(room["full"])
            return Answer(render_to_string("game/live/room.html#seats", room), news)
        if shown.get("version") == str(table.match.version):
            reply = messages.status(table, self.seat)
        else:
            absence.note_seen(table.match, self.seat)
            whole = TableUpdates(table.match, self.seat).whole()
            reply = messages.with_status(whole, table, self.seat)
        known_tables.keep(table)
        return Answer(reply, news)

    def _has_changed_aids(self, table: LiveTable) -> bool:
        """The other player's move may move for this one, so their process must know."""
        if self.seat is None or (player := (table.player0, table.player1)[self.seat]) is None:
            return False
        was, self.aids = self.aids, (player.auto_stand, player.auto_draw)
        return was != self.aids

    def _reload(self, table: LiveTable, shown: str) -> str:
        """Several heartbeats may be on their way, and each order would start the page anew."""
        page, (ordered, ordered_at) = page_name(table, self.seat), self.last_reload
        if ordered == page and time.monotonic() - ordered_at < RELOAD_SECONDS:
            return ""
        self.note_reload(page)
        if (notice := notice_for(table, self.seat, shown)) or not table.is_playing:
            return messages.go_to(table.get_absolute_url(), notice)
        return messages.go_to_match(table.get_absolute_url())

    def note_reload(self, page: str) -> None:
        self.last_reload = (page, time.monotonic())

    def _mark_present(self, table: LiveTable) -> bool:
        """Returns whether the visitor had been away."""
        if self.player is None or self.seat is None:
            self.attendance = None
            mark_watched(table)
            return False
        self.attendance = self.attendance or Attendance(
            self.code, self.player.pk, self.seat, self.session_key, self.player.password
        )
        return self.attendance.stamp(table)

    def depart(self) -> None:
        if self.attendance:
            self.attendance.depart()
