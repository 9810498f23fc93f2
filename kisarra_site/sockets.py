"""The WebSocket routes."""

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import AllowedHostsOriginValidator, WebsocketDenier
from django.urls import path, re_path

from game.lobby.consumers import LobbyConsumer, TableConsumer
from game.matches.consumers import MatchConsumer

routes = [
    path("ws/lobby/", LobbyConsumer.as_asgi()),
    path("ws/tables/<uuid:table_id>/", TableConsumer.as_asgi()),
    path("ws/matches/<uuid:match_id>/", MatchConsumer.as_asgi()),
    re_path("", WebsocketDenier.as_asgi()),
]

sockets = AllowedHostsOriginValidator(AuthMiddlewareStack(URLRouter(routes)))
