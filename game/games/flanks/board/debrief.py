"""The debrief of Three Flanks in words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from game.boards.phrases import Phrases

_ARMS = {"infantry": _("Infantry"), "helicopters": _("Helicopters"), "armor": _("Armor")}

DEBRIEF: Phrases = {
    "piece": lambda kind: str(_ARMS[kind]),
    "points": _("Points"),
    "took_home": _("{player} took the enemy headquarters."),
    "took_town": _("{player} took the town %(region)s."),
    "won_battle": _(
        "{player} won the battle of %(region)s, losing %(own)d to the enemy's %(other)d."
    ),
    "home_fell": ngettext_lazy(
        "The headquarters fell in turn %(turn)d, with %(count)d unit in it.",
        "The headquarters fell in turn %(turn)d, with %(count)d units in it.",
        "count",
    ),
    "home_fell_tip": _("No lead in points survives that. Keep a reserve within a march of home."),
    "few_towns": _("Towns held: %(own).1f on average, against %(other).1f."),
    "few_towns_tip": _("Towns pay every turn. Race helicopters to them, and follow up to hold."),
    "outnumbered": _("Battles lost: %(defeats)d, of which %(count)d began with the weaker force."),
    "outnumbered_tip": _("Time your columns to arrive in the same turn, or stay out of reach."),
    "outflanked": _("Battles lost: %(defeats)d, of which %(count)d began with a flank left open."),
    "outflanked_tip": _(
        "A flank that faces nobody turns inward and hits harder. Leave one empty only to win "
        "quickly on another."
    ),
    "trapped": ngettext_lazy(
        "%(count)d unit survived its battle, and was lost for want of a way back.",
        "%(count)d units survived their battles, and were lost for want of a way back.",
        "count",
    ),
    "trapped_tip": _("Fight next to a region of your own, so that the beaten can fall back."),
    "stood_still": _("No march was ordered in %(count)d of %(turns)d turns."),
    "stood_still_tip": _("Every region pays. Even a few troops can take an empty one."),
}
