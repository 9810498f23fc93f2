import asyncio
import threading

import httpx
import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.http import HttpResponse
from django.urls import path
from django.utils import timezone

from kisarra_site import urls
from kisarra_site.handler import ThreadedHandler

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


urlpatterns = [*urls.urlpatterns, path("crowded", crowded), path("untidy", untidy)]


@async_to_sync
async def rush(threads, route, bodies):
    transport = httpx.ASGITransport(ThreadedHandler(threads))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
        return await asyncio.gather(*(client.request("GET", route, content=b) for b in bodies))


def test_a_rush_is_served_a_few_at_a_time_even_if_some_requests_fail():
    answers = rush(3, "/crowded", [b"", b"fail"] * 6)
    assert [answer.status_code for answer in answers] == [200, 500] * 6
    assert len({answer.text for answer in answers[::2]}) <= 3


def test_a_request_leaves_no_time_zone_or_connection_to_the_next_on_its_thread():
    assert [answer.text for answer in rush(1, "/untidy", [b""] * 2)] == ["UTC None"] * 2
