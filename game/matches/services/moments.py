"""Whether the orders that a change was meant for are still the open ones."""

from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.accounts.written_queries import WrittenQuery
from game.games import ruleset_for
from game.matches.errors import ConflictError
from game.matches.models import Match, Orders, Seat

SEAT_LOST = _("This seat is no longer yours.")
_ORDERS = WrittenQuery(Orders, "WHERE seat_id = %s AND step = %s")
_SEAT = WrittenQuery(Seat, "WHERE id = %s")


@dataclass(frozen=True)
class Moment:
    """The step, and the revision of its orders, that the player saw."""

    step: int
    revision: int | None = None
    """None from a program, which has no page that could be stale, and means the latest."""
    ticket: str = ""
    """Marks the change, so that it is known if it comes again."""


def open_orders(match: Match, seat: Seat, moment: Moment) -> Orders:
    """The seat's orders for the moment's step, if it is open. Saving them records the ticket."""
    if match.is_over:
        raise ConflictError(gettext("This match is over."))
    if moment.step != match.step and ruleset_for(match.game).sequential:
        raise ConflictError(
            gettext("The board had changed, so that move was not made. Look again.")
        )
    if moment.step != match.step:
        raise ConflictError(
            gettext(
                "That was meant for turn %(meant)d, but the match is at turn %(now)d. "
                "Nothing was changed."
            )
            % {"meant": moment.step, "now": match.step}
        )
    orders = _ORDERS.first(seat.pk, moment.step)
    if orders is None:
        raise ConflictError(gettext("This turn does not wait for orders from you."))
    # After the orders, so that whoever has just lost the seat never gets the next holder's draft.
    [orders.seat] = _SEAT.all(seat.pk)
    if orders.seat.user_id != seat.user_id:
        raise ConflictError(SEAT_LOST)
    if orders.seat.resigned:
        raise ConflictError(gettext("You have resigned, and a bot plays your seat."))
    if orders.seat.bot_level:
        raise ConflictError(
            gettext("A bot is keeping your seat. Choose “I'm back” to play it yourself.")
        )
    orders.ticket = moment.ticket
    return orders


def unsent(match: Match, seat: Seat, moment: Moment) -> Orders:
    orders = open_orders(match, seat, moment)
    if orders.sent_at is not None:
        if orders.lapsed:
            raise ConflictError(
                gettext("The turn was closed, so your orders go in as they were last saved.")
            )
        if match.closed:
            raise ConflictError(gettext("Your orders are already sent."))
        raise ConflictError(gettext("Your orders are already sent. Take them back to change them."))
    return check_revision(orders, moment)


def check_revision(orders: Orders, moment: Moment) -> Orders:
    if moment.revision not in (None, orders.revision):
        raise ConflictError(
            gettext(
                "Your orders were changed in another tab or on another device. "
                "This page now shows the latest; check them and try again."
            )
        )
    return orders


def was_taken(seat: Seat, moment: Moment) -> bool:
    """Whether the latest change to the step's orders was the one with this ticket."""
    taken = Orders.objects.filter(seat=seat, step=moment.step, ticket=moment.ticket)
    return bool(moment.ticket) and taken.exists()
