"""Changes to orders that are not sent yet, with undo and redo."""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from game.engine import codec
from game.games import ruleset_for
from game.matches import push, selectors
from game.matches.errors import ConflictError
from game.matches.models import Orders, Seat, ShelvedDraft
from game.matches.services.moments import Moment, unsent
from game.matches.services.orders import lock

UNDO_DEPTH = 50

Edit = Callable[[Any, Any], object]
"""Takes the view and the draft, and gives raw orders. Raises OrdersError."""


def edit(seat: Seat, moment: Moment, change: Edit, read: Orders | None = None) -> Orders:
    """Gives the saved orders. `read` is the seat's unsent ones, if the caller has them already."""
    if read and (read.step, read.revision) == (moment.step, moment.revision):
        orders = read
    else:
        orders = unsent(seat.match, seat, moment)
    view = selectors.view_of(seat)
    draft = selectors.draft_of(seat, orders)
    before = codec.pack(draft)
    data = codec.pack(ruleset_for(seat.match.game).parse_orders(view, change(view, draft)))
    with transaction.atomic():
        orders = unsent(lock(seat.match_id), seat, moment)
        if data != before:
            _shelve(orders, before)
        _save_draft(seat, orders, data)
    return orders


def undo(seat: Seat, moment: Moment) -> None:
    _unshelve(seat, moment, ShelvedDraft.Pile.UNDO, ShelvedDraft.Pile.REDO)


def redo(seat: Seat, moment: Moment) -> None:
    _unshelve(seat, moment, ShelvedDraft.Pile.REDO, ShelvedDraft.Pile.UNDO)


def _shelve(orders: Orders, data: bytes) -> None:
    if orders.revision:
        ShelvedDraft.objects.filter(orders=orders.pk, pile=ShelvedDraft.Pile.REDO).delete()
    ShelvedDraft(orders=orders, pile=ShelvedDraft.Pile.UNDO, data=data).save()
    # Each shelved draft took a revision, so until then the pile cannot be too deep.
    if orders.revision >= UNDO_DEPTH:
        newest = orders.shelved.order_by("-pk").values("pk")[:UNDO_DEPTH]
        orders.shelved.exclude(pk__in=newest).delete()


@transaction.atomic
def _unshelve(seat: Seat, moment: Moment, source: str, target: str) -> None:
    orders = unsent(lock(seat.match_id), seat, moment)
    top = orders.shelved.filter(pile=source).last()
    if top is None:
        if source == "undo":
            raise ConflictError(gettext("There is nothing to undo."))
        raise ConflictError(gettext("There is nothing to redo."))
    orders.shelved.create(pile=target, data=codec.pack(selectors.draft_of(seat, orders)))
    _save_draft(seat, orders, bytes(top.data))
    top.delete()


def _save_draft(seat: Seat, orders: Orders, data: bytes) -> None:
    orders.data = data
    orders.revision += 1
    orders.save(update_fields=["data", "revision", "ticket"])
    # That a player is at work on a draft is their own business, and their team's.
    push.announce_moment(push.seat_group(orders.seat_id), orders.step, orders.revision)
    push.announce_plans(seat)
