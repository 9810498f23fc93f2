"""Reaches every socket that an account has open."""

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction


def sockets_group(user_id: int) -> str:
    return f"sockets.{user_id}"


def close_sockets(user_id: int) -> None:
    def send() -> None:
        async_to_sync(get_channel_layer().group_send)(sockets_group(user_id), {"type": "evicted"})

    transaction.on_commit(send, robust=True)
