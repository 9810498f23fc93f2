"""The link to a finished match's replay."""

from uuid import uuid4

from django.db import transaction
from django.utils.translation import gettext

from game.matches import log, push
from game.matches.errors import ConflictError
from game.matches.models import Seat
from game.matches.services import orders


@transaction.atomic
def withdraw_link(seat: Seat) -> None:
    match = orders.lock(seat.match_id)
    if not match.is_over:
        raise ConflictError(gettext("A match has no shared replay until it is over."))
    if match.listed:
        raise ConflictError(
            gettext("This was a public table, so its players' profiles lead to its replay.")
        )
    match.watch_key = uuid4()
    match.save(update_fields=["watch_key"])
    log.record(match, log.Event.LINK_WITHDRAWN, seat.user)
    push.announce_match(match)
