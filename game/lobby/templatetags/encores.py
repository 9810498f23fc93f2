"""The buttons for playing again, which the results of a match show."""

from uuid import UUID

from django import template
from django.template import RequestContext

from game.boards import board_for
from game.lobby import selectors
from game.matches import selectors as matches

register = template.Library()


@register.inclusion_tag("lobby/_encores.html", takes_context=True)
def encores(context: RequestContext, match_id: str) -> dict[str, object]:
    user = context["user"]
    seat = matches.seat_of(user, UUID(match_id)) if user.is_authenticated else None
    if seat is None or seat.match.tutorial:
        return {}
    match = seat.match
    label = board_for(match.game).sequel_label
    can_go_on = (
        label
        and not (seat.resigned or match.cut_short)
        and not matches.terms_of(match).endless
        and seat.number not in matches.standing_of(match).out
    )
    offers = selectors.tables_of(user).exclude(host=user).select_related("host")
    return {
        "match_id": match_id,
        "sequel_label": label if can_go_on else "",
        "rematch": offers.filter(pk=selectors.rematch_id(match.pk)).first(),
        "sequel": offers.filter(pk=selectors.sequel_id(match.pk)).first(),
    }
