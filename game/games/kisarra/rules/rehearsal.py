"""A forecast: the real rules, played in a world built from one view.

Unseen ground is bare sand, Betirium grows back as far as the side has watched it do so, and the
other players' units that are in sight hold their ground with their kind's base figures.
"""

from random import Random

import numpy as np
from msgspec.structs import replace

from game.engine.teams import partners_of
from game.games.kisarra.rules.commissioning import default_order
from game.games.kisarra.rules.designs import HARVESTERS
from game.games.kisarra.rules.measures import SAND, UNSEEN, clock
from game.games.kisarra.rules.orders import Orders, Standby
from game.games.kisarra.rules.regrowth import Gauge
from game.games.kisarra.rules.report import Report
from game.games.kisarra.rules.resolving import resolve
from game.games.kisarra.rules.scoring import waiting_on
from game.games.kisarra.rules.state import NEVER, Deposits, Knowledge, Player, Research, State, Unit
from game.games.kisarra.rules.view import Me, OwnUnit, SeenUnit, View

REHEARSED_TURNS = 3


def rehearse(view: View, orders: Orders, rng: Random) -> list[Report]:
    assert view.seat is not None
    state, reports = imagine(view), list[Report]()
    while len(reports) < REHEARSED_TURNS and not state.over:
        sent = dict.fromkeys(waiting_on(state), Orders()) | {view.seat: orders}
        turn = resolve(state, sent, rng)
        reports.append(_without_guesses(turn.reports[view.seat], view))
        state, orders = turn.state, Orders()
    return reports


def imagine(view: View) -> State:
    assert view.me is not None
    knowledge = _knowledge(view)
    return State(
        settings=replace(view.settings, rich_fields=False),
        catalogue=view.catalogue,
        turn=view.turn,
        map=[row.replace(UNSEEN, SAND) for row in view.map],
        deposits=_likely_deposits(knowledge, clock(view.turn)),
        players=[
            _myself(view, view.me, knowledge) if seat == view.seat else _rival(view, view.me, seat)
            for seat in range(view.seats)
        ],
        units={id_: _unit(view, id_, unit) for id_, unit in view.units.items()},
        pressure_levels=[0.0] * view.seats,
    )


def _knowledge(view: View) -> Knowledge:
    size = len(view.map)
    amounts = [0.0] * size**2
    for key, deposit in view.betirium.items():
        x, y = map(int, key.split(","))
        amounts[y * size + x] = deposit.amount
    return Knowledge(
        last_seen=view.last_seen,
        betirium=amounts,
        contacts=view.contacts,
        shell_hits=view.shell_hits,
        ranges=view.ranges,
        regeneration=view.regeneration,
        capacity=view.capacity,
    )


def _likely_deposits(knowledge: Knowledge, now: int) -> Deposits:
    gauge, remembered = Gauge(knowledge), np.array(knowledge.betirium)
    return Deposits(
        amount=gauge.likely_amounts(remembered, now - np.array(knowledge.last_seen)).tolist(),
        regeneration=gauge.regeneration.clip(min=0).tolist(),
        capacity=gauge.likely_capacity(remembered).tolist(),
    )


def _myself(view: View, me: Me, knowledge: Knowledge) -> Player:
    research = Research(
        found=me.found,
        completed=me.completed,
        project_turns=me.project_turns,
        progress=me.progress,
        queue=me.research_queue,
        brainstorms=me.brainstorms,
        brainstorm_progress=me.brainstorm_progress,
    )
    return Player(
        base=me.base,
        stock=me.stock,
        research=research,
        designs=me.designs,
        knowledge=knowledge,
        frags=me.frags,
        spent_on_supplies=me.spent_on_supplies,
        zones=me.zones,
        peace=me.peace,
        offered=me.offered,
        quantum=me.quantum,
        build_queue=me.build_queue,
        first_orders=me.first_orders,
    )


def _rival(view: View, me: Me, seat: int) -> Player:
    """A base that has not been found is put on one's own, where it closes no ground."""
    assert view.seat is not None
    cells, partner = len(view.map) ** 2, view.partners.get(seat)
    peace = {*partners_of(view.settings.teams, seat), *([view.seat] if seat in me.peace else [])}
    return Player(
        base=view.bases.get(seat, me.base),
        stock=partner.stock if partner else 0.0,
        spent_on_supplies=partner.collected - partner.stock if partner else 0.0,
        frags=partner.frags if partner else 0.0,
        research=Research(found=[], completed=[], project_turns={}),
        designs={},
        knowledge=Knowledge(last_seen=[NEVER] * cells, betirium=[0.0] * cells),
        peace=sorted(peace),
        offered=[view.seat] if seat in view.offers else [],
        surrendered=seat in view.surrendered,
    )


def _unit(view: View, id_: str, unit: OwnUnit | SeenUnit) -> Unit:
    if isinstance(unit, OwnUnit):
        shared = {name: getattr(unit, name) for name in Unit.__struct_fields__ if name != "id"}
        return Unit(id=id_, **shared)
    base, partner = view.catalogue[unit.kind], view.partners.get(unit.owner)
    return Unit(
        id=id_,
        kind=unit.kind,
        owner=unit.owner,
        position=unit.position,
        heading=unit.heading,
        turret=unit.turret,
        stats=replace(base, max_health=max(base.max_health, unit.health), speed=0.0),
        health=unit.health,
        supplies=partner.depots.get(id_, base.supply_tank) if partner else base.supply_tank,
        order=Standby() if unit.kind in HARVESTERS else default_order(unit.kind, unit.position),
    )


def _without_guesses(report: Report, view: View) -> Report:
    """Unseen ground stays unseen, and a brainstorm's find is not foretold."""
    for change in report.sight:
        change.discovered = []
        change.lit = [cell for cell in change.lit if view.last_seen[cell] != NEVER]
        change.dimmed = [cell for cell in change.dimmed if view.last_seen[cell] != NEVER]
    notes = [note for note in report.notes if note.kind != "found"]
    return replace(report, map=view.map, bases=view.bases, notes=notes)
