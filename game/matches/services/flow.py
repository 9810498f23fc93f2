"""Finds the work that a match is due, and queues it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.core.cache import cache
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from game.matches import push, queueing, selectors
from game.matches.clocks import running
from game.matches.errors import ConflictError
from game.matches.models import Match, Seat
from game.matches.services.lines import CAN_WAIT
from game.matches.services.orders import close_if_complete, lock

COMMIT_WITHIN = timedelta(seconds=2)


@contextmanager
def changing(match_id: UUID) -> Iterator[Match]:
    """Locks a running match for a change to how it is run, and then lets it go on."""
    with transaction.atomic():
        match = lock(match_id)
        if match.is_over:
            raise ConflictError(gettext("This match is over."))
        yield match
        carry_on(match)


def carry_on(match: Match) -> None:
    """The caller holds the match's lock."""
    if not match.is_over:
        close_if_complete(match)
        running.start_or_stop(match)
        queue_due_work(match)
    push.announce_match(match)


def queue_due_work(only: Match | None = None) -> None:
    """Each task does one move and queues the next behind all others, so matches take turns."""
    # Writing these queries costs more than running them, so a match gets only those that can apply.
    if only is None or only.closed:
        _queue_steps(only)
    if only is None or (not only.closed and any(map(_is_unattended, selectors.bare_seats(only)))):
        _queue_moves(only)


def _is_unattended(seat: Seat) -> bool:
    return bool(seat.bot_level or seat.turns_to_skip)


def _queue_steps(only: Match | None) -> None:
    closed = selectors.running().filter(closed=True).order_by(CAN_WAIT, "last_active_at")
    if only is not None:
        closed = closed.filter(pk=only.pk)
    for match_id, step, can_wait in closed.values_list("pk", "step", CAN_WAIT):
        queueing.enqueue(queueing.RESOLVE_STEP, match_id, step, last=can_wait)


def _queue_moves(only: Match | None) -> None:
    bots = selectors.due_bot_orders().order_by("pk")
    skipped = selectors.skipped_orders().order_by("pk")
    if only is not None:
        bots, skipped = bots.filter(seat__match=only), skipped.filter(seat__match=only)
    for match_id, step, seat in bots.values_list("seat__match", "step", "seat__number"):
        queueing.enqueue(queueing.MOVE_BOT, match_id, step, seat)
    for match_id, step in skipped.values_list("seat__match", "step"):
        queueing.enqueue(queueing.SKIP_TURN, match_id, step)


def announce_again() -> None:
    """A process that dies between storing a step and announcing it leaves pages waiting.

    So each new step is announced a second time. A mark that is lost only means a third."""
    now = timezone.now()
    since = cache.get("announced_until", now - timedelta(minutes=5))
    for match_id, step in Match.objects.filter(stepped_at__gt=since).values_list("pk", "step"):
        push.announce_moment(push.match_group(match_id), step)
    cache.set("announced_until", now - COMMIT_WITHIN, None)
