"""The title of a table or a match."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext

from game.engine.sentences import gettext_noop
from game.games import ruleset_for

LONGEST_TITLE = 60
QUICK_MATCH, FULL_GAME = gettext_noop("Quick match"), gettext_noop("Full game")


def default_title(name: str) -> str:
    return gettext("%(name)s's table") % {"name": name}


class Titled(models.Model):
    """A typed title is its author's, and goes when they do. Any other is made when shown."""

    typed_name = models.CharField(max_length=LONGEST_TITLE, blank=True)
    named_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    game = models.CharField(max_length=20)

    class Meta:
        abstract = True

    @property
    def name(self) -> str:
        if self.typed_name in (QUICK_MATCH, FULL_GAME):
            return gettext(self.typed_name)
        if self.typed_name:
            return self.typed_name
        if self.named_by:
            return default_title(self.named_by.username)
        return gettext("%(game)s table") % {"game": ruleset_for(self.game).title}
