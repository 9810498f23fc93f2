"""The Depot Carrier, the depot and the Freight Truck."""

import pytest

from game.engine.errors import OrdersError
from tests.games.kisarra.rules.sandbox import (
    BASE,
    STANDBY,
    cannon,
    carrier,
    command,
    depot,
    freighter,
    harvester,
    order,
    play,
    route,
    supply_truck,
)

HERE = (200, 200)
OUTPOST = (150, 50)
RICH = {"stock": 1000}
SHUTTLE = order("shuttle", load_at=BASE, unload_at=OUTPOST)


def deploying(at=HERE, **details):
    return carrier(at, order=order("deploy", point=HERE), **details)


def test_a_carrier_parks_after_a_move_stays_a_carrier_and_uses_nothing():
    game = play({"a": carrier((160, 200), order=route(HERE))}, turns=2)
    assert (game["a"].kind, game["a"].order) == ("depot_carrier", STANDBY)
    assert game["a"].supplies == pytest.approx(78)


def test_a_carrier_drives_to_its_point_and_at_once_becomes_a_depot_under_the_same_id():
    game = play({"a": deploying((160, 200))})
    assert (game["a"].kind, game["a"].position) == ("depot", list(HERE))
    before, after = game.report().tracks
    assert (before.kind, after.kind) == ("depot_carrier", "depot")
    assert after.poses[0][0] in (40, 41)


@pytest.mark.parametrize(("before", "after"), [(40, 180), (20, 90), (10, 45)])
def test_deploying_scales_health_but_not_supplies(before, after):
    game = play({"a": deploying(health=before, supplies=60, repairs_itself=False)})
    stats = game["a"].stats
    assert (game["a"].health, stats["max_health"]) == (after, 180)
    assert (game["a"].supplies, stats["supply_tank"]) == (60, 330)


def test_deploying_replaces_the_carriers_stats():
    stats = play({"a": deploying(max_health=7, speed=99, sight=1)})["a"].stats
    assert (stats["max_health"], stats["speed"], stats["sight"]) == (180, 0, 37.5)


@pytest.mark.parametrize("given", [route((100, 100)), order("deploy", point=(100, 100))])
def test_a_deployment_cannot_be_undone(given):
    with pytest.raises(OrdersError, match="does not take"):
        play({"a": deploying()}).turn(command(a=given))


def test_a_depot_serves_from_the_moment_it_is_deployed():
    game = play({"a": deploying((160, 200)), "b": cannon(HERE, supplies=0, order=route((0, 200)))})
    assert 42 <= game.sets_off("b") <= 43
    assert game["a"].supplies == pytest.approx(18)


def test_a_depot_never_refills():
    units = {"a": depot(BASE, supplies=0), "b": depot(HERE, supplies=0), "c": depot(HERE)}
    game = play(units, me=RICH)
    assert [game[id_].supplies for id_ in units] == [0, 0, 330]


def test_a_depot_lets_a_harvester_work_far_from_the_base():
    units = {"a": harvester((250, 50), supply_tank=6, cargo_tank=500), "d": depot((270, 50))}
    game = play(units, turns=2, ore={(12, 2): 200}, me={"explored": True})
    assert min(x for x, _ in game.path("a")) > 230
    assert game["a"].cargo > 100


def test_a_shuttle_loads_and_unloads_all_but_the_trip_back_plus_5():
    units = {"a": freighter(BASE, supplies=0, supply_tank=100, order=SHUTTLE, speed=12.5)}
    game = play(units | {"d": depot(OUTPOST, supplies=0)}, me=RICH)
    assert game["d"].supplies == pytest.approx(100 - 8 - 8 - 5)
    assert game["a"].position[0] < 150


def test_a_shuttle_repeats_until_standby():
    units = {"a": freighter(BASE, supply_tank=50, order=SHUTTLE, speed=50)}
    game = play(units | {"d": depot(OUTPOST, supplies=0)}, me=RICH)
    assert game["d"].supplies == pytest.approx(2 * 41)
    stopped_at = game["a"].position
    game.turn(command(a=STANDBY))
    assert (game["a"].position, game["d"].supplies) == (stopped_at, pytest.approx(2 * 41))


def test_a_shuttle_unloads_only_what_fits():
    units = {"a": freighter(BASE, order=SHUTTLE, speed=12.5), "d": depot(OUTPOST, supplies=300)}
    game = play(units, me=RICH)
    assert game["d"].supplies == 330
    assert game["a"].supplies == pytest.approx(400 - 30 - 10, abs=0.2)


def test_a_shuttle_loads_what_the_source_has_though_that_does_not_fill_it():
    between_depots = order("shuttle", load_at=(150, 150), unload_at=OUTPOST)
    units = {
        "a": freighter((150, 150), supplies=0, speed=12.5, order=between_depots),
        "from": depot((150, 150), supplies=100),
        "to": depot(OUTPOST, supplies=0),
    }
    game = play(units)
    assert (game["from"].supplies, game["to"].supplies) == pytest.approx((0, 79))


def test_a_shuttle_drives_to_its_first_point_first():
    units = {"a": freighter((140, 50), order=SHUTTLE, speed=10), "d": depot(OUTPOST, supplies=0)}
    game = play(units, me=RICH)
    assert (game.reaches("a", BASE), game["d"].supplies) == (180, 0)


def test_a_freight_truck_gives_nothing_to_units_near_it():
    units = {"a": freighter(BASE, order=SHUTTLE), "b": cannon(OUTPOST, supplies=0)}
    game = play(units, me=RICH)
    assert game.reaches("a", OUTPOST) is not None
    assert game["b"].supplies == 0


def test_a_freight_truck_neither_loads_nor_unloads_on_a_move():
    units = {"a": freighter((90, 50), supplies=99, speed=40, order=route(BASE, OUTPOST))}
    game = play(units | {"d": depot(OUTPOST, supplies=10)}, me=RICH)
    assert (game["a"].supplies, game["d"].supplies) == pytest.approx((95.5, 10))


def test_a_shuttle_stranded_short_of_its_loading_point_goes_on_once_it_is_fed():
    units = {"a": freighter((130, 50), supplies=1, order=SHUTTLE), "t": supply_truck((110, 70))}
    game = play(units, me=RICH)
    assert game["a"].position == pytest.approx([110, 50])
    game.turn(command(t=order("feed", point=(110, 70))))
    assert game["a"].supplies > 390
