"""The Redis channel layer, made quiet when Redis is away."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from channels.exceptions import StopConsumer
from channels_redis.core import RedisChannelLayer
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)

SEND_WITHIN_SECONDS = 1.0


class ForgivingChannelLayer(RedisChannelLayer):
    """Losing Redis ends each socket, and a page that connects again fetches what it has missed."""

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        try:
            async with asyncio.timeout(SEND_WITHIN_SECONDS):
                await super().group_send(group, message)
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
