"""The socket at a live table. It guards the door; `Visit` does the work, off the event loop."""

import asyncio
import json
import logging
import random
import time
from collections import deque
from typing import Any
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http.request import split_domain_port, validate_host
from django.urls import reverse

from accounts.models import Player
from accounts.players import guest_of
from game.live import clock, messages
from game.live.news import LOOK_AGAIN, News, group_of, send_news
from game.live.threads import in_thread
from game.live.visits import DismissedError, TableGoneError, Visit

logger = logging.getLogger(__name__)

MAX_MESSAGE_CHARACTERS = 2000
MAX_CODE_LENGTH = 12
# Messages, and the seconds in which they may come.
MESSAGE_RATE, FLOOD_RATE, PHRASE_RATE = (40, 2), (200, 2), (4, 10)
MOST_UNANSWERED = 8
DISMISSED, SILENT, ABUSIVE = 4403, 4408, 4429


class Allowance:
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
    pinger: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        code = self.scope["url_route"]["kwargs"]["code"]
        if len(code) > MAX_CODE_LENGTH or not is_own_origin(dict(self.scope["headers"])):
            await self.close()
            return
        user, session = self.scope["user"], self.scope["session"]
        player = user if isinstance(user, Player) else await in_thread(guest_of, session)
        self.visit = Visit(code, player, session.session_key)
        self.unanswered_pings = 0
        rates = (MESSAGE_RATE, FLOOD_RATE, PHRASE_RATE)
        self.talk, self.flood, self.phrases = (Allowance(*rate) for rate in rates)
        await self._join_group()
        await self.accept()
        self.pinger = asyncio.create_task(self._ping())

    async def _join_group(self) -> None:
        await self.channel_layer.group_add(group_of(self.visit.code), self.channel_name)

    async def _ping(self) -> None:
        """The server sets the pace, because a browser slows the timers of a hidden tab."""
        while self.unanswered_pings < MOST_UNANSWERED:
            self.unanswered_pings += 1
            await self.send(messages.PING)
            # Uneven, so that sockets which connected together do not all answer together.
            await asyncio.sleep(clock.HEARTBEAT.total_seconds() * random.uniform(0.7, 1.3))
            await self._join_group()  # nothing to do, unless Redis was down before
        await self.close(SILENT)  # or it could go on listening after a sign-out

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Skips Channels' change of thread to tidy connections: `in_thread` sees to those."""
        await getattr(self, get_handler_name(message))(message)

    async def __call__(self, *arguments: Any) -> None:
        try:
            await super().__call__(*arguments)
        finally:  # `disconnect` is not called after an error
            if self.pinger:
                self.pinger.cancel()

    async def disconnect(self, code: int) -> None:
        if self.pinger:
            await in_thread(self.visit.depart)
            await self.channel_layer.group_discard(group_of(self.visit.code), self.channel_name)
            if self.visit.attendance:  # so that another of their tabs answers at once
                await send_news(self.visit.code, LOOK_AGAIN)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.flood.is_exceeded():
            await self.close(ABUSIVE)
        elif self.talk.is_exceeded():
            await self.send(messages.refusal("Too many messages. Wait a moment."))
        elif len(text_data or bytes_data or "") > MAX_MESSAGE_CHARACTERS:
            await self.send(
                messages.refusal(f"A message has {MAX_MESSAGE_CHARACTERS} characters at most.")
            )
        elif (message := parse_message(text_data or "")) is None:
            await self.send(messages.refusal("A message must be a JSON object."))
        elif "phrase" in message and self.phrases.is_exceeded():
            await self.send(messages.refusal("Let them get a word in. Wait a few seconds."))
        else:
            await self._hear(message)

    async def _hear(self, message: dict[str, str]) -> None:
        try:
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
                messages.refusal("The server is having trouble. Try again in a moment."),
                None,
            )
        if "beat" in message:
            self.unanswered_pings = 0
        if news:
            await send_news(self.visit.code, news | {"from": self.channel_name})
            if "html" in news:  # directly, so that it arrives even if the channel layer is down
                await self.show(news)
        if reply:
            await self.send(reply)

    async def show(self, news: News) -> None:
        if news.get("from") != self.channel_name:
            await self.send(
                messages.part_for(news, self.visit.player.pk if self.visit.player else None)
            )

    async def look_again(self, news: News) -> None:
        if news.get("from") != self.channel_name:
            await self.send(messages.PING)
