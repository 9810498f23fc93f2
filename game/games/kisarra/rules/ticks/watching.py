"""The last phase of a tick: what each side now sees, and what it learns from that."""

import struct
from collections import defaultdict
from functools import partial

import numpy as np

from game.games.kisarra.rules.arrays import Floats, Mask, points_array
from game.games.kisarra.rules.condition import sight_of
from game.games.kisarra.rules.designs import kinds_of
from game.games.kisarra.rules.measures import (
    TICKS_PER_HOUR,
    TICKS_PER_TURN,
    cell_at,
    centre,
    index_of,
)
from game.games.kisarra.rules.minds.danger import SHELL_DANGER_TICKS
from game.games.kisarra.rules.minds.side import Find
from game.games.kisarra.rules.report import SightChange
from game.games.kisarra.rules.shells import position_at
from game.games.kisarra.rules.sight import Sight, base_eyes
from game.games.kisarra.rules.state import NEVER, Contact
from game.games.kisarra.rules.ticks.field import Field

CONTACT_MEMORY_TURNS = 10
_CHANGEABLE = kinds_of("scout_bike", "depot_carrier")
_NOTICEABLE_KG = 1.0
_REPORTED_KG = 0.5
_GAUGING_TICKS = range(2, TICKS_PER_TURN, 10)
"""Never on the hour, when a Rich Field's arrival would pass for regrowth."""
_pack_figures = struct.Struct("6d").pack


class Lookout:
    def __init__(self, field: Field) -> None:
        self._field, self._roster = field, field.journal.roster
        seats = range(len(field.sides))
        owners = np.array([unit.owner for unit in self._roster], dtype=np.int64)
        self._own: Mask = owners == np.array(seats)[:, None]
        at_war = np.array([[field.at_war(seat, other) for other in seats] for seat in seats])
        self._hostile: Mask = at_war[:, owners]
        self._eyes: Floats = np.vstack((np.zeros((len(self._roster), 3)), base_eyes(field.state)))
        """The roster's, then the bases'."""
        self._eye_owners, self._open_eyes = np.append(owners, seats), np.ones(len(self._eyes), bool)
        self._sight: Sight | None = None
        self._living = 0
        self._stocked: Mask = np.zeros(len(self._roster), bool)
        self._changeable = [
            row for row, unit in enumerate(self._roster) if unit.kind in _CHANGEABLE
        ]
        self._lit: Mask = np.zeros_like(field.last_seen, dtype=bool)
        self._reported: Floats = np.zeros_like(field.known_betirium)
        self._chronicled: Floats = np.zeros_like(field.ground.amount)

    def look(self) -> Sight:
        field, journal = self._field, self._field.journal
        rows = []
        for unit in self._roster:
            x, y = unit.position
            rows.append(_pack_figures(x, y, unit.heading, unit.turret, unit.health, unit.supplies))
        table = np.frombuffer(b"".join(rows)).reshape(-1, 6)
        points, alive = table[:, :2], table[:, 4] > 0.0
        self._eyes[: len(table), :2] = points
        self._update_ranges(table[:, 5])
        sight = self._sight_of(alive)
        journal.poses[field.tick] = table[:, :5]
        journal.seen[field.tick, -1] = alive
        journal.seen[field.tick, :-1] = sight.spots(points, self._own) & alive
        self._survey(sight.cells)
        self._notice_rich_fields(sight.cells)
        self._chronicle_ground()
        self._track_shells(sight)
        for seat in self._track_contacts(alive):
            self._regroup(seat)
        now = field.now
        for side in field.sides:
            side.observe(now, points)
        return sight

    def _sight_of(self, alive: Mask) -> Sight:
        field = self._field
        if self._sight is not None and self._living == len(field.state.units):
            self._sight.look_from(self._eyes.compress(self._open_eyes, axis=0))
        else:
            self._living, self._open_eyes[: len(alive)] = len(field.state.units), alive
            eyes, owners = self._eyes[self._open_eyes], self._eye_owners[self._open_eyes]
            teams = field.state.settings.teams
            self._sight = Sight(eyes, owners, len(field.sides), field.size, teams)
        return self._sight

    def _update_ranges(self, supplies: Floats) -> None:
        """Sight changes only for scouts, carriers, and units just emptied or refilled."""
        default_km, stocked = self._field.state.settings.default_sight_range, supplies > 0.0
        changed = (stocked != self._stocked).nonzero()[0].tolist()
        for row in self._changeable + changed if self._field.tick else range(len(supplies)):
            self._eyes[row, 2] = sight_of(self._roster[row], default_km)
        self._stocked = stocked

    def _regroup(self, seat: int) -> None:
        seen = self._field.journal.seen[self._field.tick, seat]
        own, hostile = self._own[seat], self._hostile[seat]
        self._field.sides[seat].sight_units(
            self._roster, seen & own, seen & hostile, seen & ~(own | hostile)
        )

    def write_down(self) -> None:
        """Stores each side's knowledge for the next turn."""
        field = self._field
        oldest = field.now - CONTACT_MEMORY_TURNS * TICKS_PER_TURN
        for seat, player in enumerate(field.state.players):
            known = player.knowledge
            known.last_seen = field.last_seen[seat].tolist()
            known.betirium = field.known_betirium[seat].tolist()
            field.sides[seat].gauge.write_to(known)
            known.contacts = {id_: c for id_, c in known.contacts.items() if c.seen_at > oldest}
            known.shell_hits = [
                hit for hit in known.shell_hits if field.now - hit.seen_at < SHELL_DANGER_TICKS
            ]

    def _survey(self, lit: Mask) -> None:
        field = self._field
        changes: defaultdict[int, SightChange] = defaultdict(partial(SightChange, field.tick))
        for side in field.sides:
            side.finds.clear()
            side.disappointments.clear()
        for index in (lit != self._lit).ravel().nonzero()[0].tolist():
            seat, cell = divmod(index, lit.shape[1])
            if lit.item(index):
                self._light(seat, cell, changes[seat])
            else:
                changes[seat].dimmed.append(cell)
                self._report_amount(seat, cell, changes[seat])
        if field.tick in _GAUGING_TICKS:
            self._gauge_regrowth(lit & self._lit)
        self._lit = lit
        np.putmask(field.last_seen, lit, field.now)
        np.copyto(field.known_betirium, field.ground.amount, where=lit)
        if field.tick % TICKS_PER_HOUR == 0:
            self._report_drift(changes)
        for seat, change in changes.items():
            if change.lit or change.dimmed or change.betirium:
                field.journal.witnesses[seat].sight.append(change)

    def _report_drift(self, changes: defaultdict[int, SightChange]) -> None:
        for seat, known in enumerate(self._field.known_betirium):
            cells = (np.abs(known - self._reported[seat]) >= _REPORTED_KG).nonzero()[0]
            self._reported[seat, cells] = amounts = known.take(cells)
            rounded = [round(kg, 1) for kg in amounts.tolist()]
            changes[seat].betirium += zip(cells.tolist(), rounded, strict=True)

    def _gauge_regrowth(self, watched: Mask) -> None:
        field = self._field
        gain = field.ground.amount - field.known_betirium
        for seat, cell, kg in field.dug:
            gain[seat, cell] += kg
        for seat, side in enumerate(field.sides):
            cells = watched[seat].nonzero()[0]
            side.gauge.watch(cells, field.ground.amount[cells], gain[seat, cells])

    def _light(self, seat: int, cell: int, change: SightChange) -> None:
        field, side = self._field, self._field.sides[seat]
        change.lit.append(cell)
        if field.last_seen.item(seat, cell) == NEVER:
            change.discovered.append(cell)
            field.reveal(seat, cell)
        amount = field.ground.amount.item(cell)
        surprise = amount - side.betirium.item(cell)
        if surprise >= _NOTICEABLE_KG:
            side.finds.append(Find(centre(cell_at(cell, field.size)), amount))
        elif surprise <= -_NOTICEABLE_KG:
            side.disappointments.add(cell)
        side.betirium[cell] = amount
        self._report_amount(seat, cell, change)

    def _report_amount(self, seat: int, cell: int, change: SightChange) -> None:
        amount = self._field.known_betirium.item(seat, cell)
        if abs(amount - self._reported.item(seat, cell)) >= _REPORTED_KG:
            self._reported[seat, cell] = amount
            change.betirium.append((cell, round(amount, 1)))

    def _track_contacts(self, alive: Mask) -> set[int]:
        """Gives the seats for which the units in sight have changed."""
        field, journal, tick = self._field, self._field.journal, self._field.tick
        seen = journal.seen[tick, :-1]
        changed, seats = seen != journal.seen[tick - 1, :-1] if tick else seen, set()
        for index in changed.ravel().nonzero()[0].tolist():
            seat, row = divmod(index, len(self._roster))
            seats.add(seat)
            unit, contacts = self._roster[row], field.state.players[seat].knowledge.contacts
            if seen[seat, row]:
                contacts.pop(unit.id, None)
            elif alive[row]:
                just_deployed = journal.deployed_at.get(row) == tick
                kind = journal.starting_kinds[row][0] if just_deployed else unit.kind
                position = journal.position_before(tick, unit)
                contacts[unit.id] = Contact(kind, unit.owner, position, field.now - 1)
        deployed = tick in journal.deployed_at.values()
        return set(range(len(seen))) if deployed else seats

    def _track_shells(self, sight: Sight) -> None:
        field, shells = self._field, self._field.state.shells
        if shells:
            points = [position_at(shell, field.now) for shell in shells]
            seats, which = sight.spots(points_array(points)).nonzero()
            seen = zip(seats.tolist(), which.tolist(), strict=True)
            for seat, n in [*seen, *((field.journal.chronicler, n) for n in range(len(shells)))]:
                key = (shells[n].gun, shells[n].fired_at)
                field.journal.witnesses[seat].see_shell(key, field.tick, points[n])

    def _notice_rich_fields(self, lit: Mask) -> None:
        field = self._field
        for cell in field.state.rich_fields:
            for seat, sees in enumerate(lit[:, index_of(cell, field.size)].tolist()):
                if sees and cell not in (found := field.state.players[seat].knowledge.rich_fields):
                    found.append(cell)
                    field.journal.witnesses[seat].rich_fields.append((field.tick, cell))

    def _chronicle_ground(self) -> None:
        field, amounts = self._field, self._field.ground.amount
        if field.tick % TICKS_PER_HOUR == 0:
            cells = np.flatnonzero(np.abs(amounts - self._chronicled) >= _REPORTED_KG)
            self._chronicled[cells] = amounts[cells]
            changed = list(zip(cells.tolist(), amounts[cells].round(1).tolist(), strict=True))
            lit = [] if field.tick else list(range(len(amounts)))
            field.journal.witnesses[-1].sight.append(SightChange(field.tick, lit, betirium=changed))
