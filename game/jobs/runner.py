"""The server's side: it starts a worker for each lane that has work, and wakes it."""

import asyncio
import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from django.db import transaction

from accounts.models import Player
from game.jobs import queue
from game.jobs.kinds import Kind
from game.jobs.models import Job
from game.storage.outages import database
from game.storage.threads import in_thread

logger = logging.getLogger(__name__)
LOOK_EVERY_SECONDS = 2
_workers: dict[str, subprocess.Popen[bytes]] = {}
_starting = threading.Lock()
_is_serving = _is_stopping = False


def start(kind: type[Kind], key: object, owner: Player | None = None, **fields: Any) -> Job:
    """Store a job and have it begun. With no server, as in a command, it is done here and now."""
    job = queue.add(kind, key, owner, **fields)
    if _is_serving:
        transaction.on_commit(lambda: _wake(job.lane), robust=True)
    elif claimed := queue.claim(queue.claimable().filter(pk=job.pk)):
        queue.perform(claimed)
        job.refresh_from_db()
    return job


async def keep_running() -> None:
    """Finds the jobs that a restart or a dead worker has left."""
    global _is_serving
    _is_serving = True
    while True:
        try:
            for lane in await in_thread(_lanes_with_work):
                await asyncio.to_thread(_wake, lane)
        except Exception as error:
            if not database.is_down:
                logger.warning("Waiting jobs could not be looked for: %r", error)
        await asyncio.sleep(LOOK_EVERY_SECONDS)


def _lanes_with_work() -> set[str]:
    return set(queue.claimable().values_list("lane", flat=True))


def _wake(lane: str) -> None:
    with _starting:
        if _is_stopping:
            return
        if (worker := _workers.get(lane)) is None or worker.poll() is not None:
            worker = _workers[lane] = subprocess.Popen(
                [sys.executable, "-P", "-m", "game.jobs", lane],
                stdin=subprocess.PIPE,
                bufsize=0,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,  # Ctrl+C is for the server, which then stops its workers
            )
        assert worker.stdin
        with suppress(OSError):  # it has just ended, and the next look starts another
            worker.stdin.write(b"\n")


def stop() -> None:
    """A worker whose input closes hands its job back and ends. So it does if the server dies."""
    global _is_stopping
    with _starting:
        _is_stopping = True
        for worker in _workers.values():
            assert worker.stdin
            worker.stdin.close()
