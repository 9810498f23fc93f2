"""What a match of Three Flanks can earn. The counts are those of `rules.debrief`."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from game.boards.achievements import Achievement
from game.games.flanks.rules.regions import HEADQUARTERS
from game.games.flanks.rules.view import View

ACHIEVEMENTS: Sequence[Achievement[View]] = (
    Achievement(
        "checkmate",
        _("Checkmate"),
        _("Win by taking the enemy headquarters."),
        lambda tally: (
            tally.won and all(tally.view.owners[home] == tally.view.seat for home in HEADQUARTERS)
        ),
    ),
    Achievement(
        "no-way-back",
        _("No way back"),
        _("Destroy a beaten force that has nowhere to retreat."),
        lambda tally: tally.against("trapped") >= 1,
    ),
    Achievement(
        "better-deployed",
        _("Better deployed"),
        _("Win a battle without the stronger force."),
        lambda tally: tally.against("defeats") > tally.against("outnumbered"),
    ),
    Achievement(
        "undefeated",
        _("Undefeated"),
        _("Win three battles and the game, and lose no battle."),
        lambda tally: tally.won and tally.against("defeats") >= 3 and not tally.own["defeats"],
    ),
)
