"""With nothing hidden, what the board foretells is what the next turn brings."""

import math
from random import Random

import pytest

from game.games.kisarra.board.trips import forecast_of
from game.games.kisarra.rules import forecast as forecasting
from game.games.kisarra.rules.measures import HOURS_PER_TURN, TICKS_PER_HOUR
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.board.driver import FIELD, Driver, unit
from tests.games.kisarra.board.test_trips import WALL, trip_of, walled, warnings
from tests.games.kisarra.rules.sandbox import poses_by_tick

JOBS = {
    "harvester": "auto_harvest",
    "scout_bike": "station",
    "patrol_buggy": "overwatch",
    "tank": "overwatch",
    "cannon": "guard",
    "artillery": "guard",
    "supply_truck": "feed",
    "depot_carrier": "deploy",
    "freight_truck": "shuttle",
}


def random_table(rng):
    def sand():
        return rng.choice([(10, 10), (rng.uniform(1, 79), rng.uniform(1, 150))])

    def point():
        return [rng.uniform(1, 200), rng.uniform(1, 200)]

    units, orders = {"d": unit("depot", at=sand(), supplies=rng.choice([0, 30, 300]))}, {}
    for kind in rng.sample(sorted(JOBS), rng.choice([2, 9])):
        units[kind] = unit(kind, at=sand(), supplies=rng.choice([0, 3, 8, 25]))
        units[kind] |= {"health": rng.choice([10, 20])} if rng.random() < 0.3 else {}
        keys = {
            "move": {"route": [point() for _ in range(rng.randint(1, 3))]},
            "auto_harvest": {},
            "overwatch": {"point": point(), "zone": "Field"},
            "shuttle": {"load_at": [10, 10], "unload_at": point()},
        }
        job = rng.choice(["move", JOBS[kind], JOBS[kind]])
        orders[kind] = {"order": {"kind": job, **keys.get(job, {"point": point()})}}
    if rng.random() < 0.5:
        del units["d"]
    driver = Driver(
        units,
        rows=WALL,
        betirium={"1,1": {"amount": 300}},
        explored=True,
        stock=rng.choice([0, 4, 92, 500]),
        zones={"Field": FIELD},
    )
    raw = {"units": orders, "build": {"harvester": rng.randint(0, 1)}}
    driver.draft = RULESET.parse_orders(driver.view, raw)
    return driver


@pytest.mark.parametrize("seed", range(40))
def test_forecasts_equal_the_next_turn(seed):
    driver = random_table(Random(seed))
    outlooks = forecast_of(driver.view, driver.draft).outlooks
    driver.play()
    paths = {}
    for track in driver.report.tracks:
        paths.setdefault(track.unit, {}).update(poses_by_tick(track))
    trips = {id_: outlook.trip for id_, outlook in outlooks.items() if outlook.trip}
    assert trips
    for id_, trip in trips.items():
        path, after = paths[id_], driver.view.units[id_]
        for hour, mark in enumerate(trip.hour_marks[:HOURS_PER_TURN], start=1):
            assert math.dist(mark, path[hour * TICKS_PER_HOUR].at) < 0.3
        if trip.arrives and trip.hours <= HOURS_PER_TURN:
            end = [bend for leg in trip.legs for bend in leg][-1]
            assert math.dist(end, path[round(trip.hours * TICKS_PER_HOUR)].at) < 0.3
        if outlooks[id_].snag == "strands" and trip.setback.hours <= HOURS_PER_TURN:
            assert (after.supplies, after.position) == (0, trip.setback.at)
        if outlooks[id_].snag == "waits_for_supplies" and trip.hours == HOURS_PER_TURN:
            assert path[0].at == path[200].at


def test_a_unit_that_a_truck_feeds_on_its_way_is_not_said_to_strand():
    feeding = unit("supply_truck", at=(30, 170), order={"kind": "feed", "point": [30, 170]})
    driver = walled({"u": unit("cannon", at=(30, 130), supplies=2), "s": feeding})
    driver.edit("go", units="u", point="30,210")
    assert "will strand" not in warnings(driver)
    driver.play()
    assert driver.view.units["u"].position == (30, 210)


def test_a_build_that_takes_the_stock_leaves_a_new_unit_waiting():
    driver = walled({"u": unit("cannon", at=(10, 10), supplies=0)}, stock=91)
    driver.edit("go", units="u", point="30,70")
    assert trip_of(driver).arrival.startswith("Turn 1")
    driver.edit("build", kind="harvester", count="1")
    assert trip_of(driver).arrival == "Waits for supplies"


def test_a_forecast_that_runs_out_of_work_claims_no_arrival(monkeypatch):
    monkeypatch.setattr(forecasting, "MOST_UNIT_TURNS", 2)
    driver = walled({"u": unit("supply_truck", stats={"speed": 3})})
    driver.edit("order", command="move", units="u", route="30,230")
    assert trip_of(driver).arrival == "After turn 2"
