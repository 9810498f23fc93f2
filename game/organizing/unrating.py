"""What an act that could decide a rated match costs its organizer."""

from django.utils import timezone

from game.matches import log, selectors
from game.matches.clocks import kind_of
from game.matches.models import Match
from game.organizing.role import SLOW_STALL
from game.progression.services import rating


def unrate(match: Match) -> None:
    """Call it before the act changes any seat or orders, and under the match's lock."""
    if would_concede(match):
        log.record(match, log.Event.CONCEDED, match.organizer)
        rating.concede(match)
    log.unrate(match)


def would_concede(match: Match) -> bool:
    """An organizer who plays could otherwise void every rated match that they are losing."""
    if not match.rated or match.has_failed:
        return False
    people = [seat for seat in selectors.seats_of(match) if seat.user]
    own = next((seat for seat in people if seat.user_id == match.organizer_id), None)
    if own is None:
        return False
    rivals = [seat for seat in people if not seat.is_with(own)]
    stalled = kind_of(match.clock) == "none" and timezone.now() - match.stepped_at >= SLOW_STALL
    owing = [number for number, sent in selectors.who_has_sent(match).items() if not sent]
    return not any(
        seat.is_kept or seat.missed_turns or (stalled and seat.number in owing)
        for seat in rivals
        if seat.is_playing
    )
