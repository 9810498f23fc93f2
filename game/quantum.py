"""The quantum researches that an account buys with qubits, and that a game may turn into bonuses.

They are the site's perks. A game that has them takes the setting `quantum`: a list of
`QuantumLevels`, by seat.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.engine.sentences import gettext_noop

Bonus = Literal[
    "nanotechnology",
    "probe_weapons",
    "probe_defenses",
    "planetary_shield",
    "void_ecology",
    "starlifting",
    "stargate",
    "quantum_computing",
]
BONUSES: tuple[Bonus, ...] = get_args(Bonus)

HIGHEST_LEVEL = 1000
QuantumLevels = dict[Bonus, Annotated[int, Meta(ge=0, le=HIGHEST_LEVEL)]]
"""A bonus that is left out has level 0."""

_TITLES = {
    "nanotechnology": gettext_noop("Nanotechnology"),
    "probe_weapons": gettext_noop("Probe weapons"),
    "probe_defenses": gettext_noop("Probe defenses"),
    "planetary_shield": gettext_noop("Planetary shield"),
    "void_ecology": gettext_noop("Void ecology"),
    "starlifting": gettext_noop("Starlifting"),
    "stargate": gettext_noop("Stargate"),
    "quantum_computing": gettext_noop("Quantum computing"),
}


def title_of(bonus: Bonus) -> str:
    return _TITLES[bonus]
