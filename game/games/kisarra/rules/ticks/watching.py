"""The last phase of a tick: what each side now sees, and what it learns from that."""

from collections.abc import Iterable

import numpy as np

from game.games.kisarra.rules.arrays import Places, flat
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
from game.games.kisarra.rules.state import NEVER, Contact
from game.games.kisarra.rules.ticks.eyes import eyes_for
from game.games.kisarra.rules.ticks.field import Field

CONTACT_MEMORY_TURNS = 10
_CHANGEABLE = kinds_of("scout_bike", "depot_carrier")
_NOTICEABLE_KG = 1.0
_GAUGING_TICKS = range(2, TICKS_PER_TURN, 10)
"""Never on the hour, when a Rich Field's arrival would pass for regrowth."""


class Lookout:
    def __init__(self, field: Field) -> None:
        self._field, self._roster = field, field.journal.roster
        seats = range(len(field.sides))
        owners = np.array([unit.owner for unit in self._roster], dtype=np.int64)
        own = owners == np.array(seats)[:, None]
        at_war = np.array([[field.at_war(seat, other) for other in seats] for seat in seats])
        self.eyes = eyes_for(field.state)
        self._masks = list(zip(self.eyes.seen, own, at_war[:, owners], strict=True))
        """By seat: the units that it sees, owns and is at war with."""
        self._ranges = dict.fromkeys(field.journal.rows, -1.0)
        """By living unit, in km."""
        self._changeable = [unit for unit in self._roster if unit.kind in _CHANGEABLE]
        self._dry = self._roster
        """Those with no supplies. At first it is all, so that each one's range is set."""
        self._unfound: list[tuple[int, Cell, int]] = []
        """A seat, a Rich Field that it has not seen, and their flat index."""
        self.changed_cells: list[int] = []
        """Those lit or dimmed on this tick, as flat indexes by seat and then cell."""
        self.discovered: list[int] = []
        """Those of them that were never seen before."""
        self._gauge = Gauge.joined([side.gauge for side in field.sides])
        self._lit, self._last_seen = flat(self.eyes.lit), flat(field.last_seen)
        self._known_kg = flat(field.known_betirium)
        field.journal.in_sight = self.eyes.seen

    def look(self) -> None:
        field, journal, now = self._field, self._field.journal, self._field.now
        before, journal.places = journal.places, Places([unit.position for unit in self._roster])
        if len(self._ranges) != len(field.state.units):
            self._note_deaths()
        self._update_ranges()
        self.changed_cells, changed_units = self.eyes.look(journal.places)
        self._survey(now)
        if field.tick % TICKS_PER_HOUR == 0:
            self._list_unfound_fields()
        if self._unfound:
            self._notice_rich_fields()
        if changed_units or journal.deployed_at:
            for seat in self._track_contacts(changed_units, before):
                field.sides[seat].sight_units(self._roster, *self._masks[seat])
        for side in field.sides:
            side.observe(now, journal.places)

    def _note_deaths(self) -> None:
        for id_ in self._ranges.keys() - self._field.state.units.keys():
            del self._ranges[id_]
            self.eyes.shut(self._field.journal.rows[id_])

    def _update_ranges(self) -> None:
        """Sight changes only for scouts, carriers, and units just emptied or refilled."""
        default_km, ranges = self._field.state.settings.default_sight_range, self._ranges
        were_dry, self._dry = self._dry, [unit for unit in self._roster if unit.supplies <= 0.0]
        for unit in (*self._changeable, *were_dry, *self._dry):
            km = sight_of(unit, default_km)
            if ranges.get(unit.id, km) != km:
                ranges[unit.id] = km
                self.eyes.set_range(self._field.journal.rows[unit.id], km)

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

    def _survey(self, now: int) -> None:
        field, lit, known_kg = self._field, self._lit, self._known_kg
        for side in field.sides:
            side.finds.clear()
            side.disappointments.clear()
        self.discovered, cells = [], field.size**2
        for index in self.changed_cells:
            if lit[index]:
                seat, cell = index // cells, index % cells
                if self._last_seen[index] == NEVER:
                    self.discovered.append(index)
                    field.reveal(seat, cell)
                if surprise_kg := (kg := field.ground.kg[cell]) - known_kg[index]:
                    self._take_news(field.sides[seat], cell, kg, surprise_kg)
        if field.tick in _GAUGING_TICKS:
            self._gauge_regrowth(self.changed_cells)
        np.putmask(field.last_seen, self.eyes.lit, now)
        # The amounts repeat for each seat.
        np.putmask(field.known_betirium, self.eyes.lit, field.ground.amount)

    def _take_news(self, side: Side, cell: int, kg: float, surprise_kg: float) -> None:
        if surprise_kg >= _NOTICEABLE_KG:
            side.finds.append(Find(centre(cell_at(cell, side.size)), kg))
        elif surprise_kg <= -_NOTICEABLE_KG:
            side.disappointments.add(cell)

    def _gauge_regrowth(self, changed: list[int]) -> None:
        field, watched = self._field, self.eyes.lit.copy()
        watched.put(changed, False)
        gain = field.ground.amount - field.known_betirium
        flat_gain, cells = flat(gain), field.size**2
        for seat, cell, kg in field.dug:
            flat_gain[seat * cells + cell] += kg
        indexes = watched.ravel().nonzero()[0]
        self._gauge.watch(indexes, field.ground.amount.take(indexes % cells), gain.take(indexes))

    def _track_contacts(self, changed: list[int], before: Places) -> Iterable[int]:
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
                contacts[unit.id] = Contact(kind, unit.owner, before.each[row], field.now - 1)
        return range(len(field.sides)) if tick in journal.deployed_at.values() else seats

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
