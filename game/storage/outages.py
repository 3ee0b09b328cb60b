"""Notices a PostgreSQL that is down or hangs, so that requests are refused and do not pile up.

No setting limits how long a client waits for a server that has stopped but keeps its connections.
So one thread asks it something every second. If that gets no answer, every connection is cut,
which wakes whatever was waiting on one.
"""

import asyncio
import logging
import socket
import threading
import time
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import psycopg
from django.db import connection
from django.db.backends.signals import connection_created

logger = logging.getLogger(__name__)
ASK_EVERY, PATIENCE = 0.5, 2.5


class Watch:
    def __init__(self) -> None:
        self.is_down = False
        self.asked_at: float | None = None
        self.connections = WeakSet[psycopg.Connection[Any]]()
        self.adding = threading.Lock()

    async def keep(self) -> None:
        if connection.vendor != "postgresql":
            return
        connection_created.connect(self._note_django_connection)
        threading.Thread(target=self._keep_asking, daemon=True).start()
        while True:
            await asyncio.sleep(ASK_EVERY)
            if (asked_at := self.asked_at) and time.monotonic() - asked_at > PATIENCE:
                self._went_down("it hangs")
                self._cut_connections()

    def _note_django_connection(self, connection: Any, **kwargs: Any) -> None:
        self._note(connection.connection)

    def _note(self, opened: psycopg.Connection[Any]) -> None:
        with self.adding:
            self.connections.add(opened)

    def _keep_asking(self) -> None:
        options: dict[str, Any] = connection.get_connection_params() | {"connect_timeout": 2}
        is_first = True
        while True:
            try:
                self.asked_at = time.monotonic()
                own = psycopg.connect(**options, autocommit=True)
            except psycopg.Error as error:
                self.asked_at = None
                self._went_down(str(error).splitlines()[0])
                self._cut_connections()
                time.sleep(ASK_EVERY)
                continue
            self.asked_at = None
            self._note(own)
            if not is_first:
                connection.pool.check()  # type: ignore[attr-defined]  # replaces those that broke
            is_first = False
            with suppress(psycopg.Error), own:
                while True:
                    self.asked_at = time.monotonic()
                    own.execute("SELECT 1")
                    self.asked_at = None
                    self._answered()
                    time.sleep(ASK_EVERY)

    def _went_down(self, why: str) -> None:
        if not self.is_down:
            logger.error("The database is not answering: %s", why)
        self.is_down = True

    def _answered(self) -> None:
        if self.is_down:
            logger.warning("The database is answering again.")
        self.is_down = False

    def _cut_connections(self) -> None:
        with self.adding:
            cut, self.connections = list(self.connections), WeakSet()
        for each in cut:
            with (
                suppress(OSError, psycopg.Error),
                socket.socket(fileno=socket.dup(each.fileno())) as line,
            ):
                line.shutdown(socket.SHUT_RDWR)


database = Watch()
