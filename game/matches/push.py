"""Tells open pages that something changed, and never what."""

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from game.matches.models import Match


def match_group(match_id: object) -> str:
    return f"match.{match_id}"


def seat_group(seat_id: int) -> str:
    return f"seat.{seat_id}"


def account_group(user_id: int) -> str:
    return f"account.{user_id}"


def announce(*groups: str, topic: str = "changed") -> None:
    """Sends once the transaction commits. A failure to send does not undo or fail the write.

    The topic is a fixed word that says which part of a page should fetch again."""

    async def send() -> None:
        layer = get_channel_layer()
        for group in groups:
            await layer.group_send(group, {"type": "changed", "topic": topic})

    def send_now() -> None:
        async_to_sync(send)()

    transaction.on_commit(send_now, robust=True)


def announce_moment(group: str, step: int, revision: int = 0) -> None:
    """For a change that most pages already show, and need not fetch again."""
    announce(group, topic=f"reached {step} {revision}")


def announce_match(match: Match) -> None:
    players = match.seats.values_list("user_id", flat=True)
    announce(match_group(match.pk), *(account_group(player) for player in players if player))
