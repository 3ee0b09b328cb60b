"""Where sockets and the sweeper do their database work."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from django.db import InterfaceError, OperationalError, connection

from game.live import capacity
from game.outages import database

T = TypeVar("T")

# SQLite has one writer, so more threads would only sleep on its lock. On PostgreSQL a second one
# works while the first waits, and more just fight over the interpreter.
_ON_SQLITE = connection.vendor == "sqlite"
_threads = ThreadPoolExecutor(1 if _ON_SQLITE else 2, "live")
DOWN = "The database is not answering."
MOST_WAIT_FOR_A_TURN, MOST_WAIT_FOR_A_GAP = 30, 0.3
_in_flight: set[asyncio.Future[Any]] = set()
_turns = WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock]()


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


@asynccontextmanager
async def giving_way(can_wait: bool) -> AsyncIterator[None]:
    """For the work between matches, which costs far more than a move and can wait.

    On a busy site it is done one piece at a time, whenever no move is waiting.
    """
    if not (can_wait and capacity.is_busy()):
        yield
        return
    turn = _turns.setdefault(asyncio.get_running_loop(), asyncio.Lock())
    has_turn = False
    with suppress(TimeoutError):
        async with asyncio.timeout(MOST_WAIT_FOR_A_TURN):
            has_turn = await turn.acquire()
    try:
        end = time.monotonic() + MOST_WAIT_FOR_A_GAP
        while _in_flight and (left := end - time.monotonic()) > 0:
            await asyncio.wait(_in_flight, timeout=left)
        yield
    finally:
        if has_turn:
            turn.release()


async def finish(seconds: float) -> None:
    if _in_flight:
        await asyncio.wait(_in_flight, timeout=seconds)
