"""Whether a finished match counts, as a whole and for each seat."""

from dataclasses import dataclass

from game.engine.ruleset import Standing, Terms
from game.matches.models import Match, Seat


@dataclass(frozen=True)
class Verdict:
    match: Match
    terms: Terms
    standing: Standing

    @property
    def void(self) -> str:
        """Why the match counts for nobody, or ""."""
        if not self.terms.contest:
            return "These settings fix the winner in advance."
        if self.match.cut_short and self.standing.early:
            return "The match was cut short too early to count."
        return self.standing.unpaid

    def forfeit(self, seat: Seat) -> str:
        """Why this person has no claim to their seat's result, or ""."""
        if seat.resigned:
            return "Resigning pays nothing."
        if seat.number in self.standing.surrendered:
            return "Surrendering pays nothing."
        if seat.bot_level:
            return "A bot was playing your seat when the match ended."
        return ""

    def unpaid(self, seat: Seat) -> str:
        """Why this person gets no qubits, or ""."""
        if self.terms.endless and seat.since_step > 1:
            return "A run counts only for whoever played it from its start."
        return self.forfeit(seat) or self.void
