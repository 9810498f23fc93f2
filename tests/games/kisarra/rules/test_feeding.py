"""The Supply Truck and its Feed order."""

import pytest

from tests.games.kisarra.rules.sandbox import (
    AT_PEACE,
    BASE,
    STANDBY,
    cannon,
    carrier,
    command,
    depot,
    freighter,
    order,
    play,
    prey,
    ring_around,
    route,
    setup,
    supply_truck,
    wall,
)

POST = (150, 50)
"""Five hours from the base at 20 km/h."""
RICH = {"stock": 1000}


def feed(point=POST, **keys):
    return order("feed", point=point, **keys)


def truck(at=POST, **details):
    return supply_truck(at, **{"order": feed()} | details)


def hungry(at=(160, 50), **details):
    """Too slow ever to have enough for the drive to a source."""
    return cannon(at, **{"supplies": 0, "speed": 0.1, "supply_tank": 500} | details)


def test_a_truck_drives_to_its_point_parks_and_feeds_with_neither_driving_to_the_other():
    game = play({"t": truck((110, 50)), "a": hungry((150, 90))})
    assert (game["t"].position, game["a"].position) == (list(POST), [150, 90])
    assert game["a"].supplies == 24
    assert game["t"].supplies == pytest.approx(150 - 2 - 24)


@pytest.mark.parametrize(("y", "fed"), [(100, 30), (100.1, 0)])
def test_a_truck_feeds_within_50_km_even_across_mountains(y, fed):
    assert play({"t": truck(), "a": hungry((150, y))}, mountains=[(7, 3)])["a"].supplies == fed


@pytest.mark.parametrize(("rate", "fed"), [(3, 30), (0.25, 2), (7, 70), (100, 200), (0, 0)])
def test_a_truck_gives_whole_supplies_at_its_rate_and_at_most_one_a_tick(rate, fed):
    game = play({"t": truck(feed_rate=rate, supply_tank=400), "a": hungry()})
    assert (game["a"].supplies, game["t"].supplies) == (fed, 400 - fed)


def test_a_truck_with_nobody_to_feed_banks_only_one_supply():
    game = play({"t": truck(), "a": hungry(receive_supply=False)})
    game.turn({0: {"units": {"a": {"receive_supply": True}}}})
    assert game["a"].supplies in (30, 31)


def test_a_truck_keeps_three_working_units_going():
    guns = {id_: hungry(supplies=2) for id_ in "abc"}
    game = play(guns | {"t": truck(), "foe": prey((180, 50))})
    assert [len(game.shots(id_)) for id_ in guns] == [20] * 3
    assert sum(game[id_].supplies for id_ in guns) == pytest.approx(6)


@pytest.mark.parametrize(("health", "fed"), [(75, 30), (50, 23), (25, 16)])
def test_damage_slows_feeding_as_it_slows_driving(health, fed):
    game = play({"t": truck(health=health, repairs_itself=False), "a": hungry()})
    assert game["a"].supplies == fed


def test_a_truck_feeds_only_its_own_players_units():
    game = play({"t": truck(), "own": hungry(), "ally": hungry(owner=1)}, **AT_PEACE)
    assert (game["own"].supplies, game["ally"].supplies) == (30, 0)


@pytest.mark.parametrize(("has", "gets"), [(9, 10), (9.1, 9.1)])
def test_a_unit_needs_room_for_a_whole_supply(has, gets):
    assert play({"t": truck(), "a": hungry(supplies=has, supply_tank=10)})["a"].supplies == gets


@pytest.mark.parametrize(("has", "gets"), [(0.5, 11.5), (11.1, 11.1)])
def test_a_unit_is_fed_until_it_could_reach_a_source_with_5_left(has, gets):
    assert play({"t": truck(), "a": cannon((170, 50), supplies=has)})["a"].supplies == gets


def test_a_depot_nearby_counts_as_the_source_that_a_unit_could_reach():
    units = {"t": truck(), "a": cannon((170, 50), supplies=0.5), "d": depot((210, 50))}
    assert play(units)["a"].supplies == 7.5


def test_a_units_trip_is_timed_by_road_at_its_present_speed():
    units = {"t": truck(), "a": cannon((170, 50), supplies=0.5)}
    assert play(units, mountains=wall(5, range(7)), me={"explored": True})["a"].supplies >= 15
    units["a"] |= {"health": 25, "repairs_itself": False}
    assert play(units)["a"].supplies == 16.5


def test_neither_a_depot_carrier_nor_a_depot_is_fed():
    units = {"c": carrier((160, 50), supplies=0), "d": depot((190, 50), supplies=0)}
    game = play(units | {"t": truck(), "a": hungry()})
    assert (game["c"].supplies, game["d"].supplies) == (0, 0)
    assert game["a"].supplies > 0


@pytest.mark.parametrize("other", [supply_truck, freighter])
def test_another_truck_is_fed_only_until_it_can_reach_a_source(other):
    assert play({"t": truck(), "a": other((170, 50), supplies=0.5)})["a"].supplies == 6.5


def test_a_supply_truck_that_cannot_reach_a_source_is_fed_first():
    units = {"a": hungry(), "b": supply_truck((170, 50), supplies=3)}
    game = play(units | {"t": truck(feed_rate=0.25)})
    assert (game["a"].supplies, game["b"].supplies) == (0, 5)


def test_the_unit_with_the_fewest_supplies_is_fed_not_the_emptiest_tank():
    units = {"big": hungry(supplies=20), "small": hungry(supplies=5, supply_tank=10)}
    game = play(units | {"t": truck(feed_rate=0.45)})
    assert (game["big"].supplies, game["small"].supplies) == (20, 9)


def test_receive_supply_is_on_until_turned_off_and_survives_new_orders():
    game = setup({"t": truck(), "a": hungry()})
    assert game["a"].receive_supply
    game.turn({0: {"units": {"a": {"receive_supply": False}}}}).turn(command(a=STANDBY))
    assert (game["a"].receive_supply, game["a"].supplies) == (False, 0)


def test_a_unit_that_refuses_trucks_still_refills_at_a_source():
    assert play({"a": cannon(BASE, supplies=0, receive_supply=False)}, me=RICH)["a"].supplies == 60


def test_a_truck_keeps_the_trip_back_plus_5_then_refills_and_returns_unbidden():
    game = play({"t": truck(supplies=16.5), "a": hungry()}, me=RICH)
    assert game["a"].supplies == 6
    assert game.sets_off("t") == 41
    assert game.nearest_km("t", BASE) <= 10
    game.wait()
    assert (game["t"].position, game["t"].order["kind"]) == (list(POST), "feed")
    assert game["a"].supplies > 20
    assert game["t"].supplies > 100


@pytest.mark.parametrize(("supplies", "refills"), [(13.2, False), (12.8, True)])
def test_a_truck_fills_up_first_unless_it_has_the_drive_there_and_back_plus_5(supplies, refills):
    game = play({"t": truck((90, 50), supplies=supplies)}, me=RICH)
    assert game.reaches("t", POST) is not None
    assert (game.poses("t")[10].x < 90) == refills


@pytest.mark.parametrize(("tank", "goes"), [(15.1, True), (14.9, False)])
def test_a_truck_does_not_go_where_a_full_tank_could_not_bring_it_back_with_5(tank, goes):
    game = play({"t": truck(BASE, supply_tank=tank)}, me=RICH)
    assert (game.sets_off("t") is not None) == goes
    assert game["t"].order["kind"] == "feed"


def test_a_truck_at_a_point_too_far_gives_nothing():
    game = play({"t": truck(supply_tank=14), "a": hungry()}, me=RICH)
    assert (game["t"].position, game["a"].supplies) == (list(POST), 0)


def test_a_truck_with_no_road_to_its_point_stays_keeps_its_order_and_gives_nothing():
    units = {"t": truck((100, 50)), "a": hungry((100, 60))}
    game = play(units, mountains=ring_around(7, 2), me={"explored": True})
    assert (game["t"].position, game["t"].order["kind"]) == ([100, 50], "feed")
    assert game["a"].supplies == 0


@pytest.mark.parametrize("repairs", [True, False])
def test_a_truck_sets_off_by_itself_once_repair_makes_it_fast_enough(repairs):
    # The round trip needs 200 km / speed + 5 <= 17, which it has from 56.25% health.
    slow = truck(BASE, supply_tank=17, health=50, cost=1, repairs_itself=repairs)
    assert play({"t": slow}, me=RICH).sets_off("t") in ((63, 64, 65) if repairs else (None,))


def test_a_truck_whose_depot_is_gone_sets_off_once_a_source_is_nearer():
    far = (330, 50)
    units = {
        "t": truck((290, 50), supply_tank=20, order=feed(far, source="old")),
        "old": depot((30, 200), health=1, repairs_itself=False),
        "gun": cannon((30, 220), 1),
        "new": carrier((290, 90)),
    }
    game = play(units)
    assert "old" not in game.units
    assert game.sets_off("t") is None
    game.turn(command(new=order("deploy", point=(290, 90))))
    assert game["t"].position == list(far)


@pytest.mark.parametrize(("source", "goal"), [("d", (190, 50)), ("base", BASE)])
def test_a_truck_refills_at_the_source_in_its_order(source, goal):
    units = {"t": truck(supplies=7, order=feed(source=source)), "d": depot((190, 50))}
    game = play(units, me=RICH)
    assert game.nearest_km("t", goal) <= 10
    assert (game["d"].supplies < 330) == (source == "d")
    assert game["t"].supplies > 140


def test_a_truck_whose_depot_is_destroyed_uses_the_nearest_source():
    units = {
        "t": truck(supplies=20, order=feed(source="lost")),
        "a": hungry(),
        "lost": depot((150, 150), health=1, repairs_itself=False),
        "gun": cannon((150, 180), 1),
        "spare": depot((210, 50)),
    }
    game = play(units, me=RICH)
    assert "lost" not in game.units
    assert game["spare"].supplies < 200
    assert game.me.spent_on_supplies == 0


@pytest.mark.parametrize("given", [STANDBY, route((155, 50))])
def test_a_truck_feeds_nobody_without_a_feed_order(given):
    assert play({"t": truck(order=given), "a": hungry()})["a"].supplies == 0
