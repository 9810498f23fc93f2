"""Sockets that say "changed", or name a topic, and no more. A page then fetches what it may see."""

import time
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from game.accounts.push import sockets_group
from game.accounts.selectors import is_active
from game.matches import push, selectors

RENEW_AFTER_SECONDS = 300


class ChangesConsumer(AsyncWebsocketConsumer):
    groups: list[str]
    closing = False

    def groups_for(self, user: Any, **route: Any) -> list[str]:
        """The groups that this visitor may listen to. With none, the socket is refused."""
        raise NotImplementedError

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would go to a thread for every ping and push, to close connections."""
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        if self._is_from_own_page():
            route = self.scope["url_route"]["kwargs"]
            self.groups = await database_sync_to_async(self.groups_for)(self.scope["user"], **route)
        if not self.groups:
            await self.close()
            return
        user = self.scope["user"]
        if user.is_authenticated:
            self.groups = [*self.groups, sockets_group(user.pk)]
        await self._join()
        # A suspension between reading the session and joining the group would go unheard.
        if user.is_authenticated and not await database_sync_to_async(is_active)(user.pk):
            await self.close()
            return
        await self.accept()
        # Anything may have happened between the page's last fetch and this moment.
        await self.send("changed")

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data != "ping":
            await self.close()
            return
        # Group membership expires unless it is renewed.
        if time.monotonic() - self.joined_at > RENEW_AFTER_SECONDS:
            await self._join()
        await self.send("pong")

    async def changed(self, event: dict[str, Any]) -> None:
        instead = [word for group, word in event.get("instead", {}).items() if group in self.groups]
        await self.send(instead[0] if instead else event["topic"])

    async def evicted(self, event: dict[str, str]) -> None:
        await self.close()

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        self.closing = True
        await super().close(code, reason)

    async def send(self, text_data: str) -> None:
        """Word of a change can be in the queue behind an eviction."""
        if not self.closing:
            await super().send(text_data)

    async def _join(self) -> None:
        self.joined_at = time.monotonic()
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)

    def _is_from_own_page(self) -> bool:
        """An allowed host is not enough: its other ports are other sites with the same cookies."""
        headers = dict(self.scope["headers"])
        origin = urlsplit(headers.get(b"origin", b"").decode("latin-1"))
        return bool(origin.netloc == headers.get(b"host", b"").decode("latin-1"))


class MatchConsumer(ChangesConsumer):
    def groups_for(self, user: Any, **route: Any) -> list[str]:
        visit = selectors.visit_of(user, route["match_id"]) if user.is_authenticated else None
        if visit is None:
            return []
        own = [push.seat_group(visit.seat.pk)] if visit.seat else []
        return [push.match_group(visit.match.pk), *own]
