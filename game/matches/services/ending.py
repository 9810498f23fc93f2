"""The end of a match."""

import logging

from django.db.models import BigIntegerField
from django.utils import timezone

from game.engine.ruleset import Outcome, rank_resigned_last
from game.matches import jobs, push, selectors, signals
from game.matches.models import Match, Seat

logger = logging.getLogger(__name__)


def finish(match: Match, outcome: Outcome) -> None:
    """The caller holds the match's lock. Whoever resigned ranks last, however their bot did."""
    seats = list(match.seats.all())
    ranks = rank_resigned_last(outcome.ranks, selectors.conceded(seats))
    for seat in seats:
        seat.rank = ranks[seat.number]
        seat.score = round(min(outcome.scores[seat.number], BigIntegerField.MAX_BIGINT))
    Seat.objects.bulk_update(seats, ["rank", "score"])
    match.status, match.finished_at = Match.Status.FINISHED, timezone.now()
    match.deadline = match.time_left = match.paused_at = match.abandon_at = None
    match.save()
    signals.match_finished.send(Match, match=match)


def cut_short(match: Match, cause: Match.Cut) -> None:
    """Ends the match as it stands. The caller holds its lock."""
    try:
        outcome = selectors.standing_of(match).outcome
    except Exception:
        # A state that the rules fail on is just the kind that needs ending.
        logger.exception("Match %s has no standing, and ends as a tie", match.pk)
        outcome = jobs.all_tied(match.seats.count())
    selectors.open_orders(match).delete()
    match.cut_short, match.closed = cause, False
    finish(match, outcome)
    push.announce_match(match)
