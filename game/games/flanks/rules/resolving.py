"""The order of a turn: marches, then any battles and retreats, then points and clouds."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from game.engine.ruleset import Resolution, Seat
from game.games.flanks.rules.battle import fight
from game.games.flanks.rules.events import (
    Battle,
    Captured,
    CloudsMoved,
    Destroyed,
    Ended,
    Event,
    Report,
    Retreated,
    Scored,
    told_to,
)
from game.games.flanks.rules.marching import march
from game.games.flanks.rules.orders import Orders
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, SEATS, distance, enemy_of
from game.games.flanks.rules.scoring import conquest, income, verdict
from game.games.flanks.rules.state import State, draw_clouds
from game.games.flanks.rules.troops import less, total


def resolve(before: State, orders: Mapping[Seat, Orders], rng: Random) -> Resolution[State, Report]:
    state = replace(
        before,
        owners=dict(before.owners),
        troops=[dict(garrisons) for garrisons in before.troops],
        marches=list(before.marches),
        losses=list(before.losses),
    )
    events = _fight_battles(state, orders, rng) if state.battles else march(state, orders)
    if not state.battles:
        events += _end_turn(state, rng)
    reports = {
        viewer: Report(before.turn, before.phase, told_to(viewer, before.clouds, events))
        for viewer in (*SEATS, None)
    }
    return Resolution(state, events, reports, Report(before.turn, before.phase, events))


def _fight_battles(state: State, orders: Mapping[Seat, Orders], rng: Random) -> list[Event]:
    plans = {name: [orders[seat].battles[name] for seat in SEATS] for name in state.battles}
    battles = [fight(state.figures, name, state.owners[name], plans[name], rng) for name in plans]
    events: list[Event] = []
    for battle in battles:
        for seat, side in enumerate(battle.sides):
            dead = less(state.troops[seat].pop(battle.region), side.troops)
            state.losses[seat] = total([state.losses[seat], dead])
        state.station(battle.winner, battle.region, battle.sides[battle.winner].troops)
        state.owners[battle.region] = battle.winner
        events.append(battle)
        if battle.winner != battle.defender:
            events.append(Captured(battle.winner, battle.region))
    return events + [_retreat(state, battle) for battle in battles]


def refuge(owners: Mapping[str, Seat | None], seat: Seat, region: str) -> str | None:
    owned = [name for name in NEIGHBOURS[region] if owners[name] == seat]
    return min(owned, key=lambda name: (distance(name, HEADQUARTERS[seat]), name), default=None)


def _retreat(state: State, battle: Battle) -> Retreated | Destroyed:
    loser = enemy_of(battle.winner)
    troops, to = battle.sides[loser].troops, refuge(state.owners, loser, battle.region)
    if to is None or not any(troops):
        state.losses[loser] = total([state.losses[loser], troops])
        return Destroyed(loser, battle.region, troops)
    state.station(loser, to, troops)
    return Retreated(loser, battle.region, to, troops)


def _end_turn(state: State, rng: Random) -> list[Event]:
    scored = Scored([income(state.owners, seat) for seat in SEATS])
    state.points = [state.points[seat] + scored.points[seat] for seat in SEATS]
    if state.turn == state.settings.turns or any(conquest(state, seat) for seat in SEATS):
        state.over, state.clouds = True, []
        return [scored, Ended(verdict(state))]
    state.turn += 1
    if not clouds_move_on(state.turn):
        return [scored]
    state.clouds = draw_clouds(state.settings, rng)
    return [scored, CloudsMoved(state.clouds)]


def clouds_move_on(turn: int) -> bool:
    return turn % 2 == 1
