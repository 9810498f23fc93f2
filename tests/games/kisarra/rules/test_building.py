from collections import Counter

import pytest

from game.games.kisarra.rules.engineering import MAX_UNITS
from game.games.kisarra.rules.report import Note
from tests.games.kisarra.rules.sandbox import cell_under, setup, tank

DESIGNS = {"harvester": {"cost": 50, "speed": 33, "supply_tank": 45}, "tank": {"cost": 70}}


def workshop(stock, **build):
    me = {"stock": stock, "completed": ["harvester", "tank"], "designs": DESIGNS}
    return setup(me=me).turn({0: {"build": build}})


def test_one_build_order_can_mix_kinds_and_counts():
    game = workshop(2210, harvester=40, tank=3)
    assert Counter(unit.kind for unit in game.units.values()) == {"harvester": 40, "tank": 3}
    assert game.me.stock == 5


def test_an_order_that_costs_too_much_is_accepted_and_builds_nothing():
    game = workshop(119, harvester=1, tank=1)
    assert (game.units, game.me.stock) == ({}, 124)


def test_a_build_order_is_not_repeated():
    assert len(workshop(500, tank=1).wait().units) == 1


def test_units_arrive_at_random_points_of_the_base_cell():
    points = [tuple(unit.position) for unit in workshop(5000, tank=40).units.values()]
    assert {cell_under(point) for point in points} == {(2, 2)}
    assert len(set(points)) == 40
    assert {(x < 50, y < 50) for x, y in points} == {(a, b) for a in (0, 1) for b in (0, 1)}


def test_units_arrive_whole_and_empty_with_the_designs_values():
    game = workshop(100, harvester=2)
    for unit in game.units.values():
        assert unit.stats == game.me.designs["harvester"]
        assert (unit.stats["speed"], unit.supplies) == (33, 0)
        assert unit.health == unit.stats["max_health"]
        assert unit.order["kind"] == "auto_harvest"
    assert len(game.units) == 2


def test_a_new_unit_can_refill_wherever_it_lands():
    game = workshop(5000, harvester=40).wait()
    assert {unit.supplies for unit in game.units.values()} == {45}
    assert game.me.spent_on_supplies == pytest.approx(40 * 3)


def test_building_stops_at_the_limit_and_only_what_is_built_is_paid_for():
    game = workshop(50 * MAX_UNITS, harvester=MAX_UNITS - 1)
    game.state.players[0].stock = 50
    game.turn({0: {"build": {"harvester": 3, "tank": 2}}})
    assert (len(game.units), game.me.stock) == (MAX_UNITS, 5)
    assert Note("unit_limit", count=4) in game.report().notes


def test_a_seat_above_the_limit_plays_on_and_builds_nothing():
    army = {f"t{n}": tank((100, 100)) for n in range(MAX_UNITS + 5)}
    game = setup(army, me={"stock": 500}).turn({0: {"build": {"harvester": 1}}})
    assert (len(game.units), game.me.stock) == (MAX_UNITS + 5, 505)
