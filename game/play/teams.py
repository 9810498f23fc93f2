"""What partners show each other on the map: their orders for the open step, and their pings."""

from django.utils.translation import gettext

from game.accounts.models import User
from game.chat import selectors as chat
from game.games.boards import board_for
from game.matches import selectors
from game.matches.models import Seat
from game.matches.selectors import Visit


def layer_of(visit: Visit, seat: Seat, user: User) -> dict[str, object]:
    match, names = visit.match, selectors.player_names(visit.seats)
    if seat.team is None or match.is_over:
        return {"plans": [], "pings": []}
    plans, news = board_for(match.game).plans, gettext("%(name)s pinged the map.")
    return {
        "plans": [
            {"seat": partner.number, "strokes": list(plans(selectors.view_of(partner), draft))}
            for partner, draft in selectors.partners_drafts(seat, visit.seats)
        ],
        "pings": [
            {
                "id": ping.pk,
                "seat": ping.seat,
                "point": ping.point,
                "name": names[ping.seat],
                "news": "" if ping.sender_id == user.pk else news % {"name": names[ping.seat]},
            }
            for ping in chat.pings_since(user, match.pk, match.stepped_at)
            if ping.seat is not None
        ],
    }
