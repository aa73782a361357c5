"""Runs tasks in a pool of processes, and gives the results in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from boardgen.base.problems import error

Task = TypeVar("Task")
Result = TypeVar("Result")
Work = Callable[[Task, Callable[[], bool]], Result]
"""Does a task. It may give up as soon as its second argument returns True."""

_TASKS_AHEAD = 3
_MOST_WORKERS = 61
"""Windows can wait on no more."""

_in_worker: tuple[Work[Any, Any], Callable[[], bool]]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_workers(
    work: Work[Task, Result], tasks: Iterable[Task], workers: int
) -> Generator[Result, None, None]:
    """Yield each task's result. Each worker gets a copy of `work`; closing this stops them."""
    if workers == 1:
        yield from (work(task, lambda: False) for task in tasks)
        return
    # A flag with no lock, which a worker that is killed cannot leave held.
    stop = multiprocessing.RawValue("b", 0)
    workers = min(workers, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(work, stop))
    pending: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            with _interrupts_held():
                pending.append(pool.submit(_run, task))
            if len(pending) >= _TASKS_AHEAD * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        hint = "it may have run out of memory: try fewer workers"
        raise error("a worker process stopped before it had finished", hint=hint) from None
    finally:
        with _interrupts_held():
            stop.value = 1
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Block Ctrl-C for a moment. Workers inherit that, so none is caught while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(work: Work[Any, Any], stop: Any) -> None:
    global _in_worker
    _in_worker = work, lambda: bool(stop.value)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: object) -> Any:
    work, is_stopped = _in_worker
    return work(task, is_stopped)
