"""Kisarra's debrief in words."""

from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from game.boards.phrases import Phrases
from game.boards.wording import number
from game.games.kisarra.board.names import name_of


def _lost_units(**counts: int) -> str:
    names = (name_of(kind) + (f" ×{count}" if count > 1 else "") for kind, count in counts.items())
    return gettext("{player} lost: %(units)s.") % {"units": ", ".join(names)}


DEBRIEF: Phrases = {
    "piece": name_of,
    "lost_units": _lost_units,
    "few_frags": ngettext_lazy(
        "%(kg)d kg were collected, but the score stopped at %(frags)d frag.",
        "%(kg)d kg were collected, but the score stopped at %(frags)d frags.",
        "frags",
    ),
    "few_frags_tip": _(
        "Only the lower of the two counts. Spend the spare Betirium on an army, and hunt early, "
        "while a frag is worth most."
    ),
    "little_betirium": ngettext_lazy(
        "%(frags)d frag was earned, but the score stopped at %(kg)d kg.",
        "%(frags)d frags were earned, but the score stopped at %(kg)d kg.",
        "frags",
    ),
    "little_betirium_tip": _(
        "Only the lower of the two counts, and what you spend on units is not collected. With "
        "frags in hand, stop building and dig."
    ),
    "idle_harvesters": _("Harvesters stood idle for %(percent)d%% of their time."),
    "idle_harvesters_tip": _(
        "Give each a zone as it arrives, and move the zone when its sand is dug out."
    ),
    "harvesters_lost": ngettext_lazy(
        "%(count)d Harvester was destroyed.", "%(count)d Harvesters were destroyed.", "count"
    ),
    "harvesters_lost_tip": _(
        "Each one feeds a rival's frags and starves your stock. Keep a gun by the field that "
        "they dig."
    ),
    "few_harvesters": lambda own, most: (
        gettext("Harvesters numbered %(own)s on average, against a rival's %(most)s.")
        % {"own": number(own, 1), "most": number(most, 1)}
    ),
    "few_harvesters_tip": _("An early Harvester has the most turns in which to pay for itself."),
    "unarmed": ngettext_lazy(
        "There was no armed unit in %(count)d of %(turns)d turn.",
        "There was no armed unit in %(count)d of %(turns)d turns.",
        "turns",
    ),
    "unarmed_tip": _("With no frags the score is 0. Research a weapon sooner."),
    "stranded": ngettext_lazy(
        "A unit ran out of supplies %(count)d time.",
        "Units ran out of supplies %(count)d times.",
        "count",
    ),
    "stranded_tip": _("Send a Supply Truck with the army, or put a depot on its way."),
    "own_shells": ngettext_lazy(
        "%(count)d unit fell to its own side's shells.",
        "%(count)d units fell to their own side's shells.",
        "count",
    ),
    "own_shells_tip": _("Shells scatter. Keep your other units away from what Artillery aims at."),
    "shelled": _("Enemy shells dealt %(count)d of the %(lost)d losses."),
    "shelled_tip": _("Artillery is frail and cannot fire at close range. Rush it with Buggies."),
    "costly_fights": _(
        "Units worth %(kg)d kg were lost. The most that a rival lost was %(theirs)d kg."
    ),
    "costly_fights_tip": _("Scout before you attack, and arrive together, not one by one."),
}
