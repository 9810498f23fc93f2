"""What a match of HotCiv can earn. The counts are those of `rules.debrief`."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from game.boards.achievements import Achievement
from game.games.hotciv.rules.view import View

ACHIEVEMENTS: Sequence[Achievement[View]] = (
    Achievement(
        "against-the-odds",
        _("Against the odds"),
        _("Win two attacks in one game with the odds against you."),
        lambda tally: tally.own["long_shots"] - tally.own["long_shots_lost"] >= 2,
    ),
    Achievement(
        "open-gates",
        _("Open gates"),
        _("Walk into a city that its owner left empty."),
        lambda tally: tally.against("empty_cities_lost") >= 1,
    ),
    Achievement(
        "stone-wall",
        _("Stone wall"),
        _("Beat off four attacks in one game."),
        lambda tally: tally.against("attacks") - tally.against("won_attacking") >= 4,
    ),
    Achievement(
        "founding-age",
        _("Founding age"),
        _("Found two cities, and win."),
        lambda tally: tally.won and tally.own["founded"] >= 2,
    ),
)
