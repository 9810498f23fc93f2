"""Quantum bonuses in a player's words."""

from game.games.kisarra.rules.bonuses import share, useful_level
from game.quantum import BONUSES, Bonus, QuantumLevels, title_of

_EFFECTS: dict[Bonus, str] = {
    "nanotechnology": "Units cost {:.0%} less",
    "probe_weapons": "Weapons deal {:.0%} more damage",
    "probe_defenses": "Units take {:.0%} less damage",
    "planetary_shield": "Units take {:.0%} less damage from shells",
    "void_ecology": "Harvesters dig {:.0%} faster",
    "starlifting": "Harvesters carry {:.0%} more",
    "stargate": "Units drive {:.0%} faster",
}


def quantum_effect(bonus: Bonus, level: int) -> str:
    levels = {bonus: level}
    if not level:
        return "No effect"
    if bonus in _EFFECTS:
        return _EFFECTS[bonus].format(share(levels, bonus))
    count = useful_level(levels, bonus)
    return f"{count} more {'brainstorm takes' if count == 1 else 'brainstorms take'} one turn"


def bonuses_in_words(levels: QuantumLevels) -> list[tuple[str, str]]:
    return [
        (title_of(bonus), quantum_effect(bonus, levels[bonus]))
        for bonus in BONUSES
        if levels.get(bonus)
    ]
