"""Plays the coming turn by the real rules, in worlds that the view allows, before it chooses."""

from dataclasses import replace
from random import Random

import numpy as np

from game.engine.ruleset import Seat
from game.games.flanks.bots.doctrine import DOCTRINES, Doctrine
from game.games.flanks.bots.geography import INDEX, by_region
from game.games.flanks.bots.intelligence import hideouts, unseen
from game.games.flanks.bots.manoeuvre import plan_marches
from game.games.flanks.bots.outlook import on_the_way, points_per_strength, strengths
from game.games.flanks.bots.race import Race
from game.games.flanks.bots.wargame import Array
from game.games.flanks.rules.lines import on_best_ground
from game.games.flanks.rules.orders import USUAL_RETREAT_AT, Deployment, March, Orders
from game.games.flanks.rules.regions import HEADQUARTERS, SEATS, enemy_of
from game.games.flanks.rules.resolving import resolve
from game.games.flanks.rules.scoring import income, verdict
from game.games.flanks.rules.settings import Settings
from game.games.flanks.rules.state import Column, State
from game.games.flanks.rules.view import View
from game.games.flanks.rules.view import view as view_of

_WIN = 250
"""In points."""
_TURNS_HELD = 2.5


def best_marches(view: View, seat: Seat, doctrine: Doctrine, rng: Random) -> list[March]:
    """In each world the enemy plans as `hard` does."""
    enemy, model = enemy_of(seat), DOCTRINES["hard"]
    worlds = [draw_world(view, seat, rng) for _ in range(doctrine.worlds)]
    replies = [plan_marches(view_of(world, enemy), enemy, model, rng) for world in worlds]
    forecasts = [_placed(view_of(w, enemy), enemy, r) for w, r in zip(worlds, replies, strict=True)]
    plans = [plan_marches(view, seat, doctrine, rng, forecasts)]
    for _ in range(doctrine.plans - 1):
        plans.append(plan_marches(view, seat, replace(doctrine, whim=0.3), rng, forecasts))

    def promise(plan: list[March]) -> float:
        return sum(
            _worth(_after(world, {seat: plan, enemy: reply}), seat, doctrine)
            for world, reply in zip(worlds, replies, strict=True)
        )

    return max(plans, key=promise) if len(plans) > 1 else plans[0]


def draw_world(view: View, seat: Seat, rng: Random) -> State:
    """The unseen troops are together, in one of their hideouts."""
    enemy, missing = enemy_of(seat), unseen(view, seat)
    world = State(
        settings=Settings(view.turns, len(view.clouds)),
        figures=view.figures,
        turn=view.turn,
        owners=view.owners,
        troops=[dict(garrisons) for garrisons in view.troops],
        marches=list(view.marches),
        clouds=view.clouds,
        points=view.points,
        losses=view.losses,
    )
    if any(missing) and (places := hideouts(view, seat)):
        [(region, _, origin)] = rng.choices(places, [place.likelihood for place in places])
        if origin is None:
            world.station(enemy, region, missing)
        else:
            world.marches.append(Column(enemy, origin, region, missing, view.turn))
    return world


def _placed(view: View, seat: Seat, marches: list[March]) -> Array:
    """The seat's troops once it has ordered these, by region, horizon and arm."""
    placed: Array = on_the_way(view, seat) + by_region(view.own)[:, None]
    for march in marches:
        placed[INDEX[march.origin]] -= march.troops
        placed[INDEX[march.goal], view.arrival(march.troops, march.goal) - view.turn :] += (
            march.troops
        )
    return placed


def _after(world: State, marches: dict[Seat, list[March]]) -> State:
    """Every plan meets the same luck."""
    luck = Random(world.turn)
    state = resolve(world, {seat: Orders(marches=marches[seat]) for seat in SEATS}, luck).state
    if not state.battles:
        return state
    orders = {
        seat: Orders(battles={name: _deployment(state, seat, name) for name in state.battles})
        for seat in SEATS
    }
    return resolve(state, orders, luck).state


def _deployment(state: State, seat: Seat, region: str) -> Deployment:
    troops, defending = state.troops[seat][region], state.owners[region] == seat
    line = on_best_ground(state.figures, region, troops, defending=defending)
    return Deployment(line, 0 if region in HEADQUARTERS else USUAL_RETREAT_AT)


def _worth(state: State, seat: Seat, doctrine: Doctrine) -> float:
    """In points."""
    enemy = enemy_of(seat)
    lead = state.points[seat] - state.points[enemy]
    if state.over:
        return lead + {seat: _WIN, enemy: -_WIN, None: 0}[verdict(state).winner]
    turns_left = state.settings.turns - state.turn + 1
    ground = (income(state.owners, seat) - income(state.owners, enemy)) * min(
        turns_left, _TURNS_HELD
    )
    spared = np.subtract(state.losses[enemy], state.losses[seat]) @ strengths(state.figures)
    race = Race(view_of(state, seat), seat, doctrine)
    able = race.in_time(list(INDEX.values()), 0) * by_region(state.troops[seat])[:, None, None]
    prospects = race.value(able.sum(axis=0) + race.columns(seat))
    return float(lead + ground + points_per_strength(turns_left) * spared + prospects)
