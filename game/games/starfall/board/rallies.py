"""Where each colony sends its new ships, in the words that every panel uses."""

from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.rallying import rally_route
from game.games.starfall.rules.state import NEAREST


class Rally(NamedTuple):
    value: str
    label: str
    trouble: str = ""
    """Why the ships stay all the same."""


def rally_choices(empire: Empire) -> list[tuple[str, str]]:
    points = [(star, empire.sky[star].name) for star in empire.player.rally_points]
    return [
        ("", gettext("Stay where they are built")),
        (NEAREST, gettext("Nearest rally point")),
        *points,
    ]


def rally_of(empire: Empire, star: str) -> Rally:
    rally, points = empire.colonies[star].rally, empire.player.rally_points
    if rally is None:
        return Rally("", pgettext("of new ships", "Stay"))
    name = gettext("Nearest") if rally == NEAREST else empire.sky[rally].name
    # Every type of ship has the same range.
    if rally_route(empire.chart, star, rally, points, {"destroyer": 1.0}) is not None:
        return Rally(rally, name)
    if rally == NEAREST:
        trouble = (
            gettext("no rally point is within reach")
            if points
            else gettext("no star is a rally point")
        )
    else:
        trouble = (
            gettext("%(star)s is out of reach") % {"star": name}
            if rally in points
            else gettext("%(star)s is not a rally point") % {"star": name}
        )
    return Rally(rally, gettext("Stay: %(trouble)s") % {"trouble": trouble}, trouble)
