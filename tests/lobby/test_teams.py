"""Teams at a table."""

import pytest

from game.lobby.models import Table
from game.matches.models import Match
from game.matches.services import ending
from tests.api.programs import Program, refusal
from tests.lobby.tables import act, sitting

NEW = "/tables/new/?game=starfall"
FOUR = {"seats": 4, "teams": 2, "settings-galaxy": "small"}


def teams():
    return Table.objects.get().settings["teams"]


def test_a_player_changes_sides_with_a_free_seat_or_a_bot_and_the_host_moves_anyone(log_in):
    ann, ben, cat, dan = map(log_in, ("Ann", "Ben", "Cat", "Dan"))
    table = ann.post(NEW, FOUR).url
    act(ann, table, "add-bot", seat=2, level="easy")
    assert "Take a seat" in act(ben, table, "side", team=1)
    assert "Change to team 2" in act(ben, table, "join")
    for _ in range(2):
        act(ben, table, "side", team=1)
        assert teams() == [[0, 3], [1, 2]]
    act(cat, table, "join")
    assert "team is full" in act(ben, table, "side", team=0)
    assert "no such team" in act(ben, table, "side", team=2)
    assert "Only the table's host" in act(dan, table, "side", team=0, seat=1)
    act(cat, table, "side", team=1)
    assert teams() == [[0, 2], [1, 3]]
    act(ann, table, "side", team=0, seat=1)
    assert "no seat" in act(ann, table, "side", team=0, seat=3)
    act(ann, table, "start")
    assert [seat.team for seat in Match.objects.get().seats.all()] == [0, 0, 0, 1]
    assert "already started" in act(ann, table, "side", team=1)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seats": 2}, "more seats than teams"),
        ({"settings-mode": "survival"}, "Survival has no teams"),
        ({"seats": 3, "rated": "on"}, "teams of the same size"),
        ({"rival_bots": "easy", "rated": "on"}, "takes no bots"),
    ],
)
def test_teams_that_cannot_be_played_are_refused_with_the_cause(log_in, fields, cause):
    assert cause in log_in("Ann").post(NEW, FOUR | fields).text
    assert not Table.objects.exists()


def test_a_rated_table_does_not_start_with_uneven_teams(log_in):
    ann = log_in("Ann")
    table = ann.post(NEW, FOUR | {"rated": "on"}).url
    for name in ("Ben", "Cat", "Dan"):
        act(log_in(name), table, "join")
    act(ann, table, "side", team=0, seat=2)
    assert "same size" in act(ann, table, "start")


def test_only_a_table_of_a_game_with_teams_offers_them(log_in):
    pages = (NEW, "/tables/new/?game=shapes", "/competitions/new/?game=starfall")
    answers = [log_in("Ann", is_superuser=True).get(page) for page in pages]
    assert [answer.status_code for answer in answers] == [200] * 3
    assert ["Two friends" in answer.text for answer in answers] == [True, False, False]


def test_a_rematch_keeps_the_partners_together(log_in):
    ann, ben = log_in("Ann"), log_in("Ben")
    table = ann.post(NEW, FOUR | {"rival_bots": "hard"}).url
    act(ben, table, "join")
    assert sitting() == ["Ann", "Ben", "Hard bot", "Hard bot"]
    act(ann, table, "start")
    ending.cut_short(match := Match.objects.get(), Match.Cut.ORGANIZER)
    for client in (ann, ben):
        client.post(f"/tables/rematch/{match.pk}/")
    again = Table.objects.get(match=None)
    names = {chair.number: str(chair) for chair in again.chairs.all()}
    sides = [[names[seat] for seat in team] for team in again.settings["teams"]]
    assert sides == [["Ann", "Ben"], ["Hard bot", "Hard bot"]]


def test_programs_see_and_change_sides(log_in):
    ann, ben = (Program(log_in(name).user) for name in ("Ann", "Ben"))
    asked = {"game": "starfall", "seats": 3, "teams": [[0, 1], [2]]}
    assert refusal(ann.call("POST", "/tables", asked | {"game": "shapes"}))[2] == "teams"
    assert refusal(ann.call("POST", "/tables", asked | {"seats": 4}))[0] == 422
    table = f"/tables/{ann.post('/tables', asked)['id']}"
    assert ben.post(f"{table}/join")["teams"] == [[0, 1], [2]]
    assert ben.post(f"{table}/side", {"team": 1})["teams"] == [[0, 2], [1]]
    assert refusal(ben.call("POST", f"{table}/side", {"team": 1, "seat": 0}))[0] == 403
    assert refusal(ann.call("POST", f"{table}/side", {"team": 1, "seat": -1}))[0] == 409
    ann.post(f"{table}/bots", {"seat": 2})
    assert [each["team"] for each in ann.post(f"{table}/start")["players"]] == [0, 1, 0]
