from typing import Any, NoReturn

from django.conf import settings
from django.db import models

from game.matches.models import FactField, Match, Seat
from game.quantum import BONUSES, title_of

LONGEST_REASON = 200


class LedgerError(Exception):
    """Something tried to change or remove an entry."""

    def __init__(self) -> None:
        super().__init__("Ledger entries are only ever added. Add one that corrects this one.")


class Wallet(models.Model):
    """It outlives a deleted account, so that no entry is ever removed."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="wallet"
    )
    balance = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return self.user.username if self.user else f"Closed wallet {self.pk}"


class Entries(models.QuerySet["Entry"]):
    def update(self, **fields: Any) -> NoReturn:
        raise LedgerError

    def delete(self) -> NoReturn:
        raise LedgerError

    def forget_reasons(self) -> None:
        """Only a deletion changes entries: what an admin wrote to a player goes with the player."""
        models.QuerySet.update(self.filter(kind=Entry.Kind.ADJUSTMENT), reason="")


class Entry(models.Model):
    class Kind(models.TextChoices):
        RANK = "rank"
        SURVIVAL = "survival"
        PURCHASE = "purchase"
        ADJUSTMENT = "adjustment"
        TRANSFER = "transfer"
        AWARD = "award"
        EMBLEM = "emblem"

    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="entries")
    kind = models.CharField(max_length=10, choices=Kind)
    amount = models.BigIntegerField()
    balance = models.PositiveBigIntegerField("balance after")
    # What an admin typed. Every other entry has a fact, and perhaps its reward's note.
    reason = models.CharField(max_length=LONGEST_REASON, blank=True)
    fact = FactField(blank=True)
    note = FactField(blank=True)
    # What a purchase bought. An account's levels are stored nowhere else.
    bonus = models.CharField(
        max_length=20, blank=True, choices=[(bonus, title_of(bonus)) for bonus in BONUSES]
    )
    level = models.PositiveSmallIntegerField(null=True, blank=True)
    # Names the form that an adjustment came from, so that sending it twice adds one entry.
    form_key = models.UUIDField(null=True, unique=True, editable=False)
    added_at = models.DateTimeField(auto_now_add=True)

    objects = Entries.as_manager()

    class Meta:
        verbose_name = "ledger entry"
        verbose_name_plural = "ledger entries"
        base_manager_name = "objects"
        constraints = (
            models.UniqueConstraint(
                fields=("wallet", "bonus", "level"), name="each_level_is_bought_once"
            ),
        )

    def __str__(self) -> str:
        """The admin's log keeps this for ever, so it leaves out the reason."""
        return f"Entry {self.pk}"

    def save(self, **options: Any) -> None:
        if self.pk is not None:
            raise LedgerError
        super().save(**options)

    def delete(self, *args: Any, **options: Any) -> NoReturn:
        raise LedgerError


class Unsettled(models.Model):
    """A finished match that has yet to pay. Settling it removes the row."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Unsettled match {self.pk}"


class Reward(models.Model):
    """What a finished match brought one person, even if that was nothing."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="reward")
    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="rewards")
    earned_at = models.DateTimeField()
    qubits = models.PositiveIntegerField(default=0)
    # Why the qubits are fewer than the place alone would pay.
    note = FactField(blank=True)
    # Null unless the match was endless.
    waves = models.PositiveIntegerField(null=True, blank=True)
    rating = models.IntegerField(null=True, blank=True)
    rating_change = models.IntegerField(null=True, blank=True)
    # Why a rated match left the rating alone.
    rating_note = FactField(blank=True)

    class Meta:
        indexes = (models.Index(fields=("wallet", "earned_at"), name="rewards_by_time"),)

    def __str__(self) -> str:
        return f"Reward of {self.qubits}"


class Award(models.Model):
    """Something that pays once: a medal, a first win on the ladder, or an achievement."""

    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="awards")
    key = models.CharField(max_length=120)
    fact = FactField()
    qubits = models.PositiveIntegerField()
    # Where it was earned.
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="awards")
    earned_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("wallet", "key"), name="each_award_is_earned_once"),
        )

    def __str__(self) -> str:
        return self.key


class Emblem(models.Model):
    """One that has been bought. The account says which it wears."""

    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="emblems")
    key = models.CharField(max_length=20)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("wallet", "key"), name="each_emblem_is_bought_once"),
        )

    def __str__(self) -> str:
        return self.key


class BestRun(models.Model):
    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="best_runs")
    game = models.CharField(max_length=20)
    waves = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("wallet", "game"), name="one_best_run_per_game"),
        )

    def __str__(self) -> str:
        return f"Best run of {self.waves}"


class Rating(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings")
    game = models.CharField(max_length=20)
    mu = models.FloatField()
    sigma = models.FloatField()
    points = models.IntegerField()
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("user", "game"), name="one_rating_per_game"),
        )
        indexes = (models.Index(fields=("game", "-points"), name="leaderboard"),)

    def __str__(self) -> str:
        return f"Rating of {self.points}"
