"""Runs rule work in child processes, so that it does not hold the web server's GIL.

Outside `running()`, as in a worker that has a process to itself, work runs in the caller.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from threading import Lock, Thread
from typing import NoReturn, ParamSpec, TypeVar

from game.rulesets import GAMES, ruleset_for

P = ParamSpec("P")
T = TypeVar("T")

# One each for turns, bots and rehearsals, and one so that starting a match need not wait for them.
CHILDREN = 4
WARM_CHILDREN = 2
LONGEST_JOB_SECONDS = 120.0


class PoolClosedError(Exception):
    """The server is stopping. Nothing is wrong with the work, and the next sweep finds it."""


class TooSlowError(Exception):
    """A job ran past its time limit, and was stopped so that other matches can go on."""


class _Pool:
    def __init__(self) -> None:
        self._lock = Lock()
        self._closed = False
        self._executor = _spawn()

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        # A dead child may be no fault of this job, so the job gets one more try.
        with suppress(BrokenExecutor):
            return self._attempt(job, *args, **kwargs)
        return self._attempt(job, *args, **kwargs)

    def _attempt(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            with self._lock:
                if self._closed:
                    raise PoolClosedError
                executor = self._executor
                with _interrupts_blocked():
                    future = executor.submit(
                        _within, LONGEST_JOB_SECONDS, partial(job, *args, **kwargs)
                    )
            return future.result()
        except (BrokenExecutor, CancelledError):
            with self._lock:
                if self._closed:
                    raise PoolClosedError from None
                if self._executor is executor:
                    executor.shutdown(wait=False)
                    self._executor = _spawn()
            raise

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for child in multiprocessing.active_children():
            child.kill()
        self._executor.shutdown()


_pool: _Pool | None = None
_alone = False


@contextmanager
def running() -> Iterator[None]:
    global _pool
    _pool = pool = _Pool()
    try:
        yield
    finally:
        pool.close()


def run(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    if _pool is not None:
        return _pool.run(job, *args, **kwargs)
    return (
        _within(LONGEST_JOB_SECONDS, partial(job, *args, **kwargs))
        if _alone
        else job(*args, **kwargs)
    )


def work_alone() -> None:
    """For a worker that has its process's main thread: jobs run there, under the time limit."""
    global _alone
    _alone = True
    _load_rules()


def _spawn() -> ProcessPoolExecutor:
    executor = ProcessPoolExecutor(CHILDREN, multiprocessing.get_context("spawn"), become_child)
    # Children start on demand, and the first match should not wait for their imports.
    with _interrupts_blocked():
        for _ in range(WARM_CHILDREN):
            executor.submit(_load_rules)
    return executor


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A child inherits the block, which shields it until `become_child` has run."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _within(seconds: float, job: Callable[[], T]) -> T:
    """The child stops its own job, because killing a child would break its siblings' jobs too."""
    if sys.platform == "win32":
        return job()

    def stop(*signal_and_frame: object) -> NoReturn:
        raise TooSlowError

    signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        return job()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def become_child() -> None:
    # Ctrl-C reaches the whole process group, and the server decides when its children stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _load_rules() -> None:
    for game in GAMES:
        ruleset_for(game)
