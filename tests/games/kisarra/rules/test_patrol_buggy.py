import pytest

from game.games.kisarra.rules.designs import KINDS
from tests.games.kisarra.rules.sandbox import (
    STANDBY,
    buggy,
    cell_under,
    command,
    freighter,
    order,
    play,
    prey,
    radar,
    rectangle,
    ring_around,
    route,
)

HERE = (200, 200)
SQUARE = rectangle(160, 160, 240, 240)
FAR = rectangle(300, 180, 380, 220)


def patrol(at=HERE, targets="any", **details):
    return buggy(at, order=order("patrol", zone="z", targets=targets), **details)


def zone(shape=SQUARE):
    return {"zones": {"z": shape}}


ARTILLERY = {"artillery", "long_range_artillery"}
COMBAT = {"cannon", "long_range_cannon", "patrol_buggy", "high_speed_patrol_buggy"}
COMBAT |= ARTILLERY | {"tank", "heavy_tank"}


@pytest.mark.parametrize(
    ("targets", "kinds"),
    [
        ("any", set(KINDS)),
        ("artillery", ARTILLERY),
        ("combat", COMBAT),
        ("harvesters", {"harvester", "extra_capacity_harvester"}),
        # Scout Bikes are the only units that the named types leave out, so a depot is a Carrier.
        ("logistics", {"depot_carrier", "depot", "freight_truck", "supply_truck"}),
    ],
)
def test_a_patrol_attacks_only_its_type_of_enemy(targets, kinds):
    foes = {kind: prey((203, 200), kind, health=1, speed=0) for kind in KINDS}
    assert set(play({"a": patrol(targets=targets)} | foes, me=zone()).targets("a")) == kinds


def test_a_patrol_with_no_type_attacks_any_enemy():
    game = play({"a": buggy(HERE, order=order("patrol", zone="z"))}, me=zone())
    assert game["a"].order["targets"] == "any"


def test_a_buggy_drives_to_its_zone_unbidden_and_stays_in_it():
    game = play({"a": patrol((60, 200))}, turns=2, me=zone())
    inside = [160 <= x <= 240 and 160 <= y <= 240 for x, y in game.path("a")[53:]]
    assert set(inside) == {True}


def test_a_buggy_stops_to_shoot_at_the_edge_of_its_range():
    game = play({"a": patrol((170, 200)), "foe": prey((205, 200))}, me=zone())
    assert game["a"].position == pytest.approx([200, 200])
    assert game.shot_ticks("a")[0] > game.reaches("a", HERE)


def test_a_buggy_never_shoots_on_a_tick_when_it_moves():
    foe = prey((204, 200), speed=5, order=route((238, 200)))
    game = play({"a": patrol(), "foe": foe}, me=zone())
    path = game.path("a")
    assert game.km_driven("a") > 25
    assert len(game.shots()) > 30
    assert all(path[tick] == path[tick - 1] for tick in game.shot_ticks("a"))


def test_in_its_zone_a_buggy_attacks_only_what_is_inside():
    foes = {"outside": prey((242, 200), "tank"), "inside": prey((230, 200), health=10)}
    assert play({"a": patrol((239, 200))} | foes, me=zone()).targets("a") == ["inside"]


def on_a_long_drive(turns=1, targets="any", **foes):
    """The zone is 5 hours away, so the deadline is tick 150."""
    return play({"a": patrol((100, 200), targets), "r": radar()} | foes, turns, me=zone(FAR))


def enters_zone(game):
    return next(t for t, (x, y) in enumerate(game.path("a")) if x >= 300 and 180 <= y <= 220)


def test_on_a_long_drive_a_buggy_leaves_its_route_for_an_enemy_that_its_side_sees():
    game = on_a_long_drive(foe=prey((200, 260), health=10))
    assert "foe" not in game.units
    assert enters_zone(game) <= 150


def test_on_the_way_a_buggy_attacks_only_its_type_of_enemy():
    game = on_a_long_drive(targets="combat", foe=prey((200, 203), health=10))
    assert game.shots() == []
    assert enters_zone(game) <= 102


def test_on_the_way_a_buggy_passes_up_an_enemy_too_far_off_for_its_deadline():
    game = on_a_long_drive(foe=prey((200, 345), health=10))
    assert game.shots() == []
    assert enters_zone(game) <= 102


@pytest.mark.parametrize("foe_at", [(130, 200), (138, 236), (215, 160), (283, 203)])
def test_a_buggy_breaks_off_an_attack_in_time_to_keep_its_deadline(foe_at):
    game = on_a_long_drive(foe=prey(foe_at))
    assert game.shots()
    assert 135 <= enters_zone(game) <= 152


def test_many_small_attacks_share_one_deadline():
    foes = {f"foe{n}": prey((120 + 8 * n, 200), health=10) for n in range(20)}
    game = on_a_long_drive(**foes)
    assert 2 <= len(game.events("unit_destroyed")) < 20
    assert enters_zone(game) <= 152


def test_the_deadline_holds_across_turns():
    game = play({"a": patrol((100, 200), speed=20), "foe": prey((200, 200))}, 2, me=zone(FAR))
    assert game.shots()
    assert 270 <= enters_zone(game) <= 304


@pytest.mark.parametrize(("start_x", "attacks"), [(224, False), (214, True)])
def test_a_buggy_stops_to_attack_only_on_a_drive_of_over_2_hours(start_x, attacks):
    units = {"a": patrol((start_x, 190)), "foe": prey((260, 192), health=4)}
    assert bool(play(units, me=zone(FAR)).shots()) == attacks


def test_a_buggy_that_has_reached_its_zone_in_a_chase_attacks_nothing_outside_it():
    # The way to the enemy leads through the zone.
    units = {"a": patrol((100, 190)), "foe": prey((345, 190), health=10), "r": radar()}
    assert play(units, me=zone(rectangle(300, 180, 320, 200))).shots() == []


def test_a_search_uncovers_the_whole_zone():
    game = play({"a": patrol()}, turns=3, me=zone(rectangle(120, 120, 280, 280)))
    assert "?" not in "".join(row[6:14] for row in game.view()["map"][6:14])


STRIP = rectangle(100, 200, 320, 220)


def heads_east(units, seed):
    game = play({"a": buggy((210, 210))} | units, me=zone(STRIP), seed=seed)
    game.turn(command(a=order("patrol", zone="z")))
    return game.poses("a")[205].x > 210


def test_a_search_chooses_at_random_among_equally_stale_cells():
    assert {heads_east({}, seed) for seed in range(6)} == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_a_search_skips_cells_that_any_own_unit_sees(seed):
    assert heads_east({"b": freighter((130, 210), sight=50)}, seed)
    assert not heads_east({"b": freighter((290, 210), sight=50)}, seed)


@pytest.mark.parametrize("seed", range(3))
def test_cells_never_seen_come_before_cells_seen_long_ago(seed):
    leaving = freighter((130, 210), sight=50, speed=60, order=route((130, 20)))
    assert heads_east({"b": leaving}, seed)


@pytest.mark.parametrize("seed", range(3))
def test_a_search_goes_to_the_cells_seen_longest_ago(seed):
    early = freighter((290, 210), sight=50, speed=60, order=route((290, 20)))
    late = freighter((130, 210), sight=50, speed=10, order=route((130, 20)))
    assert heads_east({"early": early, "late": late}, seed)


def test_a_search_is_not_held_up_by_cells_it_cannot_reach():
    game = play(
        {"a": patrol((150, 150))},
        3,
        me=zone(rectangle(120, 120, 300, 300)),
        mountains=ring_around(10, 10),
    )
    assert len({cell_under(point) for point in game.path("a")[400:]}) > 10


def test_an_enemy_out_of_reach_does_not_keep_a_buggy_from_one_within_reach():
    foes = {"sheltered": prey((350, 350), health=10), "exposed": prey((320, 350), health=60)}
    game = play({"a": patrol((335, 350))} | foes, me=zone(rectangle(300, 320, 380, 380)))
    assert game.targets("a") == ["exposed"]


def watching(at=(140, 200), point=(140, 200)):
    return {"a": buggy(at, order=order("overwatch", point=point, zone="z")), "r": radar()}


def test_on_overwatch_a_buggy_drives_to_its_point_faces_the_zone_at_once_and_waits_for_free():
    game = play(watching((240, 120), (200, 120)), me=zone())
    assert game.reaches("a", (200, 120)) == 20
    assert game.poses("a")[21].heading == 90
    assert game["a"].supplies == pytest.approx(59)


def test_on_overwatch_a_buggy_attacks_every_type_in_the_zone_and_goes_back():
    foes = {kind: prey(HERE, kind, health=2, speed=0) for kind in KINDS}
    game = play(watching() | foes, me=zone())
    assert set(game.targets("a")) == set(KINDS)
    assert game["a"].position == [140, 200]


def test_on_overwatch_a_buggy_ignores_an_enemy_outside_the_zone():
    game = play(watching() | {"foe": prey((143, 200))}, me=zone())
    assert (game.shots(), game["a"].supplies) == ([], 60)


def test_on_overwatch_a_buggy_follows_an_enemy_only_inside_the_zone():
    game = play(
        watching() | {"foe": prey((190, 200), speed=10, order=route((390, 200)))}, me=zone()
    )
    assert 225 < max(x for x, _ in game.path("a")) <= 240
    assert game["a"].position == [140, 200]


def test_on_overwatch_a_buggy_pays_only_for_the_ticks_when_it_moves_or_shoots():
    game = play(watching(HERE, HERE) | {"foe": prey((203, 200))}, me=zone())
    assert game["a"].supplies == pytest.approx(60 - 0.05 * len(game.shots()))


def test_a_sleeping_buggy_drops_its_order_and_never_shoots():
    game = play({"a": patrol(), "foe": prey((203, 200))}, me=zone()).turn(command(a=STANDBY))
    assert 190 < game.shot_ticks("a")[-1] <= 200
    assert game["a"].order == STANDBY
