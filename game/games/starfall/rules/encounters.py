"""What fleets do at the stars where they stop: fight, and found colonies."""

from game.games.starfall.rules.combat import Ground, Side, fight
from game.games.starfall.rules.events import Arrived, Battle, Captured, Colonized, LandingBlocked
from game.games.starfall.rules.figures import EPSILON, Owner, Ship
from game.games.starfall.rules.ships import pooled, without
from game.games.starfall.rules.state import Colony, State
from game.games.starfall.rules.turn import Turn, abilities_of, guarded_stars


def _by_owner(state: State, ids: list[str]) -> dict[Owner, list[str]]:
    owned: dict[Owner, list[str]] = {}
    for id_ in ids:
        owned.setdefault(state.fleets[id_].owner, []).append(id_)
    return owned


def _side(state: State, star: str, owner: Owner, ids: list[str]) -> Side:
    side = Side(owner, pooled(state.fleets[id_].ships for id_ in ids), abilities_of(state, owner))
    if isinstance(owner, str):
        side.bombards = owner != "guardians"
    else:
        side.bombards = star in state.players[owner].bombard
        side.invades = star in state.players[owner].invade
    return side


def _remove(state: State, ids: list[str], ship: Ship, count: float) -> None:
    """Takes first from the fleets that have nowhere to go."""
    for id_ in sorted(ids, key=lambda id_: (bool(state.fleets[id_].waypoints), id_)):
        fleet = state.fleets[id_]
        taken = min(count, fleet.ships.get(ship, 0.0))
        fleet.ships, count = without(fleet.ships, {ship: taken}), count - taken
        if not fleet.ships:
            del state.fleets[id_]


def fight_everywhere(turn: Turn) -> None:
    state = turn.state
    for star, ids in turn.fleets_by_star().items():
        owned, colony = _by_owner(state, ids), state.colonies.get(star)
        present = {*owned} | ({colony.owner} if colony else set())
        if not any(turn.at_war(one, other) for one in owned for other in present):
            continue
        sides = [_side(state, star, owner, ids) for owner, ids in owned.items()]
        ground = Ground(colony, abilities_of(state, colony.owner) if colony else None)
        if battle := fight(star, sides, ground, turn.at_war):
            turn.present[star] = present
            _bear_losses(turn, battle, sides, owned)
            if ground.colony is None:
                state.colonies.pop(star, None)
            else:
                state.colonies[star] = ground.colony
            turn.events.append(battle)
            if conquests := [each for each in battle.invasions if each.conquered]:
                captor = conquests[-1].owner
                loser = next(each.defender for each in conquests if each.defender != captor)
                turn.events.append(Captured(star, captor, loser))


def _bear_losses(
    turn: Turn, battle: Battle, sides: list[Side], owned: dict[Owner, list[str]]
) -> None:
    state, fought = turn.state, {losses.owner for losses in battle.space}
    landed = {invasion.owner: invasion.transports_lost for invasion in battle.invasions}
    for side in sides:
        if side.owner in fought:
            id_ = turn.merge(owned[side.owner])
            turn.fought.add(id_)
            state.fleets[id_].ships, state.fleets[id_].waypoints = side.ships, []
            if not side.ships:
                del state.fleets[id_]
        elif isinstance(side.owner, int) and side.owner in landed:
            _remove(state, owned[side.owner], "transport", landed[side.owner])


def colonize(turn: Turn) -> None:
    state, guarded = turn.state, guarded_stars(turn.state)
    arrivals = (event for event in turn.events if isinstance(event, Arrived))
    newcomers = {(each.star, each.seat) for each in arrivals if "colony_ship" in each.ships}
    for star, ids in turn.fleets_by_star().items():
        settlers = {
            owner: own
            for owner, own in _by_owner(state, ids).items()
            if isinstance(owner, int)
            and star in state.players[owner].colonize
            and sum(state.fleets[id_].ships.get("colony_ship", 0.0) for id_ in own) >= 1 - EPSILON
        }
        if colony := state.colonies.get(star):
            turn.events += [
                LandingBlocked(star, seat, colony.owner)
                for seat in sorted(settlers)
                if seat != colony.owner and (star, seat) in newcomers
            ]
            continue
        for seat, own in sorted(settlers.items()):
            if len(settlers) > 1 or star in guarded:
                turn.events.append(LandingBlocked(star, seat))
                continue
            state.colonies[star] = Colony(seat, abilities_of(state, seat).invention("cryogenesis"))
            state.players[seat].colonize.remove(star)
            _remove(state, own, "colony_ship", 1.0)
            turn.events.append(Colonized(star, seat))
