import re

import pytest
import time_machine

from game.matches.house_rules import HouseRules
from tests.matches.timekeeping import START, Time
from tests.players import text_of


@pytest.fixture
def time(worker):
    with time_machine.travel(START, tick=False) as traveller:
        yield Time(traveller, worker)


@pytest.fixture
def organized(start_match, log_in):
    """As `start_match`, with house rules. Ann is the organizer unless another is named."""

    def start(*seats, organizer="Ann", clock=None, rated=False, spectators=False, **settings):
        rules = HouseRules(
            organizer=organizer and log_in(organizer).user,
            clock=clock or {},
            rated=rated,
            spectators=spectators,
        )
        return start_match(*seats, rules=rules, **settings)

    return start


@pytest.fixture
def log_of():
    """The sentences of the log as a tab's visitor reads them, oldest first."""

    def read(tab):
        lines = re.findall(r"<li><p>(.*?)</p>", text_of(tab.get("table/")))
        return [re.sub("<[^>]*>", "", line) for line in reversed(lines)]

    return read
