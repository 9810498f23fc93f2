"""Spreads a command's work over the cores."""

import multiprocessing
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

from game.matches.pool import become_child

T = TypeVar("T")

# Windows can wait on no more.
MOST_PROCESSES = 61
QUEUED_PER_PROCESS = 8


def in_order(
    work: Callable[[int], T], numbers: Iterable[int], processes: int
) -> Generator[T, None, None]:
    """Closing the generator stops the work at once."""
    if processes == 1:
        yield from map(work, numbers)
        return
    processes, others = min(processes, MOST_PROCESSES), set(multiprocessing.active_children())
    waiting: deque[Future[T]] = deque()
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), become_child) as pool:
        try:
            for number in numbers:
                waiting.append(pool.submit(work, number))
                if len(waiting) > QUEUED_PER_PROCESS * processes:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BaseException:
            for child in set(multiprocessing.active_children()) - others:
                child.kill()
            raise
