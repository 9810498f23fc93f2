"""Who holds each seat, and who held it before."""

from django.conf import settings as site_settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.matches.models.facts import FactField
from game.matches.models.match import Match

LEVEL_CHOICES = [
    ("easy", pgettext_lazy("a bot's level", "Easy")),
    ("normal", pgettext_lazy("a bot's level", "Normal")),
    ("hard", pgettext_lazy("a bot's level", "Hard")),
    ("expert", pgettext_lazy("a bot's level", "Expert")),
]
SPARRING = "sparring"
"""The level of a mission's rival that is no ordinary bot. The mission says how it plays."""
BOT_NAMES = {
    "easy": _("Easy bot"),
    "normal": _("Normal bot"),
    "hard": _("Hard bot"),
    "expert": _("Expert bot"),
    SPARRING: _("Rival"),
}


class Seat(models.Model):
    """With both an account and a bot's level, the bot is keeping the seat for that account."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="seats"
    )
    bot_level = models.CharField(
        max_length=10, choices=[*LEVEL_CHOICES, (SPARRING, "Sparring")], blank=True
    )
    # Whose side this was when it fell, in the match that this one goes on from.
    fallen = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # The index of its list in the match's setting `teams`. Null in a match without teams.
    team = models.PositiveSmallIntegerField(null=True, blank=True)
    saw_map = models.BooleanField("saw the map", default=False)
    resigned = models.BooleanField(default=False)
    # Eliminated or surrendered, by the game's own rules.
    out = models.BooleanField(default=False)
    # The step from which the account has held the seat: above 1 only for a substitute.
    since_step = models.PositiveIntegerField(default=1)
    missed_turns = models.PositiveSmallIntegerField(default=0)
    vacation_until = models.DateTimeField(null=True, blank=True)
    vacation_days_used = models.PositiveSmallIntegerField(default=0)
    # The secret in the link by which a substitute takes the seat.
    invitation = models.UUIDField(null=True, blank=True, unique=True, editable=False)
    # While above 0 the server ends the seat's turns. `interruption` says why it last stopped.
    turns_to_skip = models.PositiveSmallIntegerField(default=0)
    interruption = FactField(blank=True)
    rank = models.PositiveSmallIntegerField(null=True, blank=True)
    score = models.BigIntegerField(null=True, blank=True)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=("match", "number"), name="one_seat_per_number"),
            models.UniqueConstraint(fields=("match", "user"), name="one_seat_per_account"),
            models.CheckConstraint(
                condition=Q(user__isnull=False) | ~Q(bot_level=""), name="seat_has_a_player"
            ),
        )

    def __str__(self) -> str:
        return f"Seat {self.number}"

    def is_with(self, other: "Seat") -> bool:
        """It is the same seat of the match, or a partner."""
        return self.number == other.number or (self.team is not None and self.team == other.team)

    @property
    def is_playing(self) -> bool:
        """A person has the seat and a part in the game, though they may be away."""
        return self.user_id is not None and not self.resigned and not self.out

    @property
    def is_kept(self) -> bool:
        return self.is_playing and bool(self.bot_level)

    @property
    def is_present(self) -> bool:
        return self.is_playing and not self.bot_level


class Tenure(models.Model):
    """A seat that an account held from `first_step` and lost before `end_step` was played."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="tenures")
    user = models.ForeignKey(site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="tenures")
    first_step = models.PositiveIntegerField()
    end_step = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Tenure from step {self.first_step}"


class Candidacy(models.Model):
    """Somebody who has followed a seat's invitation, and waits for the players' objections."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="candidacy")
    user = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="candidacies"
    )
    until = models.DateTimeField()
    # The numbers of the seats whose players have agreed.
    agreed = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "candidacies"

    def __str__(self) -> str:
        return f"Candidacy {self.pk}"
