"""Starts a match on a real server with no trip through the lobby."""

import json
import os
import re
import subprocess
import warnings
from functools import cache

import httpx
import pytest
from playwright.sync_api import expect

from tests.server import KISARRA, PATIENCE_SECONDS, ROOT, wait_until

SEATING = "from tests.browser.seating import seat_players; seat_players()"
USHERING = "from tests.browser.seating import seat_players_and_move_bots as seat; seat()"
IS_IDLE = """() => document.body.matches(".ready")
  && !Object.keys(sessionStorage).some((key) => key.startsWith("unsaved"))
  && !document.querySelector("#board [aria-busy=true]")"""


def cannot_run(cause):
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(f"CI must run the browser tests, but {cause}", pytrace=False)
    warnings.warn(f"BROWSER TESTS WERE SKIPPED: {cause}", stacklevel=1)
    pytest.skip(f"BROWSER TESTS WERE SKIPPED: {cause}")


def come_to_rest(page):
    """Waits until every change is answered, and the board is drawn."""
    page.wait_for_function(IS_IDLE)


def expect_step(page, step):
    """A stage can show a step before its page knows of it, and is then drawn once more."""
    expect(page.locator("#match")).to_have_attribute("data-step", str(step))
    expect(page.locator("#stage")).not_to_have_attribute("aria-busy", "true")


class Usher:
    """One `kisarra shell` seats all of a server's matches, because starting it takes seconds."""

    def __init__(self, server):
        self.server, self.process = server, None
        self.log_file = server.log_file.with_name("usher.log")

    def seat(self, wanted):
        if self.process is None:
            self._start()
        try:
            print(json.dumps(wanted), file=self.process.stdin, flush=True)
            answer = self.process.stdout.readline()
            assert answer, self.log_file.read_text()
        except BaseException:
            # An answer that comes late must not reach the next test.
            self.process.kill()
            self.process = None
            raise
        return json.loads(answer)

    def _start(self):
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(
                [*KISARRA, "shell", "--no-imports", "-c", USHERING],
                env=os.environ | {"KISARRA_DATA_DIR": str(self.server.data)},
                cwd=ROOT,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.server.adopt(self.process)


_usher_of = cache(Usher)


class Staged:
    """Seats people by name, as in "Ann", and bots by level. The first seat is the organizer's."""

    def __init__(self, server, game, players, *, position=None, rules=None, **settings):
        wanted = {"game": game, "players": players, "position": position, "rules": rules or {}}
        seats = _usher_of(server).seat(wanted | {"settings": settings})
        self.site, self.url = server.url, server.url + seats["path"]
        self.sessions = seats["sessions"]

    def open(self, page, seat=0):
        cookie = {"name": "sessionid", "value": self.sessions[seat], "url": self.site}
        page.context.add_cookies([cookie])
        page.goto(self.url)
        return page

    def step(self):
        with self._client(0) as client:
            return int(re.search(r'data-step="(\d+)"', client.get(f"{self.url}status/").text)[1])

    def passes(self, seat=1):
        self.posts("send/", seat)

    def posts(self, route, seat):
        with self._client(seat) as client:
            moment = dict(re.findall(r'data-(step|revision)="(\d+)"', client.get(self.url).text))
            headers = {"X-CSRFToken": client.cookies["csrftoken"]}
            client.post(self.url + route, data=moment, headers=headers).raise_for_status()

    def shared_replays(self):
        """Waits for the match to end. Any with no fog comes first, and then each seat's."""
        with self._client(0) as client:
            link = wait_until(
                lambda: re.search(r"/watch/[\w-]+/", client.get(self.url).text), "the match ends"
            )[0]
            page = client.get(self.site + link, follow_redirects=True).text
        return [
            self.site + side
            for side in re.findall(rf'<a href="({link}[\w-]+/)" data-at-step', page)
        ]

    def _client(self, seat):
        cookies = {"sessionid": self.sessions[seat]}
        return httpx.Client(cookies=cookies, timeout=PATIENCE_SECONDS, trust_env=False)
