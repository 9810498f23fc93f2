"""Builds a view up from what its viewer knows."""

from functools import lru_cache

import numpy as np
from msgspec import UNSET
from msgspec.structs import replace

from game.engine.ruleset import Viewer
from game.engine.teams import partners_of, team_of
from game.games.kisarra.rules.arrays import Mask, known_rows, mask_of, points_array
from game.games.kisarra.rules.condition import sight_of
from game.games.kisarra.rules.measures import SAND, UNSEEN, Cell, cell_at, cell_key, clock, index_of
from game.games.kisarra.rules.scoring import frag_factor, tally, with_income
from game.games.kisarra.rules.shells import position_at
from game.games.kisarra.rules.sight import Sight, sight_between_turns
from game.games.kisarra.rules.state import NEVER, State, Unit
from game.games.kisarra.rules.view import (
    KnownDeposit,
    Me,
    OwnUnit,
    Partner,
    SeenShell,
    SeenUnit,
    View,
)


def view(state: State, viewer: Viewer) -> View:
    public = _public(state)
    if viewer is None:
        return public
    knowledge = state.players[viewer].knowledge
    sight = sight_between_turns(state, viewer)
    known = np.array(knowledge.last_seen) != NEVER
    now = clock(state.turn + state.over)
    shells = [position_at(shell, now) for shell in state.shells]
    shells_seen = sight.spots(points_array(shells))[viewer]
    own = [unit for unit in state.units.values() if unit.owner == viewer]
    others = _others_in_sight(state, viewer, sight)
    return replace(
        public,
        seat=viewer,
        me=_me(state, viewer),
        map=known_rows(state.map, known),
        in_sight=np.flatnonzero(sight.cells[viewer]).tolist(),
        last_seen=list(knowledge.last_seen),
        betirium=_deposits(state, known, knowledge.betirium),
        regeneration=list(knowledge.regeneration),
        capacity=list(knowledge.capacity),
        bases=known_bases(state, known),
        units={unit.id: _own(unit, state) for unit in own} | others,
        contacts={id_: was for id_, was in sorted(knowledge.contacts.items()) if id_ not in others},
        shells=[SeenShell(at) for at in sorted(shells[n] for n in np.flatnonzero(shells_seen))],
        shell_hits=sorted(knowledge.shell_hits, key=lambda hit: (hit.seen_at, hit.point)),
        ranges=dict(sorted(knowledge.ranges.items())),
        rich_fields=list(knowledge.rich_fields),
        offers=[seat for seat, player in enumerate(state.players) if viewer in player.offered],
        team=_partners(state, viewer) if state.settings.teams else UNSET,
    )


def unfog(state: State) -> View:
    everywhere = np.ones(len(state.map) ** 2, bool)
    now = clock(state.turn + state.over)
    return replace(
        _public(state),
        map=list(state.map),
        in_sight=list(range(len(everywhere))),
        last_seen=[now] * len(everywhere),
        betirium=_deposits(state, everywhere, state.deposits.amount),
        bases=known_bases(state, everywhere),
        units={id_: _seen(unit) for id_, unit in state.units.items()},
        shells=[SeenShell(position_at(shell, now)) for shell in state.shells],
        rich_fields=list(state.rich_fields),
        # A match that was cut short is over too, though its rules do not know it.
        standings=[tally(state, seat) for seat in range(len(state.players))],
        histories=[list(player.history) for player in state.players],
    )


def known_bases(state: State, known: Mask) -> dict[int, Cell]:
    bases = {seat: player.base for seat, player in enumerate(state.players)}
    return {seat: base for seat, base in bases.items() if known[index_of(base, len(state.map))]}


def blank_map(state: State) -> list[str]:
    return [UNSEEN * len(state.map)] * len(state.map)


def _deposits(state: State, known: Mask, amounts: list[float]) -> dict[str, KnownDeposit]:
    keys = _cell_keys(len(state.map))
    return {
        keys[index]: KnownDeposit(amounts[index])
        for index in np.flatnonzero(known & mask_of(state.map, SAND)).tolist()
    }


@lru_cache(maxsize=8)
def _cell_keys(size: int) -> list[str]:
    return [cell_key(cell_at(index, size)) for index in range(size**2)]


def _public(state: State) -> View:
    seats = range(len(state.players))
    public = View(
        seat=None,
        seats=len(seats),
        turn=state.turn,
        turns=state.settings.turns,
        over=state.over,
        frag_factor=frag_factor(state.settings, state.turn),
        settings=replace(state.settings, quantum=()),
        catalogue=dict(state.catalogue),
        surrendered=[seat for seat in seats if state.players[seat].surrendered],
        map=blank_map(state),
        standings=[tally(state, seat) for seat in seats] if state.over else [],
        histories=[list(player.history) for player in state.players] if state.over else [],
    )
    if not state.settings.open_scores:
        return public
    histories = [
        with_income(player.history, over=state.over, seats=len(team_of(state.settings.teams, seat)))
        for seat, player in enumerate(state.players)
    ]
    return replace(
        public,
        scores=[tally(state, seat).score for seat in seats],
        past_scores=[[past.score for past in history] for history in histories],
    )


def _me(state: State, seat: int) -> Me:
    player, total = state.players[seat], tally(state, seat)
    research = player.research
    return Me(
        base=player.base,
        stock=player.stock,
        spent_on_supplies=player.spent_on_supplies,
        collected=total.collected,
        frags=total.frags,
        score=total.score,
        history=list(player.history),
        found=list(research.found),
        completed=list(research.completed),
        project_turns=dict(research.project_turns),
        progress=dict(research.progress),
        research_queue=list(research.queue),
        brainstorms=research.brainstorms,
        brainstorm_progress=research.brainstorm_progress,
        designs=dict(player.designs),
        build_queue=list(player.build_queue),
        first_orders=dict(player.first_orders),
        zones=dict(player.zones),
        peace=list(player.peace),
        offered=list(player.offered),
        surrendered=player.surrendered,
        quantum=dict(player.quantum),
    )


def _partners(state: State, seat: int) -> dict[int, Partner]:
    depots = sorted((u for u in state.units.values() if u.kind == "depot"), key=lambda u: u.id)
    return {
        other: Partner(
            stock=state.players[other].stock,
            collected=tally(state, other).collected,
            frags=state.players[other].frags,
            depots={depot.id: depot.supplies for depot in depots if depot.owner == other},
        )
        for other in partners_of(state.settings.teams, seat)
    }


def _own(unit: Unit, state: State) -> OwnUnit:
    return OwnUnit(
        kind=unit.kind,
        owner=unit.owner,
        position=unit.position,
        heading=unit.heading,
        turret=unit.turret,
        health=unit.health,
        repairing=unit.repairing,
        stats=unit.stats,
        supplies=unit.supplies,
        cargo=unit.cargo,
        order=unit.order,
        receive_supply=unit.receive_supply,
        repairs_itself=unit.repairs_itself,
        retreat_below=unit.retreat_below,
        prototype=unit.prototype,
        serial=unit.serial,
        memory=replace(unit.memory),
        weapon=replace(unit.weapon),
        sight=sight_of(unit, state.settings.default_sight_range),
        activity=unit.activity,
    )


def _others_in_sight(state: State, seat: int, sight: Sight) -> dict[str, OwnUnit | SeenUnit]:
    """Sorted by id, because the state's own order tells which is older."""
    others = [unit for _, unit in sorted(state.units.items()) if unit.owner != seat]
    seen = sight.spots(points_array([unit.position for unit in others]))[seat]
    return {others[n].id: _seen(others[n]) for n in np.flatnonzero(seen)}


def _seen(unit: Unit) -> SeenUnit:
    return SeenUnit(
        kind=unit.kind,
        owner=unit.owner,
        position=unit.position,
        heading=unit.heading,
        turret=unit.turret,
        health=unit.health,
        repairing=unit.repairing,
    )
