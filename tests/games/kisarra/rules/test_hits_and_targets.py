"""What Tanks, Cannons and Buggies have in common, and the Cannon's own rules."""

import pytest

from tests.games.kisarra.rules.sandbox import (
    AT_PEACE,
    TOUGH,
    artillery,
    buggy,
    cannon,
    command,
    order,
    play,
    prey,
    radar,
    rectangle,
    route,
    tank,
    unit,
    wall,
)

HERE = (200, 200)
ARMED = ["tank", "cannon", "artillery", "patrol_buggy", "heavy_tank", "long_range_artillery"]
UNARMED = ["harvester", "scout_bike", "supply_truck", "depot_carrier", "depot", "freight_truck"]
ZONE = {"zones": {"z": rectangle(150, 150, 250, 250)}}
PATROL = order("patrol", zone="z")


@pytest.mark.parametrize("kind", ["tank", "heavy_tank", "cannon", "long_range_cannon"])
def test_a_gun_aims_for_5_ticks_and_reloads_for_5(kind):
    game = play({"a": unit(kind, HERE), "foe": prey((215, 200))}, turns=2)
    assert game.shot_ticks("a") == list(range(5, 400, 10))


def hit_share(gun, foe, guns=40):
    shots = play({f"g{n}": gun for n in range(guns)} | {"foe": foe}).shots()
    assert len(shots) == 20 * guns
    return sum(shot.hit for shot in shots) / len(shots)


@pytest.mark.parametrize("gun", [cannon, tank])
def test_three_shots_in_four_hit_a_still_target_and_three_in_eight_a_moving_one(gun):
    crawling = prey((210, 200), speed=0.5, order=route((219, 200)))
    assert hit_share(gun(HERE), prey((210, 200))) == pytest.approx(0.75, abs=0.05)
    assert hit_share(gun(HERE), crawling) == pytest.approx(0.375, abs=0.05)


def test_the_chance_grows_with_the_share_of_the_aim_that_the_target_stood_still():
    # The target drives for two of the five ticks, and each gun has supplies for one shot.
    guns = {f"g{n}": cannon(HERE, supplies=0.25) for n in range(600)}
    shots = play(guns | {"foe": prey((220, 200), order=route((222, 200)))}).shots()
    assert len(shots) == 600
    assert sum(shot.hit for shot in shots) / 600 == pytest.approx(0.375 * 1.6, abs=0.06)


def test_a_hit_does_its_damage_on_the_tick_of_the_shot_and_a_miss_none():
    game = play({"a": cannon(HERE, damage=7), "foe": prey((220, 200))})
    health = [pose.health for pose in game.poses("foe").values()]
    assert {shot.hit for shot in game.shots()} == {True, False}
    assert all(health[s.tick - 1] - health[s.tick] == 7 * s.hit for s in game.shots())


def test_a_buggy_shoots_at_once_on_about_half_of_the_ticks_and_always_hits():
    game = play({"a": buggy(HERE, order=PATROL), "foe": prey((203, 200))}, turns=2, me=ZONE)
    assert len(game.shots()) == pytest.approx(200, abs=30)
    assert game["foe"].health == TOUGH - 2 * len(game.shots())
    assert all(shot.hit for shot in game.shots())


@pytest.mark.parametrize(
    ("gun", "km", "shoots"),
    [
        *[(cannon, 4.9, False), (cannon, 5, True), (cannon, 50, True), (cannon, 50.1, False)],
        *[(tank, 1.9, False), (tank, 2, True), (tank, 20, True), (tank, 20.1, False)],
        *[(artillery, 39.9, False), (artillery, 100, True), (artillery, 100.1, False)],
    ],
)
def test_a_weapons_range_includes_both_ends(gun, km, shoots):
    game = play({"a": gun(HERE), "foe": prey((200 + km, 200)), "eyes": radar()})
    assert bool(game.shots()) == shoots
    assert game["a"].position == list(HERE)


def test_range_is_settled_before_the_ticks_moves():
    # The target is 50 km away as the fifth tick begins, and 51 km as it ends.
    units = {"a": cannon(HERE), "foe": prey((246, 200), order=route((390, 200))), "eyes": radar()}
    assert play(units).shot_ticks("a") == [5]


@pytest.mark.parametrize("kind", ["tank", "cannon", "artillery", "patrol_buggy"])
def test_a_unit_on_a_move_never_shoots(kind):
    mover = unit(kind, (100, 200), order=route((390, 200)))
    assert play({"a": mover, "foe": prey((200, 203)), "eyes": radar()}).shots() == []


def test_all_of_a_ticks_damage_falls_at_once():
    volley = {f"{seat}{n}": cannon((200 + 20 * seat, 200), seat) for seat in (0, 1) for n in "abc"}
    for gun in volley.values():
        gun["stats"] |= {"damage": 999}
    game = play(volley)
    first_dead = {event.unit for event in game.events("unit_destroyed") if event.tick == 5}
    assert {id_[0] for id_ in first_dead} == {"0", "1"}
    assert all(game.shot_ticks(id_) == [5] for id_ in first_dead)
    assert first_dead.isdisjoint(game.units)


def test_nobody_shoots_at_a_unit_at_peace():
    units = {
        "a": tank(HERE),
        "b": cannon(HERE),
        "c": buggy(HERE, order=PATROL),
        "d": artillery((130, 200)),
        "other": prey((210, 200)),
    }
    assert play(units, me=ZONE | {"peace": [1]}, rival=AT_PEACE["rival"]).shots() == []


def test_a_base_is_no_target():
    assert play({"a": cannon((330, 350)), "b": artillery((280, 350))}).shots() == []


@pytest.mark.parametrize("armed", ARMED)
def test_military_units_are_attacked_before_all_economic_ones(armed):
    economic = {kind: prey((204, 200), kind, health=50, speed=0) for kind in UNARMED}
    attackers = {"a": cannon((198, 200)), "b": tank(HERE), "c": buggy(HERE, order=PATROL)}
    game = play(attackers | economic | {"armed": prey((215, 200), armed)}, me=ZONE)
    assert [game.targets(id_) for id_ in attackers] == [["armed"]] * 3


def test_a_cannon_attacks_the_least_health_in_points_however_far():
    foes = {
        "near": prey((210, 200), health=9000),
        "weak": prey((235, 200), health=8000, max_health=8000),
    }
    assert play({"a": cannon(HERE)} | foes).targets("a") == ["weak"]


def test_a_tank_attacks_the_nearest_however_healthy():
    foes = {"weak": prey((215, 200), health=5000), "near": prey((212, 200))}
    assert play({"a": tank(HERE)} | foes).targets("a") == ["near"]


def test_a_buggy_attacks_what_it_can_destroy_soonest():
    def first_target(**foes):
        return play({"a": buggy(HERE, order=PATROL)} | foes, me=ZONE).targets("a")[0]

    sturdy = prey((203, 200), health=100)
    assert first_target(sturdy=sturdy, weak=prey((200, 210), health=20)) == "weak"
    assert first_target(weak=prey((235, 200), health=98), sturdy=sturdy) == "sturdy"


def newcomer(**details):
    """Comes within a Cannon's range on tick 30."""
    return prey((280, 200), order=route((240, 200)), **details)


@pytest.mark.parametrize(
    ("details", "targets"),
    [
        ({"health": 5100, "max_health": 5100}, ["old"]),
        ({"health": 4900, "max_health": 4900}, ["old", "new"]),
        ({"kind": "patrol_buggy"}, ["old", "new"]),
    ],
)
def test_a_target_is_kept_until_another_is_military_or_has_half_the_measure(details, targets):
    units = {"a": cannon(HERE, damage=0), "old": prey((220, 200), health=10_000), "eyes": radar()}
    assert play(units | {"new": newcomer(**details)}).targets("a") == targets


def test_the_next_target_is_taken_at_once_when_one_is_destroyed():
    foes = {"first": prey((220, 200), health=1), "second": prey((220, 200))}
    game = play({"a": cannon(HERE)} | foes)
    assert game.targets("a") == ["first", "second"]
    assert game.shot_ticks("a") == list(range(5, 200, 10))


def test_a_target_that_leaves_sight_is_dropped_at_once_and_the_aim_restarts():
    # It passes the Cannon's 37.5 km of sight on tick 3, and stays within its range.
    leaving = prey((235, 200), max_health=999, order=route((245, 200)))
    game = play({"a": cannon(HERE), "leaving": leaving, "staying": prey((220, 200))})
    assert (game.targets("a"), game.shot_ticks("a")[0]) == (["staying"], 8)


@pytest.mark.parametrize("hunter", [tank, buggy])
def test_a_target_that_leaves_the_zone_is_dropped_at_once(hunter):
    watch = order("overwatch", point=(240, 200), zone="z")
    units = {
        "a": hunter((240, 200), max_range=30, order=watch),
        "leaving": prey((245, 200), max_health=999, speed=2, order=route((255, 200))),
        "staying": prey((248, 215)),
    }
    units["a"]["stats"]["damage"] = 0
    game = play(units, me=ZONE)
    assert game.targets("a") == ["leaving", "staying"]
    assert 40 < max(shot.tick for shot in game.shots() if shot.target == "leaving") <= 51


def test_a_cannon_shoots_over_mountains_at_what_others_see():
    units = {"a": cannon((185, 210)), "foe": prey((232, 210))}
    assert play(units, mountains=wall(10, range(20))).shots() == []
    assert play(units | {"eyes": radar()}, mountains=wall(10, range(20))).targets("a") == ["foe"]


def test_a_cannon_guards_where_it_stands_by_default():
    game = play({"a": cannon(HERE), "foe": prey((260, 200)), "eyes": radar()})
    assert game["a"].order == {"kind": "guard", "point": [200, 200], "friendly_fire": False}
    assert game.sets_off("a") is None


def test_a_cannon_reaches_its_firing_position_before_it_shoots():
    game = play(
        {"a": cannon(HERE, order=order("guard", point=(200, 220))), "foe": prey((220, 210))}
    )
    assert (game["a"].position, game.shot_ticks("a")[0]) == ([200, 220], 25)


def test_a_cannon_guards_after_a_move():
    game = play({"a": cannon(HERE), "foe": prey((280, 200))}).turn(command(a=route((250, 200))))
    assert game["a"].order == {"kind": "guard", "point": [250, 200], "friendly_fire": False}
    assert 255 <= game.shot_ticks("a")[0] <= 256
