"""Starts a match on a real server with no trip through the lobby."""

import json
import os
import re
import subprocess

import httpx

from tests.server import KISARRA, PATIENCE_SECONDS, ROOT, wait_until

SEATING = "from tests.browser.seating import seat_players; seat_players()"


class Staged:
    """Seats people by name, as in "Ann", and bots by level. The first seat is the organizer's."""

    def __init__(self, server, game, players, *, position=None, rules=None, **settings):
        wanted = {"game": game, "players": players, "position": position, "rules": rules or {}}
        seating = subprocess.run(
            [*KISARRA, "shell", "--no-imports", "-c", SEATING],
            input=json.dumps(wanted | {"settings": settings}),
            env=os.environ | {"KISARRA_DATA_DIR": str(server.data)},
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        assert seating.returncode == 0, seating.stderr
        seats = json.loads(seating.stdout.splitlines()[-1])
        self.site, self.url = server.url, server.url + seats["path"]
        self.sessions = seats["sessions"]

    def open(self, page, seat=0):
        cookie = {"name": "sessionid", "value": self.sessions[seat], "url": self.site}
        page.context.add_cookies([cookie])
        page.goto(self.url)
        return page

    def passes(self, seat=1):
        with self._client(seat) as client:
            moment = dict(re.findall(r'data-(step|revision)="(\d+)"', client.get(self.url).text))
            headers = {"X-CSRFToken": client.cookies["csrftoken"]}
            client.post(f"{self.url}send/", data=moment, headers=headers).raise_for_status()

    def shared_replays(self):
        """Waits for the match to end. The one with no fog comes first, and then each seat's."""
        with self._client(0) as client:
            link = wait_until(
                lambda: re.search(r"/watch/[\w-]+/", client.get(self.url).text), "the match ends"
            )[0]
            page = client.get(self.site + link, follow_redirects=True).text
        return [self.site + side for side in re.findall(rf'<a href="({link}[\w-]+/)"', page)]

    def _client(self, seat):
        cookies = {"sessionid": self.sessions[seat]}
        return httpx.Client(cookies=cookies, timeout=PATIENCE_SECONDS, trust_env=False)
