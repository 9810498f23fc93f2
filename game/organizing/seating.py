"""Putting a bot in a seat, and a surrendered player back in theirs."""

from uuid import UUID

from django.utils.translation import gettext

from game.accounts.models import User
from game.boards.phrases import translated
from game.engine.errors import SetupError
from game.games import ruleset_for
from game.matches import jobs, log, selectors
from game.matches.errors import ConflictError
from game.matches.models import Match, Orders
from game.matches.services import ending, orders, seats
from game.organizing.role import as_organizer, seat_numbered
from game.organizing.unrating import unrate


def ask_bot_to_keep(match_id: UUID, user: User, seat: int) -> None:
    with as_organizer(match_id, user) as match:
        kept = seat_numbered(match, seat)
        if not kept.is_present:
            raise ConflictError(gettext("No person is playing that seat."))
        log.record(match, log.Event.BOT_ASKED, user, kept)
        unrate(match)
        if not ruleset_for(match.game).sequential:
            orders.lapse(selectors.open_orders(match).filter(seat=kept).exclude(data=None))
        seats.let_bot_play(kept)


def remove(match_id: UUID, user: User, seat: int) -> None:
    with as_organizer(match_id, user) as match:
        taken = seat_numbered(match, seat)
        if not taken.is_playing:
            raise ConflictError(gettext("No person is playing that seat."))
        log.record(match, log.Event.REMOVED, user, taken)
        unrate(match)
        seats.vacate(match, taken)
        if not any(other.is_playing for other in match.seats.all()):
            ending.cut_short(match, Match.Cut.ORGANIZER)


def reinstate(match_id: UUID, user: User, seat: int) -> None:
    with as_organizer(match_id, user) as match:
        back = seat_numbered(match, seat)
        if seat not in selectors.reinstatable(match):
            raise ConflictError(gettext("That seat has no surrender that can be cancelled."))
        if match.closed:
            raise ConflictError(
                gettext("The turn is being played. Try again when the next one opens.")
            )
        try:
            result = jobs.reinstate(match.game, selectors.stored_state(match, match.step), seat)
        except SetupError as error:
            raise ConflictError(
                gettext("The surrender cannot be cancelled: %(cause)s.")
                % {"cause": translated(error)}
            ) from error
        awaited = selectors.who_has_sent(match).keys()
        if not awaited <= set(result.awaited):
            raise ConflictError(
                gettext("That would take the move from another player. Try next turn.")
            )
        log.record(match, log.Event.REINSTATED, user, back)
        unrate(match)
        match.amendments.create(step=match.step, state=result.state)
        match.amended += 1
        match.save(update_fields=["amended"])
        match.seats.filter(number=seat).update(out=False)
        for joining in match.seats.filter(number__in=result.awaited - awaited):
            Orders.objects.create(seat=joining, step=match.step)
