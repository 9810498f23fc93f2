"""Frozen time for tests of clocks."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from game.matches.models import Heartbeat

START = datetime(2027, 3, 1, 12, tzinfo=UTC)
LIVE = {"kind": "live", "seconds": 120, "misses": 2}
DAY_A_TURN = {"kind": "correspondence", "seconds": 86_400, "misses": 2, "vacation_days": 5}


class Time:
    def __init__(self, traveller, worker):
        self.traveller, self.worker = traveller, worker

    def wait(self, **span):
        """Time passes with the site up."""
        self.traveller.shift(timedelta(**span))
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})
        self.catch_up()

    def outage(self, **span):
        """Time passes with no worker running."""
        self.wait()
        self.traveller.shift(timedelta(**span))

    def catch_up(self):
        for task in ("matches.tend_clocks", "organizing.end_long_pauses", "matches.sweep"):
            self.worker.do((task, []))
        while self.worker.queue:
            self.worker.run_next()
