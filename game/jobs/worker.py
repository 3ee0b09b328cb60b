"""A process that does one lane's jobs, at low priority. Each line on its input wakes it."""

import logging
import os
import sys
import threading
import time
from contextlib import closing, suppress

from django.db import Error as DatabaseError
from django.db import connection
from django.utils.translation import ngettext

from game.jobs import queue
from game.jobs.kinds import LANES, kind_of
from game.jobs.models import Job

logger = logging.getLogger(__name__)
IDLE_SECONDS, RENEW_SECONDS, LAST_WORDS_SECONDS = 300, 1, 3


class Worker:
    def __init__(self, lane: str) -> None:
        self.lane, self.wakes = lane, threading.Semaphore(0)
        self.is_closed = threading.Event()
        self.under_way: dict[Job, float] = {}
        self.last_busy = time.monotonic()

    def serve(self) -> None:
        for work in (self._listen, *[self._work] * LANES[self.lane]):
            threading.Thread(target=work, daemon=True).start()
        while not self.is_closed.wait(RENEW_SECONDS) and self._look_after_jobs():
            pass
        self.is_closed.set()
        self._hand_back()

    def _listen(self) -> None:
        for _ in sys.stdin:
            self.wakes.release()
        self.is_closed.set()
        time.sleep(LAST_WORDS_SECONDS)  # the database may hang
        os._exit(0)

    def _work(self) -> None:
        while self.wakes.acquire():
            try:
                while job := self._next_job():
                    self.under_way[job] = time.monotonic()
                    try:
                        queue.perform(job)
                    finally:
                        self.last_busy = time.monotonic()
                        del self.under_way[job]
            except DatabaseError as error:
                logger.warning("A job must wait, because the database failed: %s", error)
            finally:
                connection.close()

    def _next_job(self) -> Job | None:
        if self.is_closed.is_set():
            return None
        return queue.claim(queue.claimable().filter(lane=self.lane))

    def _look_after_jobs(self) -> bool:
        """Returns whether to go on. Ending the process is the only way to stop a job."""
        with suppress(DatabaseError), closing(connection):
            for job, began in list(self.under_way.items()):
                if time.monotonic() - began > (limit := kind_of(job).most_seconds):
                    logger.error("The job %s was stopped after %d seconds.", job, limit)
                    with queue.in_its_language(job):
                        why = ngettext(
                            "It was stopped, because it took over {count} second.",
                            "It was stopped, because it took over {count} seconds.",
                            limit,
                        )
                    queue.fail(job, why.format(count=limit))
                    return False
                queue.renew(job)
        return bool(self.under_way) or time.monotonic() - self.last_busy < IDLE_SECONDS

    def _hand_back(self) -> None:
        with suppress(DatabaseError):
            for job in list(self.under_way):
                queue.hand_back(job)
