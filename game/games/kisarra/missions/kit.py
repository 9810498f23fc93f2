"""What Kisarra's missions can count. `docs/formats/kisarra.md` lists the words."""

from collections import Counter
from collections.abc import Iterator

from game.engine.missions.survey import MissionKit, Piece, Survey
from game.engine.sentences import gettext_noop
from game.games.kisarra.missions.rivals import RIVALS
from game.games.kisarra.rules.arrays import centres
from game.games.kisarra.rules.designs import ARMED, TYPE_OF
from game.games.kisarra.rules.engineering import purchase
from game.games.kisarra.rules.measures import Cell, cell_of
from game.games.kisarra.rules.orders import Order, Orders, Patrol, Standby, ZoneOrder, stops_of
from game.games.kisarra.rules.research import this_turns_work
from game.games.kisarra.rules.rezoning import order_after, zones_after
from game.games.kisarra.rules.state import State, Unit
from game.games.kisarra.rules.view import Me, OwnUnit, SeenUnit, View
from game.games.kisarra.rules.zones import Zone

_CRIPPLED_BELOW = 0.5


def survey(view: View, draft: Orders | None) -> Survey:
    assert view.me is not None
    me, draft, size = view.me, draft or Orders(), len(view.map)
    zones = zones_after(me.zones, draft)
    known: list[Piece] = []
    for id_, unit in view.units.items():
        tags = _seen_tags(id_, unit)
        if isinstance(unit, OwnUnit):
            change = draft.units.get(id_)
            order = (change and change.order) or order_after(unit.order, draft, zones)
            tags |= _own_tags(unit, order, me.base, size)
            zone = Zone(zones[order.zone], size) if isinstance(order, ZoneOrder) else None
            known += _aims(unit, order, zone, size)
        known.append(Piece(unit.owner, frozenset(tags), unit.position))
    return Survey(view.turn, known, {**_figures(view, me), **_plans(view, me, draft)})


def pieces(state: State) -> list[Piece]:
    def tags(unit: Unit) -> frozenset[str]:
        own = _own_tags(unit, unit.order, state.players[unit.owner].base, len(state.map))
        return frozenset(_seen_tags(unit.id, unit) | own)

    return [Piece(unit.owner, tags(unit), unit.position) for unit in state.units.values()]


def _true(**facts: bool) -> set[str]:
    return {word for word, is_so in facts.items() if is_so}


def _seen_tags(id_: str, unit: Unit | SeenUnit) -> set[str]:
    words = {"unit", f"#{id_}", f"seat:{unit.owner}", unit.kind, TYPE_OF[unit.kind]}
    return words | _true(armed=unit.kind in ARMED, repairing=unit.repairing)


def _own_tags(unit: Unit | OwnUnit, order: Order, base: Cell, size: int) -> set[str]:
    words = {f"order:{order.kind}"}
    if isinstance(order, Patrol):
        words.add(f"targets:{order.targets}")
    return words | _true(
        idle=isinstance(order, Standby) and unit.kind != "depot",
        # New units arrive empty too, but at the base.
        stranded=unit.supplies <= 0 and cell_of(unit.position, size) != base,
        damaged=unit.health < unit.stats.max_health,
        crippled=unit.health < _CRIPPLED_BELOW * unit.stats.max_health,
        prototype=unit.prototype,
    )


def _aims(unit: OwnUnit, order: Order, zone: Zone | None, size: int) -> Iterator[Piece]:
    """Nobody's pieces that mark where an order leads: its last stop, and its zone's cells."""
    points = list(stops_of(order)[-1:])
    if zone:
        points += [(x, y) for x, y in centres(size)[zone.covers(centres(size))].tolist()]
    tags = frozenset({"aim", f"aim:{order.kind}", f"aim:{TYPE_OF[unit.kind]}"})
    return (Piece(None, tags, point) for point in points)


def _figures(view: View, me: Me) -> dict[str, float]:
    unseen = sum(row.count("?") for row in view.map)
    depots = [unit for unit in view.own_units.values() if unit.kind == "depot"]
    return {
        "score": me.score,
        "collected": me.collected,
        "frags": me.frags,
        "stock": me.stock,
        "explored": 100 * (1 - unseen / len(view.map) ** 2),
        "depot_supplies": sum(depot.supplies for depot in depots),
        "peace": len(me.peace),
        **{f"peace:{seat}": 1 for seat in me.peace},
        **{f"offered:{seat}": 1 for seat in (*me.offered, *me.peace)},
        **{f"completed:{project}": 1 for project in me.completed},
    }


def _plans(view: View, me: Me, draft: Orders) -> dict[str, float]:
    queue = me.build_queue if draft.build_queue is None else draft.build_queue
    bought = purchase(draft.build, me.designs, me.stock, len(view.own_units), queue)
    stances = dict.fromkeys(me.offered, "peace") | draft.diplomacy
    work = this_turns_work(view, me, draft)
    return {
        "unspent": me.stock - bought.paid,
        "building": len(bought.built),
        **{f"building:{kind}": count for kind, count in Counter(bought.built).items()},
        "queued": len(queue) - len(bought.from_queue),
        **({f"researching:{work}": 1} if work else {}),
        "zones": len(zones_after(me.zones, draft)),
        **{f"offering:{seat}": 1 for seat, stance in stances.items() if stance == "peace"},
        "surrendering": draft.surrender,
    }


KIT: MissionKit[State, View, Orders] = MissionKit(
    survey=survey,
    pieces=pieces,
    rivals=RIVALS,
    rival_labels={
        "sentry": gettext_noop("Sentry"),
        "hunter": gettext_noop("Hunter"),
        "raider": gettext_noop("Raider"),
        "warlord": gettext_noop("Warlord"),
        "neighbour": gettext_noop("Neighbour"),
    },
)
