"""What a match of Starfall can earn. The counts are those of `rules.debrief`."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from game.boards.achievements import Achievement
from game.games.starfall.rules.view import View

ACHIEVEMENTS: Sequence[Achievement[View]] = (
    Achievement(
        "change-of-flag",
        _("Change of flag"),
        _("Take or destroy three colonies in one game."),
        lambda tally: tally.destroyed["colony"] >= 3,
    ),
    Achievement(
        "unbroken",
        _("Unbroken"),
        _("Win after five battles, without losing a colony."),
        lambda tally: tally.won and tally.own["battles"] >= 5 and not tally.lost["colony"],
    ),
    Achievement(
        "built-tall",
        _("Built tall"),
        _("Win with fewer colonies than a rival, on average."),
        lambda tally: tally.won and tally.own["colonies"] < tally.own["rival_colonies"],
    ),
    Achievement(
        "big-game",
        _("Big game"),
        _("Destroy five battleships in one game, and lose fewer."),
        lambda tally: tally.destroyed["battleship"] >= max(5, tally.lost["battleship"] + 1),
    ),
    Achievement(
        "closed-frontier",
        _("Closed frontier"),
        _("Destroy a colony ship before it settles."),
        lambda tally: tally.destroyed["colony_ship"] >= 1,
    ),
)
