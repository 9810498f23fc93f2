"""A work is its author's draft. Everybody else gets its release, which an edit leaves alone."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.chat.models import BaseReport
from game.clubs.models import Club
from game.games import ruleset_for
from game.matches.models import LONGEST_TITLE
from game.matches.models.match import HOMEMADE

LONGEST_SUMMARY = 120


class Version(models.Model):
    title = models.CharField(max_length=LONGEST_TITLE)
    summary = models.CharField(max_length=LONGEST_SUMMARY, blank=True)
    # A map file's object, or a mission's.
    data = models.JSONField()
    seats = models.PositiveSmallIntegerField()
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True


class Work(Version):
    class Kind(models.TextChoices):
        MAP = "map", _("Map")
        MISSION = "mission", _("Mission")

    id = models.UUIDField(primary_key=True, editable=False)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="works")
    game = models.CharField(max_length=20)
    kind = models.CharField(max_length=10, choices=Kind)
    # That of the latest save, by which a repeat of it is told from another tab's.
    ticket = models.CharField(max_length=32, blank=True)
    saved_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Work {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("editor:work", args=[self.pk])

    @property
    def is_map(self) -> bool:
        return self.kind == self.Kind.MAP

    @property
    def game_title(self) -> str:
        return ruleset_for(self.game).title

    def mission_key(self, edition: str = "") -> str:
        """Names the matches of one edition. With none, all editions' keys start so."""
        return f"{HOMEMADE}{self.pk}/{edition}"


class Release(Version):
    """It outlasts being made private again, and so do its count, its reports and its hiding."""

    class Audience(models.TextChoices):
        PRIVATE = "private", _("Private")
        LINK = "link", _("Shared by link")
        CLUB = "club", _("Shared with a club")
        GALLERY = "gallery", _("In the gallery")

    work = models.OneToOneField(Work, models.CASCADE, primary_key=True, related_name="release")
    audience = models.CharField(max_length=10, choices=Audience, db_index=True)
    club = models.ForeignKey(Club, models.SET_NULL, null=True, blank=True, related_name="+")
    hidden = models.BooleanField(default=False)
    plays = models.PositiveIntegerField(default=0)
    shared_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "shared map or mission"
        verbose_name_plural = "shared maps and missions"

    def __str__(self) -> str:
        """The admin's log keeps this for ever, so it is not the title."""
        return f"Release {self.pk}"


class Report(BaseReport):
    release = models.ForeignKey(Release, models.CASCADE, related_name="reports")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("release", "reporter"), name="work_reported_once"),
        )


class Trial(models.Model):
    """A map's latest test with bots."""

    class Status(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    work = models.OneToOneField(Work, models.CASCADE, related_name="trial")
    map = models.JSONField()
    seed = models.BigIntegerField()
    matches = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.RUNNING, db_index=True)
    # Counts its jobs, so that one which is queued twice is done once.
    jobs_done = models.PositiveIntegerField(default=0)
    # Of the match under way, if one is.
    state = models.BinaryField(null=True)
    # For each match that is over, each base's rank and score.
    results = models.JSONField(default=list)
    worked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Trial {self.pk}"
