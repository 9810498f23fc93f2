"""Building and research: paid and worked at the start of a turn, delivered at its end."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.games.kisarra.rules.bonuses import improved
from game.games.kisarra.rules.commissioning import arrive
from game.games.kisarra.rules.designs import KINDS, Kind, Stats, roll_design, roll_prototype
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.projects import DESIGN_OF
from game.games.kisarra.rules.report import Note
from game.games.kisarra.rules.research import work_on
from game.games.kisarra.rules.state import State, Unit

MAX_UNITS = 400
"""A seat builds no more, which bounds the time that a turn takes. Prototypes always arrive."""


class Purchase(Struct, frozen=True):
    """What comes of a build order."""

    counts: dict[Kind, int]
    """As much of it as the limit of units leaves room for."""
    cost: float
    shortfall_kg: float
    """If there is any, nothing is built."""
    over_limit: int
    from_queue: tuple[Kind, ...] = ()
    """The head of the build queue, as far as the rest of the stock and the limit allow."""
    queue_cost: float = 0.0

    @property
    def paid(self) -> float:
        return self.queue_cost + (0.0 if self.shortfall_kg else self.cost)

    @property
    def built(self) -> list[Kind]:
        ordered = [kind for kind, count in self.counts.items() for _ in range(count)]
        return [*(() if self.shortfall_kg else ordered), *self.from_queue]


class Workshop(Struct):
    """One seat's engineering in one turn."""

    seat: int
    rng: Random
    built: list[Kind] = []
    designed: dict[Kind, Stats] = {}
    """As rolled, before quantum bonuses."""
    notes: list[Note] = []


def purchase(
    build: Mapping[Kind, int],
    designs: Mapping[Kind, Stats],
    stock: float,
    units: int,
    queue: Sequence[Kind] = (),
) -> Purchase:
    room, counts = MAX_UNITS - units, {}
    for kind in KINDS:
        if (count := min(build.get(kind, 0), room)) > 0:
            counts[kind] = count
            room -= count
    cost = sum(designs[kind].cost * count for kind, count in counts.items())
    shortfall_kg = cost - stock if cost > stock + EPSILON else 0.0
    ordered = Purchase(counts, cost, shortfall_kg, sum(build.values()) - sum(counts.values()))
    from_queue, queue_cost = list[Kind](), 0.0
    for kind in queue[: max(0, MAX_UNITS - units - len(ordered.built))]:
        if ordered.paid + queue_cost + designs[kind].cost > stock + EPSILON:
            break
        from_queue.append(kind)
        queue_cost += designs[kind].cost
    return replace(ordered, from_queue=tuple(from_queue), queue_cost=queue_cost)


def pay(state: State, seat: int, orders: Orders) -> Purchase:
    player, units = state.players[seat], sum(unit.owner == seat for unit in state.units.values())
    queue = player.build_queue if orders.build_queue is None else orders.build_queue
    bought = purchase(orders.build, player.designs, player.stock, units, queue)
    player.stock = max(0.0, player.stock - bought.paid)
    player.build_queue = list(queue[len(bought.from_queue) :])
    return bought


def start_work(state: State, seat: int, orders: Orders, rng: Random) -> Workshop:
    player, workshop = state.players[seat], Workshop(seat, rng)
    bought = pay(state, seat, orders)
    workshop.built = bought.built
    if bought.shortfall_kg:
        workshop.notes.append(Note("build_unaffordable"))
    if bought.over_limit:
        workshop.notes.append(Note("unit_limit", count=bought.over_limit))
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
