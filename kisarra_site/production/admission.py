"""Makes a web process's requests wait their turn."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

Application = Callable[[Any, Any, Any], Awaitable[None]]


def at_most(at_once: int, application: Application) -> Application:
    """Each request has a thread, and a rush of them would time out on the database's pool."""
    turns = asyncio.Semaphore(at_once)

    async def in_turn(scope: Any, receive: Any, send: Any) -> None:
        async with turns:
            await application(scope, receive, send)

    return in_turn
