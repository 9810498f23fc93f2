"""What has happened in a match, by its rules and from outside them."""

from django.conf import settings as site_settings
from django.db import models

from game.matches.models.match import Match


class Step(models.Model):
    """The state after a step. Number 0 holds the start. Only a redaction changes a row.

    Its data, and its reports', may be differences: read them through `selectors.history`.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="steps")
    number = models.PositiveIntegerField()
    state = models.BinaryField()
    # The report with no fog, in a game that has one. It is secret until the match is over.
    record = models.BinaryField(null=True)
    played_at = models.DateTimeField(auto_now_add=True)
    # For a step that a worker played: from its last orders to the worker, and then in the rules.
    queued_seconds = models.FloatField(null=True, blank=True)
    computed_seconds = models.FloatField(null=True, blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("match", "number"), name="each_step_is_played_once"),
        )

    def __str__(self) -> str:
        return f"Step {self.number}"


class Amendment(models.Model):
    """A change to the state between two steps. The newest is what `step` starts from."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="amendments")
    step = models.PositiveIntegerField()
    state = models.BinaryField()

    def __str__(self) -> str:
        return f"Amendment before step {self.step}"


class Report(models.Model):
    """What one viewer saw of a step."""

    step = models.ForeignKey(Step, models.CASCADE, related_name="reports")
    # A seat's number, or null for a spectator.
    viewer = models.PositiveSmallIntegerField(null=True)
    data = models.BinaryField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("step", "viewer"), name="one_report_per_viewer"),
        )

    def __str__(self) -> str:
        return f"Report for viewer {self.viewer}"


class LogEntry(models.Model):
    """Something done to a match from outside its game. It holds no names, only accounts."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="log")
    event = models.CharField(max_length=20)
    actor = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    subject = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    seat = models.PositiveSmallIntegerField(null=True)
    until = models.DateTimeField(null=True)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name_plural = "log entries"

    def __str__(self) -> str:
        return self.event


class Redaction(models.Model):
    """A deleted account's name, still to be taken out of what the match's players typed."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    user = models.ForeignKey(site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The row waits for the match to end, so it holds what recognises the name and not the name.
    digest = models.CharField(max_length=64)
    length = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"Redaction {self.pk}"
