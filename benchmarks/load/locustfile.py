"""One Locust user for each player, with its sockets, behaving as a match page does.

The plan comes from the file that LOAD_PLAN names, and what was seen goes beside it.
"""

import json
import os
import re
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import gevent
import websocket
from gevent.lock import Semaphore
from gevent.pool import Group
from locust import FastHttpUser, events, task

from benchmarks.load.desktop import Desktop

PLAN_FILE = Path(os.environ["LOAD_PLAN"])
PLAN = json.loads(PLAN_FILE.read_text())
SEATS = [(match, session) for match in PLAN["matches"] for session in match["sessions"]]
ACT_EVERY_SECONDS, PING_EVERY_SECONDS = 30, 20
# With 250 matches this staggers the sends too. At 2, pairs of them would fall in the same instant.
SECONDS_BETWEEN_SENDERS = 2.1
ZONE = "do=draw_zone&corner=50,50&corner=90,50&corner=90,90&name="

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
        self.desktop, self.listeners = Desktop(match), Group()
        self.sockets: list[websocket.WebSocket] = []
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
                headers=self.headers | self.desktop.headers(route, self.step),
            )
            before = self.step
            if moment := re.search(r'data-step="(\d+)" data-revision="(\d+)"', answer.text or ""):
                self.step, self.revision = map(int, moment.groups())
                self.awaited = 'data-awaited="true"' in answer.text
            following = self.desktop.after(route, before, self.step)
        for each in following:
            self.ask(each)

    def ask_the_site(self, path: str) -> None:
        with self.line:
            self.client.get(path, name=path.split("/")[1], headers=dict(self.headers))

    @task
    def play(self) -> None:
        self.open_sockets()
        jobs = [gevent.spawn(self.work), gevent.spawn(self.send)]
        seen["connected"] += 1
        try:
            gevent.joinall(jobs, raise_error=True)
        finally:
            gevent.killall(jobs)
            self.listeners.kill()

    def open_sockets(self) -> None:
        self.listeners.kill()
        while self.sockets:
            self.sockets.pop().close()
        self.connect(self.path, self.listen)
        if self.account_url:
            self.connect("/account/", self.follow_account)

    def connect(self, path: str, listen: Callable[[websocket.WebSocket], None]) -> None:
        url = f"{self.host.replace('http', 'ws')}/ws{path}"
        socket = websocket.create_connection(url, cookie=self.cookie, origin=self.host)
        self.sockets.append(socket)
        for job in (listen, self.ping):
            listener = self.listeners.spawn(job, socket)
            listener.link_exception(lambda failed: note_failure(failed.exception))

    def follow_account(self, socket: websocket.WebSocket) -> None:
        while message := socket.recv():
            if message != "pong":
                gevent.spawn(self.ask_the_site, self.account_url)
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

    def work(self) -> None:
        first = PLAN["from"] + self.random.uniform(0, ACT_EVERY_SECONDS)
        for number in count():
            gevent.sleep(max(0, first + number * ACT_EVERY_SECONDS - time.time()))
            # Whatever is on its way, such as this player's own send, is answered first.
            with self.line:
                may_draft = self.awaited
            if may_draft and self.random.random() < 0.5:
                self.ask("draft/", f"{ZONE}zone{number}")
            else:
                self.open_the_page()

    def open_the_page(self) -> None:
        self.ask("")
        if PLAN["whole_openings"]:
            self.open_sockets()
            for path in self.desktop.around_the_board():
                self.ask_the_site(path)

    def send(self) -> None:
        match, seat = divmod(self.number, len(PLAN["matches"][0]["sessions"]))
        stagger = PLAN["turn_seconds"] * match / len(PLAN["matches"])
        first = PLAN["from"] + stagger + seat * SECONDS_BETWEEN_SENDERS
        for number in count():
            gevent.sleep(max(0, first + number * PLAN["turn_seconds"] - time.time()))
            seen["sends"][self.path].append((self.step, time.time()))
            self.ask("send/", "")
