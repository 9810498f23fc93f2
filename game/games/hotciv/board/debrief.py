"""HotCiv's debrief in words."""

from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from game.boards.phrases import Phrases
from game.games.hotciv.board.phrases import (
    city_name,
    unit_name,
)


def _took_city(row: int, column: int) -> str:
    return gettext("{player} took %(city)s.") % {"city": city_name((row, column))}


def _founded(row: int, column: int) -> str:
    return gettext("{player} founded %(city)s.") % {"city": city_name((row, column))}


DEBRIEF: Phrases = {
    "piece": lambda kind: capfirst(unit_name(kind)),
    "attacks_won": _("Attacks won"),
    "cities": _("Cities held"),
    "cities_and_attacks": _("Cities held, plus attacks won"),
    "took_city": _took_city,
    "founded": _founded,
    "beat": lambda victor, fallen: (
        gettext("{player}'s %(victor)s beat the enemy %(fallen)s.")
        % {"victor": unit_name(victor), "fallen": unit_name(fallen)}
    ),
    "empty_cities": _("Cities lost: %(lost)d, of which %(count)d stood empty."),
    "empty_cities_tip": _("Anything can walk into an empty city. Leave an archer in each."),
    "long_shots": _("Attacks at worse than even odds: %(count)d, of which %(lost)d failed."),
    "long_shots_tip": _(
        "Each friend beside a unit adds to its strength, and hills and forests double it. "
        "Gather first."
    ),
    "struck_first": _("Enemy attacks killed %(lost)d units, and this side's killed %(won)d."),
    "struck_first_tip": _("Do not end a move beside a legion. Let the enemy step up to you."),
    "settlers_lost": ngettext_lazy(
        "%(count)d settler was killed.", "%(count)d settlers were killed.", "count"
    ),
    "settlers_lost_tip": _("A settler is the dearest unit. Found its city early, or escort it."),
    "few_cities": _("Cities founded: %(own)d, against %(other)d."),
    "few_cities_tip": _("Every city builds units of its own, so an early one pays all game."),
    "idle_units": _(
        "Units outside cities, and not fortified, left %(percent)d%% of their moves unused."
    ),
    "idle_units_tip": _("Bring them to the front, or to a city. Next unit (N) finds each one."),
}
