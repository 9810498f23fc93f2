"""A competition, its entries and its fixtures."""

import uuid
from datetime import timedelta

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from game.clubs.models.clubs import Club
from game.games import ruleset_for
from game.matches.models import BOT_NAMES, LEVEL_CHOICES, LONGEST_TITLE, Match

FORMATS = {
    "round_robin": gettext_lazy("Round robin"),
    "double_round_robin": gettext_lazy("Round robin, twice"),
    "swiss": gettext_lazy("Swiss"),
    "knockout": gettext_lazy("Knockout"),
}
RESULTS = {"first": "1–0", "second": "0–1", "draw": "½–½", "neither": "0–0"}
MOST_ENTRANTS, MOST_IN_A_ROUND_ROBIN = 256, 32
LONGEST_REASON = 200


def check_places(format_: str, places: int) -> None:
    if format_.endswith("round_robin") and places > MOST_IN_A_ROUND_ROBIN:
        refusal = gettext("A round robin has at most %(most)d places. Swiss takes more.")
        raise ValidationError({"places": refusal % {"most": MOST_IN_A_ROUND_ROBIN}})


class Event(models.Model):
    """What a series hands on to each of its competitions."""

    name = models.CharField(max_length=LONGEST_TITLE)
    game = models.CharField(max_length=20)
    format = models.CharField(max_length=20, choices=FORMATS)
    places = models.PositiveSmallIntegerField(
        validators=[MinValueValidator(2), MaxValueValidator(MOST_ENTRANTS)]
    )
    round_length = models.DurationField(
        null=True, blank=True, help_text="Matches that are not over by then end as they stand."
    )
    fill_with = models.CharField(
        "bots for empty places", max_length=10, choices=LEVEL_CHOICES, blank=True
    )

    class Meta:
        abstract = True

    def clean(self) -> None:
        check_places(self.format, self.places or 0)

    @property
    def game_title(self) -> str:
        return ruleset_for(self.game).title


class Series(Event):
    """A public event that an admin has made recur. It plays the settings of Play now."""

    next_at = models.DateTimeField("next start", help_text="In UTC.")
    every_days = models.PositiveSmallIntegerField(default=7, validators=[MinValueValidator(1)])
    turn_minutes = models.PositiveSmallIntegerField(
        "minutes a turn", default=1, validators=[MinValueValidator(1), MaxValueValidator(60)]
    )

    class Meta:
        verbose_name = "recurring event"

    def __str__(self) -> str:
        return self.name

    @property
    def interval(self) -> timedelta:
        return timedelta(days=self.every_days)


class Competition(Event):
    class Status(models.TextChoices):
        OPEN = "open", gettext_lazy("Open for entries")
        RUNNING = "running", gettext_lazy("Under way")
        FINISHED = "finished", gettext_lazy("Finished")
        CANCELLED = "cancelled", gettext_lazy("Cancelled")

    UNFINISHED = (Status.OPEN, Status.RUNNING)

    id = models.UUIDField(primary_key=True, editable=False)
    # Null for one that is open to the whole site.
    club = models.ForeignKey(
        Club, models.CASCADE, null=True, blank=True, related_name="competitions"
    )
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    series = models.ForeignKey(
        Series, models.SET_NULL, null=True, blank=True, related_name="events"
    )
    # With every default filled in.
    settings = models.JSONField()
    clock = models.JSONField()
    rated = models.BooleanField(default=False)
    # Without one, it starts when it is full or when an organizer says so.
    starts_at = models.DateTimeField(null=True, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN, db_index=True)
    # Before the start, the number that a Swiss organizer asked for, or 0.
    rounds = models.PositiveSmallIntegerField(default=0)
    round = models.PositiveSmallIntegerField(default=0)
    round_ends_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        """The admin's log keeps this for ever, so it is not the name."""
        return f"Competition {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("clubs:competition", args=[self.pk])


class Entry(models.Model):
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="entries")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="entries"
    )
    bot_level = models.CharField(max_length=10, choices=LEVEL_CHOICES, blank=True)
    seed = models.PositiveSmallIntegerField(default=0)
    withdrawn = models.BooleanField(default=False)
    # Set at the end. Place 1 is a trophy.
    place = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "entries"
        constraints = (
            models.UniqueConstraint(fields=("competition", "user"), name="entered_once"),
        )

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @property
    def name(self) -> str:
        if self.user:
            return self.user.shown_name
        if self.bot_level:
            return f"{BOT_NAMES[self.bot_level]} {self.seed + 1}"
        return gettext("Former player")


class Fixture(models.Model):
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="fixtures")
    round = models.PositiveSmallIntegerField()
    board = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    # Null for a bye.
    second = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    # The id that its match has or will have, so that it starts only one.
    match_key = models.UUIDField(default=uuid.uuid4)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="fixture")
    result = models.CharField(max_length=10, choices=RESULTS, blank=True)
    forfeit = models.BooleanField(default=False)

    class Meta:
        ordering = ("round", "board")
        constraints = (
            models.UniqueConstraint(fields=("competition", "round", "board"), name="paired_once"),
        )

    def __str__(self) -> str:
        return f"Fixture {self.pk}"


class Correction(models.Model):
    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="corrections")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    was = models.CharField(max_length=10, choices=RESULTS, blank=True)
    now = models.CharField(max_length=10, choices=RESULTS)
    reason = models.CharField(max_length=LONGEST_REASON, blank=True)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Correction {self.pk}"
