import uuid

from django.conf import settings as site_settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from game.engine.ruleset import LEVELS

LEVEL_CHOICES = [(level, level.capitalize()) for level in LEVELS]
LONGEST_TITLE = 60
SPARRING = "sparring"
"""The level of a tutorial's bots, which follow the lesson's script."""


class Match(models.Model):
    class Status(models.TextChoices):
        RUNNING = "running"
        PAUSED = "paused"
        FINISHED = "finished"

    class Cut(models.TextChoices):
        RESIGNATION = "resignation"
        ORGANIZER = "organizer"
        ABANDONED = "abandoned"
        ADMIN = "admin"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=LONGEST_TITLE)
    game = models.CharField(max_length=20)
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
    tutorial = models.BooleanField(default=False)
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
    spectators = models.BooleanField("open to spectators", default=False)
    clock = models.JSONField(default=dict, blank=True)
    # While the clock is stopped there is no deadline, and `time_left` holds what it had to run.
    deadline = models.DateTimeField(null=True, blank=True, db_index=True)
    time_left = models.DurationField(null=True, blank=True)
    # The organizer's pause. The status PAUSED is that of a failed step.
    paused_at = models.DateTimeField(null=True, blank=True)
    # Set while everybody is away: the match ends then, unless somebody returns.
    abandon_at = models.DateTimeField(null=True, blank=True)
    # When a step last opened or closed, or somebody changed how the match is run.
    stirred_at = models.DateTimeField(default=timezone.now)
    # The number of its Amendment rows, which tells a cached view from a stale one.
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
        return reverse("matches:match", args=[self.pk])

    @property
    def is_over(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def has_failed(self) -> bool:
        return self.status == self.Status.PAUSED

    @property
    def is_paused(self) -> bool:
        return self.has_failed or self.paused_at is not None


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
    interruption = models.TextField(blank=True)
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


class Orders(models.Model):
    """One seat's orders for one step. A step waits for exactly the seats that have such a row."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="orders")
    step = models.PositiveIntegerField()
    # Null until first edited or sent: the draft is then the ruleset's default orders.
    data = models.BinaryField(null=True)
    revision = models.PositiveIntegerField(default=0)
    sent_at = models.DateTimeField(null=True)
    # The turn was closed over the player's head, and `data` is whatever they had saved.
    lapsed = models.BooleanField(default=False)
    by_bot = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "orders"
        constraints = (
            models.UniqueConstraint(fields=("seat", "step"), name="one_set_of_orders_per_step"),
        )
        indexes = (models.Index(fields=("seat",), condition=Q(sent_at=None), name="unsent_orders"),)

    def __str__(self) -> str:
        return f"Orders for step {self.step}"


class ShelvedDraft(models.Model):
    """A draft that undo or redo can bring back. The newest row is the top of its pile."""

    class Pile(models.TextChoices):
        UNDO = "undo"
        REDO = "redo"

    orders = models.ForeignKey(Orders, models.CASCADE, related_name="shelved")
    pile = models.CharField(max_length=4, choices=Pile)
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"Draft to {self.pile}"


class Rehearsal(models.Model):
    """A seat's latest request for a forecast, kept only until its page has had time to fetch it."""

    id = models.UUIDField(primary_key=True, editable=False)
    seat = models.OneToOneField(Seat, models.CASCADE)
    step = models.PositiveIntegerField()
    orders = models.BinaryField()
    reports = models.BinaryField(null=True)
    failed = models.BooleanField(default=False)
    asked_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Rehearsal of step {self.step}"


class Step(models.Model):
    """The state after a step. Number 0 holds the start. A row never changes."""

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


class Heartbeat(models.Model):
    """One row: when the clocks were last tended. A gap since then is downtime."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"
