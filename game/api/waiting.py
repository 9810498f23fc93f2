"""Long polling. A request holds one of a few threads to its end, so the wait is outside Django.

A route marks its answer as not the one wanted. `LongPolling` keeps that answer back, listens on the
channel layer, and asks Django again after each change, so the token and the seat are checked anew.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from channels.layers import get_channel_layer
from django.http import HttpResponse
from ninja.params.functions import Query

from game.accounts.models import User
from game.api.errors import RefusalError
from game.api.middleware import PREFIX
from game.realtime.push import sockets_group

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

LONGEST_WAIT_SECONDS = 50
MOST_WAITS = 50
"""For one account, in one server process."""
HEADER = "Kisarra-Hold"

Seconds = Annotated[float, Query(0, ge=0, le=LONGEST_WAIT_SECONDS, description="In seconds.")]


class Hold(msgspec.Struct):
    user_id: int
    group: str
    seconds: float


def hold(response: HttpResponse, user: User, group: str, seconds: float) -> None:
    if seconds:
        response[HEADER] = msgspec.json.encode(Hold(user.pk, group, seconds))


class LongPolling:
    def __init__(self, pages: Callable[..., Awaitable[None]]) -> None:
        self.pages = pages
        self.waits: Counter[int] = Counter()

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["method"] != "GET" or not scope["path"].startswith(PREFIX):
            await self.pages(scope, receive, send)
            return
        answer, held = await self._ask(scope, send)
        if held and self.waits[held.user_id] >= MOST_WAITS:
            answer = _too_many_waits()
        elif held:
            self.waits[held.user_id] += 1
            waiting = asyncio.create_task(self._wait(scope, held))
            try:
                await _either(waiting, _disconnection(receive))
            finally:
                self.waits -= Counter([held.user_id])
            answer = [] if waiting.cancelled() else waiting.result()
        for message in answer:
            await send(message)

    async def _wait(self, scope: Any, held: Hold) -> list[Message]:
        layer, groups = get_channel_layer(), (held.group, sockets_group(held.user_id))
        channel = await layer.new_channel()
        try:
            async with asyncio.timeout(held.seconds):
                for group in groups:
                    await layer.group_add(group, channel)
                # The first time round finds what happened before there was a listener.
                while True:
                    answer, still_held = await self._ask(scope)
                    if not still_held:
                        return answer
                    await layer.receive(channel)
        except TimeoutError:
            pass
        finally:
            for group in groups:
                await layer.group_discard(group, channel)
        answer, _ = await self._ask(scope)
        return answer

    async def _ask(self, scope: Any, send: Send | None = None) -> tuple[list[Message], Hold | None]:
        """An answer that is not held goes straight to `send`, since it may be a big file."""
        request: asyncio.Queue[Message] = asyncio.Queue()
        request.put_nowait({"type": "http.request"})
        answer: list[Message] = []
        held: Hold | None = None

        async def keep(message: Message) -> None:
            nonlocal held
            if mark := dict(message.get("headers", ())).get(HEADER.encode()):
                message["headers"].remove((HEADER.encode(), mark))
                held = msgspec.json.decode(mark, type=Hold)
            if send and not held:
                await send(message)
            else:
                answer.append(message)

        await self.pages(scope, request.get, keep)
        return answer, held


async def _either(*work: Awaitable[object]) -> None:
    """Ends with the first to finish, and stops the rest."""
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        for task in tasks:
            with suppress(asyncio.CancelledError):
                await task


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _too_many_waits() -> list[Message]:
    cause = f"An account can wait on {MOST_WAITS} requests at a time."
    response = RefusalError("rate_limited", "wait", cause).response()
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    return [
        {"type": "http.response.start", "status": response.status_code, "headers": headers},
        {"type": "http.response.body", "body": response.content},
    ]
