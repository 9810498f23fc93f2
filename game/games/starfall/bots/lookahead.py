"""Plays the next turns of a war with the real rules, in worlds drawn from the bot's view."""

from collections.abc import Mapping
from random import Random

from game.engine.ruleset import Seat
from game.games.starfall.bots.expansion import worth_of
from game.games.starfall.bots.intelligence import likely_power
from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.rules.chart import nearest, origin_of
from game.games.starfall.rules.encounters import fight_everywhere
from game.games.starfall.rules.events import Battle
from game.games.starfall.rules.figures import Owner
from game.games.starfall.rules.guesswork import guessed_state
from game.games.starfall.rules.orders import Move, Orders
from game.games.starfall.rules.resolving import advance, regroup
from game.games.starfall.rules.scoring import survivors
from game.games.starfall.rules.ships import worth
from game.games.starfall.rules.state import Fleet, State
from game.games.starfall.rules.turn import Turn, chart_of, copy_of, launch

_TURNS, _AMBUSH_TURNS = 9, 3
_YARDS_AT_WORK = 0.6
_COLONY_TURNS = 1.5
"""A colony of average worth counts for as many ships as the whole empire builds in this time."""
_DOUBT = 0.03
"""Of its fleet: by how much a goal must beat the staff's own choice."""


def best_goal(picture: Picture, plans: Mapping[str, Orders], rng: Random) -> str:
    """`plans` has the orders for each goal of the main fleet, with the staff's choice first.

    In one world the enemy comes to meet the fleet, and in the other it strikes at a colony."""
    worlds = [_drawn_world(picture, rng) for _ in range(2)]
    merits = {}
    for goal, orders in plans.items():
        met = _play(picture, worlds[0], orders, goal)
        evaded = _play(picture, worlds[1], orders, None)
        merits[goal] = (met + evaded + min(met, evaded)) / 3
    merits[next(iter(plans))] += _DOUBT * picture.power(picture.ships)
    return max(merits, key=merits.__getitem__)


def war_gains(picture: Picture, orders: Orders, seat: Seat) -> bool:
    """Whether, with these orders, the rival would lose more in the first battles than the bot."""
    state, gain = guessed_state(picture.view, picture.empire), 0.0
    signs: dict[Owner, int] = {seat: 1, picture.empire.seat: -1}
    for number in range(_AMBUSH_TURNS):
        turn = _fought(state, {} if number else {picture.empire.seat: orders}, number)
        gain += sum(
            signs.get(side.owner, 0) * worth(side.lost, state.designs)
            for event in turn.events
            if isinstance(event, Battle)
            for side in event.space
            if not signs.keys().isdisjoint(side.enemies)
        )
        state = turn.state
    return gain > 0


def _fought(state: State, orders: Mapping[Seat, Orders], number: int) -> Turn:
    """A turn without its research and its new colonies."""
    turn = Turn(state, Random(number))
    advance(turn, dict.fromkeys(survivors(state), Orders()) | dict(orders))
    fight_everywhere(turn)
    regroup(turn)
    return turn


def _drawn_world(picture: Picture, rng: Random) -> State:
    """Some enemy yards build warships, and one that is out of sight hides the rest of the navy."""
    view, world = picture.view, copy_of(guessed_state(picture.view, picture.empire))
    for seat in picture.enemies:
        colonies = [star for star, colony in world.colonies.items() if colony.owner == seat]
        for star in colonies:
            world.colonies[star].queue = ["destroyer"] if rng.random() < _YARDS_AT_WORK else []
        hidden = likely_power(picture, seat) - picture.power_of(seat)
        count = round(rng.uniform(0.3, 1.2) * hidden / picture.power({"destroyer": 1.0}, seat))
        if count > 0 and (dark := [star for star in colonies if star not in view.in_sight]):
            at = world.stars[star := rng.choice(dark)]
            launch(world, Fleet(seat, {"destroyer": float(count)}, star, at.x, at.y), rng)
    return world


def _play(picture: Picture, state: State, orders: Orders, meeting: str | None) -> float:
    """The mean balance over the later turns, so that an early gain counts for more."""
    balances = []
    for number in range(_TURNS):
        sent = {} if number else {picture.empire.seat: orders}
        if number % 3 == 1:
            sent |= {seat: _reply(picture, state, seat, meeting) for seat in picture.enemies}
        state = _fought(state, sent, number).state
        balances.append(_balance(picture, state))
    later = balances[_TURNS // 2 :]
    return sum(later) / len(later)


def _reply(picture: Picture, state: State, seat: Seat, meeting: str | None) -> Orders:
    """Its greatest fleet leads, and the rest go the same way."""
    fleets = {id_: fleet for id_, fleet in state.fleets.items() if fleet.owner == seat}
    if not fleets:
        return Orders()
    main = max(fleets.values(), key=lambda fleet: picture.power(fleet.ships, seat))
    prey = [star for star, colony in state.colonies.items() if colony.owner == picture.empire.seat]
    goal = meeting or nearest(main, prey, state.stars) or destination(main)
    chart = chart_of(state, seat)
    return Orders(
        moves=[
            Move(id_, goal)
            for id_, fleet in fleets.items()
            if goal != destination(fleet) and goal in chart.ways_from(origin_of(fleet), fleet.ships)
        ]
    )


def _balance(picture: Picture, state: State) -> float:
    """Its fleets and colonies less its enemies', as power."""
    signs = {picture.empire.seat: 1.0} | dict.fromkeys(picture.enemies, -1.0)
    fleets = sum(
        signs[fleet.owner] * picture.power(fleet.ships, fleet.owner)
        for fleet in state.fleets.values()
        if isinstance(fleet.owner, int) and fleet.owner in signs
    )
    held = 0.0
    for id_, colony in state.colonies.items():
        star = state.stars[id_]
        grown = min(1.0, 0.3 + 0.7 * colony.population / star.size)
        held += signs.get(colony.owner, 0.0) * worth_of(star) * grown
    own = [worth_of(state.stars[star]) for star in picture.empire.colonies]
    return fleets + _COLONY_TURNS * picture.power_a_turn * held * len(own) / sum(own)
