"""The WebSocket routes."""

from typing import Any

from channels.auth import AuthMiddleware
from channels.db import database_sync_to_async
from channels.routing import URLRouter
from channels.security.websocket import AllowedHostsOriginValidator, WebsocketDenier
from channels.sessions import CookieMiddleware, SessionMiddleware
from django.urls import path, re_path

from game.accounts import session_cookie
from game.chat.consumers import RoomConsumer
from game.clubs.consumers import ClubConsumer, CompetitionConsumer
from game.lobby.consumers import AccountConsumer, LobbyConsumer, TableConsumer
from game.play.consumers import MatchConsumer
from kisarra_site.monitoring.metrics import OPEN_SOCKETS

routes = [
    path("ws/account/", AccountConsumer.as_asgi()),
    path("ws/lobby/", LobbyConsumer.as_asgi()),
    path("ws/tables/<uuid:table_id>/", TableConsumer.as_asgi()),
    path("ws/matches/<uuid:match_id>/", MatchConsumer.as_asgi()),
    path("ws/clubs/<uuid:club_id>/", ClubConsumer.as_asgi()),
    path("ws/competitions/<uuid:competition_id>/", CompetitionConsumer.as_asgi()),
    path("ws/chat/<uuid:room_id>/", RoomConsumer.as_asgi()),
    re_path("", WebsocketDenier.as_asgi()),
]

_with_user = SessionMiddleware(AuthMiddleware(URLRouter(routes)))


async def _take_up_session(scope: Any, receive: Any, send: Any) -> None:
    scope["cookies"] = session_cookie.without_garbled(scope["cookies"])
    if keys := session_cookie.strays(scope["cookies"]):
        scope["cookies"] |= await database_sync_to_async(session_cookie.own_among)(keys)
    await _with_user(scope, receive, send)


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    with OPEN_SOCKETS.track_inprogress():
        await AllowedHostsOriginValidator(CookieMiddleware(_take_up_session))(scope, receive, send)
