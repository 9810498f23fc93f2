from datetime import timedelta
from typing import NamedTuple

from django.conf import settings as site_settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from game.matches.models import BOT_NAMES, LEVEL_CHOICES, Match, Titled

PACES = {"live": _("Live"), "correspondence": _("Correspondence"), "none": _("No clock")}


class Table(Titled):
    class Visibility(models.TextChoices):
        PUBLIC = "public", _("Public: listed in the lobby")
        UNLISTED = "unlisted", _("Unlisted: anyone with the link")
        INVITATION = "invitation", _("Invitation only")

    id = models.UUIDField(primary_key=True, editable=False)
    size = models.PositiveSmallIntegerField("seats")
    # With every default filled in, so that the match is the one that players agreed to join.
    settings = models.JSONField()
    # A map file's object that the host has seen. Without one, the match makes its own map.
    map = models.JSONField(null=True, blank=True)
    map_uploaded = models.BooleanField(default=False)
    host = models.ForeignKey(site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="tables")
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PUBLIC)
    rated = models.BooleanField(default=False)
    bonuses = models.BooleanField("quantum bonuses", default=False)
    spectators = models.BooleanField(default=False)
    spectator_delay = models.PositiveSmallIntegerField(default=0)
    clock = models.JSONField(default=dict, blank=True)
    starts_itself = models.BooleanField(default=False)
    # Those whom the host has removed. Only an invitation lets them back.
    barred = models.ManyToManyField(site_settings.AUTH_USER_MODEL, blank=True, related_name="+")
    # The finished match whose last position this table's match goes on from.
    follows = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="+")
    # The finished match whose results offer this table.
    offered_after = models.ForeignKey(
        Match, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    match = models.OneToOneField(Match, models.CASCADE, null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        """The admin's log keeps this for ever, so it is not the title."""
        return f"Table {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("lobby:table", args=[self.pk])


class Chair(models.Model):
    """A taken place at a table. It becomes the match's seat of the same number."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="chairs")
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="chairs"
    )
    bot_level = models.CharField(max_length=10, choices=LEVEL_CHOICES, blank=True)
    # As a seat's.
    fallen = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=("table", "number"), name="one_chair_per_number"),
            models.UniqueConstraint(fields=("table", "user"), name="one_chair_per_account"),
            models.CheckConstraint(
                condition=Q(user__isnull=False) ^ ~Q(bot_level=""), name="chair_has_one_player"
            ),
        )

    def __str__(self) -> str:
        person = self.user or self.fallen
        return person.shown_name if person else str(BOT_NAMES[self.bot_level])


class Invitation(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="invitations")
    user = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations"
    )
    # The chair that is meant for them, at a table that follows an earlier match.
    number = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=("table", "user"), name="one_invitation_per_account"),
        )

    def __str__(self) -> str:
        return f"Invitation for {self.user}"


class LastRules(models.Model):
    """What a host last chose for a table of one game, as the values of its forms."""

    user = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="last_rules"
    )
    game = models.CharField(max_length=20)
    values = models.JSONField()
    used_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("user", "game"), name="last_rules_once"),)

    def __str__(self) -> str:
        return f"Last rules {self.pk}"


class SearchClock(NamedTuple):
    clock: dict[str, object]
    lasts: timedelta
    to_confirm: timedelta


SEARCH_CLOCKS = {
    "minute": SearchClock(
        {"kind": "live", "seconds": 60}, timedelta(minutes=45), timedelta(minutes=1)
    ),
    "minutes": SearchClock(
        {"kind": "live", "seconds": 180}, timedelta(minutes=45), timedelta(minutes=1)
    ),
    "day": SearchClock(
        {"kind": "correspondence", "seconds": 86_400, "vacation_days": 7},
        timedelta(days=7),
        timedelta(days=1),
    ),
}


class Search(models.Model):
    """Somebody who looks for an opponent. Two that are paired share an `offer`."""

    user = models.OneToOneField(
        site_settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="search"
    )
    game = models.CharField(max_length=20)
    clock = models.CharField(max_length=10)
    rated = models.BooleanField(default=False)
    points = models.IntegerField()
    began_at = models.DateTimeField()
    # The id that their match will have.
    offer = models.UUIDField(null=True, blank=True, db_index=True)
    offer_ends_at = models.DateTimeField(null=True, blank=True)
    confirmed = models.BooleanField(default=False)
    # The row stays until the offer's end, to call its player to the match.
    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Search {self.pk}"

    @property
    def terms(self) -> SearchClock:
        return SEARCH_CLOCKS[self.clock]
