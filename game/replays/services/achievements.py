"""Awards the achievements that a debrief's counts show."""

from collections import Counter, defaultdict
from typing import Any

from game.accounts.services import lock_accounts
from game.boards.achievements import Tally
from game.engine.facts import Fact
from game.matches import push
from game.matches import selectors as matches
from game.matches.models import Match, Seat
from game.progression import achievements, tariff
from game.progression.services import awards
from game.progression.services.verdicts import Verdict
from game.replays.findings import Notes

FEWEST_TURNS = 5


def award(match: Match, notes: Notes) -> None:
    """The caller holds the match's lock. A seat that could earn no qubits earns none of these."""
    if match.practice or match.cut_short or len(notes.readings) <= FEWEST_TURNS:
        return
    seats = matches.seats_of(match)
    verdict = Verdict(match, matches.terms_of(match), matches.standing_of(match), seats)
    earning = [seat for seat in seats if seat.user and verdict.played_it_all(seat)]
    lock_accounts(seat.user_id for seat in earning if seat.user_id)
    for seat in earning:
        tally = _tally(verdict, seat, notes)
        for group in (achievements.ANY_GAME, match.game):
            for key, achievement in achievements.of_group(group).items():
                if achievement.is_earned(tally):
                    fact = Fact("achievement", {"group": group, "key": key})
                    awards.grant(seat, key, tariff.ACHIEVEMENTS_PAY, fact)
        push.announce(push.seat_group(seat.pk))


def _tally(verdict: Verdict, seat: Seat, notes: Notes) -> Tally[Any]:
    number, counts = seat.number, [defaultdict(float, each) for each in notes.counts]
    rivals = [each.number for each in verdict.seats if not each.is_with(seat)]
    return Tally(
        won=verdict.is_only_winner(seat),
        own=counts[number],
        rivals=[counts[rival] for rival in rivals],
        has_partners=len(verdict.team_of(seat)) > 1,
        destroyed=Counter(notes.tolls[number].destroyed),
        lost=Counter(notes.tolls[number].lost),
        race=[
            (it.values[number], max((it.values[rival] for rival in rivals), default=0))
            for it in notes.readings
        ],
        view=matches.final_view(verdict.match, number, verdict.match.step - 1),
    )
