"""All that happens to a match because time has passed."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.utils import timezone

from game.matches import log, push, selectors
from game.matches.clocks import downtime
from game.matches.clocks.clock import clock_of
from game.matches.models import LogEntry, Match, Seat
from game.matches.services import ending, flow, lines, orders, seats, vacations

logger = logging.getLogger(__name__)

IDLE_AFTER = timedelta(days=60)
IDLE_NOTICE = timedelta(days=30)


def tend() -> None:
    downtime.give_back()
    now, matches = timezone.now(), selectors.unfinished()
    each_due(matches.filter(deadline__lte=now), _expire)
    each_due(matches.filter(seats__vacation_until__lte=now), vacations.end_those_due)
    each_due(matches.filter(abandon_at__lte=now), _abandon)


def warn_idle_matches() -> None:
    """A member's match against bots holds nobody up, and waits for as long as they like."""
    idle = Match.objects.filter(
        status=Match.Status.RUNNING,
        abandon_at=None,
        last_active_at__lte=timezone.now() - IDLE_AFTER,
    )
    counted = idle.alias(
        people=Count("seats__user"), guests=Count("seats", filter=Q(seats__user__is_guest=True))
    )
    each_due(counted.exclude(people=1, guests=0), _warn)


def each_due(due: QuerySet[Match], act: Callable[[Match], None]) -> None:
    """Acts on each match under its lock, if it is still due by then."""
    for match_id in dict.fromkeys(due.order_by(lines.CAN_WAIT).values_list("pk", flat=True)):
        try:
            with transaction.atomic():
                match = orders.lock(match_id)
                if due.filter(pk=match_id).exists():
                    act(match)
        except Exception:
            logger.exception("The clock of match %s could not be tended", match_id)


def _expire(match: Match) -> None:
    """Whoever saved a draft, or made a move in this turn, was there and has not missed it."""
    owed = orders.owed_by_people(match)
    late = list(owed.select_related("seat").order_by("seat__number"))
    orders.lapse(owed)
    missed = [row.seat for row in late if row.data is None and match.step == match.turn_step]
    present = [row.seat.pk for row in late if row.seat not in missed]
    Seat.objects.filter(pk__in=[seat.pk for seat in missed]).update(
        missed_turns=F("missed_turns") + 1
    )
    Seat.objects.filter(pk__in=present).update(missed_turns=0)
    entries = []
    for seat in missed:
        entries.append(log.entry(match, log.Event.MISSED, seat=seat))
        if seat.missed_turns + 1 >= clock_of(match.clock).misses:
            seats.let_bot_play(seat)
            entries.append(log.entry(match, log.Event.BOT_STEPPED_IN, seat=seat))
    LogEntry.objects.bulk_create(entries)
    if late:
        flow.carry_on(match)


def _warn(match: Match) -> None:
    match.abandon_at = timezone.now() + IDLE_NOTICE
    match.save(update_fields=["abandon_at"])
    log.record(match, log.Event.DESERTED, until=match.abandon_at)
    push.announce_match(match)


def _abandon(match: Match) -> None:
    log.record(match, log.Event.ABANDONED)
    log.unrate(match)
    ending.cut_short(match, Match.Cut.ABANDONED)
