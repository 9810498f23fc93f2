"""People who keep playing through the real routes, whatever becomes of the servers."""

import secrets
from contextlib import suppress
from threading import Event, Thread

import httpx

from tests.players import Tab

PAUSE_SECONDS = 0.2
CORNERS = ["50,50", "90,50", "90,90"]


class Seat(Tab):
    """Marks each turn's orders with a zone of its own, and remembers which were acknowledged."""

    def __init__(self, path, session, number):
        token = secrets.token_hex(16)
        self.client = httpx.Client(
            cookies={"sessionid": session, "csrftoken": token},
            headers={"X-CSRFToken": token},
            timeout=30,
            trust_env=False,
        )
        self.path, self.number, self.match_id = path, number, path.split("/")[2]
        self.step, self.acknowledged = 1, {}

    def try_to_play(self, site, step):
        self.url = site + self.path
        if self.refresh().step != step:
            return
        mark = f"zone {secrets.token_hex(4)}"
        if "<small>sent" in self.text and 'data-awaited="false"' in self.text:
            # The orders arrived although their answer did not.
            self.acknowledged[step] = None
        elif (
            self.edit(do="draw_zone", name=mark, corner=CORNERS).is_success
            and self.send().is_success
        ):
            self.acknowledged[step] = mark

    def is_done_with(self, step):
        return step in self.acknowledged or self.step > step


class Turn:
    """Has all the seats play one step in the background, each at whichever server answers."""

    def __init__(self, seats, sites, step, hands=4):
        self.sites, self.step, self.stop = sites, step, Event()
        self.threads = [
            Thread(target=self._play, args=[seats[hand::hands]], daemon=True)
            for hand in range(hands)
        ]

    def _play(self, seats):
        while not self.stop.is_set() and (
            seats := [s for s in seats if not s.is_done_with(self.step)]
        ):
            for seat in seats:
                with suppress(httpx.TransportError):
                    seat.try_to_play(secrets.choice(self.sites), self.step)
            self.stop.wait(PAUSE_SECONDS)

    def is_sent(self):
        return not any(thread.is_alive() for thread in self.threads)

    def __enter__(self):
        for thread in self.threads:
            thread.start()
        return self

    def __exit__(self, *error):
        self.stop.set()
        for thread in self.threads:
            thread.join()
