"""What will come of a side's orders: its own units, played by the real rules with no enemy about.

A rehearsal shows whole turns. This follows only the units that are going somewhere, for as many
turns as that takes, and is quick enough to answer the pointer.
"""

from collections.abc import Collection
from random import Random

import numpy as np
from msgspec import Struct

from game.games.kisarra.rules.arrays import Floats
from game.games.kisarra.rules.diplomacy import negotiate
from game.games.kisarra.rules.engineering import pay
from game.games.kisarra.rules.following import Follower, Outlook, is_worth_following
from game.games.kisarra.rules.measures import TICKS_PER_TURN
from game.games.kisarra.rules.orders import Deploy, Feed, Orders, Shuttle
from game.games.kisarra.rules.rehearsal import imagine
from game.games.kisarra.rules.resolving import copy_of, hand_out, open_next_turn
from game.games.kisarra.rules.sight import sight_between_turns
from game.games.kisarra.rules.state import State, Unit
from game.games.kisarra.rules.ticks.field import Field
from game.games.kisarra.rules.ticks.loop import play_tick
from game.games.kisarra.rules.ticks.watching import Lookout
from game.games.kisarra.rules.view import View

MOST_TURNS = 12
MOST_UNIT_TURNS = 600
"""Bounds the work, so a very large army on the move is followed for fewer turns."""
LARGEST_WHOLE_ARMY = 60
"""In a larger one, the units that stay on their jobs are left out of the first turn too."""


class Forecast(Struct, frozen=True):
    outlooks: dict[str, Outlook]
    """A unit with nowhere to go and nothing to fear has none."""
    km_to_source: Floats
    """By cell: the drive to the base, or to the nearest depot that is not empty."""


def forecast(view: View, orders: Orders, only: Collection[str] | None = None) -> Forecast:
    return _play(view, orders, only, alone=False)[0]


def preview(view: View, orders: Orders, units: Collection[str]) -> dict[str, Outlook]:
    """Most drives need nothing from the rest of the army, which is then not played."""
    result, self_sufficient = _play(view, orders, units, alone=True)
    return (result if self_sufficient else forecast(view, orders, units)).outlooks


def _play(
    view: View, orders: Orders, only: Collection[str] | None, *, alone: bool
) -> tuple[Forecast, bool]:
    """Also tells whether each unit arrived on the supplies that it set out with."""
    assert view.seat is not None
    state = _as_the_ticks_begin(view, view.seat, orders)
    army = list(state.units.values())
    followed = [u for u in army if (only is None or u.id in only) and is_worth_following(u)]
    shared = _shares_supplies(state, view.seat)
    whole_army = shared and not alone and len(army) <= LARGEST_WHOLE_ARMY
    if alone:
        state.units = {
            unit.id: unit for unit in army if unit.id in (only or ()) or unit.kind == "depot"
        }
    elif not whole_army:
        _keep_only(state, {unit.id for unit in followed})
    field = Field(state, Random(0))
    side = field.sides[view.seat]
    km_to_source = np.min(
        [side.navigator.km_to(s.position) for s in side.sources if s is side.base or s.supplies],
        axis=0,
    )
    followers = [Follower(unit, side) for unit in followed]
    _follow(field, view.seat, followers, whole_army=whole_army)
    outlooks = {each.unit.id: each.outlook() for each in followers}
    self_sufficient = not shared or all(each.self_sufficient for each in followers)
    return Forecast(outlooks, km_to_source), self_sufficient


def _as_the_ticks_begin(view: View, seat: int, orders: Orders) -> State:
    state = copy_of(imagine(view))
    state.units = {
        id_: unit
        for id_, unit in state.units.items()
        if unit.owner == seat or (unit.kind == "depot" and unit.owner in view.partners)
    }
    negotiate(state.players, dict.fromkeys(range(view.seats), Orders()) | {seat: orders})
    hand_out(state, seat, orders)
    pay(state, seat, orders)
    return state


def _supplies_others(unit: Unit) -> bool:
    return unit.kind == "depot" or isinstance(unit.order, Feed | Shuttle | Deploy)


def _shares_supplies(state: State, seat: int) -> bool:
    """Whether what one unit gets can depend on what the others deliver and take."""
    units = state.units.values()
    at_base = state.players[seat].stock * state.settings.supplies_per_betirium
    return at_base < sum(u.stats.supply_tank for u in units) or any(map(_supplies_others, units))


def _keep_only(state: State, ids: Collection[str]) -> None:
    state.units = {id_: u for id_, u in state.units.items() if id_ in ids or _supplies_others(u)}


def _follow(field: Field, seat: int, followers: list[Follower], *, whole_army: bool) -> None:
    """Only those on their jobs need to look about, since no unseen ground holds a surprise."""
    state, side, unit_turns = field.state, field.sides[seat], 0
    lookout = Lookout(field) if whole_army else None
    eyes = lookout.eyes if lookout else sight_between_turns(state)
    if lookout:
        lookout.look()
    for _ in range(MOST_TURNS):
        unit_turns += len(state.units)
        while field.tick < TICKS_PER_TURN:
            if not (followers := [each for each in followers if not each.done]):
                return
            side.now = field.now
            play_tick(field, eyes)
            state.shells.clear()  # Where one lands is chance.
            if lookout:
                lookout.look()
            for each in followers:
                each.note_tick()
        _keep_only(state, {each.unit.id for each in followers if not each.done})
        if unit_turns + len(state.units) > MOST_UNIT_TURNS:
            return
        field.muster(seat)
        open_next_turn(state)
        field.tick, lookout = 0, None
