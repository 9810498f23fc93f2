"""The example bot and long polling, against a real server."""

import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from select import select

import httpx
import psutil
import pytest

from game.api.waiting import MOST_WAITS
from tests.server import PATIENCE_SECONDS, ROOT, Server, wait_until

BOT = ROOT / "docs/examples/bot.py"
PASSWORD = "a long way to the towns"


@pytest.fixture(scope="module")
def server(tmp_path_factory, new_site):
    new_site((folder := tmp_path_factory.mktemp("site")) / "data")
    with Server(folder) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="module")
def token(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE_SECONDS, trust_env=False) as browser:

        def submit(path, **fields):
            browser.get(path)
            fields["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
            return browser.post(path, data=fields).text

        submit("/accounts/signup/", username="Marcher", password1=PASSWORD, password2=PASSWORD)
        page = submit("/accounts/tokens/", name="Example", password=PASSWORD)
    return re.search(r'value="(kisarra_[^"]+)"', page)[1]


def test_the_example_bot_plays_a_whole_match(server, token):
    done = subprocess.run(
        [sys.executable, "-I", "-S", BOT, server.url],
        env=os.environ | {"KISARRA_TOKEN": token, "no_proxy": "*"},
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert done.stderr == ""
    steps = re.fullmatch(r"Rank [12] with \d+ points, after (\d+) steps.\n", done.stdout)[1]
    assert int(steps) > 1
    assert len(BOT.read_text().splitlines()) < 80


def test_waiting_holds_no_thread_and_no_database_and_ends_with_the_connection(
    server, token, settings
):
    assert MOST_WAITS > settings.REQUESTS_AT_ONCE
    process, headers = psutil.Process(server.process.pid), {"Authorization": f"Bearer {token}"}

    def held():
        return sum(file.path.endswith("-wal") for file in process.open_files())

    with httpx.Client(headers=headers, timeout=PATIENCE_SECONDS, trust_env=False) as program:
        table = program.post(f"{server.url}/api/v1/tables", json={"game": "flanks"}).json()
        path, before = f"/api/v1/tables/{table['id']}", held()
        threads_before = process.num_threads()

        with ExitStack() as stack:
            ask = f"GET {path}?wait=50 HTTP/1.1\r\nHost: localhost\r\n"
            waiters = [
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                for _ in range(MOST_WAITS + 1)
            ]
            for waiter in waiters:
                waiter.sendall(f"{ask}Authorization: Bearer {token}\r\n\r\n".encode())
            # The one too many is refused once all the others are waiting.
            [refused], _, _ = select(waiters, [], [], PATIENCE_SECONDS)
            assert refused.recv(1024).startswith(b"HTTP/1.1 429")
            wait_until(lambda: held() < before + MOST_WAITS / 5, "they let go")
            assert process.num_threads() - threads_before < MOST_WAITS
            assert program.get(server.url + path).is_success
            assert select(waiters, [], [], 0)[0] in ([], [refused])
        wait_until(lambda: program.get(f"{server.url}{path}?wait=0.01").is_success, "there is room")
