"""The end of a match between Ann and Ben, and Cat and Dan."""

from uuid import uuid4

import pytest

from game.matches.house_rules import HouseRules
from game.matches.services import seats, starting
from game.progression import records
from game.progression.models import Award
from tests.api.programs import Program
from tests.players import Tab, text_of
from tests.progression.playing import account, reward

NAMES = ("Ann", "Ben", "Cat", "Dan")
ROWS = ["bssb", "ssss", "ssss", "bssb"]


@pytest.fixture
def begin(log_in):
    """Cat and Dan lead, until the turns' income raises the others' Betirium above their frags."""

    def begin(turns_left):
        clients = [log_in(name) for name in NAMES]
        players = [{"stock": 70}, {"frags": 500}, {"stock": 500}, {"frags": 88}]
        start = {"map": ROWS, "players": players, "turn": 21 - turns_left}
        settings = {"teams": [[0, 1], [2, 3]], "turns": 20, "rich_fields": False}
        opening = starting.prepare_opening("kisarra", settings, 4, start)
        people, rules = [client.user for client in clients], HouseRules(rated=True, listed=True)
        match = starting.start_match(uuid4(), "Teams", opening, people, rules=rules)
        return match, *(Tab(client, match.get_absolute_url()) for client in clients)

    return begin


def play_out(match, worker, *tabs):
    while not match.is_over:
        for tab in tabs:
            assert tab.refresh().send().status_code == 200
        worker.run_all()
        match.refresh_from_db()


def results(match):
    """By seat: the rank, the qubits, and whether the rating ended above Cat's."""
    paid = [reward(match, name) for name in NAMES]
    return [(each.seat.rank, each.qubits, each.rating > paid[2].rating) for each in paid]


def resign(match, number):
    seats.resign(match.seats.get(number=number))
    match.refresh_from_db()


def test_a_team_wins_together(begin, worker):
    match, *tabs = begin(6)
    play_out(match, worker, *tabs)
    assert results(match) == [(1, 10, True), (1, 10, True), (3, 1, False), (3, 1, False)]
    assert reward(match, "Ann").note is None
    assert [records.records_of(account(name), listed_only=False)[0].won for name in NAMES] == [
        1,
        1,
        0,
        0,
    ]
    ann, _, cat, _ = tabs
    assert "Your team wins" in ann.refresh().text
    assert "Team 1 wins" in cat.refresh().text
    debrief = ann.client.get(ann.get().context["shell"].watch_url + "debrief/")
    assert "How you won" in text_of(debrief)
    points = Program(account("Cat")).get(f"/matches/{match.pk}/debrief")["turning_points"]
    assert "Team 1 took the lead, 90 to 88." in [point["text"] for point in points]
    assert "<bdi>Ann</bdi> and <bdi>Ben</bdi></strong> beat" in text_of(cat.client.get("/lobby/"))
    assert not Award.objects.filter(key__contains="crowded").exists()


def test_a_narrow_win_of_the_team_is_each_partners_achievement(begin, worker, monkeypatch):
    monkeypatch.setattr("game.replays.services.achievements.FEWEST_TURNS", 1)
    match, *tabs = begin(3)
    play_out(match, worker, *tabs)
    assert [seat.score for seat in match.seats.all()] == [90, 90, 88, 88]
    narrow = Award.objects.filter(key__contains="photo-finish")
    assert set(narrow.values_list("wallet__user__username", flat=True)) == {"Ann", "Ben"}


@pytest.mark.parametrize("how", ["resign", "surrender"])
def test_whoever_gives_up_forfeits_alone_while_the_partner_plays_on(begin, worker, how):
    match, ann, ben, cat, dan = begin(3)
    if how == "resign":
        resign(match, 1)
    else:
        ben.edit(do="surrender", surrender="on")
        ben.send()
    play_out(match, worker, ann, cat, dan)
    (rank, *winner), (_, *deserter), *_ = results(match)
    assert (rank, winner, deserter[0]) == (1, [10, True], 0)
    assert reward(match, "Ben").rating < reward(match, "Ann").rating


def test_a_leading_team_that_resigns_and_surrenders_has_lost(begin, worker):
    match, ann, ben, cat, dan = begin(9)
    dan.edit(do="surrender", surrender="on")
    for tab in (ann, ben, cat, dan):
        tab.send()
    worker.run_all()
    resign(match, 2)
    worker.run_all()
    assert [(rank, qubits) for rank, qubits, _ in results(match)] == [
        (1, 10),
        (1, 10),
        (3, 0),
        (3, 0),
    ]
