"""The offers and buttons for playing again, which a finished match's page shows."""

from uuid import UUID

from django import template
from django.template import RequestContext

from game.accounts.models import User
from game.games.boards import board_for
from game.lobby import selectors
from game.matches import selectors as matches
from game.matches.models import Match, Seat

register = template.Library()


@register.inclusion_tag("lobby/_rematches.html", takes_context=True)
def rematches(context: RequestContext, match_id: str) -> dict[str, object]:
    seat = _own_seat(context["user"], match_id)
    if seat is None:
        return {}
    match = seat.match
    label = board_for(match.game).sequel_label
    can_go_on = (
        label
        and not (seat.resigned or match.cut_short or match.practice)
        and not matches.terms_of(match).endless
        and seat.number not in matches.standing_of(match).out
        and not Match.objects.filter(pk=selectors.sequel_id(match.pk)).exists()
    )
    return _offers(match, context["user"]) | {"sequel_label": label if can_go_on else ""}


@register.inclusion_tag("lobby/_offers_after.html", takes_context=True)
def offers_after(context: RequestContext, match_id: str) -> dict[str, object]:
    """For a player who has closed the results."""
    seat = _own_seat(context["user"], match_id)
    return _offers(seat.match, context["user"]) if seat else {}


def _own_seat(user: User, match_id: str) -> Seat | None:
    seat = matches.seat_of(user, UUID(match_id)) if user.is_authenticated else None
    return None if seat is None or seat.match.mission else seat


def _offers(match: Match, user: User) -> dict[str, object]:
    offers = selectors.tables_of(user).exclude(host=user).select_related("host")
    _, rematch_id = selectors.next_rematch(match, user)
    ids = (rematch_id, selectors.sequel_id(match.pk))
    begun = set(user.seats.filter(match__in=ids).values_list("match", flat=True))
    return {
        "match_id": match.pk,
        "rematch": offers.filter(pk=ids[0]).first(),
        "sequel": offers.filter(pk=ids[1]).first(),
        "begun_rematch": ids[0] if ids[0] in begun else None,
        "begun_sequel": ids[1] if ids[1] in begun else None,
    }
