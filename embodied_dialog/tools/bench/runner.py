"""Runs a suite's cases, in this process or in several. A case that crashes is a failed case."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from typing import TypeVar

_Case = TypeVar("_Case")
_Result = TypeVar("_Result")


def run_cases(
    play: Callable[[_Case], _Result],
    crashed: Callable[[_Case, str], _Result],
    cases: Sequence[_Case],
    jobs: int = 1,
) -> Iterator[_Result]:
    """Yields the results as they come."""
    if jobs > 1:
        yield from _in_workers(play, crashed, cases, jobs)
        return
    for case in cases:
        try:
            result = play(case)
        except Exception as error:
            result = crashed(case, f"crashed: {error!r}")
        yield result


def _worker() -> ProcessPoolExecutor:
    """One pool a worker, so that a process that dies takes only its own case with it."""
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, context, signal.signal, (signal.SIGINT, signal.SIG_DFL))


def _in_workers(
    play: Callable[[_Case], _Result],
    crashed: Callable[[_Case, str], _Result],
    cases: Sequence[_Case],
    jobs: int,
) -> Iterator[_Result]:
    waiting = list(reversed(cases))
    idle = [_worker() for _ in range(min(jobs, len(cases)))]
    running: dict[Future[_Result], tuple[_Case, ProcessPoolExecutor]] = {}
    try:
        while waiting or running:
            while waiting and idle:
                case, worker = waiting.pop(), idle.pop()
                running[worker.submit(play, case)] = case, worker
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                case, worker = running.pop(future)
                if error := future.exception():
                    worker.shutdown()
                idle.append(_worker() if error else worker)
                yield crashed(case, f"crashed: {error!r}") if error else future.result()
    finally:
        for worker in (*idle, *(worker for _, worker in running.values())):
            worker.shutdown(cancel_futures=True)
