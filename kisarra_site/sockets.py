"""The WebSocket routes."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import AllowedHostsOriginValidator, WebsocketDenier
from django.urls import path, re_path

from game.lobby.consumers import AccountConsumer, LobbyConsumer, TableConsumer
from game.matches.consumers import MatchConsumer
from kisarra_site.monitoring.metrics import OPEN_SOCKETS

routes = [
    path("ws/account/", AccountConsumer.as_asgi()),
    path("ws/lobby/", LobbyConsumer.as_asgi()),
    path("ws/tables/<uuid:table_id>/", TableConsumer.as_asgi()),
    path("ws/matches/<uuid:match_id>/", MatchConsumer.as_asgi()),
    re_path("", WebsocketDenier.as_asgi()),
]

_guarded = AllowedHostsOriginValidator(AuthMiddlewareStack(URLRouter(routes)))


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    with OPEN_SOCKETS.track_inprogress():
        await _guarded(scope, receive, send)
