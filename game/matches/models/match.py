"""A match, and the heartbeat of all matches' clocks."""

import uuid

from django.conf import settings as site_settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from game.accounts.mentions import MARK
from game.games import ruleset_for
from game.matches.models.titles import Titled

HOMEMADE = "made/"
"""The key of a player's own mission starts so, and its match is `named_by` its author."""


class Match(Titled):
    class Status(models.TextChoices):
        RUNNING = "running"
        PAUSED = "paused"
        FINISHED = "finished"

    class Cut(models.TextChoices):
        RESIGNATION = "resignation"
        ORGANIZER = "organizer"
        ABANDONED = "abandoned"
        ADMIN = "admin"
        COMPETITION = "competition"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # With every default filled in, so that a later release's defaults leave the match alone.
    settings = models.JSONField()
    seed = models.BigIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.RUNNING, db_index=True)
    # The open step, from 1; after the end, one more than the last.
    step = models.PositiveIntegerField(default=1)
    # The first step of the open turn. Only a sequential game's turn has more than one.
    turn_step = models.PositiveIntegerField(default=1)
    # A closed step has all its orders, and they can no longer change.
    closed = models.BooleanField(default=False)
    failure = models.TextField(blank=True)
    # Names the mission of its `attempt`, and is the same for all who try that one.
    mission = models.CharField(max_length=80, blank=True, db_index=True)
    # Until then, its replay is only for those who have finished the same mission.
    sealed_until = models.DateTimeField(null=True, blank=True)
    # It began from a position that its player could study, and so pays nothing.
    practice = models.BooleanField(default=False)
    organizer = models.ForeignKey(
        site_settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="organized",
    )
    # Whether its result may show in public lists.
    listed = models.BooleanField(default=False)
    rated = models.BooleanField(default=False)
    bonuses = models.BooleanField("quantum bonuses", default=False)
    # One person against bots of one level, on the settings of Play now and with no bonuses.
    ladder = models.BooleanField(default=False)
    spectators = models.BooleanField("open to spectators", default=False)
    # In turns. Above 0, spectators see everything that much later.
    spectator_delay = models.PositiveSmallIntegerField(default=0)
    # After an invitation-only table, only `audience` can be spectators.
    by_invitation = models.BooleanField(default=False)
    audience = models.ManyToManyField(site_settings.AUTH_USER_MODEL, blank=True, related_name="+")
    clock = models.JSONField(default=dict, blank=True)
    # While the clock is stopped there is no deadline, and `time_left` holds what it had to run.
    deadline = models.DateTimeField(null=True, blank=True, db_index=True)
    time_left = models.DurationField(null=True, blank=True)
    # The organizer's pause. The status PAUSED is that of a failed step.
    paused_at = models.DateTimeField(null=True, blank=True)
    # Set while everybody is away: the match ends then, unless somebody returns.
    abandon_at = models.DateTimeField(null=True, blank=True)
    # When a step last opened or closed, or somebody changed how the match is run.
    last_active_at = models.DateTimeField(default=timezone.now)
    # Counts its amendments and redactions, and so tells a cached view from a stale one.
    amended = models.PositiveIntegerField(default=0)
    # What ended the match before its rules did.
    cut_short = models.CharField(max_length=12, choices=Cut, blank=True)
    # Names the shared replay. The id will not do, because the lobby shows it as the table's.
    watch_key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    started_at = models.DateTimeField(auto_now_add=True)
    stepped_at = models.DateTimeField(auto_now_add=True, db_index=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("play:match", args=[self.pk])

    @property
    def name(self) -> str:
        if self.mission and self.typed_name and not self.named_by_id:
            return gettext(self.typed_name)
        if self.practice and not self.typed_name:
            return gettext("%(game)s practice") % {"game": ruleset_for(self.game).title}
        return super().name

    @property
    def is_homemade(self) -> bool:
        return self.mission.startswith(HOMEMADE)

    def mission_words(self, text: str) -> str:
        """A player's own are not translated, and go with their account."""
        if self.is_homemade:
            return text if self.named_by_id else text and MARK
        # gettext answers an empty text with its catalogue's header.
        return text and gettext(text)

    @property
    def is_over(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def has_failed(self) -> bool:
        return self.status == self.Status.PAUSED

    @property
    def is_paused(self) -> bool:
        return self.has_failed or self.paused_at is not None


class Heartbeat(models.Model):
    """One row: when the clocks were last tended. A gap since then is downtime."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"
