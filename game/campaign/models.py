from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.urls import reverse

DAILY = "daily"
# For whoever began just before midnight.
TIME_TO_FINISH = timedelta(minutes=30)


def today() -> date:
    return datetime.now(UTC).date()


class Challenge(models.Model):
    """One day's start. Its mission holds the seed, which is drawn at random and kept secret."""

    day = models.DateField(primary_key=True)
    game = models.CharField(max_length=20)
    mission = models.JSONField()

    def __str__(self) -> str:
        return f"Challenge of {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("campaign:day", args=[self.day])

    @property
    def key(self) -> str:
        return f"{DAILY}/{self.day}"

    @property
    def closes_at(self) -> datetime:
        return datetime.combine(self.day + timedelta(days=1), time(), UTC) + TIME_TO_FINISH
