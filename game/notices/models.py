from django.conf import settings
from django.db import models

from game.mail.models import Letter
from game.matches.models import Match


class Reminder(models.Model):
    """A mail that a player was sent about a turn."""

    class Kind(models.TextChoices):
        TURN = "turn"
        DEADLINE = "deadline"

    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    turn_step = models.PositiveIntegerField()
    sent_at = models.DateTimeField()
    # Set for as long as the mail waits for its server.
    letter = models.OneToOneField(Letter, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("match", "user", "turn_step", "kind"), name="reminded_once_a_turn"
            ),
        )

    def __str__(self) -> str:
        return f"Reminder of step {self.turn_step}"


class Announcement(models.Model):
    text = models.CharField(max_length=300, help_text="Plain text, shown at the top of every page.")
    ends_at = models.DateTimeField(
        null=True, blank=True, help_text="In UTC. Left empty, it shows until it is deleted."
    )
    # A changed announcement shows again to those who have dismissed it.
    posted_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.text
