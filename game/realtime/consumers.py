"""Sockets that say "changed", or name a topic, and no more. A page then fetches what it may see."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user_model

from game.realtime.push import sockets_group


class ChangesConsumer(AsyncWebsocketConsumer):
    groups: list[str]
    closing = False

    def groups_for(self, user: Any, **route: Any) -> list[str]:
        """The groups that this visitor may listen to. With none, the socket is refused."""
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels leaves the groups only after an orderly end."""
        try:
            await super().__call__(scope, receive, send)
        finally:
            for group in self.groups:
                await self.channel_layer.group_discard(group, self.channel_name)

    async def websocket_disconnect(self, message: dict[str, Any]) -> None:
        raise StopConsumer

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
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        # A suspension between reading the session and joining the group would go unheard.
        if user.is_authenticated and not await database_sync_to_async(is_active)(user.pk):
            await self.close()
            return
        await self.accept()
        # Anything may have happened between the page's last fetch and this moment.
        # Uvicorn raises if the page left just as it was accepted, and tells of that next.
        with suppress(RuntimeError):
            await self.send("changed")

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data != "ping":
            await self.close()
            return
        await self.send("pong")

    async def changed(self, event: dict[str, Any]) -> None:
        instead = [word for group, word in event.get("instead", {}).items() if group in self.groups]
        await self.send(instead[0] if instead else event["topic"])

    async def catch_up(self, event: dict[str, str]) -> None:
        """The layer may have lost any message, an eviction among them."""
        await self.send("changed")
        if not await database_sync_to_async(self._may_stay)():
            await self.close()

    async def evicted(self, event: dict[str, str]) -> None:
        await self.close()

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        self.closing = True
        await super().close(code, reason)

    async def send(self, text_data: str) -> None:
        """Word of a change can be in the queue behind an eviction."""
        if not self.closing:
            await super().send(text_data)

    def _may_stay(self) -> bool:
        user, session = self.scope["user"], self.scope["session"]
        if user.is_authenticated and not (
            is_active(user.pk) and session.exists(session.session_key)
        ):
            return False
        groups = self.groups_for(user, **self.scope["url_route"]["kwargs"])
        return bool(groups) and {*groups, sockets_group(user.pk)} >= set(self.groups)

    def _is_from_own_page(self) -> bool:
        """An allowed host is not enough: its other ports are other sites with the same cookies."""
        headers = dict(self.scope["headers"])
        origin, host = (headers.get(name, b"").decode("latin-1") for name in (b"origin", b"host"))
        return origin in settings.CSRF_TRUSTED_ORIGINS or urlsplit(origin).netloc == host


def is_active(user_id: int) -> bool:
    return get_user_model().objects.filter(pk=user_id, is_active=True).exists()
