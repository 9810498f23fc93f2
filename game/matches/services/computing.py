"""Runs a match's rules under the time limit. A failure is logged, and stops no other match."""

import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import ParamSpec, TypeVar
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction

from game.matches import pool, selectors
from game.matches.models import Match
from game.matches.services.flow import carry_on
from game.matches.services.orders import lock

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


def at_once(match: Match, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
    """For a request that waits. None leaves the job to a worker, which has longer, or pauses."""
    try:
        return pool.run_briefly(job, *args, **kwargs)
    except pool.PoolClosedError:
        return None
    except Exception:
        logger.exception("Match %s: step %d is left to a worker", match.pk, match.step)
        return None


def in_a_worker(match: Match, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
    """The job's result, or None if there is none. A job that raises pauses its match."""
    with pausing_on_error(match.pk, match.step, job), suppress(pool.PoolClosedError):
        return pool.run(job, *args, **kwargs)
    return None


@contextmanager
def pausing_on_error(match_id: UUID, step: int, work: Callable[..., object]) -> Iterator[None]:
    """Work that stayed due would head its players' lines, and hold up all their other matches."""
    try:
        yield
    except (InterfaceError, OperationalError):
        # The database is away or full, and the sweep tries again.
        raise
    except Exception as error:
        logger.exception("Match %s is paused: step %d failed", match_id, step)
        _pause(match_id, step, _describe(work, error))


def _describe(job: Callable[..., object], error: Exception) -> str:
    """Leaves out the error's message, which may quote the state, since an admin may be playing."""
    trace = "".join(traceback.format_exception(error)).splitlines()
    places = [line.strip() for line in trace if line.startswith('  File "')]
    return "\n".join([f"{type(error).__name__} in {job.__name__}", *places])


@transaction.atomic
def _pause(match_id: UUID, step: int, failure: str) -> None:
    still_there = selectors.running().filter(pk=match_id, step=step)
    if still_there.update(status=Match.Status.PAUSED, failure=failure):
        carry_on(lock(match_id))
