"""What is wrong with a drawn map, and how fair it is."""

import math
from typing import Any

from django.utils.translation import gettext, ngettext

from game.boards.editing import Comparison, Inspection, Problem
from game.boards.wording import number
from game.games.kisarra.rules import fairness
from game.games.kisarra.rules.mapfile import bases_of, cut_off_from, read_layout
from game.games.kisarra.rules.settings import SEATS, Settings


def inspect(file: Any) -> Inspection:
    layout = read_layout(file)
    bases = bases_of(layout.rows)
    if len(bases) not in SEATS:
        text = gettext("A map needs %(fewest)d to %(most)d bases, and this one has %(count)d.")
        figures = {"fewest": SEATS[0], "most": SEATS[-1], "count": len(bases)}
        return Inspection([Problem(text % figures, bases[SEATS[-1] :][:50])])
    if apart := min((cut_off_from(base, layout.rows) for base in bases), key=len):
        text = ngettext(
            "Mountains cut base %(numbers)s off from the rest.",
            "Mountains cut bases %(numbers)s off from the rest.",
            len(apart),
        )
        numbers = ", ".join(str(bases.index(base) + 1) for base in apart)
        return Inspection([Problem(text % {"numbers": numbers}, apart)])
    return Inspection([], [_compared(share) for share in fairness.measure(layout)])


def _compared(share: fairness.Share) -> Comparison:
    label, help_text, scale = {
        "home": (
            gettext("Regrowth"),
            gettext("The kg of regrowing Betirium that lie nearest to the base."),
            Settings().richness,
        ),
        "rival": (gettext("To a rival"), gettext("The km by road to the nearest other base."), 1),
        "ground": (gettext("Ground"), gettext("The cells of sand that lie nearest to it."), 1),
    }[share.name]
    if math.isinf(share.ratio):
        verdict = gettext("A base has none.")
    else:
        verdict = gettext("The most is %(over)d%% above the least. Up to %(fair)d%% is fair.") % {
            "over": round(100 * (share.ratio - 1)),
            "fair": round(100 * (share.fair_ratio - 1)),
        }
    values = [number(value * scale, grouped=True) for value in share.by_base]
    return Comparison(label, help_text, values, share.ratio <= share.fair_ratio, verdict)
