"""Keeps a competition open for each recurring event."""

from uuid import uuid4

from django.db import transaction
from django.utils import timezone

from game.clubs import push
from game.clubs.models import Competition, Series
from game.clubs.models.competitions import Event
from game.engine import codec
from game.games import ruleset_for
from game.games.boards import board_for

MISSES = 2


def open_the_next() -> None:
    open_ones = Competition.objects.filter(status=Competition.Status.OPEN, series__isnull=False)
    for pk in Series.objects.exclude(pk__in=open_ones.values("series")).values_list(
        "pk", flat=True
    ):
        _open(pk)


@transaction.atomic
def _open(series_id: int) -> None:
    series = Series.objects.select_for_update().filter(pk=series_id).first()
    if series is None or series.events.filter(status=Competition.Status.OPEN).exists():
        return
    taken = series.events.filter(starts_at=series.next_at).exists()
    # One that nobody entered leaves nothing behind.
    series.events.filter(status=Competition.Status.CANCELLED, entries=None).delete()
    if taken:
        series.next_at += series.interval
    if series.next_at <= (now := timezone.now()):
        series.next_at += series.interval * ((now - series.next_at) // series.interval + 1)
    series.save(update_fields=["next_at"])
    push.announce_competition(series.events.create(pk=uuid4(), **_details(series)))


@transaction.atomic
def pass_on_changes(series: Series) -> None:
    """To the competition that is open, whose entrants stay."""
    series.events.filter(status=Competition.Status.OPEN).update(**_details(series))
    _open(series.pk)


def _details(series: Series) -> dict[str, object]:
    settings = ruleset_for(series.game).parse_settings(dict(board_for(series.game).short_match), 2)
    return {field.name: getattr(series, field.name) for field in Event._meta.fields} | {
        "starts_at": series.next_at,
        "settings": codec.plain(settings),
        "clock": {"kind": "live", "seconds": 60 * series.turn_minutes, "misses": MISSES},
    }
