"""An organizer can rescue a rated match for free, but cannot void one that they are losing."""

import pytest

from game.matches.models import Match
from game.progression.models import Rating
from tests.matches.timekeeping import DAY_A_TURN

WARNING = "your rating takes a loss"


def losers():
    assert not Match.objects.filter(rated=True).exists()
    assert not Rating.objects.filter(points__gte=1000).exists()
    return list(Rating.objects.values_list("user__username", "matches"))


@pytest.mark.parametrize(("act", "seat"), [("close-turn/", 1), ("remove/", 1), ("remove/", 0)])
def test_voiding_a_match_costs_its_organizer_one_loss(organized, worker, act, seat):
    _, ann, _ = organized("Ann", "Ben", rated=True)
    assert WARNING in ann.get("table/").text
    ann.post(act, seat=seat, turn=1)
    assert WARNING not in ann.get("table/").text
    ann.post("end/")
    worker.run_all()
    assert losers() == [("Ann", 1)]


@pytest.mark.parametrize(("clock", "days"), [(DAY_A_TURN, 1), (None, 3)])
def test_stepping_in_for_a_vanished_rival_costs_nothing(organized, time, clock, days):
    _, ann, _ = organized("Ann", "Ben", rated=True, clock=clock)
    ann.send()
    time.wait(days=days, seconds=-1)
    assert WARNING in ann.get("table/").text
    time.wait(seconds=1)
    assert WARNING not in ann.get("table/").text
    ann.refresh().post("close-turn/", turn=ann.step)
    assert losers() == []


def test_an_organizers_own_absence_is_no_excuse(organized, time):
    _, ann, ben = organized("Ann", "Ben", rated=True)
    ben.send()
    time.wait(days=3)
    ann.post("end/")
    assert losers() == [("Ann", 1)]


def test_an_organizer_who_does_not_play_has_nothing_to_lose(organized, log_in):
    match, *_ = organized("Ben", "Cat", rated=True)
    log_in("Ann").post(f"{match.get_absolute_url()}end/")
    assert losers() == []
