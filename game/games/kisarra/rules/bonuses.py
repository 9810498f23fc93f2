"""What a player's quantum levels do."""

from msgspec.structs import replace

from game.games.kisarra.rules.designs import DIG_SHARE_PER_HOUR, Stats
from game.quantum import Bonus, QuantumLevels

PERCENT_PER_LEVEL = 1
LAST_USEFUL_LEVEL = 10
LAST_USEFUL_COMPUTING_LEVEL = 4


def useful_level(levels: QuantumLevels, bonus: Bonus) -> int:
    last = LAST_USEFUL_COMPUTING_LEVEL if bonus == "quantum_computing" else LAST_USEFUL_LEVEL
    return min(levels.get(bonus, 0), last)


def share(levels: QuantumLevels, bonus: Bonus) -> float:
    return useful_level(levels, bonus) * PERCENT_PER_LEVEL / 100


def improved(stats: Stats, levels: QuantumLevels) -> Stats:
    """Applied once to a design or a prototype, after its roll."""
    factors = {
        "cost": 1 - share(levels, "nanotechnology"),
        "damage": 1 + share(levels, "probe_weapons"),
        "cargo_tank": 1 + share(levels, "starlifting"),
        "speed": 1 + share(levels, "stargate"),
    }
    figures = {name: round(getattr(stats, name) * factor, 6) for name, factor in factors.items()}
    return replace(stats, **figures)


def damage_taken(damage: float, levels: QuantumLevels, *, by_shell: bool) -> float:
    if not levels:
        return damage
    shield = share(levels, "planetary_shield") if by_shell else 0.0
    return damage * (1 - share(levels, "probe_defenses")) * (1 - shield)


def dig_share_per_hour(levels: QuantumLevels) -> float:
    return DIG_SHARE_PER_HOUR * (1 + share(levels, "void_ecology"))
