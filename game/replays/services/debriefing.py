"""Works out debriefs. All of it is safe to repeat, and to run in two workers at once."""

import logging
from itertools import islice
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet

from game.engine import codec
from game.matches import pool, queueing
from game.matches.claims import claim
from game.matches.models import Match
from game.matches.selectors import history, teams_of
from game.matches.services.orders import lock
from game.replays import jobs, selectors
from game.replays.findings import Notes
from game.replays.models import Debrief
from game.replays.services import achievements

logger = logging.getLogger(__name__)

WORK_OUT = "replays.work_out_debrief"
STEPS_A_TASK = 200
STORED_BYTES_A_TASK = 2**20


def await_debrief(match: Match, **signal: object) -> None:
    """The row commits with the match's end, so the sweep never has to search old matches."""
    Debrief.objects.get_or_create(match=match)
    queueing.enqueue(WORK_OUT, match.pk)


def ask_for(match: Match) -> Debrief | None:
    """A match from before there were debriefs has no row, until the task that this queues."""
    debrief = selectors.debrief_of(match)
    if debrief is None:
        queueing.enqueue(WORK_OUT, match.pk)
    return debrief


def queue_due() -> None:
    for match_id in Debrief.objects.filter(status=Debrief.Status.DUE).values_list("pk", flat=True):
        queueing.enqueue(WORK_OUT, match_id)


def start_again(debriefs: QuerySet[Debrief]) -> int:
    count = debriefs.update(status=Debrief.Status.DUE, general=False, steps_read=0, data=None)
    queue_due()
    return count


def work_out(match_id: UUID) -> None:
    """Reads some steps, and queues the rest behind all other work."""
    finished = Match.objects.filter(pk=match_id, status=Match.Status.FINISHED)
    if (match := finished.defer("settings").first()) is None:
        return
    with claim(WORK_OUT, match_id) as mine:
        debrief, _ = Debrief.objects.get_or_create(match=match)
        if not mine or debrief.status != Debrief.Status.DUE:
            return
        try:
            changes = _read_on(match, debrief)
        except pool.PoolClosedError:
            return
        except (InterfaceError, OperationalError):
            # The database is away, and the sweep tries again.
            raise
        except Exception:
            logger.exception("The debrief of match %s failed", match_id)
            changes = {"general": True, "steps_read": 0, "data": None}
            if debrief.general:
                changes["status"] = Debrief.Status.FAILED
        as_read = {name: getattr(debrief, name) for name in ("status", "general", "steps_read")}
        stored = Debrief.objects.filter(pk=match_id, **as_read).update(**changes)
    if stored and "status" not in changes:
        queueing.enqueue(WORK_OUT, match_id)


def _read_on(match: Match, debrief: Debrief) -> dict[str, object]:
    steps, general = _next_steps(match, debrief.steps_read), debrief.general
    last = steps[-1][0]
    notes = None if debrief.data is None else bytes(debrief.data)
    seats = list(match.seats.all())
    teams = teams_of(seats)
    notes = pool.run(jobs.read, match.game, len(seats), notes, steps, general=general)
    if last < match.step - 1:
        return {"steps_read": last, "data": notes}
    data = pool.run(
        jobs.conclude,
        match.game,
        notes,
        steps[-1][1],
        _gave_up(match),
        general=general,
        teams=teams,
    )
    if not general:
        # Should the debrief then fail to be stored, the next try finds these awarded.
        with transaction.atomic():
            achievements.award(lock(match.pk), codec.unpack(notes, Notes))
    return {"steps_read": last, "data": data, "status": Debrief.Status.READY}


def _next_steps(match: Match, read: int) -> list[tuple[int, bytes, bytes | None]]:
    """The last step read, and a task's worth of those after it."""
    stored = history.states_and_records(match, read)
    steps, total = [next(stored)], 0
    for number, state, record in islice(stored, STEPS_A_TASK):
        if total >= STORED_BYTES_A_TASK:
            break
        steps.append((number, state, record))
        total += len(state) + len(record or b"")
    return steps


def _gave_up(match: Match) -> list[int]:
    """With several resignations, it is not known which came last."""
    resigned = list(match.seats.filter(resigned=True).values_list("number", flat=True))
    return resigned if match.cut_short == Match.Cut.RESIGNATION and len(resigned) == 1 else []
