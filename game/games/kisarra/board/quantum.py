"""Quantum bonuses in a player's words."""

from django.utils.functional import Promise
from django.utils.translation import gettext, gettext_lazy, ngettext

from game.boards.wording import percent
from game.games.kisarra.rules.bonuses import share, useful_level
from game.quantum import BONUSES, Bonus, QuantumLevels, title_of

_EFFECTS: dict[Bonus, Promise] = {
    "nanotechnology": gettext_lazy("Units cost %(share)s less"),
    "probe_weapons": gettext_lazy("Weapons deal %(share)s more damage"),
    "probe_defenses": gettext_lazy("Units take %(share)s less damage"),
    "planetary_shield": gettext_lazy("Units take %(share)s less damage from shells"),
    "void_ecology": gettext_lazy("Harvesters dig %(share)s faster"),
    "starlifting": gettext_lazy("Harvesters carry %(share)s more"),
    "stargate": gettext_lazy("Units drive %(share)s faster"),
}


def quantum_effect(bonus: Bonus, level: int) -> str:
    levels = {bonus: level}
    if not level:
        return gettext("No effect")
    if bonus in _EFFECTS:
        return str(_EFFECTS[bonus]) % {"share": percent(share(levels, bonus))}
    count = useful_level(levels, bonus)
    return ngettext(
        "%(count)d more brainstorm takes one turn",
        "%(count)d more brainstorms take one turn",
        count,
    ) % {"count": count}


def bonuses_in_words(levels: QuantumLevels) -> list[tuple[str, str]]:
    return [
        (gettext(title_of(bonus)), quantum_effect(bonus, levels[bonus]))
        for bonus in BONUSES
        if levels.get(bonus)
    ]
