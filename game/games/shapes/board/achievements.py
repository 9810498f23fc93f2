"""What a match of Shapes can earn. The counts are those of `rules.debrief`."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from game.boards.achievements import Achievement
from game.games.shapes.rules.state import View

ACHIEVEMENTS: Sequence[Achievement[View]] = (
    Achievement(
        "ringmaster",
        _("Ringmaster"),
        _("Capture by encircling, three times in one game."),
        lambda tally: tally.own["ringed"] >= 3,
    ),
    Achievement(
        "starved-out",
        _("Starved out"),
        _("Win a siege, and the game."),
        lambda tally: tally.won and tally.own["besieged"] >= 1,
    ),
    Achievement(
        "mind-your-step",
        _("Mind your step"),
        _("Catch two pieces in traps in a duel."),
        lambda tally: tally.against("lost_trapped") >= 2,
    ),
    Achievement(
        "combined-arms",
        _("Combined arms"),
        _("Hit with both artillery and a bomb in one game."),
        lambda tally: tally.own["shot"] >= 1 and tally.own["bombed"] >= 1,
    ),
)
