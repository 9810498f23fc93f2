"""Rows name accounts and not seats, so a substitute inherits nobody's private talk."""

from django.conf import settings
from django.db import models

LONGEST_MESSAGE = 500
LONGEST_REASON = 200
TEAM = "team"
"""Stands for the writer's team, where an addressee is asked for."""


class Message(models.Model):
    room = models.UUIDField(db_index=True)
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    # Null for the whole room, and for a team.
    recipient = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    to_team = models.BooleanField(default=False)
    # Those who were in the team when it was written.
    readers = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="+")
    text = models.CharField(max_length=LONGEST_MESSAGE)
    # A ping has a place on the map instead of a text.
    point = models.JSONField(null=True, blank=True)
    # The page draws one for each text, so that sending it twice posts it once.
    ticket = models.UUIDField()
    hidden = models.BooleanField(default=False)
    sent_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Message {self.pk}"


class ReadMark(models.Model):
    room = models.UUIDField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The id of the newest message read, which may since have been erased.
    up_to = models.BigIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("room", "user"), name="one_read_mark"),)

    def __str__(self) -> str:
        return f"Read up to message {self.up_to}"


class Mute(models.Model):
    """Holds in every room, and the muted player is not told."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    muted = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The two then neither invite each other nor are paired.
    blocks = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("user", "muted"), name="muted_once"),)

    def __str__(self) -> str:
        return f"Mute {self.pk}"


class BaseReport(models.Model):
    """A player's word to the admins, about a message or anything else that others made."""

    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=LONGEST_REASON, blank=True)
    resolved = models.BooleanField(default=False)
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Report(BaseReport):
    message = models.ForeignKey(Message, models.CASCADE, related_name="reports")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("message", "reporter"), name="reported_once"),
        )
