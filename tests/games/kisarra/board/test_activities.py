"""A unit's activity is stored as a fact, and reaches players and programs as a sentence."""

from typing import get_args

import pytest

from game.engine.codec import pack, unpack
from game.games.kisarra.board import board, drafted
from game.games.kisarra.rules.activities import MOST_HOURS, ActivityKind, GoingToRefill
from game.games.kisarra.rules.state import State
from game.games.kisarra.rules.wording import sentence_for
from game.headless.simulation import simulate
from game.scenarios import play
from tests.api.programs import Program, accepted
from tests.games.kisarra.board.driver import MAP, Driver, unit

IDLE = "Waiting for orders"


def thirsty(speed=10):
    order = {"kind": "auto_harvest"}
    return {"h": unit("harvester", at=(210, 10), supplies=20, order=order, stats={"speed": speed})}


def played(units):
    driver = Driver(units, stock=50)
    driver.play()
    return driver


def test_each_kind_has_a_sentence_of_its_own():
    kinds = get_args(ActivityKind)
    assert len({sentence_for(kind) for kind in kinds}) == len(kinds)


def test_the_state_and_the_report_hold_the_figures_which_change_each_hour():
    driver = played(thirsty())
    assert driver.state.units["h"].activity == GoingToRefill("base", 11, 11)
    assert driver.report.tracks[0].activities[:3] == [
        (1, GoingToRefill("base", 20, 20)),
        (21, GoingToRefill("base", 19, 19)),
        (41, GoingToRefill("base", 18, 18)),
    ]


@pytest.mark.parametrize(("source", "at"), [("the base", (10, 10)), ("Depot 1", (100, 100))])
def test_a_refill_names_its_source(source, at):
    driver = played({"t": unit("tank", at=at, supplies=0), "d": unit("depot", at=(100, 100))})
    track = next(t for t in board.BOARD.replay(driver.report).tracks if t.unit == "t")
    assert track.activities[0] == (1, f"Refilling at {source}")


def test_a_trip_of_any_length_can_be_stored():
    state = played(thirsty(speed=1e-200)).state
    assert unpack(pack(state), State).units["h"].activity.hours == MOST_HOURS


def test_the_board_translates_the_sentence_before_it_fills_in_the_figures(monkeypatch):
    german = {
        "Going to refill: %(supplies)d supplies left, base %(hours)d h away": "Noch %(hours)d Std."
    }
    for module in (board, drafted):
        monkeypatch.setattr(module, "gettext", german.get)
    driver = played(thirsty())
    assert "· Noch 11 Std." in driver.panel("units")
    assert "· Noch 11 Std." in driver.panel("selection", units="h")
    assert board.BOARD.replay(driver.report).tracks[0].activities[0] == (1, "Noch 20 Std.")


@pytest.mark.parametrize(
    ("steps", "sentence"), [([], ""), ([{}], "Going to refill: 11 supplies left, base 11 h away")]
)
def test_a_scenario_gives_sentences(steps, sentence):
    start = {"game": "kisarra", "players": 2, "seed": 1, "steps": steps}
    result = play(start | {"position": {"map": MAP, "units": thirsty()}})
    assert result["views"][0]["units"]["h"]["activity"] == sentence


heard = []


def listening_bot(view):
    heard.extend(own["activity"] for own in view["units"].values() if own["side"] == "own")
    return {}


def test_an_own_bot_is_given_sentences():
    simulate("kisarra", [f"{__name__}:listening_bot", "easy"], 1, {"turns": 3})
    assert heard[0] == ""
    assert heard[-1][0].isupper()


def test_the_api_gives_sentences_and_its_schema_says_so(start_match, log_in, worker):
    match, _ = start_match("Ann", "easy", game="kisarra")
    ann, path = Program(log_in("Ann").user), f"/matches/{match.pk}"
    id_, *_ = ann.get(f"{path}/view")["view"]["units"]
    accepted(ann.send(match, 1, {"units": {id_: {"order": {"kind": "standby"}}}}))
    worker.run_all()
    assert ann.get(f"{path}/view")["view"]["units"][id_]["activity"] == IDLE
    [track] = [each for each in ann.get(f"{path}/reports/1")["tracks"] if each["unit"] == id_]
    assert track["activities"][-1][1] == IDLE
    schemas = ann.get("/openapi.json")["components"]["schemas"]
    assert schemas["kisarra.OwnUnit"]["properties"]["activity"] == {"type": "string"}
    pair = schemas["kisarra.Track"]["properties"]["activities"]["items"]["prefixItems"]
    assert pair == [{"type": "integer"}, {"type": "string"}]
