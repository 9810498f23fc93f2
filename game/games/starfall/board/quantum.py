"""What each quantum research does in Starfall, in words."""

from django.utils.translation import gettext

from game.boards.wording import number
from game.games.starfall.rules.abilities import (
    QUANTUM_BRANCH_FACTOR,
    QUANTUM_FACTOR,
    STARGATE_SPEED_PER_LEVEL,
    VOID_ECOLOGY_WEIGHT,
    capped_power,
)
from game.quantum import Bonus


def _times(factor: float) -> str:
    return "×" + number(float(format(factor, ".3g")), None)


def quantum_effect(bonus: Bonus, level: int) -> str:
    whole = _times(capped_power(QUANTUM_FACTOR, level))
    half = _times(capped_power(QUANTUM_FACTOR, VOID_ECOLOGY_WEIGHT * level))
    deep = _times(capped_power(QUANTUM_BRANCH_FACTOR, level))
    lanes = _times(1 + STARGATE_SPEED_PER_LEVEL * level)
    effects: dict[Bonus, str] = {
        "nanotechnology": gettext("Industry %(factor)s for each level of chemistry")
        % {"factor": deep},
        "probe_weapons": gettext("Damage dealt %(factor)s for each level of physics")
        % {"factor": deep},
        "probe_defenses": gettext("Defence %(factor)s for each level of mathematics")
        % {"factor": deep},
        "planetary_shield": gettext("Defence against bombardment %(factor)s") % {"factor": whole},
        "void_ecology": gettext("Colony limits and least growth %(factor)s") % {"factor": half},
        "starlifting": gettext("Factory limit and staffing %(factor)s") % {"factor": whole},
        "stargate": gettext(
            "Between colonies, range %(whole)s and the speed that physics adds %(lanes)s"
        )
        % {"whole": whole, "lanes": lanes},
        "quantum_computing": gettext("Research %(factor)s") % {"factor": whole},
    }
    return effects[bonus]
