"""An organizer's change to a result, which goes into a public log."""

from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from game.accounts.models import User
from game.clubs.formats import knockout
from game.clubs.models import Competition, Fixture
from game.clubs.selectors.competitions import game_of, sheet_of
from game.clubs.services import fixtures, rounds
from game.clubs.services.competitions import lock_as_organizer
from game.matches.errors import ConflictError


@transaction.atomic
def correct(competition_id: UUID, user: User, fixture_id: int, result: str, reason: str) -> None:
    """A match that is still being played ends. Raises ConflictError."""
    competition = lock_as_organizer(competition_id, user)
    fixture = competition.fixtures.exclude(second=None).filter(pk=fixture_id).first()
    if fixture is None or competition.status == Competition.Status.CANCELLED:
        raise ConflictError(gettext("The competition has no such fixture to correct."))
    if fixture.result == result:
        return
    fixture.corrections.create(by=user, was=fixture.result, now=result, reason=reason)
    fixture.result, fixture.forfeit = result, False
    fixture.save(update_fields=["result", "forfeit"])
    fixtures.stop_match(fixture)
    if competition.format == "knockout":
        _send_the_winner_on(competition, fixture)
    if competition.status == Competition.Status.FINISHED:
        rounds.store_places(competition)
    rounds.queue(competition_id)


def _send_the_winner_on(competition: Competition, fixture: Fixture) -> None:
    """If the next round is paired already, its match starts again with the right player."""
    entrants = {entrant.id: entrant for entrant in sheet_of(competition).entrants}
    winner = knockout.winner_of(game_of(fixture), entrants)
    following = competition.fixtures.filter(
        round=fixture.round + 1, board=fixture.board // 2
    ).first()
    if following is None or winner in (following.first_id, following.second_id):
        return
    if following.result:
        raise ConflictError(gettext("The next round's match is over, so this result must stand."))
    fixtures.stop_match(following)
    if following.first_id in (fixture.first_id, fixture.second_id):
        following.first_id = winner
    else:
        following.second_id = winner
    following.match, following.match_key = None, uuid4()
    following.save()
    if competition.round_length:
        competition.round_ends_at = timezone.now() + competition.round_length
        competition.save(update_fields=["round_ends_at"])
