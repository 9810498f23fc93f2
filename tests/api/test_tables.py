from uuid import uuid4

from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.games import GAMES
from game.lobby.models import Table
from tests.api.programs import refusal


def test_programs_open_fill_and_start_a_table(program):
    ann, ben = program("Ann"), program("Ben")
    asked = {"game": " Sealed_Bids", "seats": 3, "settings": {"turns": 2}, "turn_minutes": 120}
    asked["ticket"] = str(uuid4())
    table = ann.post("/tables", asked)
    path = f"/tables/{table['id']}"
    assert ann.post("/tables", asked) == table
    assert (table["name"], table["settings"]) == ("Ann's table", {"turns": 2})
    assert (table["pace"], table["turn_minutes"]) == ("correspondence", 120)
    assert [each["id"] for each in ben.get("/tables")["public"]] == [table["id"]]
    assert (
        ben.get(f"/tables?game={next(iter(GAMES))}")["public"]
        == ben.get("/tables?page=2")["public"]
        == []
    )
    ben.post(f"{path}/join")
    ben.post(f"{path}/leave")
    assert refusal(ann.call("POST", f"{path}/start"))[:2] == (409, "conflict")
    assert ben.post(f"{path}/join")["my_seat"] == 1
    assert ann.post(f"{path}/bots", {"seat": 2, "level": "easy"})["players"][1:] == [
        {"seat": 1, "name": "Ben", "program": True, "bot_level": None},
        {"seat": 2, "name": None, "program": False, "bot_level": "easy"},
    ]
    match = ann.post(f"{path}/start")
    assert (match["id"], match["step"], match["my_turn"]) == (table["id"], 1, True)
    assert match["deadline"].endswith("Z")
    assert [each["my_seat"] for each in ben.get("/matches")] == [1]


def test_a_table_keeps_to_what_the_form_allows(program):
    ann = program("Ann")
    for fields, place in [
        ({"game": "chess"}, "game"),
        ({"seats": 7}, "seats"),
        ({"seats": "2"}, "seats"),
        ({"name": " "}, "name"),
        ({"name": "x" * 61}, "name"),
        ({"colour": "red"}, "colour"),
        ({"visibility": "secret"}, "visibility"),
        ({"turn_minutes": 0}, "turn_minutes"),
        ({"turn_minutes": 90}, "turn_minutes"),
        ({"turn_minutes": 15 * 24 * 60}, "turn_minutes"),
        ({"settings": []}, "settings"),
        ({"settings": {"turns": 13}}, "settings.turns"),
        ({"settings": {"quantum": [{"stargate": 1000}]}}, "settings.quantum"),
        ({"game": "kisarra", "settings": {"map": {}}}, "settings.map"),
    ]:
        response = ann.call("POST", "/tables", {"game": "sealed_bids"} | fields)
        assert refusal(response) == (422, "invalid_value", place)
    for body in ([], b"null", b""):
        assert refusal(ann.call("POST", "/tables", body)) == (422, "invalid_value", "body")
    assert not Table.objects.exists()


def test_every_game_opens_with_its_defaults_and_takes_them_back_as_settings(program):
    ann = program("Ann")
    for game in GAMES:
        settings = ann.post("/tables", {"game": game})["settings"]
        assert ann.post("/tables", {"game": game, "settings": settings})["settings"] == settings
        ann.user.tables.all().delete()
    assert [game["key"] for game in ann.get("/games")] == ["sealed_bids", *GAMES]


def test_the_pages_and_the_api_share_one_rate_limit(program, log_in, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"new_table": {"user": "1/minute"}}
    log_in("Ann").post("/tables/new/", {"name": "By hand", "seats": 2})
    response = program("Ann").call("POST", "/tables", {"game": "sealed_bids"})
    assert refusal(response)[:2] == (429, "rate_limited")
    assert (response["Retry-After"], Table.objects.count()) == ("60", 1)


def test_a_longer_list_takes_no_more_queries(program, start_match):
    ann, counts = program("Ann"), []
    for _ in range(2):
        start_match("Ann", "Ben")
        ann.post("/tables", {"game": "sealed_bids"})
        with CaptureQueriesContext(connection) as queries:
            assert len(ann.get("/tables")["mine"]) == len(ann.get("/matches")) == len(counts) + 1
            counts.append(len(queries))
    assert counts[0] == counts[1] > 0
