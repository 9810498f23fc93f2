"""The last phase of a tick: what each side now sees, and what it learns from that."""

from collections.abc import Iterable

import numpy as np

from game.games.kisarra.rules.arrays import Floats, Mask, flat
from game.games.kisarra.rules.condition import sight_of
from game.games.kisarra.rules.designs import kinds_of
from game.games.kisarra.rules.measures import (
    TICKS_PER_HOUR,
    TICKS_PER_TURN,
    Cell,
    cell_at,
    centre,
    index_of,
)
from game.games.kisarra.rules.minds.danger import SHELL_DANGER_TICKS
from game.games.kisarra.rules.minds.side import Find, Side
from game.games.kisarra.rules.regrowth import Gauge
from game.games.kisarra.rules.report import SightChange
from game.games.kisarra.rules.shells import position_at
from game.games.kisarra.rules.state import NEVER, Contact
from game.games.kisarra.rules.ticks.eyes import eyes_for
from game.games.kisarra.rules.ticks.field import Field

CONTACT_MEMORY_TURNS = 10
_CHANGEABLE = kinds_of("scout_bike", "depot_carrier")
_NOTICEABLE_KG = 1.0
_REPORTED_KG = 0.5
_GAUGING_TICKS = range(2, TICKS_PER_TURN, 10)
"""Never on the hour, when a Rich Field's arrival would pass for regrowth."""


class Lookout:
    def __init__(self, field: Field) -> None:
        self._field, self._roster = field, field.journal.roster
        seats = range(len(field.sides))
        owners = np.array([unit.owner for unit in self._roster], dtype=np.int64)
        self._own: Mask = owners == np.array(seats)[:, None]
        at_war = np.array([[field.at_war(seat, other) for other in seats] for seat in seats])
        self._hostile: Mask = at_war[:, owners]
        self.eyes = eyes_for(field.state)
        self._ranges = dict.fromkeys(field.journal.rows, -1.0)
        """By living unit, in km."""
        self._changeable = [unit for unit in self._roster if unit.kind in _CHANGEABLE]
        self._dry = self._roster
        self._unfound: list[tuple[int, Cell, int]] = []
        """A seat, a Rich Field that it has not seen, and their flat index."""
        self._reported: Floats = np.zeros_like(field.known_betirium)
        self._chronicled: Floats = np.zeros_like(field.ground.amount)
        # By seat, then cell.
        self._gauge = Gauge.joined([side.gauge for side in field.sides])
        self._lit, self._last_seen = flat(self.eyes.lit), flat(field.last_seen)
        self._known_kg, self._reported_kg = flat(field.known_betirium), flat(self._reported)

    def look(self) -> None:
        field, journal, eyes = self._field, self._field.journal, self.eyes
        tick, now = field.tick, field.now
        places, points = journal.note_poses(tick), journal.points[tick]
        if len(self._ranges) != len(field.state.units):
            self._note_deaths()
        self._update_ranges()
        cells, units = eyes.look(places, points)
        journal.seen[tick, :-1] = eyes.seen
        self._survey(cells)
        if tick % TICKS_PER_HOUR == 0:
            self._list_unfound_fields()
            self._chronicle_ground()
        self._notice_rich_fields()
        if field.state.shells:
            self._track_shells()
        if units or journal.deployed_at:
            for seat in self._track_contacts(units):
                self._regroup(seat)
        for side in field.sides:
            side.observe(now, points)

    def _note_deaths(self) -> None:
        field, journal = self._field, self._field.journal
        for id_ in self._ranges.keys() - field.state.units.keys():
            del self._ranges[id_]
            self.eyes.shut(journal.rows[id_])
            journal.seen[field.tick :, journal.chronicler, journal.rows[id_]] = False

    def _update_ranges(self) -> None:
        """Sight changes only for scouts, carriers, and units just emptied or refilled."""
        default_km, ranges = self._field.state.settings.default_sight_range, self._ranges
        were_dry, self._dry = self._dry, [unit for unit in self._roster if unit.supplies <= 0.0]
        for unit in (*self._changeable, *were_dry, *self._dry):
            km = sight_of(unit, default_km)
            if ranges.get(unit.id, km) != km:
                ranges[unit.id] = km
                self.eyes.set_range(self._field.journal.rows[unit.id], km)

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

    def _survey(self, changed: list[int]) -> None:
        field, lit = self._field, self.eyes.lit
        changes: dict[int, SightChange] = {}
        for side in field.sides:
            side.finds.clear()
            side.disappointments.clear()
        cells, known_kg, reported_kg = lit.shape[1], self._known_kg, self._reported_kg
        for index in changed:
            seat, cell = index // cells, index % cells
            if (change := changes.get(seat)) is None:
                change = changes[seat] = SightChange(field.tick)
            if self._lit[index]:
                change.lit.append(cell)
                if self._last_seen[index] == NEVER:
                    change.discovered.append(cell)
                    field.reveal(seat, cell)
                if (kg := field.ground.kg[cell]) != known_kg[index]:
                    self._take_news(field.sides[seat], cell, kg, kg - known_kg[index])
                    known_kg[index] = kg
            else:
                change.dimmed.append(cell)
            if abs(known_kg[index] - reported_kg[index]) >= _REPORTED_KG:
                reported_kg[index] = kg = known_kg[index]
                change.betirium.append((cell, round(kg, 1)))
        if field.tick in _GAUGING_TICKS:
            self._gauge_regrowth(changed)
        np.copyto(field.last_seen, field.now, where=lit)
        np.copyto(field.known_betirium, field.ground.amount, where=lit)
        if field.tick % TICKS_PER_HOUR == 0:
            self._report_drift(changes)
        for seat, change in changes.items():
            field.journal.witnesses[seat].sight.append(change)

    def _take_news(self, side: Side, cell: int, kg: float, surprise_kg: float) -> None:
        if surprise_kg >= _NOTICEABLE_KG:
            side.finds.append(Find(centre(cell_at(cell, side.size)), kg))
        elif surprise_kg <= -_NOTICEABLE_KG:
            side.disappointments.add(cell)

    def _report_drift(self, changes: dict[int, SightChange]) -> None:
        for seat, known in enumerate(self._field.known_betirium):
            cells = (np.abs(known - self._reported[seat]) >= _REPORTED_KG).nonzero()[0]
            self._reported[seat, cells] = amounts = known.take(cells)
            if rounded := [round(kg, 1) for kg in amounts.tolist()]:
                change = changes.setdefault(seat, SightChange(self._field.tick))
                change.betirium += zip(cells.tolist(), rounded, strict=True)

    def _gauge_regrowth(self, changed: list[int]) -> None:
        field, watched = self._field, self.eyes.lit.copy()
        watched.put(changed, False)
        gain = field.ground.amount - field.known_betirium
        flat_gain, cells = flat(gain), field.size**2
        for seat, cell, kg in field.dug:
            flat_gain[seat * cells + cell] += kg
        indexes = watched.ravel().nonzero()[0]
        self._gauge.watch(indexes, field.ground.amount.take(indexes % cells), gain.take(indexes))

    def _track_contacts(self, changed: list[int]) -> Iterable[int]:
        """Gives the seats for which the units in sight have changed."""
        field, journal, tick, seats = self._field, self._field.journal, self._field.tick, set()
        for index in changed:
            seat, row = divmod(index, len(self._roster))
            seats.add(seat)
            unit, contacts = self._roster[row], field.state.players[seat].knowledge.contacts
            if self.eyes.seen.item(index):
                contacts.pop(unit.id, None)
            elif unit.health > 0.0:
                just_deployed = journal.deployed_at.get(row) == tick
                kind = journal.starting_kinds[row][0] if just_deployed else unit.kind
                position = journal.position_before(tick, unit)
                contacts[unit.id] = Contact(kind, unit.owner, position, field.now - 1)
        return range(len(field.sides)) if tick in journal.deployed_at.values() else seats

    def _track_shells(self) -> None:
        field, journal, shells = self._field, self._field.journal, self._field.state.shells
        places = [position_at(shell, field.now) for shell in shells]
        for shell, place, seats in zip(shells, places, self.eyes.seats_seeing(places), strict=True):
            for seat in (*seats, journal.chronicler):
                journal.witnesses[seat].see_shell((shell.gun, shell.fired_at), field.tick, place)

    def _list_unfound_fields(self) -> None:
        """A Rich Field appears only on the hour."""
        state, size = self._field.state, self._field.size
        self._unfound = [
            (seat, cell, seat * size**2 + index_of(cell, size))
            for cell in state.rich_fields
            for seat, player in enumerate(state.players)
            if cell not in player.knowledge.rich_fields
        ]

    def _notice_rich_fields(self) -> None:
        field = self._field
        for seat, cell, index in self._unfound:
            if self._lit[index] and cell not in field.state.players[seat].knowledge.rich_fields:
                field.state.players[seat].knowledge.rich_fields.append(cell)
                field.journal.witnesses[seat].rich_fields.append((field.tick, cell))

    def _chronicle_ground(self) -> None:
        field, amounts = self._field, self._field.ground.amount
        cells = np.flatnonzero(np.abs(amounts - self._chronicled) >= _REPORTED_KG)
        self._chronicled[cells] = amounts[cells]
        changed = list(zip(cells.tolist(), amounts[cells].round(1).tolist(), strict=True))
        lit = [] if field.tick else list(range(len(amounts)))
        field.journal.witnesses[-1].sight.append(SightChange(field.tick, lit, betirium=changed))
