"""Where sockets and the sweeper do their database work."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.utils import translation

from game.storage.outages import database

T = TypeVar("T")

# SQLite has one writer, so more threads would only sleep on its lock. On PostgreSQL a second one
# works while the first waits, and more just fight over the interpreter.
_ON_SQLITE = connection.vendor == "sqlite"
# Django finds a language that has been activated much sooner than the default one.
_threads = ThreadPoolExecutor(
    1 if _ON_SQLITE else 2, "live", translation.activate, (settings.LANGUAGE_CODE,)
)
DOWN = "The database is not answering."
_in_flight: set[asyncio.Future[Any]] = set()


def _work(job: Callable[..., T], *arguments: Any) -> T:
    """Each thread keeps its connection, so it may be the first to find that one has broken."""
    if database.is_down:
        raise OperationalError(DOWN)
    try:
        return job(*arguments)
    except (OperationalError, InterfaceError):
        if _ON_SQLITE or connection.connection is None or connection.is_usable():
            raise
    connection.close()
    if database.is_down:
        raise OperationalError(DOWN)
    return job(*arguments)


async def in_thread(job: Callable[..., T], *arguments: Any) -> T:
    """`job` may be run again after a broken connection, as a move safely can."""
    done = asyncio.get_running_loop().run_in_executor(_threads, _work, job, *arguments)
    _in_flight.add(done)
    try:
        return await done
    finally:
        _in_flight.discard(done)


async def wait_for_a_gap(seconds: float) -> None:
    """Until no work is in flight, or for so long."""
    end = time.monotonic() + seconds
    while _in_flight and (left := end - time.monotonic()) > 0:
        await asyncio.wait(_in_flight, timeout=left)


async def finish(seconds: float) -> None:
    if _in_flight:
        await asyncio.wait(_in_flight, timeout=seconds)
