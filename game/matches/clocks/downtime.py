"""Gives players back the time in which no turn could be played."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from game.matches import log, push
from game.matches.models import Heartbeat, Match

BEAT_EVERY = timedelta(seconds=3)
SHORTEST_OUTAGE = timedelta(seconds=10)
LONG_OUTAGE = timedelta(minutes=1)
"""After one of these players have to find their way back, so no deadline is nearer than this."""


def give_back() -> None:
    if Heartbeat.objects.filter(at__range=(timezone.now() - BEAT_EVERY, timezone.now())).exists():
        return
    with transaction.atomic():
        beats = Heartbeat.objects.select_for_update()
        beat, _ = beats.get_or_create(pk=1, defaults={"at": timezone.now()})
        now = timezone.now()
        if now - beat.at >= SHORTEST_OUTAGE:
            timed = Match.objects.select_for_update().filter(deadline__gt=beat.at)
            for match in timed.order_by("pk"):
                _put_off(match, beat.at, now)
            Match.objects.filter(abandon_at__gt=beat.at).update(
                abandon_at=F("abandon_at") + (now - beat.at)
            )
        beat.at = now
        beat.save()


def _put_off(match: Match, down_since: datetime, now: datetime) -> None:
    assert match.deadline is not None
    lost = now - max(down_since, match.stepped_at)
    match.deadline += lost
    if lost >= LONG_OUTAGE:
        match.deadline = max(match.deadline, now + LONG_OUTAGE)
        log.record(match, log.Event.DOWNTIME, until=match.deadline)
    match.save(update_fields=["deadline"])
    push.announce_match(match)
