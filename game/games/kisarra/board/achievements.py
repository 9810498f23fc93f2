"""What a match of Kisarra can earn. The counts are those of `rules.debrief`."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext_lazy as _

from game.boards.achievements import Achievement, Tally
from game.games.kisarra.rules.designs import ARMED, HARVESTERS, TRUCKS, kinds_of
from game.games.kisarra.rules.view import View


def _destroyed(tally: Tally[View], kinds: Iterable[str]) -> int:
    return sum(tally.destroyed[kind] for kind in kinds)


def _is_balanced(tally: Tally[View]) -> bool:
    me = tally.view.me
    return me is not None and 0 < max(me.collected, me.frags) <= 1.05 * min(me.collected, me.frags)


def _had_only_buggies(tally: Tally[View]) -> bool:
    heavy = ARMED - kinds_of("patrol_buggy")
    kinds = {*tally.lost, *(unit.kind for unit in tally.view.own_units.values())}
    return heavy.isdisjoint(kinds)


ACHIEVEMENTS: Sequence[Achievement[View]] = (
    Achievement(
        "balanced-books",
        _("Balanced books"),
        # xgettext: no-python-format
        _("Win with Betirium and frags within 5% of each other."),
        lambda tally: tally.won and _is_balanced(tally),
    ),
    Achievement(
        "lean-harvest",
        _("Lean harvest"),
        _("Destroy five Harvesters in one match."),
        lambda tally: _destroyed(tally, HARVESTERS) >= 5,
    ),
    Achievement(
        "cut-the-line",
        _("Cut the line"),
        _("Destroy two trucks or depots in one match."),
        lambda tally: _destroyed(tally, {*TRUCKS, "depot"}) >= 2,
    ),
    Achievement(
        "distant-thunder",
        _("Distant thunder"),
        _("Destroy three units with shells in a duel."),
        lambda tally: tally.against("lost_to_shells") >= 3,
    ),
    Achievement(
        "quartermaster",
        _("Quartermaster"),
        _("Win, destroying ten units, with none of yours ever out of supplies."),
        lambda tally: tally.won and tally.destroyed.total() >= 10 and not tally.own["strandings"],
    ),
    Achievement(
        "light-cavalry",
        _("Light cavalry"),
        _("Win with no weapon heavier than a Patrol Buggy."),
        lambda tally: tally.won and _had_only_buggies(tally),
    ),
    Achievement(
        "safe-fields",
        _("Safe fields"),
        _("Win without losing a Harvester, in a match that cost you five other units."),
        lambda tally: tally.won and tally.lost.total() >= 5 and not tally.own["harvesters_lost"],
    ),
)
