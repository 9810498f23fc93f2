"""Stand-ins for the people and the worker around the site."""

import html
import re
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def text_of(response):
    return html.unescape(response.content.decode())


def refusal_of(response):
    return re.search(r'id="refusal">(.*?)</p>', text_of(response))[1]


class Tab:
    """An open match page, which posts the step and revision that it last saw."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.refresh()

    def get(self, route=""):
        return self.client.get(self.url + route)

    def refresh(self):
        self._read(self.get("status/"))
        return self

    def post(self, route, **fields):
        moment = {"step": self.step, "revision": self.revision}
        return self._read(self.client.post(self.url + route, data=moment | fields))

    def edit(self, **fields):
        return self.post("draft/", **fields)

    def send(self):
        return self.post("send/")

    def act(self, **fields):
        return self.post("act/", **fields)

    def undo(self):
        return self.post("undo/")

    def redo(self):
        return self.post("redo/")

    def rehearse(self):
        return self.post("rehearsals/")

    def take_back(self):
        return self.post("take-back/")

    def _read(self, response):
        self.text = text_of(response)
        if moment := re.search(r'data-step="(\d+)" data-revision="(\d+)"', self.text):
            self.step, self.revision = map(int, moment.groups())
        return response


class Worker:
    """Holds the queued tasks, so that a test decides when each runs, repeats or gets lost."""

    def __init__(self, app):
        self.app = app
        self.queue = deque()
        self.errands = deque()
        self.priorities = {}

    def send_task(self, name, args, priority=None):
        self.priorities[name, *args[:1]] = priority
        (self.queue if name.startswith("matches.") else self.errands).append((name, args))

    def do(self, task):
        name, args = task
        self.app.tasks[name](*args)

    def run_next(self):
        self.do(self.queue.popleft())

    def run_all(self):
        while self.queue or self.errands:
            self.do((self.queue or self.errands).popleft())

    def sweep(self):
        for periodic in self.app.conf.beat_schedule.values():
            self.do((periodic["task"], []))


def at_once(*actions):
    """Runs each action in a thread with its own database connection. Returns their results."""
    barrier = Barrier(len(actions))

    def run(action):
        try:
            barrier.wait()
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))
