"""Lends each request one of a few lasting threads, for as long as its answer is being made.

Left alone, Django starts a thread for every request and keeps it to the end. A rush would then time
out on the database's pool, and a waiting program or a slow reader would hold a connection.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from asgiref.sync import ThreadSensitiveContext
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.core.signals import request_started
from django.db import close_old_connections, reset_queries
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path
from django.utils.decorators import async_only_middleware
from django.views.decorators.csrf import csrf_protect

Application = Callable[[Any, Any, Any], Awaitable[None]]
Handler = Callable[[HttpRequest], HttpResponse]
AsyncHandler = Callable[[HttpRequest], Awaitable[HttpResponse]]

_protected = cache(csrf_protect)


def sharing_a_thread(django: Application) -> Application:
    """One thread does the little that comes before and after answers: signals, and streams."""
    shared = ThreadPoolExecutor(1, "streams")
    # They would cost each request a trip to that thread, to tend connections that it doesn't use.
    request_started.disconnect(reset_queries)
    request_started.disconnect(close_old_connections)

    async def application(scope: Any, receive: Any, send: Any) -> None:
        async with ThreadSensitiveContext(executor=shared):
            await django(scope, receive, send)

    return application


@async_only_middleware
def lend_a_thread(get_response: AsyncHandler) -> AsyncHandler:
    idle: asyncio.LifoQueue[ThreadPoolExecutor] = asyncio.LifoQueue()
    for _ in range(settings.REQUESTS_AT_ONCE):
        idle.put_nowait(ThreadPoolExecutor(1, "request"))

    async def answer(request: HttpRequest) -> HttpResponse:
        thread = await idle.get()
        try:
            async with ThreadSensitiveContext(executor=thread):
                return await get_response(request)
        finally:
            idle.put_nowait(thread)

    async def middleware(request: HttpRequest) -> HttpResponse:
        # Any other kind of request brings its caller's thread.
        if not isinstance(request, ASGIRequest):
            return await get_response(request)
        answering = asyncio.create_task(answer(request))
        try:
            return await asyncio.shield(answering)
        except asyncio.CancelledError:
            # Orders count though their page has gone, and Django closes the body after this.
            await asyncio.wait([answering])
            raise

    return middleware


def give_back_the_connection(get_response: Handler) -> Handler:
    """Goes right after `lend_a_thread`. Django's own signal for this comes on the shared thread."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            return get_response(request)
        finally:
            if isinstance(request, ASGIRequest):
                close_old_connections()

    return middleware


def answer_matches_in_this_thread(get_response: Handler) -> Handler:
    """Goes last. Django would return to the event loop before the CSRF check, the view and the way
    out, and most requests are a match's. No middleware's `process_exception` sees their errors."""

    def middleware(request: HttpRequest) -> HttpResponse:
        route = request.path_info.startswith("/matches/") and is_valid_path(request.path_info)
        if not route or "match_id" not in route.kwargs:
            return get_response(request)
        request.resolver_match = route
        response: HttpResponse = _protected(route.func)(request, *route.args, **route.kwargs)
        return response

    return middleware
