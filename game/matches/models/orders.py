"""Orders, the drafts that led to them, and their rehearsals."""

from django.db import models
from django.db.models import Q

from game.matches.models.seats import Seat


class Orders(models.Model):
    """One seat's orders for one step. A step waits for exactly the seats that have such a row."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="orders")
    step = models.PositiveIntegerField()
    # Null until first edited or sent: the draft is then the ruleset's default orders.
    data = models.BinaryField(null=True)
    revision = models.PositiveIntegerField(default=0)
    # The mark that a page gave its latest change, so that it can ask again after a lost answer.
    ticket = models.CharField(max_length=16, blank=True)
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
