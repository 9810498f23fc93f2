"""Sends to groups of sockets, such as all those that an account has open."""

import asyncio
from collections.abc import Iterable
from functools import cache
from threading import Thread

from channels.layers import get_channel_layer
from django.db import transaction


def sockets_group(user_id: int) -> str:
    return f"sockets.{user_id}"


def close_sockets(user_id: int) -> None:
    send_on_commit([sockets_group(user_id)], {"type": "evicted"})


def send_on_commit(groups: Iterable[str], message: dict[str, object]) -> None:
    """A failure to send does not undo or fail the write."""

    async def send() -> None:
        layer = get_channel_layer()
        for group in groups:
            await layer.group_send(group, message)

    def send_now() -> None:
        asyncio.run_coroutine_threadsafe(send(), _sender()).result()

    transaction.on_commit(send_now, robust=True)


@cache
def _sender() -> asyncio.AbstractEventLoop:
    """Connections to Redis belong to an event loop, so all pushes share a lasting one."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="pushes", daemon=True).start()
    return loop
