"""Telling everyone at a table what has happened, once it is committed.

This process's own sockets are told directly. Other processes are told through the channel layer, in
the background, so that nobody ever waits for Redis. That news may be lost, as when Redis is down or
hangs. Each browser's next heartbeat then brings it up to date.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Protocol, cast
from uuid import uuid4

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from game.live.models import LiveTable

logger = logging.getLogger(__name__)
News = dict[str, Any]
# Makes each browser send its heartbeat now, and so learn whatever has changed.
LOOK_AGAIN: News = {"type": "look.again"}
PATIENCE_SECONDS, RETRY_SECONDS = 2, 1
THIS_PROCESS = uuid4().hex


class Listener(Protocol):
    async def hear_news(self, news: News) -> None: ...


listeners: dict[str, set[Listener]] = {}


def group_of(code: str) -> str:
    return f"table-{code}"


class Relay:
    """This process's one channel, which is in the group of each table that has a socket here."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.is_up = False
        self.to_do = asyncio.Queue[Callable[[], Awaitable[None]]]()

    async def keep(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.layer = cast(Any, get_channel_layer())
        self.channel, hearing, was_up = "", None, True
        while settings.REDIS_URL:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    self.channel = self.channel or await self.layer.new_channel()
                    await self.layer.group_send(group_of("nobody"), {})
                hearing = hearing or asyncio.create_task(self._keep_hearing())
                self.to_do, self.is_up, was_up = asyncio.Queue(), True, True
                for code in listeners:
                    self.join(code)
                while True:
                    step = await self.to_do.get()
                    async with asyncio.timeout(PATIENCE_SECONDS):
                        await step()
            except Exception as error:
                if was_up:
                    logger.warning(
                        "Redis is not answering, so news stays in this process: %r", error
                    )
                self.is_up = was_up = False
                await asyncio.sleep(RETRY_SECONDS)

    async def _keep_hearing(self) -> None:
        while True:
            news = await self.layer.receive(self.channel)
            if news.get("process") != THIS_PROCESS:
                await _deliver(news["code"], news)

    def _later(self, step: Callable[[], Awaitable[None]]) -> None:
        if self.is_up:
            self.to_do.put_nowait(step)

    def join(self, code: str) -> None:
        self._later(lambda: self.layer.group_add(group_of(code), self.channel))

    def leave(self, code: str) -> None:
        self._later(lambda: self.layer.group_discard(group_of(code), self.channel))

    def send(self, code: str, news: News) -> None:
        self._later(lambda: self.layer.group_send(group_of(code), _addressed(code, news)))


relay = Relay()


def _addressed(code: str, news: News) -> News:
    return news | {"code": code, "process": THIS_PROCESS}


def listen(code: str, listener: Listener) -> None:
    if code not in listeners:
        relay.join(code)
    listeners.setdefault(code, set()).add(listener)


def stop_listening(code: str, listener: Listener) -> None:
    listeners.get(code, set()).discard(listener)
    if not listeners.get(code, True):
        del listeners[code]
        relay.leave(code)


async def _deliver(code: str, news: News, but: Listener | None = None) -> None:
    for listener in listeners.get(code, set()) - {but}:
        with suppress(Exception):  # a socket that is closing must not keep the news from the rest
            await listener.hear_news(news)


async def send_news(code: str, news: News, but: Listener | None = None) -> None:
    relay.send(code, news)
    await _deliver(code, news, but)


def announce_change(table: LiveTable) -> None:
    """From any thread. A command, which has no sockets, can only tell Redis."""

    def announce() -> None:
        if relay.loop:
            asyncio.run_coroutine_threadsafe(send_news(table.code, LOOK_AGAIN), relay.loop)
        elif settings.REDIS_URL:
            layer: Any = get_channel_layer()
            async_to_sync(layer.group_send)(
                group_of(table.code), _addressed(table.code, LOOK_AGAIN)
            )

    transaction.on_commit(announce, robust=True)
