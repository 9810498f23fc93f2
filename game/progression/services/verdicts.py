"""Whether a finished match counts, as a whole and for each seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.ruleset import Standing, Terms
from game.games.boards import board_for
from game.matches.models import Match, Seat


@dataclass(frozen=True)
class Verdict:
    match: Match
    terms: Terms
    standing: Standing
    seats: Sequence[Seat]

    @property
    def void(self) -> str:
        """Why the match counts for nobody, or ""."""
        if not self.terms.contest:
            return "These settings fix the winner in advance."
        if self.match.cut_short and self.standing.early:
            return "The match was cut short too early to count."
        if self.standing.unpaid is None:
            return ""
        why_unpaid = board_for(self.match.game).why_unpaid
        assert why_unpaid is not None
        return why_unpaid(self.standing.unpaid)

    def forfeit(self, seat: Seat) -> str:
        """Why this person has no claim to their seat's result, or ""."""
        if seat.resigned:
            return "Resigning pays nothing."
        if self.lost_by_surrender(seat):
            return "Surrendering pays nothing."
        if seat.bot_level:
            return "A bot was playing your seat when the match ended."
        return ""

    def lost_by_surrender(self, seat: Seat) -> bool:
        """A game may rank a surrendered seat by its score, and then that place stands."""
        gone, last = self.standing.surrendered, len(self.seats)
        played_on = [s.rank or last for s in self.seats if s.number not in gone and not s.resigned]
        return seat.number in gone and (seat.rank or last) > max(played_on, default=1)

    def unpaid(self, seat: Seat) -> str:
        """Why this person gets no qubits, or ""."""
        if self.terms.endless and seat.since_step > 1:
            return "A run counts only for whoever played it from its start."
        return self.forfeit(seat) or self.void
