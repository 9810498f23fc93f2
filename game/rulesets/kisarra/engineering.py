"""Building and research: paid and worked at the start of a turn, delivered at its end."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from game.rulesets.kisarra.bonuses import improved
from game.rulesets.kisarra.commissioning import arrive
from game.rulesets.kisarra.designs import KINDS, Kind, Stats, roll_design, roll_prototype
from game.rulesets.kisarra.measures import EPSILON
from game.rulesets.kisarra.orders import Orders
from game.rulesets.kisarra.projects import DESIGN_OF
from game.rulesets.kisarra.report import Note
from game.rulesets.kisarra.research import work_on
from game.rulesets.kisarra.state import State, Unit


class Workshop(Struct):
    """One seat's engineering in one turn."""

    seat: int
    rng: Random
    built: list[Kind] = []
    designed: dict[Kind, Stats] = {}
    """As rolled, before quantum bonuses."""
    notes: list[Note] = []


def build_cost(build: Mapping[Kind, int], designs: Mapping[Kind, Stats]) -> float:
    return sum(designs[kind].cost * count for kind, count in build.items() if count)


def start_work(state: State, seat: int, orders: Orders, rng: Random) -> Workshop:
    player, workshop = state.players[seat], Workshop(seat, rng)
    cost = build_cost(orders.build, player.designs)
    if cost <= player.stock + EPSILON:
        player.stock = max(0.0, player.stock - cost)
        workshop.built = [kind for kind in KINDS for _ in range(orders.build.get(kind, 0))]
    else:
        workshop.notes.append(Note("build_unaffordable"))
    if orders.research_queue is not None:
        player.research.queue = list(dict.fromkeys(orders.research_queue))
    workshop.notes += work_on(player, orders.research, state.settings.tree, rng)
    for project in player.research.completed:
        if (kind := DESIGN_OF.get(project)) and kind not in player.designs:
            workshop.designed[kind] = roll_design(kind, state.catalogue[kind], rng)
            player.designs[kind] = improved(workshop.designed[kind], player.quantum)
    return workshop


def deliver(state: State, workshop: Workshop) -> list[Unit]:
    seat, rng = workshop.seat, workshop.rng
    player = state.players[seat]
    units = [arrive(state, seat, kind, player.designs[kind], rng) for kind in workshop.built]
    for kind, design in workshop.designed.items():
        stats = improved(roll_prototype(kind, design, rng), player.quantum)
        prototype = arrive(state, seat, kind, stats, rng)
        prototype.prototype = True
        units.append(prototype)
    return units
