"""A match that is played as a mission."""

from django.db import models

from game.matches.models.match import Match


class Attempt(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="attempt")
    # A copy, so that a later change to the mission leaves this match alone.
    mission = models.JSONField()
    progress = models.JSONField(null=True)
    # These three repeat `progress`, for scoreboards to sort by.
    medal = models.PositiveSmallIntegerField(default=0)
    score = models.BigIntegerField(default=0)
    turns = models.PositiveIntegerField(default=0)
    ranked = models.BooleanField("counts on a scoreboard", default=False)

    def __str__(self) -> str:
        return f"Attempt {self.pk}"
