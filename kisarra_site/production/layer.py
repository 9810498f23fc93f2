"""The Redis channel layer, made to outlast Redis."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.exceptions import ChannelFull
from channels_redis.core import RedisChannelLayer
from redis.asyncio import Redis
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)

SEND_WITHIN_SECONDS = 1.0
CHECK_EVERY_SECONDS = 1.0
MARK_LASTS_SECONDS = 300
RENEWALS_PER_EXPIRY = 4


class ForgivingChannelLayer(RedisChannelLayer):
    """Each process remembers its own sockets' groups, and keeps a mark in Redis.

    When the mark is gone, or Redis has been away, it joins them all again and tells each socket
    to catch up. It also renews them before they expire.
    """

    def __init__(self, hosts: list[dict[str, Any]], **options: Any) -> None:
        super().__init__(hosts, **options)
        self._address = dict(hosts[0])
        self._members: set[tuple[str, str]] = set()
        self._keeper: asyncio.Task[None] | None = None
        # Set once the keeper has tried to leave its mark, and while Redis has lost nothing since.
        self._marked, self._whole = asyncio.Event(), asyncio.Event()

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        try:
            async with asyncio.timeout(SEND_WITHIN_SECONDS):
                await super().group_send(group, message)
        except (RedisError, TimeoutError) as error:
            logger.warning("A push was lost: %r", error)

    async def group_add(self, group: str, channel: str) -> None:
        self._members.add((group, channel))
        if self._keeper is None:
            self._marked.clear()
            self._whole.set()
            self._keeper = asyncio.create_task(self._keep_groups())
        await self._marked.wait()
        try:
            await super().group_add(group, channel)
        except RedisError:
            self._whole.clear()

    async def group_discard(self, group: str, channel: str) -> None:
        self._members.discard((group, channel))
        if not self._members and self._keeper:
            self._keeper.cancel()
            self._keeper = None
        with suppress(RedisError):
            await super().group_discard(group, channel)

    async def receive(self, channel: str) -> Any:
        while True:
            await self._whole.wait()
            try:
                return await super().receive(channel)
            except RedisError:
                self._whole.clear()

    async def _keep_groups(self) -> None:
        options = dict(self._address)
        mark, renewed_at = f"{self.prefix}:mark:{uuid4().hex}", time.monotonic()
        async with Redis.from_url(options.pop("address"), **options) as redis:
            while True:
                try:
                    if not await redis.expire(mark, MARK_LASTS_SECONDS):
                        await redis.set(mark, 1, ex=MARK_LASTS_SECONDS)
                        if self._marked.is_set():
                            self._whole.clear()
                    self._marked.set()
                    due = time.monotonic() - renewed_at > self.group_expiry / RENEWALS_PER_EXPIRY
                    if due or not self._whole.is_set():
                        await self._join_again()
                        renewed_at = time.monotonic()
                except RedisError:
                    self._marked.set()
                    self._whole.clear()
                await asyncio.sleep(CHECK_EVERY_SECONDS)

    async def _join_again(self) -> None:
        for group, channel in list(self._members):
            if (group, channel) in self._members:
                await super().group_add(group, channel)
        if not self._whole.is_set():
            self._whole.set()
            for channel in {channel for _, channel in self._members}:
                with suppress(ChannelFull):
                    await self.send(channel, {"type": "catch_up"})
