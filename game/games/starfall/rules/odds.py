"""The next fight that a seat will have, found by playing turns on from what its view holds."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from game.engine.ruleset import Seat
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.encounters import colonize, fight_everywhere
from game.games.starfall.rules.events import Battle, RelationChanged
from game.games.starfall.rules.figures import Owner
from game.games.starfall.rules.guesswork import guessed_state
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.outlook import HORIZON
from game.games.starfall.rules.resolving import advance, award, regroup
from game.games.starfall.rules.scoring import survivors
from game.games.starfall.rules.state import Fleet, State
from game.games.starfall.rules.turn import Turn
from game.games.starfall.rules.verdicts import fought_by
from game.games.starfall.rules.view import View


class Odds(NamedTuple):
    turns: int
    """1 is this turn."""
    battle: Battle


def odds_at(view: View, empire: Empire, star: str) -> Odds | None:
    """The empire's first fight at the star, if nobody gives a new order."""
    return _first_fight(guessed_state(view, empire), empire.seat, star, None)


def odds_of(view: View, empire: Empire, fleet: str) -> Odds | None:
    """The first fight that this fleet and the empire are both in, wherever it is stopped."""
    state = guessed_state(view, empire)
    return _first_fight(state, empire.seat, None, fleet) if fleet in state.fleets else None


def stops_of(fleet: Fleet) -> list[str]:
    return [fleet.star, *fleet.waypoints] if fleet.star else fleet.waypoints


def met_at(state: State, stars: Collection[str]) -> set[Owner]:
    """Whoever has a colony at one of the stars, or a fleet that is there or will pass."""
    owners: set[Owner] = {state.colonies[id_].owner for id_ in stars if id_ in state.colonies}
    places = set(stars)
    return owners | {f.owner for f in state.fleets.values() if not places.isdisjoint(stops_of(f))}


def _first_fight(state: State, seat: Seat, star: str | None, fleet: str | None) -> Odds | None:
    sides = {seat, state.fleets[fleet].owner} if fleet else {seat}
    stars = stops_of(state.fleets[fleet]) if fleet else [str(star)]
    for turns in range(1, HORIZON + 1):
        if not _may_fight(state, seat, stars):
            break
        # No choice that chance makes here reaches a battle: it only names new fleets.
        turn = Turn(state, Random(turns))
        forecasts = advance(turn, dict.fromkeys(survivors(state), Orders()))
        if fleet:
            fleet = turn.heir_of(fleet)
            star = turn.state.fleets[fleet].star
        fight_everywhere(turn)
        for battle in (event for event in turn.events if isinstance(event, Battle)):
            if battle.star == star and all(fought_by(battle, side) for side in sides):
                return Odds(turns, battle)
        for each, forecast in forecasts.items():
            award(turn, each, forecast)
        colonize(turn)
        regroup(turn)
        state, fleet = turn.state, fleet and turn.heir_of(fleet)
        if fleet:
            stars = stops_of(state.fleets[fleet]) if fleet in state.fleets else []
        if not _is_unsettled(turn, stars):
            break
    return None


def _may_fight(state: State, seat: Seat, stars: Collection[str]) -> bool:
    """Spares the turns where no enemy, of today or to be, comes near the seat."""
    met, me = met_at(state, stars), state.players[seat]
    return seat in met and any(
        isinstance(other, str)
        or "war" in (me.relations.get(other), me.stances.get(other))
        or state.players[other].stances.get(seat) == "war"
        for other in met - {seat}
    )


def _is_unsettled(turn: Turn, stars: Collection[str]) -> bool:
    bound = (star for fleet in turn.state.fleets.values() for star in fleet.waypoints)
    return any(star in stars for star in bound) or any(
        isinstance(event, RelationChanged) for event in turn.events
    )
