"""Long polling. A route marks its answer as not the one wanted, and it is asked again on a change.

The wait is in asynchronous middleware, ahead of all the rest. An asynchronous view would hold a
thread, because the middleware before it is synchronous.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated, NamedTuple
from weakref import WeakKeyDictionary

from channels.layers import get_channel_layer
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import async_only_middleware
from ninja.params.functions import Query

from game.api.access import caller
from game.api.errors import RefusalError
from game.realtime.push import sockets_group

Handler = Callable[[HttpRequest], Awaitable[HttpResponse]]

LONGEST_WAIT_SECONDS = 50
MOST_WAITS = 50
"""For one account, in one server process."""

Seconds = Annotated[float, Query(0, ge=0, le=LONGEST_WAIT_SECONDS, description="In seconds.")]


class Hold(NamedTuple):
    user_id: int
    group: str
    seconds: float


waits: Counter[int] = Counter()
_holds: WeakKeyDictionary[HttpRequest, Hold] = WeakKeyDictionary()


def hold(request: HttpRequest, group: str, seconds: float) -> None:
    if seconds:
        _holds[request] = Hold(caller(request).pk, group, seconds)


@async_only_middleware
def long_polling(get_response: Handler) -> Handler:
    async def middleware(request: HttpRequest) -> HttpResponse:
        response = await get_response(request)
        if (held := _holds.pop(request, None)) is None:
            return response
        if waits[held.user_id] >= MOST_WAITS:
            cause = f"An account can wait on {MOST_WAITS} requests at a time."
            return RefusalError("rate_limited", "wait", cause).response()
        waits[held.user_id] += 1
        try:
            return await _wait(request, held, get_response)
        finally:
            waits[held.user_id] -= 1
            if not waits[held.user_id]:
                del waits[held.user_id]

    return middleware


async def _wait(request: HttpRequest, held: Hold, get_response: Handler) -> HttpResponse:
    """Each answer checks the token and the seat anew."""
    layer, groups = get_channel_layer(), (held.group, sockets_group(held.user_id))
    channel, clock = await layer.new_channel(), asyncio.get_running_loop().time
    until = clock() + held.seconds
    try:
        for group in groups:
            await layer.group_add(group, channel)
        # The first time round finds what happened before there was a listener.
        while True:
            response = await get_response(request)
            if _holds.pop(request, None) is None or clock() >= until:
                return response
            with suppress(TimeoutError):
                async with asyncio.timeout_at(until):
                    await layer.receive(channel)
    finally:
        for group in groups:
            await layer.group_discard(group, channel)
