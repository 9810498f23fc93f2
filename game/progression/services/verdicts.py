"""Whether a finished match counts, as a whole and for each seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.facts import Fact
from game.engine.ruleset import Standing, Terms
from game.matches.models import Match, Seat


@dataclass(frozen=True)
class Verdict:
    match: Match
    terms: Terms
    standing: Standing
    seats: Sequence[Seat]

    @property
    def void(self) -> Fact | None:
        """Why the match counts for nobody."""
        if not self.terms.contest:
            return Fact("no_contest")
        if self.match.cut_short and self.standing.early:
            return Fact("cut_short")
        if why := self.standing.unpaid:
            return Fact("by_the_rules", {"game": self.match.game, "why": why.kind, **why.arguments})
        return None

    def forfeit(self, seat: Seat) -> Fact | None:
        """Why this person has no claim to their seat's result."""
        if seat.resigned:
            return Fact("resigned")
        if self.lost_by_surrender(seat):
            return Fact("surrendered")
        if seat.bot_level:
            return Fact("bot_played")
        return None

    def lost_by_surrender(self, seat: Seat) -> bool:
        """A game may rank a surrendered seat by its score, and then that place stands.

        Whoever leaves their partners to play on has no share in what those win."""
        gone, last = self.standing.surrendered, len(self.seats)
        if seat.number in gone and any(s.number not in gone for s in self.team_of(seat)):
            return True
        played_on = [s.rank or last for s in self.seats if s.number not in gone and not s.resigned]
        return seat.number in gone and (seat.rank or last) > max(played_on, default=1)

    def is_only_winner(self, seat: Seat) -> bool:
        """Alone, or with its partners."""
        return seat.rank == 1 and all(seat.is_with(each) for each in self.seats if each.rank == 1)

    def team_of(self, seat: Seat) -> list[Seat]:
        return [each for each in self.seats if each.is_with(seat)]

    def ranks_of_sides(self) -> list[int]:
        """One for each team or lone player. A team has the best of its seats' ranks."""
        last, teams = len(self.seats), {tuple(self.team_of(seat)) for seat in self.seats}
        return [min(seat.rank or last for seat in team) for team in teams]

    def played_it_all(self, seat: Seat) -> bool:
        return seat.since_step == 1 and not self.unpaid(seat)

    def unpaid(self, seat: Seat) -> Fact | None:
        """Why this person gets no qubits."""
        if self.terms.endless and seat.since_step > 1:
            return Fact("joined_late")
        return self.forfeit(seat) or self.void
