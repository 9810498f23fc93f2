"""Takes a whole set of orders in one request, which is safe to repeat."""

from contextlib import suppress

from game.api.errors import RefusalError
from game.engine import codec
from game.engine.errors import OrdersError
from game.games import ruleset_for
from game.matches import selectors
from game.matches.errors import ConflictError
from game.matches.models import Seat
from game.matches.services import sending
from game.matches.services.moments import Moment


def send(seat: Seat, step: int, raw: object) -> None:
    """Until the step closes, other orders replace the first. Raises OrdersError too."""
    if _were_sent(seat, step, raw):
        return
    try:
        sending.send(seat, Moment(step), lambda view, draft: raw)
    except ConflictError as error:
        # A twin of this request may have got in first.
        seat.match.refresh_from_db()
        if _were_sent(seat, step, raw):
            return
        if step == seat.match.step or seat.match.is_over:
            raise
        cause = f"The open step is {seat.match.step}. Nothing was changed."
        raise RefusalError("wrong_step", "step", cause) from error


def _were_sent(seat: Seat, step: int, raw: object) -> bool:
    if not seat.since_step <= step <= seat.match.step:
        return False
    own = seat.orders.filter(step=step, lapsed=False, by_bot=False).exclude(sent_at=None)
    if stored := own.values_list("data", flat=True).first():
        with suppress(OrdersError):
            parsed = ruleset_for(seat.match.game).parse_orders(selectors.view_at(seat, step), raw)
            return codec.plain(parsed) == codec.unpack(stored, object)
    return False
