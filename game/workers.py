"""Long thinking, done in a process of its own so that no match waits for it."""

import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from threading import BoundedSemaphore
from typing import Any, TypeVar

import django

T = TypeVar("T")
_turn = BoundedSemaphore()


class BusyError(Exception):
    """Another long job is running in this process."""


def _set_up() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    django.setup()


def run_apart(work: Callable[..., T], *arguments: Any) -> T:
    if not _turn.acquire(blocking=False):
        raise BusyError
    try:
        with ProcessPoolExecutor(1, get_context("spawn"), _set_up) as pool:
            return pool.submit(work, *arguments).result()
    finally:
        _turn.release()
