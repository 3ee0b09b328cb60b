import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from tqdm import tqdm

Job = TypeVar("Job")
Result = TypeVar("Result")


def on_all_cores(
    work: Callable[[Job], Result],
    jobs: Sequence[Job],
    label: str,
    set_up: Callable[[], object] | None = None,
) -> list[Result]:
    """The results in order, with a progress bar if standard error is a terminal."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ProcessPoolExecutor(min(cores or 1, len(jobs)), get_context("spawn"), set_up)
    try:
        results = pool.map(work, jobs)
        return list(tqdm(results, label, len(jobs), leave=False, unit="batch", disable=None))
    finally:
        pool.shutdown(cancel_futures=True)
