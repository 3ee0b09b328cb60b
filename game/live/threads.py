"""Where sockets and the sweeper do their database work."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from asgiref.sync import sync_to_async
from django.db import connection

T = TypeVar("T")

# SQLite has one writer, so more threads would only sleep on its lock. On PostgreSQL a second one
# works while the first waits, and more just fight over the interpreter.
_ON_SQLITE = connection.vendor == "sqlite"
_threads = ThreadPoolExecutor(1 if _ON_SQLITE else 2, "live")


def _work(job: Callable[..., T], *arguments: Any) -> T:
    try:
        return job(*arguments)
    finally:
        # PostgreSQL's goes back to its pool. SQLite's stays: reopening costs more than a move.
        if not _ON_SQLITE:
            connection.close()


_work_in_thread = sync_to_async(_work, thread_sensitive=False, executor=_threads)


async def in_thread(job: Callable[..., T], *arguments: Any) -> T:
    result: T = await _work_in_thread(job, *arguments)
    return result
