from django.db import models

from game.matches.models import Match


class Debrief(models.Model):
    """Worked out once, a few steps at a time, so that a long match holds up no other work."""

    class Status(models.TextChoices):
        DUE = "due"
        READY = "ready"
        FAILED = "failed"

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    status = models.CharField(max_length=6, choices=Status, default=Status.DUE, db_index=True)
    # The game's own analyst failed, so the debrief goes by the scores alone.
    general = models.BooleanField("from the scores alone", default=False)
    steps_read = models.PositiveIntegerField(default=0)
    # `findings.Notes` while it is due, and `findings.Conclusions` once it is ready.
    data = models.BinaryField(null=True)

    def __str__(self) -> str:
        return f"Debrief {self.pk}"
