"""The socket at a live table. It guards the door; `Visit` does the work, off the event loop."""

import asyncio
import json
import logging
import time
from collections import deque
from contextlib import suppress
from typing import Any, cast
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http.request import split_domain_port, validate_host
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Player
from accounts.players import guest_of
from game.live import capacity, known_tables, languages, messages
from game.live.giving_way import giving_way
from game.live.heartbeat import Heartbeat, next_pause
from game.live.news import LOOK_AGAIN, News, listen, listeners, relay, send_news, stop_listening
from game.live.roll_call import Beat, roll_call
from game.live.visits import DismissedError, TableGoneError, Visit
from game.storage.threads import in_thread

logger = logging.getLogger(__name__)

MAX_MESSAGE_CHARACTERS = 2000
MAX_CODE_LENGTH = 12
# Messages, and the seconds in which they may come.
MESSAGE_RATE, FLOOD_RATE, PHRASE_RATE = (40, 2), (200, 2), (4, 10)
ROLL_CALL_SECONDS = 0.5
DISMISSED, SILENT, ABUSIVE = 4403, 4408, 4429


class RateLimit:
    """One socket's rate limit. It needs no shared store, and so none of a library's upkeep."""

    def __init__(self, messages: int, seconds: int) -> None:
        self.seconds, self.times = seconds, deque[float](maxlen=messages)

    def is_exceeded(self) -> bool:
        now, is_full = time.monotonic(), len(self.times) == self.times.maxlen
        if is_full and now - self.times[0] < self.seconds:
            return True
        self.times.append(now)
        return False


def is_own_origin(headers: dict[bytes, bytes]) -> bool:
    """Another site's page, even on another port, may not use a visitor's cookies."""
    host, origin = (
        headers.get(name, b"").decode("latin-1").lower() for name in (b"host", b"origin")
    )
    try:
        is_same = urlsplit(origin).netloc == host
    except ValueError:
        return False
    return is_same and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


def parse_message(text: str) -> dict[str, str] | None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return {key: str(value) for key, value in data.items()} if isinstance(data, dict) else None


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


class TableConsumer(AsyncWebsocketConsumer):
    """News comes through `game.live.news`, which has one channel for the whole process."""

    has_failed = False
    pinger: asyncio.Task[None] | None = None
    retelling: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        code = self.scope["url_route"]["kwargs"]["code"]
        if len(code) > MAX_CODE_LENGTH or not is_own_origin(dict(self.scope["headers"])):
            await self.close()
            return
        user, session = self.scope["user"], self.scope["session"]
        player = user if isinstance(user, Player) else await in_thread(guest_of, session)
        language = languages.asked_for(self.scope["query_string"])
        self.visit = Visit(code, player, session.session_key, language)
        self.heartbeat = Heartbeat()
        rates = (MESSAGE_RATE, FLOOD_RATE, PHRASE_RATE)
        self.talk, self.flood, self.phrases = (RateLimit(*rate) for rate in rates)
        await self.accept()
        listen(code, self)
        languages.note(code, self.visit.player_id, language)
        self.pinger = asyncio.create_task(self._ping())

    async def _ping(self) -> None:
        """The server sets the pace, because a browser slows the timers of a hidden tab."""
        while not self.heartbeat.is_silent:
            seated = self.visit.attendance
            is_waiting = bool(seated and not seated.is_dealt and capacity.is_full())
            pause = next_pause(is_waiting_for_room=is_waiting)
            if (move := self.heartbeat.take_move()) and (relay.is_up or not settings.REDIS_URL):
                _routine_beats[self], pause = move[0], min(pause, move[1])
            else:
                self.heartbeat.note_ping()
                await self.send(messages.PING)
            await asyncio.sleep(pause)
        await self.close(SILENT)  # or it could go on listening after a sign-out

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels would make a task for each message, and change threads to tidy connections."""
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while message := await receive():
                    await getattr(self, get_handler_name(message))(message)
        finally:  # `disconnect` is not called after an error
            self._go_quiet()

    def _go_quiet(self) -> None:
        if self.pinger:
            self.pinger.cancel()
            if self.retelling:
                self.retelling.cancel()
            _routine_beats.pop(self, None)
            stop_listening(self.visit.code, self)
            if self.visit.code not in listeners:
                known_tables.take(self.visit.code)
                languages.forget(self.visit.code)

    async def disconnect(self, code: int) -> None:
        self._go_quiet()
        if self.pinger and self.visit.attendance:
            with suppress(DatabaseError):
                await in_thread(self.visit.depart)
            await send_news(self.visit.code, LOOK_AGAIN)  # so that another of their tabs answers

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.flood.is_exceeded():
            await self.close(ABUSIVE)
        elif self.talk.is_exceeded():
            await self.send(self._refusal(gettext_noop("Too many messages. Wait a moment.")))
        elif len(text_data or bytes_data or "") > MAX_MESSAGE_CHARACTERS:
            await self.send(
                self._refusal(gettext_noop("A message has {limit} characters at most."))
            )
        elif (message := parse_message(text_data or "")) is None:
            await self.send(self._refusal(gettext_noop("A message must be a JSON object.")))
        elif "phrase" in message and self.phrases.is_exceeded():
            await self.send(
                self._refusal(gettext_noop("Let them get a word in. Wait a few seconds."))
            )
        elif self._is_routine(message):
            self.heartbeat.unanswered, _routine_beats[self] = 0, message
        else:
            await self.answer(message)

    def _refusal(self, why: str) -> str:
        with languages.speaking(self.visit.language):
            return messages.refusal(_(why).format(limit=MAX_MESSAGE_CHARACTERS))

    def _is_routine(self, message: dict[str, str]) -> bool:
        if "beat" not in message or not self.heartbeat.note_beat(message):
            return False
        if (seated := self.visit.attendance) is None:
            return False
        if seated.is_dealt:
            return self.heartbeat.is_calm
        return self.visit.knows_site_is_full and capacity.is_full()

    def as_beat(self, said: dict[str, str]) -> Beat | None:
        version = None if self.heartbeat.was_updated else said.get("version", "")
        seated = self.visit.attendance
        return Beat(seated, said.get("page", ""), version) if seated else None

    async def answer(self, message: dict[str, str]) -> None:
        can_wait = "rematch" in message or message.get("page", "").startswith("room-")
        try:
            async with giving_way(can_wait):
                reply, news = await in_thread(self.visit.hear, message)
        except DismissedError:
            await self.close(DISMISSED)
            return
        except TableGoneError:  # its host has deleted their account
            shown = message.get("page", "")
            is_match = shown.isascii() and shown.isalnum()
            reply = messages.go_to(reverse("lobby"), "closed")
            if is_match:
                reply = messages.go_to(reverse("match", args=[shown]))
            news = None
        except DatabaseError as error:
            logger.warning("The database failed at table %s: %r", self.visit.code, error)
            reply, news = (
                self._refusal(gettext_noop("The server is having trouble. Try again in a moment.")),
                None,
            )
        except Exception:
            if not self.has_failed:
                logger.exception("Table %s cannot be shown.", self.visit.code)
            reply, news, self.has_failed = (
                self._refusal(gettext_noop("This match cannot be read.")),
                None,
                True,
            )
        if "beat" in message:
            self.heartbeat.unanswered = 0
        if news and "move" in message:
            self.heartbeat.note_move(message["match"])
        if news:
            await send_news(self.visit.code, news, but=self)
            if "html" in news:
                await self.show(news)
        if reply:
            self.heartbeat.expects_routine &= messages.PING not in reply
            await self.send(reply)

    async def hear_news(self, news: News) -> None:
        await (self.show if "html" in news else self.look_again)(news)

    async def show(self, news: News) -> None:
        """Retelling takes a while, so it is a task of its own, and later news waits behind it."""
        earlier = self.retelling if self.retelling and not self.retelling.done() else None
        if earlier or not messages.is_readable(news, self.visit.player_id, self.visit.language):
            self.retelling = asyncio.create_task(self._retell(news, earlier))
            return
        if "page" in news:
            self.visit.note_reload(news["page"])
        await self._send_part(messages.part_for(news, self.visit.player_id))

    async def _retell(self, news: News, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await asyncio.wait([earlier])
        try:
            part = await in_thread(self.visit.retell, news)
        except Exception:  # the heartbeat meets the same fault, and deals with it
            part = messages.PING
        await self._send_part(part)

    async def _send_part(self, part: str) -> None:
        self.heartbeat.was_updated |= "data-to" in part
        self.heartbeat.expects_routine &= part != messages.PING
        await self.send(part)

    async def look_again(self, news: News) -> None:
        self.heartbeat.expects_routine = False
        await self.send(messages.PING)


_routine_beats: dict[TableConsumer, dict[str, str]] = {}


async def keep_calling_the_roll() -> None:
    """It also measures how far behind this process is."""
    answering: set[asyncio.Task[None]] = set()
    while True:
        due = time.monotonic() + ROLL_CALL_SECONDS
        await asyncio.sleep(ROLL_CALL_SECONDS)
        heard = {
            beat: (socket, said)
            for socket, said in _routine_beats.items()
            if (beat := socket.as_beat(said))
        }
        _routine_beats.clear()
        try:
            began, others = await in_thread(_timed_roll_call, list(heard))
        except DatabaseError as error:
            logger.debug("The roll could not be called: %r", error)
            continue
        sockets = (cast(TableConsumer, each) for table in listeners.values() for each in table)
        dealt = [seated.is_dealt for socket in sockets if (seated := socket.visit.attendance)]
        capacity.note_load(dealt.count(True), began - due, dealt.count(False))
        for socket, said in map(heard.__getitem__, others):
            if socket in listeners.get(socket.visit.code, ()):
                look = socket.answer(said) if "beat" in said else socket.look_again(LOOK_AGAIN)
                answering.add(task := asyncio.create_task(look))
                task.add_done_callback(answering.discard)


def _timed_roll_call(beats: list[Beat]) -> tuple[float, list[Beat]]:
    return time.monotonic(), roll_call(beats)
