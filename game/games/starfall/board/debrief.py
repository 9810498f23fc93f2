"""Starfall's debrief in words."""

from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from game.boards.phrases import Phrases
from game.games.starfall.board.phrases import title

DEBRIEF: Phrases = {
    "piece": lambda kind: gettext("Colony") if kind == "colony" else title(kind),
    "living_score": _("Score, for as long as an empire stands"),
    "settled": _("{player} settled %(star)s."),
    "lost_ships": ngettext_lazy(
        "{player} lost %(count)d ship at %(star)s.",
        "{player} lost %(count)d ships at %(star)s.",
        "count",
    ),
    "lost_colony": _("{player} lost the colony at %(star)s."),
    "fell": _("{player} lost %(star)s, and had no colony left."),
    "few_colonies": _(
        "Colonies numbered %(own).1f on average, against %(most).1f in the largest rival empire."
    ),
    "few_colonies_tip": _(
        "People do the research, and research is the score. Queue colony ships early."
    ),
    "idle_settlers": _("A colony ship waited at a star in %(count)d of %(turns)d turns."),
    "idle_settlers_tip": _(
        "Scout ahead, so that each has a marked star to go to on the turn that it is built."
    ),
    "unguarded": _("Colonies lost: %(lost)d, of which %(count)d had no warship on guard."),
    "unguarded_tip": _("Set a rally point at your border, so that new warships gather there."),
    "outweighed": _(
        "Battles against a costlier fleet, %(count)d of the %(battles)d fought, "
        "took %(ships)d ships."
    ),
    "outweighed_tip": _("Merge your fleets, and read the odds before you send one."),
    "guardians": ngettext_lazy(
        "The guardians destroyed %(count)d ship.",
        "The guardians destroyed %(count)d ships.",
        "count",
    ),
    "guardians_tip": _("Leave an ancient star until the odds are clearly yours."),
    "unused_supplies": _(
        "%(supplies)d supplies were left over, with a colony stimulated in "
        "%(count)d of %(turns)d turns."
    ),
    "unused_supplies_tip": _("Supplies do nothing in store. Stimulate your biggest colonies."),
}
