"""Forecasts of a seat's draft. They change nothing in the match, so a lost one is not redone."""

import logging
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from game.engine import codec
from game.games import ruleset_for
from game.matches import jobs, pool, queueing, selectors
from game.matches.errors import ConflictError
from game.matches.models import Rehearsal, Seat
from game.matches.services import lines
from game.matches.services.moments import Moment, check_revision, open_orders
from game.matches.services.orders import lock

logger = logging.getLogger(__name__)


def ask(seat: Seat, moment: Moment, rehearsal_id: UUID) -> None:
    """Replaces the seat's earlier rehearsal, so that a seat never has two in the queue."""
    if ruleset_for(seat.match.game).rehearse is None:
        raise ConflictError(gettext("This game has no rehearsals."))
    draft = codec.pack(
        selectors.draft_of(seat, check_revision(open_orders(seat.match, seat, moment), moment))
    )
    with transaction.atomic():
        check_revision(open_orders(lock(seat.match_id), seat, moment), moment)
        Rehearsal.objects.filter(seat=seat).delete()
        Rehearsal.objects.create(pk=rehearsal_id, seat=seat, step=moment.step, orders=draft)
        heavy = lines.is_heavy(seat.match)
        queueing.enqueue(queueing.REHEARSE_HEAVY if heavy else queueing.REHEARSE, rehearsal_id)


def play(rehearsal_id: UUID) -> None:
    due = selectors.live_rehearsals().filter(pk=rehearsal_id, reports=None, failed=False)
    rehearsal = due.select_related("seat__match").first()
    if rehearsal is None:
        return
    seat = rehearsal.seat
    view = codec.pack(selectors.view_of(seat))
    try:
        reports = pool.run(jobs.rehearse, seat.match.game, view, bytes(rehearsal.orders))
    except pool.PoolClosedError:
        return
    except Exception:
        logger.exception("A rehearsal failed in match %s", seat.match_id)
        due.update(failed=True)
    else:
        due.update(reports=reports)


def forget_old() -> None:
    Rehearsal.objects.exclude(pk__in=selectors.live_rehearsals().values("pk")).delete()
