"""One Locust user for each player, with its sockets, behaving as a match page does.

The plan comes from the file that LOAD_PLAN names, and what was seen goes beside it.
"""

import json
import os
import re
import secrets
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlencode

import gevent
import websocket
from gevent.lock import Semaphore
from locust import FastHttpUser, events, task

PLAN_FILE = Path(os.environ["LOAD_PLAN"])
PLAN = json.loads(PLAN_FILE.read_text())
SEATS = [(match, session) for match in PLAN["matches"] for session in match["sessions"]]
ACT_EVERY_SECONDS, PING_EVERY_SECONDS = 30, 20
# With 250 matches this staggers the sends too. At 2, pairs of them would fall in the same instant.
SECONDS_BETWEEN_SENDERS = 2.1
ZONE = "do=draw_zone&corner=50,50&corner=90,50&corner=90,90&name="
BOARD = ("panels/status/", "panels/hint/", "panels/units/", "scene/")

numbers = count()
seen: dict[str, Any] = {
    "requests": defaultdict(list),
    "errors": [],
    "sends": defaultdict(list),
    "pushes": defaultdict(list),
    "connected": 0,
}


@events.quitting.add_listener
def write_down(**event: object) -> None:
    PLAN_FILE.with_name("seen.json").write_text(json.dumps(seen))


@events.request.add_listener
def note(name: str, response_time: float, exception: object, **event: object) -> None:
    if exception:
        seen["errors"].append(f"{name}: {exception}")
    elif PLAN["from"] <= time.time() <= PLAN["until"]:
        seen["requests"][name].append(response_time / 1000)


@events.user_error.add_listener
def note_failure(exception: Exception, **event: object) -> None:
    seen["errors"].append(repr(exception))


class Player(FastHttpUser):
    def __init__(self, *args: Any) -> None:
        self.number = next(numbers)
        self.host = PLAN["sites"][self.number % len(PLAN["sites"])]
        super().__init__(*args)
        match, session = SEATS[self.number]
        token = secrets.token_hex(16)
        self.cookie = f"{match.get('cookie', 'sessionid')}={session}; csrftoken={token}"
        self.headers = {
            "Cookie": self.cookie,
            "X-CSRFToken": token,
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        self.path, self.step, self.revision = match["path"], 1, 0
        self.account_url = match.get("account_url")
        self.takes_parts_together = match.get("takes_parts_together")
        self.awaited = True
        self.random, self.line = Random(self.number), Semaphore()

    def ask(self, route: str, body: str | None = None) -> None:
        """One request at a time, as the page makes them."""
        with self.line:
            fields = None if body is None else f"step={self.step}&revision={self.revision}&{body}"
            answer = self.client.request(
                "GET" if body is None else "POST",
                self.path + route,
                name=route.partition("/")[0] or "page",
                data=fields,
                headers=dict(self.headers),
            )
            before = self.step
            if moment := re.search(r'data-step="(\d+)" data-revision="(\d+)"', answer.text or ""):
                self.step, self.revision = map(int, moment.groups())
                self.awaited = 'data-awaited="true"' in answer.text
        if self.step != before:
            self.ask_for("panels/hint/", f"panels/news/?turn={before}")
            self.ask(f"replays/{before}/")
            self.ask("scene/")
            # These wait for the end of the replay.
            self.ask_for("panels/status/", "panels/units/")
        elif body is not None:
            self.ask_for(*BOARD)
        elif not route:
            self.ask_for(*BOARD, "panels/news/?turn=")

    def ask_for(self, *parts: str) -> None:
        together = f"parts/?{urlencode({'part': parts}, doseq=True)}"
        for route in [together] if self.takes_parts_together else parts:
            self.ask(route)

    @task
    def play(self) -> None:
        socket = self.connect(self.path)
        jobs = [gevent.spawn(job, socket) for job in (self.listen, self.ping, self.work, self.send)]
        if self.account_url:
            own = self.connect("/account/")
            jobs += [gevent.spawn(job, own) for job in (self.follow_account, self.ping)]
        seen["connected"] += 1
        try:
            gevent.joinall(jobs, raise_error=True)
        finally:
            gevent.killall(jobs)

    def connect(self, path: str) -> websocket.WebSocket:
        url = f"{self.host.replace('http', 'ws')}/ws{path}"
        return websocket.create_connection(url, cookie=self.cookie, origin=self.host)

    def follow_account(self, socket: websocket.WebSocket) -> None:
        while message := socket.recv():
            if message != "pong":
                with self.line:
                    self.client.get(self.account_url, name="account", headers=dict(self.headers))
        raise ConnectionError("a socket was closed")

    def listen(self, socket: websocket.WebSocket) -> None:
        while message := socket.recv():
            if message == "changed":
                seen["pushes"][self.path].append((self.number, time.time()))
                gevent.spawn(self.ask, "status/")
            elif message.startswith("reached"):
                gevent.spawn(self.catch_up_to, *map(int, message.split()[1:]))
        raise ConnectionError("a socket was closed")

    def catch_up_to(self, step: int, revision: int) -> None:
        with self.line:
            behind = (step, revision) > (self.step, self.revision)
        if behind:
            self.ask("status/")

    def ping(self, socket: websocket.WebSocket) -> None:
        while True:
            gevent.sleep(PING_EVERY_SECONDS)
            socket.send("ping")

    def work(self, socket: websocket.WebSocket) -> None:
        first = PLAN["from"] + self.random.uniform(0, ACT_EVERY_SECONDS)
        for number in count():
            gevent.sleep(max(0, first + number * ACT_EVERY_SECONDS - time.time()))
            # Whatever is on its way, such as this player's own send, is answered first.
            with self.line:
                may_draft = self.awaited
            if may_draft and self.random.random() < 0.5:
                self.ask("draft/", f"{ZONE}zone{number}")
            else:
                self.ask("")

    def send(self, socket: websocket.WebSocket) -> None:
        match, seat = divmod(self.number, len(PLAN["matches"][0]["sessions"]))
        stagger = PLAN["turn_seconds"] * match / len(PLAN["matches"])
        first = PLAN["from"] + stagger + seat * SECONDS_BETWEEN_SENDERS
        for number in count():
            gevent.sleep(max(0, first + number * PLAN["turn_seconds"] - time.time()))
            seen["sends"][self.path].append((self.step, time.time()))
            self.ask("send/", "")
