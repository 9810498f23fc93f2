"""Writes into the journal what only reports need: poses, sight, shells in flight and figures."""

from math import floor

import numpy as np

from game.engine.teams import team_of
from game.games.kisarra.rules.arrays import Floats, flat
from game.games.kisarra.rules.measures import TICKS_PER_HOUR
from game.games.kisarra.rules.report import SightChange
from game.games.kisarra.rules.scoring import pooled, tally_of, whole
from game.games.kisarra.rules.shells import position_at
from game.games.kisarra.rules.ticks.field import Field
from game.games.kisarra.rules.ticks.watching import Lookout

_REPORTED_KG = 0.5
_FIGURES_TICKS = TICKS_PER_HOUR // 2


class Recorder:
    def __init__(self, field: Field, lookout: Lookout) -> None:
        self._field, self._journal, self._lookout = field, field.journal, lookout
        self._reported: Floats = np.zeros_like(field.known_betirium)
        self._chronicled: Floats = np.zeros_like(field.ground.amount)
        self._lit = flat(lookout.eyes.lit)
        self._known_kg, self._reported_kg = flat(field.known_betirium), flat(self._reported)

    def note_tick(self) -> None:
        """After its look round."""
        field = self._field
        self._journal.note_poses()
        changes = self._sight_changes()
        if field.tick % TICKS_PER_HOUR == 0:
            self._add_drift(changes)
            self._chronicle_ground()
        for seat, change in changes.items():
            self._journal.witnesses[seat].sight.append(change)
        if field.state.shells:
            self._track_shells()
        if field.tick % _FIGURES_TICKS == 0:
            self._note_figures()

    def _sight_changes(self) -> dict[int, SightChange]:
        changes: dict[int, SightChange] = {}
        cells, known_kg, reported_kg = self._field.size**2, self._known_kg, self._reported_kg
        for index in self._lookout.changed_cells:
            seat, cell = index // cells, index % cells
            if seat not in changes:
                changes[seat] = SightChange(self._field.tick)
            change, kg = changes[seat], known_kg[index]
            (change.lit if self._lit[index] else change.dimmed).append(cell)
            if not -_REPORTED_KG < kg - reported_kg[index] < _REPORTED_KG:
                reported_kg[index] = kg
                change.betirium.append((cell, _tenths(kg)))
        for index in self._lookout.discovered:
            changes[index // cells].discovered.append(index % cells)
        return changes

    def _add_drift(self, changes: dict[int, SightChange]) -> None:
        field = self._field
        drifted = np.abs(field.known_betirium - self._reported) >= _REPORTED_KG
        for index in drifted.ravel().nonzero()[0].tolist():
            seat, cell = divmod(index, field.size**2)
            if seat not in changes:
                changes[seat] = SightChange(field.tick)
            self._reported_kg[index] = kg = self._known_kg[index]
            changes[seat].betirium.append((cell, _tenths(kg)))

    def _chronicle_ground(self) -> None:
        field, amounts = self._field, self._field.ground.amount
        cells = (np.abs(amounts - self._chronicled) >= _REPORTED_KG).nonzero()[0]
        self._chronicled[cells] = amounts[cells]
        changed = list(zip(cells.tolist(), amounts[cells].round(1).tolist(), strict=True))
        lit = [] if field.tick else list(range(len(amounts)))
        self._journal.witnesses[-1].sight.append(SightChange(field.tick, lit, betirium=changed))

    def _track_shells(self) -> None:
        field, journal, shells = self._field, self._journal, self._field.state.shells
        places = [position_at(shell, field.now) for shell in shells]
        seen_by = self._lookout.eyes.seats_seeing(places)
        for shell, place, seats in zip(shells, places, seen_by, strict=True):
            for seat in (*seats, journal.chronicler):
                journal.witnesses[seat].see_shell((shell.gun, shell.fired_at), field.tick, place)

    def _note_figures(self) -> None:
        field = self._field
        tallies = [tally_of(side.player, side.units) for side in field.sides]
        for seat, side in enumerate(field.sides):
            witness = self._journal.witnesses[seat]
            now = pooled([tallies[each] for each in team_of(field.state.settings.teams, seat)])
            figures = (int(side.player.stock), whole(now.collected), whole(now.frags), now.score)
            if not witness.figures or witness.figures[-1][1:] != figures:
                witness.figures.append((field.tick, *figures))


def _tenths(kg: float) -> float:
    """As `round(kg, 1)`, which goes through decimal digits, and is needed only near a tie."""
    tenths = floor(kg * 10 + 0.5)
    return tenths / 10 if kg < 1e6 and -0.499 < kg * 10 - tenths < 0.499 else round(kg, 1)
