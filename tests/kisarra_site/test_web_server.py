"""The server of `kisarra serve`, with a small application in the site's place."""

import socket
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.server import ROOT, Process, reserve_port, wait_until

PARTS, PART_BYTES = 200, 2**20
SOFT_LIMIT, HARD_LIMIT = 64, 200
SERVER = f"""
import resource, socket, sys
from kisarra_site.web_server import serve

resource.setrlimit(resource.RLIMIT_NOFILE, ({SOFT_LIMIT}, {HARD_LIMIT}))
sent = 0

async def application(scope, receive, send):
    global sent
    await send(dict(type="http.response.start", status=200))
    for _ in range({PARTS} if scope["path"] == "/file" else 0):
        sent += 1
        await send(dict(type="http.response.body", body=bytes({PART_BYTES}), more_body=True))
    await send(dict(type="http.response.body", body=str(sent).encode()))

serve(application, socket.create_server(("127.0.0.1", int(sys.argv[1]))), lambda: None)
"""


@pytest.fixture
def server(tmp_path):
    def parts_sent():
        with suppress(httpx.TransportError):
            return client.get("/").text

    port = reserve_port()
    command = [sys.executable, "-c", SERVER, str(port)]
    with (
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}",
            timeout=60,
            trust_env=False,
            headers={"Connection": "close"},
        ) as client,
        Process(command, tmp_path / "server.log", parts_sent, cwd=ROOT) as process,
    ):
        process.client, process.port, process.parts_sent = client, port, parts_sent
        yield process


def test_a_download_goes_at_its_readers_pace_and_arrives_whole(server):
    with server.client.stream("GET", "/file") as download:
        assert 0 < int(server.parts_sent()) < PARTS / 4
        assert sum(map(len, download.iter_raw())) == PARTS * PART_BYTES + len(str(PARTS))


def test_a_download_whose_reader_has_left_does_not_hang(server):
    with server.client.stream("GET", "/file"):
        pass
    wait_until(lambda: server.parts_sent() == str(PARTS), "the download has ended")
    assert server.log == ""


def test_connections_may_pass_the_soft_limit_and_the_hard_one_is_logged(server):
    with ExitStack() as connections:

        def connect(count):
            for _ in range(count):
                connections.enter_context(socket.create_connection(("127.0.0.1", server.port)))

        connect(2 * SOFT_LIMIT)
        assert server.parts_sent() == "0"
        connect(HARD_LIMIT)
        wait_until(lambda: "limit on open files" in server.log, "the server says why")
