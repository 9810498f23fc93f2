"""Runs inside `kisarra shell`: what opening a match costs at turn 40, and at turn 400."""

import json
import statistics
import time
from uuid import UUID

from django.conf import settings
from django.db import connection, reset_queries
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.boards import drawn
from game.engine import codec
from game.matches import selectors
from game.matches.models import Match
from game.matches.services import steps
from tests.browser.seating import seat

OPENINGS = 60


def _match_at(turn: int) -> tuple[Client, str]:
    """Both seats pass, so that the position stays alike and only the history grows."""
    wanted = {"game": "kisarra", "settings": {"turns": 500}, "position": None, "rules": {}}
    seated = seat(wanted | {"players": ["Ann", "Ben"]})
    match = Match.objects.get(pk=UUID(seated["path"].split("/")[2]))
    for match.step in range(1, turn):
        selectors.open_orders(match).update(data=codec.pack({}), sent_at=match.started_at)
        Match.objects.filter(pk=match.pk).update(closed=True)
        steps.resolve_step(match.pk, match.step)
    client = Client(headers={"Host": "localhost"})
    client.cookies[settings.SESSION_COOKIE_NAME] = seated["sessions"][0]
    return client, seated["path"]


def _open(client: Client, path: str) -> tuple[float, int]:
    selectors.knowledge.forget_views()
    drawn.forget()
    reset_queries()
    with CaptureQueriesContext(connection) as queries:
        began = time.process_time()
        for route in ("", "status/"):
            assert client.get(path + route).status_code == 200
        return time.process_time() - began, len(queries)


def compare() -> None:
    matches = [_match_at(40), _match_at(400)]
    rounds = [[_open(*match) for match in matches] for _ in range(OPENINGS)]
    costs = [
        [statistics.median(figure) for figure in zip(*openings, strict=True)]
        for openings in zip(*rounds, strict=True)
    ]
    print(json.dumps(costs))
