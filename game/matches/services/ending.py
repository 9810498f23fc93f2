"""The end of a match."""

from django.db.models import BigIntegerField
from django.utils import timezone

from game.engine.ruleset import Outcome, rank
from game.matches import signals
from game.matches.models import Match, Seat


def finish(match: Match, outcome: Outcome) -> None:
    """The caller holds the match's lock. Whoever resigned ranks last, however their bot did."""
    seats = list(match.seats.all())
    ranks = rank([(not seat.resigned, -outcome.ranks[seat.number]) for seat in seats])
    for seat in seats:
        seat.rank = ranks[seat.number]
        seat.score = round(min(outcome.scores[seat.number], BigIntegerField.MAX_BIGINT))
    Seat.objects.bulk_update(seats, ["rank", "score"])
    match.status, match.finished_at = Match.Status.FINISHED, timezone.now()
    match.save()
    signals.match_finished.send(Match, match=match)
