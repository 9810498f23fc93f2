"""Answers each HTTP request in one go, on one of a few lasting threads.

Django's own ASGI handler starts a thread for every request and changes threads several times,
which costs a small request a third of its time. A rush of threads would also time out on the
database's pool. In exchange no view is cancelled half-way, and a stream must be asynchronous.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections
from django.http.response import HttpResponseBase


class ThreadedHandler(ASGIHandler):
    def __init__(self, at_once: int) -> None:
        self.load_middleware(is_async=False)
        self.threads = ThreadPoolExecutor(at_once, "request")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        # In a new context, no language or time zone is left over from the thread's last request.
        response = await asyncio.get_running_loop().run_in_executor(
            self.threads, Context().run, self._answer, scope, body
        )
        if not response.streaming:
            await self.send_response(response, send)
            return
        # A stream reads the database on the sockets' thread, and leaves its connection there.
        try:
            await self.send_response(response, send)
        finally:
            await sync_to_async(close_old_connections)()

    def _answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body:
            request_started.send(type(self), scope=scope)
            request, response = self.create_request(scope, body)
            if request is not None:
                response = self.get_response(request)
            assert response is not None
            # This gives the database connection back.
            response.close()
        return response
