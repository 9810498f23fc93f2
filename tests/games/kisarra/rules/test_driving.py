"""Terrain, routes and the Move order."""

import math

import pytest

from game.games.kisarra.rules.designs import KINDS
from tests.games.kisarra.rules.sandbox import (
    AT_PEACE,
    BASE,
    RIVAL_BASE,
    STANDBY,
    cell_under,
    command,
    freighter,
    order,
    play,
    prey,
    ring_around,
    route,
    setup,
    unit,
    wall,
)

KNOWN = {"explored": True}


def truck(at, *points, **details):
    return {"a": freighter(at, order=route(*points), **{"speed": 40} | details)}


def test_every_unit_but_the_depot_drives_a_route_and_stops_at_its_end():
    kinds = [kind for kind in KINDS if kind != "depot"]
    game = play({k: unit(k, (200, 200), order=route((230, 200), (231.5, 247))) for k in kinds})
    for kind in kinds:
        assert game[kind].position == [231.5, 247]
        assert game.nearest_km(kind, (230, 200)) < 3
        assert game[kind].order["kind"] == ("guard" if "cannon" in kind else "standby")


def test_a_route_of_nine_points_is_driven_in_order():
    points = [(100 + 20 * (n % 2), 100 + 15 * n) for n in (1, 2, 3, 6, 5, 4, 7, 8, 9)]
    game = play(truck((100, 100), *points))
    ticks = [game.reaches("a", point, km=1.5) for point in points]
    assert ticks == sorted(set(ticks))


def test_a_unit_goes_straight_when_it_can():
    game = play(truck((103, 107), (223, 157)))
    assert game.reaches("a", (223, 157)) == 65
    assert game.km_driven("a") == pytest.approx(130, abs=0.2)


@pytest.mark.parametrize(
    ("goal", "heading"), [((250, 200), 0), ((200, 250), 90), ((150, 200), 180), ((200, 150), 270)]
)
def test_x_runs_east_y_runs_south_and_angles_turn_clockwise(goal, heading):
    assert play(truck((200, 200), goal, heading=45))["a"].heading == pytest.approx(heading)


def test_only_tanks_take_time_to_turn():
    assert play(truck((200, 200), (100, 200), heading=0)).reaches("a", (100, 200)) == 50


def test_units_never_block_each_other():
    units = truck((100, 200), (200, 200)) | {"own": freighter((130, 200)), "foe": prey((160, 200))}
    assert play(units).reaches("a", (200, 200)) == 50


def test_a_unit_takes_a_near_shortest_way_round_mountains():
    ridge = wall(10, range(8, 14))
    game = play(truck((150, 200), (270, 200)), mountains=ridge, me=KNOWN)
    shortest = 2 * math.hypot(50, 40) + 20
    assert game["a"].position == [270, 200]
    assert shortest <= game.km_driven("a") <= 1.08 * shortest
    assert game.cells_visited("a").isdisjoint(ridge)


def test_unseen_cells_are_taken_for_sand():
    ridge = wall(10, range(6, 14))
    blind = play(truck((100, 190), (270, 190)), mountains=ridge)
    informed = play(truck((100, 190), (270, 190)), mountains=ridge, me=KNOWN)
    assert blind.poses("a")[45].at == (190, 190)
    assert abs(informed.poses("a")[45].y - 190) > 30
    assert blind["a"].position == informed["a"].position == [270, 190]


def test_no_road_passes_between_diagonal_mountains():
    game = play(truck((190, 190), (210, 210)), mountains=[(10, 9), (9, 10)], me=KNOWN)
    assert game["a"].position == [210, 210]
    assert game.km_driven("a") > 60


def test_a_unit_that_outruns_its_sight_still_stops_for_a_mountain():
    ridge = wall(10, range(20))
    game = play(truck((150, 190), (270, 190), speed=2000, sight=0), mountains=ridge)
    assert 190 < max(x for x, _ in game.path("a")) < 200


@pytest.mark.parametrize(("mountains", "visited"), [([], True), (ring_around(10, 5), False)])
def test_a_middle_point_that_proves_unreachable_is_skipped(mountains, visited):
    game = play(truck((150, 200), (210, 110), (280, 200), sight=40), mountains=mountains)
    assert game.wait()["a"].position == [280, 200]
    assert (game.nearest_km("a", (210, 110)) < 2) == visited


def test_a_last_point_on_a_mountain_ends_the_order_at_the_nearest_place():
    game = play(truck((150, 210), (217, 210)), mountains=[(10, 10)])
    assert game["a"].position == pytest.approx([220, 210], abs=1)
    assert game["a"].order == STANDBY


def test_a_walled_in_last_point_ends_the_order_at_the_nearest_place():
    game = play(truck((100, 210), (205, 210)), mountains=ring_around(10, 10), me=KNOWN)
    assert game["a"].position == pytest.approx([180, 210], abs=1)
    assert game["a"].order == STANDBY


def test_a_unit_enters_its_own_base():
    assert play(truck((100, 50), BASE))["a"].position == list(BASE)


def test_a_unit_drives_round_a_hostile_base_and_through_one_at_peace():
    units = truck((310, 350), (390, 350))
    war, peace = play(units), play(units, **AT_PEACE)
    assert war["a"].position == peace["a"].position == [390, 350]
    assert (17, 17) not in war.cells_visited("a")
    assert peace.reaches("a", RIVAL_BASE) == 20


def test_a_route_into_a_base_ends_outside_it_once_the_peace_is_over():
    game = setup(truck((200, 350), (345, 350), speed=10), **AT_PEACE)
    game.turn({1: {"diplomacy": {0: "war"}}}).wait()
    assert game["a"].position == pytest.approx([340, 350], abs=1)
    assert cell_under(game["a"].position) == (16, 17)
    assert game["a"].order == STANDBY


def test_a_middle_point_in_a_base_is_skipped_once_the_peace_is_over():
    game = setup(truck((200, 350), RIVAL_BASE, (300, 300), speed=10, sight=60), **AT_PEACE)
    game.turn({1: {"diplomacy": {0: "war"}}}).wait()
    assert game.reaches("a", (300, 300)) == 300


def test_war_does_not_trap_a_unit_inside_the_other_base():
    game = setup({"a": freighter(RIVAL_BASE)}, **AT_PEACE).turn({1: {"diplomacy": {0: "war"}}})
    assert game.turn(command(a=route((300, 350))))["a"].position == [300, 350]


@pytest.mark.parametrize("corner", [(0, 0), (400, 0), (0, 400), (400, 400)])
def test_the_maps_corners_can_be_driven_to(corner):
    assert play(truck((200, 200), corner))["a"].position == list(corner)


def test_standby_stops_a_drive():
    game = play(truck((100, 200), (390, 200), speed=10)).turn(command(a=order("standby")))
    assert game["a"].position == pytest.approx([200, 200])
