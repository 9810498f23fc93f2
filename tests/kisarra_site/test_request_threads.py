import asyncio
import threading

import httpx
import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http import HttpResponse, StreamingHttpResponse
from django.test import override_settings
from django.urls import path
from django.utils import timezone

from kisarra_site import urls
from kisarra_site.request_threads import sharing_a_thread
from kisarra_site.settings import MIDDLEWARE

pytestmark = [pytest.mark.usefixtures("platform"), pytest.mark.urls(__name__)]

three_inside = threading.Barrier(3, timeout=60)


def crowded(request):
    three_inside.wait()
    if request.body == b"fail":
        raise RuntimeError
    return HttpResponse(threading.current_thread().name)


def untidy(request):
    found = f"{timezone.get_current_timezone_name()} {connection.connection}"
    timezone.activate("Asia/Tokyo")
    connection.ensure_connection()
    return HttpResponse(found)


def endless(request):
    async def parts():
        yield b"begun"
        await asyncio.Event().wait()

    return StreamingHttpResponse(parts())


entered, page_has_gone, bodies_read = threading.Event(), threading.Event(), []


def slow(request):
    entered.set()
    page_has_gone.wait(60)
    bodies_read.append(request.body)
    return HttpResponse()


urlpatterns = [
    *urls.urlpatterns,
    *(path(view.__name__, view) for view in (crowded, untidy, endless, slow)),
]


def site_with(threads):
    with override_settings(REQUESTS_AT_ONCE=threads, MIDDLEWARE=MIDDLEWARE):
        return sharing_a_thread(ASGIHandler())


async def begin(site, route, body=b""):
    scope = {"type": "http", "method": "GET", "path": route, "headers": [(b"host", b"localhost")]}
    asking = ApplicationCommunicator(site, scope)
    await asking.send_input({"type": "http.request", "body": body})
    return asking


@async_to_sync
async def rush(threads, route, bodies):
    transport = httpx.ASGITransport(site_with(threads))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
        return await asyncio.gather(*(client.request("GET", route, content=b) for b in bodies))


def test_a_rush_is_served_a_few_at_a_time_even_if_some_requests_fail():
    answers = rush(3, "/crowded", [b"", b"fail"] * 6)
    assert [answer.status_code for answer in answers] == [200, 500] * 6
    assert len({answer.text for answer in answers[::2]}) <= 3


def test_a_request_leaves_no_time_zone_or_connection_to_the_next_on_its_thread():
    assert [answer.text for answer in rush(1, "/untidy", [b""] * 2)] == ["UTC None"] * 2


@async_to_sync
async def _streams_on_one_thread(count):
    site = site_with(1)
    streams = [await begin(site, "/endless") for _ in range(count)]
    statuses = [(await stream.receive_output(60))["status"] for stream in streams]
    for stream in streams:
        await stream.send_input({"type": "http.disconnect"})
        await stream.wait(60)
    return statuses


def test_a_stream_holds_no_thread():
    assert _streams_on_one_thread(3) == [200] * 3


def test_a_view_runs_to_its_end_though_its_page_has_gone():
    @async_to_sync
    async def leave_half_way():
        asking = await begin(site_with(1), "/slow", b"orders")
        await asyncio.to_thread(entered.wait, 60)
        await asking.send_input({"type": "http.disconnect"})
        assert await asking.receive_nothing()
        page_has_gone.set()
        await asking.wait(60)

    leave_half_way()
    assert bodies_read == [b"orders"]
