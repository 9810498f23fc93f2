import math
from itertools import pairwise
from statistics import fmean

import pytest

from tests.games.kisarra.rules.sandbox import (
    AT_PEACE,
    STANDBY,
    TOUGH,
    artillery,
    cannon,
    command,
    freighter,
    order,
    play,
    prey,
    radar,
    route,
    setup,
    wall,
)

GUN, MARK = (150, 200), (220, 200)
EXACT = {"spread_near": 0, "spread_far": 0}
RECKLESS = order("guard", friendly_fire=True)


def shelling(foes, guns=1, turns=1, gun=None, **rest):
    battery = {f"g{n}": artillery(GUN, **gun or {}) for n in range(guns)}
    return play(battery | {"eyes": radar()} | foes, turns, **rest)


def suppress(direction=0, **keys):
    return order("suppress", direction=direction, **keys)


def polar(point):
    dx, dy = point[0] - GUN[0], point[1] - GUN[1]
    return math.hypot(dx, dy), math.degrees(math.atan2(dy, dx))


def lost(game, id_):
    return TOUGH - game[id_].health


def test_guard_without_friendly_fire_is_the_default_order():
    default = {"kind": "guard", "point": list(GUN), "friendly_fire": False}
    assert setup({"a": artillery(GUN)})["a"].order == default


def test_loading_takes_2_hours_before_each_shot_and_carries_across_turns():
    ticks = shelling({"foe": prey(MARK)}, turns=2).shot_ticks("g0")
    assert len(ticks) >= 9
    assert {later - earlier for earlier, later in pairwise([0, *ticks])} <= {40, 41}


def test_a_gun_that_has_moved_needs_the_whole_loading_time():
    game = shelling({"foe": prey((270, 200))}).turn(command(g0=order("guard", point=(180, 200))))
    assert game.reaches("g0", (180, 200)) == 230
    assert game.shot_ticks("g0")[0] in (270, 271)


def test_with_no_enemy_a_gun_stays_loaded_for_free_and_fires_as_soon_as_one_comes():
    game = shelling({"foe": prey((260, 200))})
    assert (game.shots(), game["g0"].supplies) == ([], pytest.approx(58))
    game.turn({1: {"units": {"foe": {"order": route(MARK)}}}})
    assert game.shot_ticks("g0")[0] == 211


def test_a_guard_fires_all_round_and_over_mountains_but_only_at_what_its_side_sees():
    behind = {"foe": prey((90, 200))}
    assert shelling(behind, mountains=wall(5, range(5, 15))).shots()
    assert play({"a": artillery(GUN)} | behind).shots() == []


def test_after_a_move_a_gun_neither_shoots_nor_uses_supplies():
    game = shelling({"foe": prey(MARK)}, gun={"order": route((160, 200))})
    assert (game.shots(), game["g0"].order) == ([], STANDBY)
    assert game["g0"].supplies == pytest.approx(59.5)


def test_a_shell_flies_at_its_speed_and_harms_only_when_it_lands():
    game = shelling({"foe": prey(MARK)}, gun=EXACT | {"shell_speed": 100})
    fired, landed = game.shots()[0].tick, game.events("shell_landed")[0].tick
    poses = game.poses("foe")
    assert landed - fired == pytest.approx(14, abs=1)
    assert (poses[landed - 1].health, poses[landed].health) == (TOUGH, TOUGH - 80)
    assert not hasattr(game.shots()[0], "target")


def test_a_shell_in_the_air_outlasts_both_the_turn_and_its_gun():
    killer = cannon((150, 260), 1, max_range=10, damage=999, order=order("guard", point=(150, 209)))
    game = shelling(
        {"foe": prey(MARK), "killer": killer}, gun=EXACT | {"shell_speed": 7, "min_range": 65}
    )
    assert "g0" not in game.units
    assert game.landings() == []
    assert lost(game.wait(), "foe") >= 80


def test_a_blast_falls_evenly_to_nothing_at_its_radius_and_spares_no_side():
    crowd = {f"foe{n}": prey(MARK) for n in range(9)}
    own = {f"at{km}": prey((220, 200 + km), owner=0) for km in (5, 15, 20)}
    game = shelling(crowd | own, gun=EXACT | {"order": RECKLESS})
    shells = len(game.landings())
    assert shells == 4
    assert [lost(game, id_) / shells for id_ in ("foe0", *own)] == pytest.approx([80, 60, 20, 0])


@pytest.mark.parametrize(("km", "spread"), [(40, 15), (70, 22.5), (100, 30)])
def test_shells_land_uniformly_within_a_spread_that_grows_across_the_ring(km, spread):
    # The best aim falls a little short of a far target, where the spread is smaller.
    mark = (150 + km, 200)
    landings = shelling({"foe": prey(mark)}, guns=100).landings()
    centre = fmean(x for x, _ in landings), fmean(y for _, y in landings)
    misses = [math.dist(point, centre) for point in landings]
    assert len(misses) == 400
    assert math.dist(centre, mark) < spread / 2
    assert max(misses) == pytest.approx(spread, rel=0.15)
    inner_half = sum(miss < max(misses) / math.sqrt(2) for miss in misses)
    assert inner_half / 400 == pytest.approx(0.52, abs=0.1)


def test_a_gun_aims_at_the_middle_of_a_group_before_a_lone_enemy():
    group = {
        f"foe{n}": prey(at) for n, at in enumerate([(220, 192), (220, 208), (212, 200), (228, 200)])
    }
    landings = shelling(group | {"lone": prey((150, 260))}, guns=40).landings()
    centre = fmean(x for x, _ in landings), fmean(y for _, y in landings)
    assert math.dist(centre, MARK) < 6


def test_between_two_lone_enemies_a_gun_takes_the_nearer_where_it_is_more_accurate():
    game = shelling({"far": prey((245, 200)), "near": prey((150, 245))})
    assert lost(game, "far") == 0 < lost(game, "near")


@pytest.mark.parametrize(("neighbour", "spared"), [(0, True), (1, True), (2, False)])
def test_by_default_a_gun_spares_its_own_and_those_at_peace(neighbour, spared):
    units = {"foe": prey(MARK, owner=2), "near": prey(MARK, owner=neighbour)}
    game = shelling(units, gun=EXACT, seats=3, **AT_PEACE)
    assert (lost(game, "near") <= 4 * 4.1) == spared


@pytest.mark.parametrize(("km", "direct"), [(18.5, False), (19.5, True)])
def test_a_gun_tolerates_5_percent_of_a_direct_hit_on_its_own(km, direct):
    # The friend takes 1 - km / 20 of a direct hit on the enemy.
    units = {"foe": prey(MARK), "own": prey((220 + km, 200), owner=0)}
    game = shelling(units, gun=EXACT)
    assert game.landings()
    assert (math.dist(game.landings()[0], MARK) < 0.1) == direct
    assert lost(game, "own") <= 0.0501 * 80 * len(game.landings())


def test_a_gun_keeps_farther_from_its_own_when_it_shoots_far():
    def clearance(km):
        own = (150 + km, 215)
        units = {"foe": prey((150 + km, 200)), "own": prey(own, owner=0)}
        game = shelling(units, guns=60, gun={"spread_near": 2, "spread_far": 25})
        landings = game.landings()
        assert lost(game, "own") / len(landings) <= 0.07 * 80
        return math.dist(own, (fmean(x for x, _ in landings), fmean(y for _, y in landings)))

    assert clearance(95) > clearance(45) + 4


@pytest.mark.parametrize(
    ("friendly_fire", "foes", "fires"), [(False, 3, False), (True, 3, True), (True, 1, False)]
)
def test_with_friendly_fire_a_gun_shoots_where_the_enemy_loses_more(friendly_fire, foes, fires):
    crowd = {f"foe{n}": prey(MARK) for n in range(foes)}
    crowd |= {f"own{n}": prey(MARK, owner=0) for n in range(2)}
    game = shelling(crowd, gun=EXACT | {"order": order("guard", friendly_fire=friendly_fire)})
    assert (lost(game, "foe0") > 100) == fires


@pytest.mark.parametrize("direction", [0, 90, -100])
def test_suppress_fires_all_the_time_at_random_points_of_its_30_degrees(direction):
    game = shelling({}, guns=20, gun=EXACT | {"order": suppress(direction)})
    kms, angles = zip(*map(polar, game.landings()), strict=True)
    assert len(kms) == 80
    assert 40 <= min(kms) < 55 < 90 < max(kms) <= 100
    assert -15 <= min(angles) - direction < -10
    assert 10 < max(angles) - direction <= 15


def test_suppress_drives_to_its_firing_position_first():
    game = shelling({}, gun={"order": suppress(point=(150, 230))})
    assert game["g0"].position == [150, 230]
    assert game.shot_ticks("g0")[0] in (70, 71)


@pytest.mark.parametrize(("degrees", "aimed_at"), [(14, True), (-14, True), (16, False)])
def test_suppress_aims_at_a_seen_enemy_only_inside_its_area(degrees, aimed_at):
    mark = (150 + 70 * math.cos(math.radians(degrees)), 200 + 70 * math.sin(math.radians(degrees)))
    game = shelling({"foe": prey(mark)}, gun=EXACT | {"order": suppress()})
    assert len(game.landings()) == 4
    assert all(math.dist(point, mark) < 5 for point in game.landings()) == aimed_at


@pytest.mark.parametrize("friendly_fire", [False, True])
def test_blind_suppression_avoids_its_own_units_even_with_friendly_fire(friendly_fire):
    gun = EXACT | {"order": suppress(friendly_fire=friendly_fire)}
    landings = shelling({"own": freighter(MARK)}, guns=20, gun=gun).landings()
    assert len(landings) > 60
    assert min(math.dist(point, MARK) for point in landings) >= 18.9


def test_suppress_takes_the_friendly_fire_option():
    crowd = {f"foe{n}": prey(MARK) for n in range(3)} | {"own": prey(MARK, owner=0)}
    careful, reckless = (
        shelling(crowd, gun=EXACT | {"order": suppress(friendly_fire=on)}) for on in (False, True)
    )
    assert lost(careful, "own") <= 4 * 4.1
    assert lost(reckless, "own") == pytest.approx(4 * 80)


@pytest.mark.parametrize(("watcher_y", "seen"), [(205, True), (210, False)])
def test_a_shell_in_flight_is_seen_only_within_a_units_sight(watcher_y, seen):
    # The first shell is about half way when the turn ends, and the others are far behind it.
    watcher = prey((185, watcher_y), owner=2, sight=7.5)
    gun = EXACT | {"shell_speed": 4.4, "order": RECKLESS}
    game = shelling({"foe": prey(MARK), "foe2": prey(MARK), "w": watcher}, gun=gun, seats=3)
    assert len(game.view(0)["shells"]) == 4
    assert bool(game.view(2)["shells"]) == seen
    assert bool(game.report(2).shells) == seen
