"""One turn, from the orders to the next state."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random

import msgspec

from game.engine.randomness import fork
from game.engine.ruleset import Resolution, Viewer
from game.games.kisarra.rules.commissioning import give_order
from game.games.kisarra.rules.condition import wants_retreat
from game.games.kisarra.rules.diplomacy import Pair, declare_wars, negotiate
from game.games.kisarra.rules.engineering import deliver, start_work
from game.games.kisarra.rules.measures import clock
from game.games.kisarra.rules.opening import INCOME_KG
from game.games.kisarra.rules.orders import Orders, ZoneOrder
from game.games.kisarra.rules.report import Note, Report
from game.games.kisarra.rules.rezoning import first_orders_after, order_after, zones_after
from game.games.kisarra.rules.scoring import joint_tally, sides_left, waiting_on
from game.games.kisarra.rules.sight import remember, sight_between_turns
from game.games.kisarra.rules.state import State
from game.games.kisarra.rules.ticks.loop import play_ticks
from game.games.kisarra.rules.ticks.reporting import record_of, report_for
from game.games.kisarra.rules.viewing import blank_map


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A turn makes many small records and no garbage cycles, so walking them is time wasted."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def resolve(before: State, sent: Mapping[int, Orders], rng: Random) -> Resolution[State, Report]:
    return _resolve(before, sent, rng, watched=True)


def resolve_unwatched(
    before: State, sent: Mapping[int, Orders], rng: Random
) -> Resolution[State, Report]:
    return _resolve(before, sent, rng, watched=False)


@_collector_paused()
def _resolve(
    before: State, sent: Mapping[int, Orders], rng: Random, *, watched: bool
) -> Resolution[State, Report]:
    state = copy_of(before)
    seats = range(len(state.players))
    public_notes = _accept_surrenders(state, sent)
    orders = {seat: sent[seat] if seat in waiting_on(state) else Orders() for seat in seats}

    peace_began = negotiate(state.players, orders)
    for seat in seats:
        hand_out(state, seat, orders[seat])
    workshops = [start_work(state, seat, orders[seat], fork(rng)) for seat in seats]
    field = play_ticks(state, rng, recorded=watched)
    arrivals = [unit for workshop in workshops for unit in deliver(state, workshop)]
    peace_ended = declare_wars(state.players, orders)

    sight = sight_between_turns(state)
    remember(state, sight.cells, clock(state.turn + 1))
    for seat in seats:
        state.players[seat].history.append(joint_tally(state, seat))
    if not watched:
        _close_turn(state)
        return Resolution(state, field.events, {})
    reports: dict[Viewer, Report] = {
        None: Report(turn=state.turn, map=blank_map(state), notes=public_notes)
    }
    for seat in seats:
        notes = [*public_notes, *workshops[seat].notes]
        notes += [Note("peace_began", seat=other) for other in _partners(seat, peace_began)]
        notes += [Note("peace_ended", seat=other) for other in _partners(seat, peace_ended)]
        reports[seat] = report_for(field, seat, arrivals, sight, notes)
    record = record_of(field, arrivals, public_notes)
    _close_turn(state)
    return Resolution(state, field.events, reports, record)


def copy_of(state: State) -> State:
    return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=State)


def _accept_surrenders(state: State, sent: Mapping[int, Orders]) -> list[Note]:
    quitting = [seat for seat in waiting_on(state) if sent[seat].surrender]
    for seat in quitting:
        state.players[seat].surrendered = True
    return [Note("surrendered", seat=seat) for seat in quitting]


def hand_out(state: State, seat: int, orders: Orders) -> None:
    player = state.players[seat]
    player.zones = zones_after(player.zones, orders)
    player.first_orders = first_orders_after(player.first_orders, orders, player.zones)
    for unit in state.units.values():
        if unit.owner != seat:
            continue
        standing = order_after(unit.order, orders, player.zones)
        if isinstance(standing, ZoneOrder):
            unit.order = standing
            if standing.zone in orders.zones:
                unit.memory.spot, unit.memory.rethink_at = None, 0
        elif isinstance(unit.order, ZoneOrder):
            give_order(unit, standing)
        if (sent := orders.units.get(unit.id)) is None:
            continue
        if sent.order is not None:
            give_order(unit, sent.order)
        if sent.receive_supply is not None:
            unit.receive_supply = sent.receive_supply
        if sent.repairs_itself is not None:
            unit.repairs_itself = sent.repairs_itself
        if sent.retreat_below is not None and sent.retreat_below != unit.retreat_below:
            unit.retreat_below = sent.retreat_below
            if not wants_retreat(unit):
                unit.memory.retreated_from = None


def _partners(seat: int, pairs: list[Pair]) -> list[int]:
    return [b if a == seat else a for a, b in pairs if seat in (a, b)]


def _close_turn(state: State) -> None:
    state.over = state.turn >= state.settings.turns or sides_left(state) <= 1
    if not state.over:
        open_next_turn(state)


def open_next_turn(state: State) -> None:
    state.turn += 1
    for player in state.players:
        player.stock += INCOME_KG
