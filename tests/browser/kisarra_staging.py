"""A match that starts from a chosen position, against a rival who only ever passes."""

import json
import os
import re
import subprocess

import httpx

from tests.browser.kisarra_page import MatchPage
from tests.server import KISARRA, PATIENCE_SECONDS, ROOT, wait_until

SEATING = "from tests.browser.kisarra_seating import seat_players; seat_players()"
# A wall of mountains, east of the first base, with open ground to the north and south.
MAP = [
    "".join(
        "b" if (x, y) in ((4, 7), (14, 14)) else "m" if x == 7 and 5 <= y <= 9 else "s"
        for x in range(16)
    )
    for y in range(16)
]
BASE = (90, 150)


def unit(kind, at, owner=0, **more):
    return {"kind": kind, "owner": owner, "position": list(at), **more}


def position(units, betirium=None, **me):
    players = [{"explored": True, "stock": 300} | me, {}]
    return {"map": MAP, "units": units, "players": players, "betirium": betirium or {}}


class StagedMatch:
    def __init__(self, server, start, **settings):
        seating = subprocess.run(
            [*KISARRA, "shell", "--no-imports", "-c", SEATING],
            input=json.dumps({"settings": {"rich_fields": False} | settings, "position": start}),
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

    def join(self, page, touch=False):
        page.context.add_cookies(
            [{"name": "sessionid", "value": self.sessions[0], "url": self.site}]
        )
        page.goto(self.url)
        return MatchPage(page, touch)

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
