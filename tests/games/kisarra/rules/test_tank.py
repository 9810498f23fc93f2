import math

import pytest

from tests.games.kisarra.rules.sandbox import (
    STANDBY,
    command,
    depot,
    order,
    play,
    prey,
    radar,
    rectangle,
    route,
    tank,
    wall,
)

HERE = (200, 200)
ZONE = {"zones": {"z": rectangle(240, 160, 320, 240)}}


def watching(at=HERE, point=HERE, **details):
    return {"a": tank(at, order=order("overwatch", point=point, zone="z"), **details), "r": radar()}


def test_a_tank_with_no_order_shoots_what_it_can_hit_and_never_drives():
    game = play({"a": tank(HERE), "near": prey((190, 200), health=50), "far": prey((225, 200))})
    assert game.targets("a") == ["near"]
    assert "near" not in game.units
    assert game.sets_off("a") is None


@pytest.mark.parametrize(
    ("degrees", "shoots"), [(89, True), (-89, True), (91, False), (-91, False)]
)
def test_the_turret_turns_90_degrees_to_each_side(degrees, shoots):
    foe = prey(
        (200 + 10 * math.cos(math.radians(degrees)), 200 + 10 * math.sin(math.radians(degrees)))
    )
    game = play({"a": tank(HERE, body_turn_rate=0), "foe": foe})
    assert bool(game.shots()) == shoots
    assert abs(game["a"].turret) <= 90


def test_the_turret_turns_at_its_rate_before_the_aim_begins():
    game = play({"a": tank(HERE, body_turn_rate=0, turret_turn_rate=90), "foe": prey((200, 210))})
    assert game.shot_ticks("a")[0] in (24, 25)


def test_the_body_turns_to_bring_a_target_behind_it_into_the_turrets_arc():
    game = play({"a": tank(HERE), "foe": prey((190, 200))})
    # The body needs 10 ticks for its 90 degrees.
    assert game.shot_ticks("a")[0] in (14, 15)
    assert (game["a"].heading + game["a"].turret) % 360 == pytest.approx(180)


@pytest.mark.parametrize(("mountains", "shoots"), [([(10, 9)], False), ([(10, 8)], True)])
def test_a_mountain_stops_a_tanks_shot(mountains, shoots):
    units = {"a": tank((195, 190), max_range=35), "foe": prey((225, 190))}
    assert bool(play(units, mountains=mountains).shots()) == shoots


def test_a_tank_passes_over_a_nearer_enemy_behind_a_mountain():
    foes = {"hidden": prey((203, 202)), "open": prey((180, 190))}
    game = play({"a": tank((197, 198))} | foes, mountains=[(10, 9), (9, 10)])
    assert game.targets("a") == ["open"]


def test_a_tank_faces_each_point_of_its_route_before_it_moves():
    game = play({"a": tank(HERE, order=route((200, 220), (160, 220)))})
    poses = game.poses("a")
    assert game.sets_off("a") in (10, 11)
    assert poses[5].heading == pytest.approx(45)
    corner = game.reaches("a", (200, 220))
    assert poses[corner + 9].at == (200, 220)
    assert game.reaches("a", (160, 220)) - corner in (49, 50)


def test_a_tank_turns_the_shorter_way():
    assert play({"a": tank(HERE, order=route((200, 100)))}).sets_off("a") in (10, 11)


def test_the_turret_drifts_back_to_the_front_on_a_long_drive():
    game = play({"a": tank(HERE, turret=90, order=route((390, 200)))})
    assert 0 < game.poses("a")[6].turret < 90
    assert game["a"].turret == 0


def test_after_a_move_a_tank_acts_as_one_with_no_order():
    game = play({"a": tank(HERE, order=route((240, 200))), "foe": prey((250, 200))})
    assert game["a"].order == STANDBY
    assert game.shot_ticks("a")[0] in (45, 46)


def test_on_overwatch_a_tank_drives_to_its_watch_point_and_waits():
    game = play(watching((150, 200)), me=ZONE)
    assert game.reaches("a", HERE) == 50
    assert (game["a"].position, game["a"].supplies) == (list(HERE), pytest.approx(57.5))


def test_on_overwatch_a_tank_closes_to_range_stops_shoots_and_goes_back():
    game = play(watching() | {"foe": prey((260, 200), health=40)}, me=ZONE)
    assert max(x for x, _ in game.path("a")) == pytest.approx(240)
    assert game.shot_ticks("a")[0] == 45
    assert "foe" not in game.units
    assert game["a"].position == list(HERE)


def test_on_overwatch_a_tank_ignores_an_enemy_in_its_zone_that_nobody_sees():
    game = play({"a": watching()["a"], "foe": prey((260, 200))}, me=ZONE)
    assert game.sets_off("a") is None


def test_on_overwatch_a_tank_drives_until_the_line_is_clear():
    units = watching((235, 190), (235, 190), max_range=35) | {"foe": prey((265, 190))}
    game = play(units, me=ZONE, mountains=wall(12, [9]))
    assert game.sets_off("a") < game.shot_ticks("a")[0]
    assert game["foe"].health < game["foe"].stats["max_health"]


def test_at_its_watch_point_a_tank_shoots_outside_an_empty_zone_but_does_not_pursue():
    game = play(
        watching() | {"near": prey((210, 200), health=40), "far": prey((175, 200))}, me=ZONE
    )
    assert game.targets("a") == ["near"]
    assert game.sets_off("a") is None


def test_an_enemy_in_the_zone_comes_before_any_outside_it():
    foes = {"outside": prey((205, 200), "tank"), "inside": prey((260, 200))}
    assert play(watching() | foes, me=ZONE).targets("a") == ["inside"]


def test_on_the_way_to_its_watch_point_a_tank_shoots_only_into_the_zone():
    foes = {"outside": prey((180, 205)), "inside": prey((250, 210), health=40)}
    units = watching((150, 200), (340, 200))
    game = play({"a": units["a"]} | foes, turns=2, me=ZONE)
    assert game.targets("a") == ["inside"]
    assert game["a"].position == [340, 200]


def test_a_tank_tops_up_on_the_way_to_its_watch_point_and_keeps_its_order():
    game = play(watching((120, 200), supplies=40) | {"d": depot((160, 205))}, me=ZONE)
    assert (game["a"].position, game["a"].order["kind"]) == (list(HERE), "overwatch")
    assert game["a"].supplies > 55


@pytest.mark.parametrize(("foe_health", "tops_up"), [(100_000, False), (40, True)])
def test_a_tank_does_not_top_up_until_its_attack_is_over(foe_health, tops_up):
    units = {
        "a": tank(HERE, supplies=40),
        "d": depot(HERE),
        "foe": prey((215, 200), health=foe_health),
    }
    game = play(units)
    assert game.shot_ticks("a")[0] == 5
    assert (game["d"].supplies < 330) == tops_up


def test_standby_ends_a_tanks_overwatch():
    game = play(watching() | {"foe": prey((300, 100))}, me=ZONE)
    game.turn(command(a=STANDBY) | {1: {"units": {"foe": {"order": route((300, 200))}}}})
    assert (game["a"].order, game.sets_off("a")) == (STANDBY, None)
