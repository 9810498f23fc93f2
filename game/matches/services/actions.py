"""A sequential game's actions. A person's is played within its request, and so shows at once."""

from collections.abc import Callable
from typing import Any

from django.db import transaction

from game.engine import codec
from game.games import ruleset_for
from game.matches import jobs, selectors
from game.matches.errors import ConflictError
from game.matches.models import Seat
from game.matches.services import storing
from game.matches.services.orders import hand_in, lock, unsent


def play(
    seat: Seat, step: int, revision: int, edit: Callable[[Any, Any], object], ticket: str = ""
) -> None:
    """`edit` takes the view and the default orders, and gives raw ones. Raises OrdersError too."""
    match, ruleset = seat.match, ruleset_for(seat.match.game)
    if not ruleset.sequential:
        raise ConflictError("In this game, orders are drafted and then sent together.")
    unsent(match, seat, step, revision)
    view = selectors.view_of(seat)
    default = ruleset.default_orders(view)
    action = ruleset.parse_orders(view, edit(view, default))
    data = codec.pack(action)
    state = selectors.stored_state(match, step)
    try:
        result = jobs.resolve(match.game, state, match.seed, step, {seat.number: data})
    except Exception:
        # The worker meets the same fault, and then pauses the match with this action kept.
        result = None
    with transaction.atomic():
        match = lock(seat.match_id)
        orders = unsent(match, seat, step, revision, ticket)
        if match.is_paused:
            raise ConflictError("The match is paused, so no move can be made now.")
        if result is None or match.amended != seat.match.amended:
            hand_in(match, orders, data)
        else:
            storing.store_actions(
                match, orders, [jobs.Action(data, result)], ends_turn=action == default
            )


def end_turn(seat: Seat, step: int, revision: int, ticket: str = "") -> None:
    play(seat, step, revision, lambda view, default: codec.plain(default), ticket)
