"""The debrief of Shapes in words."""

from collections.abc import Callable

from django.utils.functional import Promise
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from game.boards.phrases import Phrases
from game.games.shapes.board.phrases import kind_name, square_name
from game.games.shapes.rules.pieces import Kind


def _on_a_square(phrase: Promise) -> Callable[..., str]:
    def say(row: int, column: int, kind: Kind = "base", **figures: int) -> str:
        return str(phrase) % {"at": square_name((row, column)), "piece": kind_name(kind), **figures}

    return say


DEBRIEF: Phrases = {
    "piece": lambda kind: capfirst(kind_name(kind)),
    "conquered": _on_a_square(_("{player} took the home base at %(at)s, and all that it ruled.")),
    "besieged": _on_a_square(_("{player} took the %(piece)s at %(at)s by siege.")),
    "founded": _on_a_square(_("{player} made a base at %(at)s.")),
    "attacked": _on_a_square(
        _("{player} attacked %(at)s, losing %(own)d to the enemy's %(other)d.")
    ),
    "wasted_points": ngettext_lazy(
        "%(count)d point was thrown away at the ends of turns.",
        "%(count)d points were thrown away at the ends of turns.",
        "count",
    ),
    "wasted_points_tip": _(
        "Only a few carry over. Spend the rest on troops before you end a turn."
    ),
    "few_bases": _("Bases made: %(own)d, against a rival's %(most)d."),
    "few_bases_tip": _("A base scores, and pays points every turn. Make the first ones early."),
    "long_shots": _("Attacks at worse than even odds: %(count)d, of which %(lost)d failed."),
    "long_shots_tip": _("Attack with a full group, or shoot the defenders down first."),
    "lost_to_sieges": ngettext_lazy(
        "%(count)d stronghold fell to a siege.", "%(count)d strongholds fell to sieges.", "count"
    ),
    "lost_to_sieges_tip": _(
        "A siege takes a turn to close. Keep troops by each base, to thin the besiegers in time."
    ),
    "lost_to_rings": ngettext_lazy(
        "%(count)d piece was captured by a ring.",
        "%(count)d pieces were captured by rings.",
        "count",
    ),
    "lost_to_rings_tip": _("A ring closes at once. Pull back from enemies on three sides."),
    "lost_to_traps": ngettext_lazy(
        "%(count)d piece was lost in a trap.", "%(count)d pieces were lost in traps.", "count"
    ),
    "lost_to_traps_tip": _("Traps are in plain sight. Go round, or spring one with a lone troop."),
    "lost_to_fire": ngettext_lazy(
        "%(count)d piece was shot or bombed.", "%(count)d pieces were shot or bombed.", "count"
    ),
    "lost_to_fire_tip": _("Shots need no dice. End your turn out of range, or attack the gun."),
}
