"""The Redis channel layer, made cheap to send through and quiet when Redis is away."""

import asyncio
import logging
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import Any

from channels.exceptions import StopConsumer
from channels_redis.core import RedisChannelLayer
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)

SEND_WITHIN_SECONDS = 1.0


class ForgivingChannelLayer(RedisChannelLayer):
    """Losing Redis ends each socket, and a page that connects again fetches what it has missed."""

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        # Connections belong to an event loop, and a worker has a new loop for every push.
        sending = asyncio.run_coroutine_threadsafe(super().group_send(group, message), _sender())
        try:
            await asyncio.wait_for(asyncio.wrap_future(sending), SEND_WITHIN_SECONDS)
        except (RedisError, TimeoutError) as error:
            logger.warning("A push was lost: %r", error)

    async def group_add(self, group: str, channel: str) -> None:
        try:
            await super().group_add(group, channel)
        except RedisError:
            raise StopConsumer from None

    async def group_discard(self, group: str, channel: str) -> None:
        with suppress(RedisError):
            await super().group_discard(group, channel)

    async def receive(self, channel: str) -> Any:
        try:
            return await super().receive(channel)
        except RedisError:
            raise StopConsumer from None


@cache
def _sender() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="pushes", daemon=True).start()
    return loop
