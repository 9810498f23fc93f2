"""Plays a turn's fight with the real rules, in worlds drawn from the bot's view."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from game.games.kisarra.bots.phantoms import hidden_battery
from game.games.kisarra.bots.picture import Foe, Picture
from game.games.kisarra.bots.plan import octagon
from game.games.kisarra.bots.postures import Squad, bulk_of
from game.games.kisarra.bots.skirmish import Tactic
from game.games.kisarra.bots.tactics import expected, foes_near, replies, stake
from game.games.kisarra.rules.designs import ARMED, HARVESTERS, roll_design
from game.games.kisarra.rules.measures import Point, bearing, offset
from game.games.kisarra.rules.orders import Guard, Move, Order, Orders, Overwatch
from game.games.kisarra.rules.rehearsal import imagine
from game.games.kisarra.rules.resolving import copy_of, hand_out
from game.games.kisarra.rules.state import State, Unit
from game.games.kisarra.rules.ticks.loop import play_ticks

_CONTACT_KM, _STAGE_KM, _EXPOSED_KM = 120.0, 170.0, 70.0
_MOST_UNITS = 70
"""A greater battle is left to the rough model, which bounds the work."""
_ENDLESS_SUPPLIES = 500.0
_SPOTTER_KM_AHEAD = 10.0
_ZONE = "rehearsal"


def rehearse_fight(
    picture: Picture, squad: Squad, plans: Sequence[Orders], aversion: float, rng: Random
) -> list[float] | None:
    """For each plan, the kg that the enemy loses, less what one's own losses are worth.

    None if no fight is near. All plans meet the same worlds and the same dice."""
    rear = bulk_of(squad)
    foes = foes_near(picture, rear)
    guns = [foe for foe in foes if foe.kind in ARMED]
    if not guns or math.dist(guns[0].position, rear) > _CONTACT_KM:
        return None
    phantoms = hidden_battery(picture, rear, foes)
    foes += phantoms
    stage = imagine(picture.view)
    stage.units = {
        id_: unit
        for id_, unit in stage.units.items()
        if id_ in squad or (id_ in picture.units and _takes_part(unit, rear, guns))
    }
    if len(stage.units) + len(foes) > _MOST_UNITS:
        return None
    worlds = [
        (_with_foes(picture, stage, foes, reply, rear, rng), rng.getrandbits(32))
        for reply in replies(picture, squad, foes)
    ]
    unreal = {foe.id for foe in phantoms}

    def result(orders: Orders, world: State, seed: int) -> float:
        return sum(
            -aversion * kg if unit.owner == picture.view.seat else stake(unit.kind, kg)
            for unit, kg in _losses(picture, world, orders, seed)
            if unit.id not in unreal
        )

    return [expected([result(orders, *each) for each in worlds]) for orders in plans]


def _takes_part(unit: Unit, rear: Point, guns: list[Foe]) -> bool:
    if unit.kind in HARVESTERS:
        return any(math.dist(unit.position, gun.position) < _EXPOSED_KM for gun in guns)
    return math.dist(unit.position, rear) < _STAGE_KM


def _with_foes(
    picture: Picture, stage: State, foes: list[Foe], reply: Tactic, rear: Point, rng: Random
) -> State:
    """Their designs are rolled afresh. They know the map, and a scout goes with their first gun."""
    world, catalogue = copy_of(stage), picture.view.catalogue
    for seat in picture.rivals:
        rival = world.players[seat]
        rival.zones = {_ZONE: octagon(reply.zone, reply.zone_km, picture.size)}
        rival.knowledge.last_seen = [0] * picture.size**2
    kinds = dict.fromkeys(foe.kind for foe in foes)
    designs = {kind: roll_design(kind, catalogue[kind], rng) for kind in kinds}
    designs["scout_bike"] = catalogue["scout_bike"]

    def enlist(foe: Foe, order: Order) -> None:
        stats = replace(
            designs[foe.kind],
            max_health=max(catalogue[foe.kind].max_health, foe.health),
            supply_tank=_ENDLESS_SUPPLIES,
        )
        world.units[foe.id] = Unit(
            id=foe.id,
            kind=foe.kind,
            owner=foe.owner,
            position=picture.firm_ground(foe.position),
            heading=bearing(foe.position, rear),
            stats=stats,
            health=foe.health,
            supplies=_ENDLESS_SUPPLIES,
            repairs_itself=False,
            order=order,
        )

    posts = dict(zip(foes, reply.posts, strict=True))
    for foe, post in posts.items():
        if foe.kind != "depot":
            enlist(foe, _order_for(foe, picture.firm_ground(post)))
    first = next(foe for foe in foes if foe.kind in ARMED)
    lookout = offset(posts[first], bearing(posts[first], rear), _SPOTTER_KM_AHEAD)
    spotter = first._replace(id="spotter", kind="scout_bike")
    spotter = spotter._replace(health=catalogue["scout_bike"].max_health)
    enlist(spotter, Move((picture.firm_ground(lookout),)))
    return world


def _order_for(foe: Foe, post: Point) -> Order:
    if foe.type in ("tank", "patrol_buggy"):
        return Overwatch(post, _ZONE)
    if foe.type in ("cannon", "artillery"):
        return Guard(post)
    return Move((post,))


def _losses(
    picture: Picture, world: State, orders: Orders, seed: int
) -> Iterator[tuple[Unit, float]]:
    """Each unit, with the kg of it that the turn destroys."""
    state, seat = copy_of(world), picture.view.seat
    assert seat is not None
    hand_out(state, seat, orders)
    play_ticks(state, Random(seed))
    for id_, was in world.units.items():
        health = state.units[id_].health if id_ in state.units else 0.0
        yield was, was.stats.cost * max(0.0, was.health - health) / was.stats.max_health
