"""The players' manual. Its words are in the templates, and every figure comes from the rules."""

from django.utils.translation import gettext

from game.boards.board import Context
from game.boards.wording import number
from game.games.kisarra.board.icons import icon_of
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.board.phrases import ROLES, needs_in_words
from game.games.kisarra.board.quantum import quantum_effect
from game.games.kisarra.board.right_click import WORTH_A_ZONE_KG
from game.games.kisarra.rules import condition, designs, measures, opening, orders, projects, shells
from game.games.kisarra.rules.designs import KINDS, TYPE_OF, Kind, Stats, catalogue
from game.games.kisarra.rules.engineering import MAX_UNITS
from game.games.kisarra.rules.minds import (
    aiming,
    buggy,
    danger,
    prospecting,
    refills,
    sources,
    trucks,
)
from game.games.kisarra.rules.projects import BASIC, PROJECTS, REVEALS
from game.games.kisarra.rules.regrowth import REGROWTH_TURNS
from game.games.kisarra.rules.rehearsal import REHEARSED_TURNS
from game.games.kisarra.rules.scoring import frag_factor
from game.games.kisarra.rules.settings import Settings
from game.games.kisarra.rules.ticks import combat, feeding, upkeep
from game.quantum import BONUSES, HIGHEST_LEVEL, title_of

_USUAL = Settings()
_TICK_MINUTES = 60 / measures.TICKS_PER_HOUR

_FIGURES = {
    "cell_km": measures.CELL_KM,
    "turn_hours": measures.HOURS_PER_TURN,
    "income_kg": opening.INCOME_KG,
    "starting_harvesters": opening.STARTING_HARVESTERS,
    "sight_km": _USUAL.default_sight_range,
    "empty_sight_km": designs.EMPTY_SIGHT_KM,
    "supplies_per_kg": _USUAL.supplies_per_betirium,
    "supplies_per_hour": condition.SUPPLIES_PER_HOUR,
    "depot_repair_factor": upkeep.DEPOT_REPAIR_FACTOR,
    "refill_km": sources.REFILL_RANGE_KM,
    "feed_km": feeding.FEED_RANGE_KM,
    "truck_reserve": trucks.TRUCK_RESERVE,
    "unload_kg": prospecting.UNLOAD_KG_PER_HOUR,
    "regrowth_turns": REGROWTH_TURNS,
    "aim_minutes": combat.AIM_TICKS * _TICK_MINUTES,
    "reload_minutes": combat.RELOAD_TICKS * _TICK_MINUTES,
    "load_hours": shells.LOAD_TICKS / measures.TICKS_PER_HOUR,
    "buggy_shots": buggy.FIRE_CHANCE * measures.TICKS_PER_HOUR,
    "long_drive_hours": buggy.LONG_DRIVE_HOURS,
    "deadline_factor": buggy.DEADLINE_FACTOR,
    "suppress_degrees": 2 * aiming.SUPPRESS_HALF_ANGLE,
    "shell_danger_km": danger.SHELL_DANGER_KM,
    "worth_a_zone_kg": WORTH_A_ZONE_KG,
    "most_zones": orders.MAX_ZONES,
    "zone_corners": orders.MAX_ZONE_POINTS,
    "most_units": MAX_UNITS,
    "rehearsed_turns": REHEARSED_TURNS,
    "route_points": orders.MAX_ROUTE_POINTS,
    "quick_brainstorms": projects.QUICK_BRAINSTORMS,
    "quick_projects": projects.QUICK_ADVANCED_PROJECTS,
    "usual_turns": _USUAL.turns,
}
_SHARES = {
    "dig": designs.DIG_SHARE_PER_HOUR,
    "friendly_harm": aiming.TOLERATED_FRIENDLY_SHARE,
    "top_up": refills.TOP_UP_BELOW,
    "hit_moving": combat.MOVING_HIT_CHANCE,
    "hit_still": 2 * combat.MOVING_HIT_CHANCE,
    "full_speed": condition.FULL_SPEED_ABOVE,
    "slowest": round(condition.SLOWEST_SHARE, 2),
    "repair_limit": condition.REPAIR_UP_TO,
    "repair_rate": upkeep.REPAIR_SHARE_PER_HOUR,
    "repair_price": upkeep.REPAIR_PRICE_SHARE,
    "roll": designs.ROLL_SPREAD,
    "weakest_prototype": designs.PROTOTYPE_SHARE[0],
}


def context() -> Context:
    base = catalogue(_USUAL.default_sight_range)
    quarters = (1, *(_USUAL.turns * quarter // 4 for quarter in (1, 2, 3, 4)))
    return {
        "figure": {name: number(figure, None) for name, figure in _FIGURES.items()},
        "share": {name: f"{number(share * 100, None)}%" for name, share in _SHARES.items()},
        "frag_factors": [(turn, frag_factor(_USUAL, turn)) for turn in quarters],
        "types": [_type(kind, base) for kind in KINDS if TYPE_OF[kind] == kind],
        "orders": [
            {
                "command": command,
                "takers": [name_of(kind) for kind in orders.ORDERS_OF_TYPE if command.suits(kind)],
            }
            for key, command in COMMANDS.items()
            if key == command.kind
        ],
        "bonuses": [
            (
                gettext(title_of(bonus)),
                quantum_effect(bonus, 1),
                quantum_effect(bonus, HIGHEST_LEVEL),
            )
            for bonus in BONUSES
        ],
        "projects": [
            {
                "name": name_of(project),
                "needs": needs_in_words(project),
                "quick": project in BASIC,
                "revealed": project in REVEALS.values(),
            }
            for project in PROJECTS
        ],
    }


def _type(type_: Kind, base: dict[Kind, Stats]) -> Context:
    return {
        "key": type_,
        "name": name_of(type_),
        "role": ROLES[type_],
        "stats": base[type_],
        "icon": icon_of(type_, 0),
        "commands": [c for key, c in COMMANDS.items() if key == c.kind and c.suits(type_)],
        "kinds": [
            {"key": kind, "name": name_of(kind), "icon": icon_of(kind, 0), "stats": base[kind]}
            for kind in KINDS
            if TYPE_OF[kind] == type_
        ],
    }
