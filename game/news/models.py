from django.db import models

from game.matches.models import Match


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
    # The game's own name for when it became known, such as "Turn 12".
    moment = models.TextField()
    topic = models.TextField()
    # It holds `{player}` and never a name, so a name that changes or goes does so here too.
    text = models.TextField()
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    hidden = models.BooleanField(default=False)
    published_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "news item"
        constraints = (
            models.UniqueConstraint(fields=("match", "step", "order"), name="news_is_stored_once"),
        )

    def __str__(self) -> str:
        return self.text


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
