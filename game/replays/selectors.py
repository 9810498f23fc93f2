"""Reads of debriefs, and of the positions that practice can start from."""

from game.engine import codec
from game.matches import jobs
from game.matches.models import Match
from game.matches.selectors import stored_state
from game.replays.findings import Conclusions
from game.replays.models import Debrief


def debrief_of(match: Match) -> Debrief | None:
    return Debrief.objects.filter(pk=match.pk).first()


def conclusions_in(debrief: Debrief | None) -> Conclusions | None:
    if debrief is None or debrief.status != Debrief.Status.READY or debrief.data is None:
        return None
    return codec.unpack(debrief.data, Conclusions)


def playable_seats(match: Match, after: int) -> list[int]:
    """Those that still had a part in the game after a step. None has once it was over."""
    return jobs.seats_in_play(match.game, stored_state(match, after + 1), match.seats.count())
