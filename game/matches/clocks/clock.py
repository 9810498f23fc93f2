"""What a stored clock means."""

from collections.abc import Mapping
from datetime import UTC, datetime, time, timedelta
from itertools import count
from typing import Literal
from zoneinfo import ZoneInfo

import msgspec
from django.utils.translation import gettext, ngettext_lazy

Kind = Literal["none", "live", "correspondence"]

LONGEST_PAUSE = timedelta(days=14)
SHORTEST_DAILY_TURN = timedelta(hours=12)
DAY_SECONDS = 86_400
UNITS = (("day", DAY_SECONDS), ("hour", 3600), ("minute", 60), ("second", 1))
_LENGTHS = {
    "day": ngettext_lazy("%(count)d day", "%(count)d days", "count"),
    "hour": ngettext_lazy("%(count)d hour", "%(count)d hours", "count"),
    "minute": ngettext_lazy("%(count)d minute", "%(count)d minutes", "count"),
    "second": ngettext_lazy("%(count)d second", "%(count)d seconds", "count"),
}


class Clock(msgspec.Struct, frozen=True):
    kind: Kind = "none"
    seconds: int = 0
    """The length of a turn, unless it ends daily `at` a time in a `zone`."""
    at: time | None = None
    zone: str = "UTC"
    misses: int = 2
    """After this many missed turns in a row, a bot keeps the seat."""
    vacation_days: int = 0

    def allowance(self, opened: datetime) -> timedelta | None:
        """The time for a turn that opens at this moment."""
        if self.kind == "none":
            return None
        if self.at is None:
            return timedelta(seconds=self.seconds)
        zone = ZoneInfo(self.zone)
        today = opened.astimezone(zone).date()
        # Two times in one zone subtract as on the wall, which is wrong across a clock change.
        ends = (
            datetime.combine(today + timedelta(days), self.at, zone).astimezone(UTC)
            for days in count()
        )
        return next(end - opened for end in ends if end - opened >= SHORTEST_DAILY_TURN)


def clock_of(stored: Mapping[str, object]) -> Clock:
    return msgspec.convert(stored, Clock)


def kind_of(stored: Mapping[str, object]) -> Kind:
    return clock_of(stored).kind


def describe(stored: Mapping[str, object]) -> str:
    clock = clock_of(stored)
    if clock.kind == "none":
        return gettext("No clock")
    if clock.at is not None:
        return gettext("Daily at %(time)s (%(zone)s)") % {
            "time": f"{clock.at:%H:%M}",
            "zone": clock.zone.replace("_", " "),
        }
    return gettext("%(length)s a turn") % {"length": spell(clock.seconds)}


def spell(seconds: int) -> str:
    """In the largest unit that divides it, as in "36 hours"."""
    unit, size = next((unit, size) for unit, size in UNITS if seconds % size == 0)
    return _LENGTHS[unit] % {"count": seconds // size}
