from django.db import models

from game.matches.models import FactField, Match


class Cursor(models.Model):
    """The last step whose news is stored. The row goes once a finished match is read through."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    step = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"News up to step {self.step}"


class Item(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="news")
    step = models.PositiveIntegerField()
    order = models.PositiveSmallIntegerField()
    # When it became known, in the game's own terms.
    period = FactField()
    topic = models.TextField()
    fact = FactField()
    # Whom it is about. A name is looked up when shown, so one that changes or goes does so here.
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    hidden = models.BooleanField(default=False)
    published_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "news item"
        constraints = (
            models.UniqueConstraint(fields=("match", "step", "order"), name="news_is_stored_once"),
        )

    def __str__(self) -> str:
        return f"News item {self.pk}"


class Bulletin(models.Model):
    """An item of the site's feed: a match's result, or one seat's new best run."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="bulletins")
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    waves = models.PositiveIntegerField("turns survived", null=True, blank=True)
    hidden = models.BooleanField(default=False)
    published_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "site feed item"

    def __str__(self) -> str:
        return "Result" if self.waves is None else "Survival record"
