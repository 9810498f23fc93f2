"""Runs rule work in child processes, under a time limit, and away from the caller's GIL.

Outside `running()`, as in a shell, work runs in the caller.
"""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, wait
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from functools import partial
from multiprocessing import resource_tracker
from threading import Lock, Semaphore, Thread
from typing import ParamSpec, TypeVar

from pebble import CONSTS, ProcessExpired, ProcessPool

from game.games import GAMES, ruleset_for

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_JOB_SECONDS = 120.0
# An action that a click waits for.
LONGEST_BRIEF_JOB_SECONDS = 5.0
BRIEF_JOBS_AT_ONCE = 2
# Workers are few, but any number of requests may ask for a new map at once.
REQUESTS_AT_ONCE = 2
# Heavy work gives way to the rest, and still gets enough of a busy core to end in time.
HEAVY_NICENESS = 5
CHECK_CHILD_EVERY_SECONDS = 0.5
# Two threads for each child wake this often, even while it is idle. A result wakes them at once.
CONSTS.sleep_unit = CHECK_CHILD_EVERY_SECONDS

worker_niceness: ContextVar[int | None] = ContextVar("worker_niceness", default=None)
"""A worker's thread sets it, and its jobs then run that much below the process's priority."""


class PoolClosedError(Exception):
    """The server is stopping. Nothing is wrong with the work, and the next sweep finds it."""


class TooSlowError(Exception):
    """A job ran past its time limit, and was stopped so that other matches can go on."""


class _Children:
    """Gives each job a child to itself, as a Pebble pool of one, so that no job waits for another.

    Pebble would start all the children of a bigger pool at once, though most are seldom needed.
    """

    def __init__(self, warm: int) -> None:
        self.requests = Semaphore(REQUESTS_AT_ONCE)
        self.brief_jobs = Semaphore(BRIEF_JOBS_AT_ONCE)
        self._lock = Lock()
        self._closed = False
        self._all: set[ProcessPool] = set()
        self._idle = {0: [self._spawn(0) for _ in range(warm)]}

    def run(self, job: Callable[[], T], niceness: int, seconds: float) -> T:
        # A dead child may be no fault of this job, so the job gets one more try, in a new one.
        with suppress(BrokenExecutor, ProcessExpired):
            return self._attempt(job, niceness, seconds, afresh=False)
        return self._attempt(job, niceness, seconds, afresh=True)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            children, self._all = self._all, set()
        for child in children:
            child.stop()  # type: ignore[no-untyped-call]
        for process in multiprocessing.active_children():
            process.kill()
        for child in children:
            child.join()

    def _attempt(self, job: Callable[[], T], niceness: int, seconds: float, *, afresh: bool) -> T:
        child = self._borrow(niceness, afresh)
        try:
            future = child.schedule(job, timeout=seconds)
            # A pool that stops or breaks can leave its future open for good.
            while not wait([future], CHECK_CHILD_EVERY_SECONDS).done:
                if not child.active:
                    raise BrokenExecutor
            return future.result()
        except TimeoutError:
            raise TooSlowError from None
        except Exception:
            if self._closed:
                raise PoolClosedError from None
            raise
        finally:
            with self._lock:
                self._idle[niceness].append(child)

    def _borrow(self, niceness: int, afresh: bool) -> ProcessPool:
        with self._lock:
            if self._closed:
                raise PoolClosedError
            idle = self._idle.setdefault(niceness, [])
            for suspect in [child for child in idle if afresh or not child.active]:
                idle.remove(suspect)
                self._all.remove(suspect)
                suspect.stop()  # type: ignore[no-untyped-call]
                suspect.join()
            return idle.pop() if idle else self._spawn(niceness)

    def _spawn(self, niceness: int) -> ProcessPool:
        context = multiprocessing.get_context("spawn")
        child = ProcessPool(1, initializer=_prepare_child, initargs=[niceness], context=context)
        self._all.add(child)
        # The first job starts the process.
        with _interrupts_blocked():
            child.schedule(os.getpid)
        return child


_children: _Children | None = None


@contextmanager
def running(warm: int) -> Iterator[None]:
    """`warm` children start at once, so that the first jobs need not wait for their imports."""
    global _children
    _children = children = _Children(warm)
    try:
        yield
    finally:
        children.close()


def run(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    if _children is None:
        return job(*args, **kwargs)
    niceness = worker_niceness.get()
    with _children.requests if niceness is None else nullcontext():
        return _children.run(partial(job, *args, **kwargs), niceness or 0, LONGEST_JOB_SECONDS)


def run_briefly(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Under a much shorter limit, and never behind a long job."""
    if _children is None:
        return job(*args, **kwargs)
    with _children.brief_jobs:
        return _children.run(partial(job, *args, **kwargs), 0, LONGEST_BRIEF_JOB_SECONDS)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A child inherits the block, which shields it until `become_child` has run."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker would lift the block.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def become_child() -> None:
    # Ctrl-C reaches the whole process group, and the server decides when its children stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _prepare_child(niceness: int) -> None:
    become_child()
    if sys.platform != "win32":
        os.nice(niceness)
    for game in GAMES:
        ruleset_for(game)
    # A full collection would otherwise walk through all that was imported.
    gc.freeze()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
