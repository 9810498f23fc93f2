"""Turns that the server should have played by now."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from game.matches import selectors
from game.matches.models import Heartbeat, Match

OVERDUE_AFTER = timedelta(minutes=3)
"""Longer than any job may run."""


def is_overdue() -> Q:
    long_ago = timezone.now() - OVERDUE_AFTER
    bots = selectors.due_bot_orders().filter(seat__match=OuterRef("pk"))
    work = Q(closed=True) | Exists(bots)
    late = Q(deadline__lt=long_ago, deadline__isnull=False) | Q(work, last_active_at__lt=long_ago)
    return Q(late, status=Match.Status.RUNNING)


def overdue() -> QuerySet[Match]:
    return Match.objects.filter(is_overdue())


def failed() -> QuerySet[Match]:
    return Match.objects.filter(status=Match.Status.PAUSED)


def is_late(match: Match, *, only_people_owe: bool = False) -> bool:
    """Asks the database only about a match that could be, and not whenever people think long."""
    long_ago = timezone.now() - OVERDUE_AFTER
    stalled = match.last_active_at < long_ago and (match.closed or not only_people_owe)
    suspect = stalled or (match.deadline is not None and match.deadline < long_ago)
    return suspect and not match.is_over and overdue().filter(pk=match.pk).exists()


def silent_worker() -> Heartbeat | None:
    return Heartbeat.objects.filter(at__lt=timezone.now() - OVERDUE_AFTER).first()
