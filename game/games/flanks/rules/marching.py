"""The march step: columns leave, meet on borders and arrive."""

from collections.abc import Iterable, Mapping, Sequence

from game.engine.ruleset import Seat
from game.games.flanks.rules.events import Captured, Engaged, Event, Marched, TurnedBack
from game.games.flanks.rules.figures import Figures
from game.games.flanks.rules.orders import March, Orders
from game.games.flanks.rules.regions import SEATS, enemy_of
from game.games.flanks.rules.state import Column, State
from game.games.flanks.rules.troops import less


def march(state: State, orders: Mapping[Seat, Orders]) -> list[Event]:
    events: list[Event] = [
        _set_out(state, seat, order) for seat in SEATS for order in orders[seat].marches
    ]
    events += _turn_back_the_weaker(state)
    _arrive(state)
    events += occupy(state)
    return events + [Engaged(region) for region in state.battles]


def _set_out(state: State, seat: Seat, order: March) -> Marched:
    state.station(seat, order.origin, less(state.troops[seat].pop(order.origin), order.troops))
    arrives = state.figures.arrival(state.turn, order.troops, order.goal)
    column = Column(seat, order.origin, order.goal, order.troops, arrives)
    state.marches.append(column)
    return Marched(column)


def health_on(figures: Figures, columns: Iterable[Column], seat: Seat, *border: str) -> int:
    """Of all that the seat has on the way from one region to another."""
    going = (each for each in columns if (each.seat, each.origin, each.goal) == (seat, *border))
    return sum(figures.health_of(column.troops) for column in going)


def gives_way(figures: Figures, columns: Sequence[Column], column: Column) -> bool:
    seat, origin, goal = column.seat, column.origin, column.goal
    oncoming = health_on(figures, columns, enemy_of(seat), goal, origin)
    return health_on(figures, columns, seat, origin, goal) <= oncoming


def _turn_back_the_weaker(state: State) -> list[TurnedBack]:
    turned = [column for column in state.marches if gives_way(state.figures, state.marches, column)]
    state.marches = [column for column in state.marches if column not in turned]
    for column in turned:
        state.station(column.seat, column.origin, column.troops)
    return [TurnedBack(column) for column in turned]


def _arrive(state: State) -> None:
    for column in state.marches:
        if column.arrives == state.turn:
            state.station(column.seat, column.goal, column.troops)
    state.marches = [column for column in state.marches if column.arrives > state.turn]


def occupy(state: State) -> list[Captured]:
    """A side that is alone in a region owns it."""
    captures = [
        Captured(seat, region)
        for seat in SEATS
        for region in sorted(state.troops[seat])
        if state.owners[region] != seat and region not in state.troops[enemy_of(seat)]
    ]
    state.owners |= {capture.region: capture.seat for capture in captures}
    return captures
