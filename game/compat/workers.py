"""Runs a function in another process and waits. The site's own slow work uses `game.jobs`."""

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context, parent_process
from threading import BoundedSemaphore, Lock, Thread
from typing import Any, TypeVar

import django

T = TypeVar("T")
_turn, _starting = BoundedSemaphore(), Lock()


class BusyError(Exception):
    """Another long job is running in this process."""


def _end_with_the_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)


def _set_up(needs_django: bool) -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    Thread(target=_end_with_the_server, daemon=True).start()
    if needs_django:
        django.setup()


def _new_worker(*, needs_django: bool) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, get_context("spawn"), _set_up, (needs_django,))


@cache
def _kept_worker() -> ProcessPoolExecutor:
    return _new_worker(needs_django=False)


def run_in_worker(work: Callable[..., T], *arguments: Any) -> T:
    """For short jobs that need no Django. One worker is kept for them, and they take turns."""
    with _starting:
        worker = _kept_worker()
    try:
        return worker.submit(work, *arguments).result()
    except BrokenExecutor:  # it was killed: the next job gets a new one
        _kept_worker.cache_clear()
        return work(*arguments)


def run_in_new_process(work: Callable[..., T], *arguments: Any) -> T:
    """For a job of many seconds, which gets a process of its own."""
    if not _turn.acquire(blocking=False):
        raise BusyError
    try:
        with _new_worker(needs_django=True) as worker:
            return worker.submit(work, *arguments).result()
    finally:
        _turn.release()
