"""Which cell a Harvester digs, and when it goes home."""

import pytest

from tests.games.kisarra.rules.sandbox import (
    BASE,
    cannon,
    carrier,
    depot,
    freighter,
    harvester,
    order,
    play,
    rectangle,
    ring_around,
    setup,
    supply_truck,
    wall,
)

KNOWN = {"explored": True, "stock": 100}
NEAR, SOUTH, FAR = (5, 2), (2, 5), (12, 2)
NO_REFILL = order("auto_harvest", refill=False)
HARVEST = order("harvest", zone="z")


def dug(game, ore):
    return {cell for cell, kg in ore.items() if game.ore(cell) < kg}


def dug_by(units, ore, turns=1, me=KNOWN, **rest):
    return dug(play(units, turns, ore=ore, me=me, **rest), ore)


def test_a_new_harvester_auto_harvests_with_refill_on_and_normal_caution():
    default = {"kind": "auto_harvest", "refill": True, "caution": "normal"}
    assert setup({"a": harvester(BASE)})["a"].order == default


def test_a_harvester_fills_its_tank_brings_it_home_and_goes_back():
    game = play({"a": harvester(BASE)}, ore={NEAR: 200}, me={"explored": True})
    assert game.me.stock + game.me.spent_on_supplies == pytest.approx(35)
    assert game["a"].cargo > 0


def test_a_harvester_does_not_go_home_before_it_is_full():
    game = play({"a": harvester(BASE)}, turns=2, ore={NEAR: 35}, me=KNOWN)
    assert 20 < game["a"].cargo < 30
    assert game.km_driven("a") < 70


def test_a_harvester_considers_only_cells_that_its_side_has_seen():
    ore = {(3, 2): 10, (6, 2): 500}
    assert dug_by({"a": harvester(BASE)}, ore, me={}) == {(3, 2)}
    assert dug_by({"a": harvester(BASE)}, ore) == {(6, 2)}


@pytest.mark.parametrize(("near_kg", "best"), [(150, NEAR), (20, FAR)])
def test_a_harvester_digs_where_it_gets_the_most_per_hour_counting_the_drives(near_kg, best):
    assert dug_by({"a": harvester(BASE)}, {NEAR: near_kg, FAR: 300}) == {best}


def test_the_drive_home_counts_too():
    ore = {NEAR: 200, (13, 2): 220}
    assert dug_by({"a": harvester((190, 50))}, ore) == {NEAR}


def test_the_drives_are_counted_by_road():
    ore, ridge = {NEAR: 150, SOUTH: 120}, wall(4, range(12))
    assert dug_by({"a": harvester(BASE)}, ore) == {NEAR}
    assert dug_by({"a": harvester(BASE)}, ore, mountains=ridge) == {SOUTH}


@pytest.mark.parametrize(("cargo_tank", "best"), [(30, NEAR), (3000, FAR)])
def test_no_more_than_a_tankful_counts(cargo_tank, best):
    assert dug_by({"a": harvester(BASE, cargo_tank=cargo_tank)}, {NEAR: 200, FAR: 9000}) == {best}


def test_a_cell_that_no_road_reaches_is_passed_over():
    ore = {(6, 2): 900, SOUTH: 30}
    assert dug_by({"a": harvester(BASE)}, ore, mountains=ring_around(6, 2)) == {SOUTH}


def test_a_harvester_trusts_its_map_and_chooses_again_when_it_finds_less():
    thief = harvester((250, 50), 1, cargo_tank=900, speed=0, order=NO_REFILL)
    thieves = {f"thief{n}": thief for n in range(30)}
    ore = {FAR: 400, (12, 6): 100}
    game = play({"a": harvester(BASE)} | thieves, ore=ore, me=KNOWN)
    assert game.poses("a")[70].at == pytest.approx((190, 50), abs=5)
    assert game["a"].position[1] >= 120


def test_a_harvester_moves_on_when_its_cell_is_dug_out():
    game = play({"a": harvester((110, 50))}, turns=2, ore={NEAR: 1.5, (6, 2): 1.4}, me=KNOWN)
    assert 0.98 < game.ore(NEAR) < 1.4
    assert game.ore((6, 2)) < 1.3


def test_harvesters_spread_over_cells_that_are_nearly_as_good():
    ore = {NEAR: 70, SOUTH: 65}
    assert dug_by({"a": harvester(BASE)}, ore) == {NEAR}
    assert dug_by({"a": harvester(BASE), "b": harvester(BASE)}, ore) == {NEAR, SOUTH}


def test_harvesters_share_a_cell_that_is_far_better():
    pair = {"a": harvester(BASE), "b": harvester(BASE)}
    assert dug_by(pair, {NEAR: 900, SOUTH: 20}) == {NEAR}


@pytest.mark.parametrize(("kg", "worth_it"), [(0.9, False), (3, True)])
def test_with_no_cell_of_1_kg_a_harvester_delivers_and_waits_at_the_base(kg, worth_it):
    game = play({"a": harvester((110, 50), cargo=7)}, ore={NEAR: kg}, me={"explored": True})
    assert (game["a"].cargo == 0) != worth_it
    assert (game["a"].position[0] <= 60) != worth_it


def test_a_harvester_chooses_again_when_a_richer_cell_is_found():
    explorer = freighter((50, 250), speed=40, order=order("move", route=[[50, 110]]))
    game = play({"a": harvester((70, 50)), "b": explorer}, ore={(3, 2): 20, SOUTH: 500})
    assert 60 <= game.sets_off("a") <= 66
    assert game.ore(SOUTH) < 500


def test_a_waiting_harvester_goes_out_again_when_a_cell_has_grown_back():
    ore = {(3, 2): {"amount": 0, "regeneration": 60}}
    assert 100 <= play({"a": harvester(BASE)}, ore=ore).sets_off("a") <= 125


@pytest.mark.parametrize(
    ("given", "depots", "best"),
    [(order("auto_harvest"), 0, NEAR), (order("auto_harvest"), 1, FAR), (NO_REFILL, 0, FAR)],
)
def test_with_refill_on_a_harvester_chooses_only_cells_it_can_return_from(given, depots, best):
    units = {"a": harvester(BASE, supply_tank=11, speed=30, order=given)}
    units |= {"d": depot((270, 50))} if depots else {"c": carrier((270, 50))}
    assert dug_by(units, {NEAR: 5, FAR: 900}) == {best}


def test_with_refill_on_a_harvester_goes_home_part_full_in_time():
    game = play({"a": harvester((110, 50), supplies=8)}, ore={NEAR: 50}, me=KNOWN)
    assert game.report().betirium_unloaded == pytest.approx(50 * (1 - 0.95**4.5), abs=0.3)
    assert game["a"].supplies > 35


def test_with_refill_off_a_harvester_digs_until_it_is_empty_and_stays():
    game = play(
        {"a": harvester((110, 50), supplies=8, order=NO_REFILL)}, 2, ore={NEAR: 50}, me=KNOWN
    )
    assert (game["a"].position, game["a"].supplies) == ([110, 50], 0)
    assert game["a"].cargo == pytest.approx(50 * (1 - 0.95**8))


@pytest.mark.parametrize(
    "help_", [depot((115, 50)), supply_truck((110, 70), order=order("feed", point=(110, 70)))]
)
def test_with_refill_off_a_depot_in_reach_or_a_truck_keeps_a_harvester_digging(help_):
    units = {"a": harvester((110, 50), supplies=1, order=NO_REFILL), "help": help_}
    assert play(units, ore={NEAR: 50})["a"].cargo == pytest.approx(50 * (1 - 0.95**10), abs=0.2)


@pytest.mark.parametrize("supplies", [21, 19])
def test_a_harvester_at_the_base_goes_to_a_cell_that_only_a_full_tank_reaches(supplies):
    # The trip needs about 18 supplies, the reserve 2, and digging some more.
    units = {"a": harvester(BASE, speed=10, supplies=supplies, supply_tank=21)}
    assert dug_by(units, {(6, 4): 500}) == {(6, 4)}


def zoned(shape=None):
    return KNOWN | {"zones": {"z": shape or rectangle(60, 0, 400, 60)}}


def test_harvest_digs_only_in_its_zone():
    ore = {NEAR: 40, SOUTH: 900}
    assert dug_by({"a": harvester(BASE, order=HARVEST)}, ore, me=zoned()) == {NEAR}


def test_harvest_considers_only_cells_that_its_side_has_seen():
    me = zoned() | {"explored": False}
    assert dug_by({"a": harvester(BASE, order=HARVEST)}, {(3, 2): 40, FAR: 900}, me=me) == {(3, 2)}


@pytest.mark.parametrize(
    ("near_kg", "far_kg", "best"), [(80, 200, (3, 2)), (40, 200, (7, 2)), (36, 80, (7, 2))]
)
def test_harvest_takes_the_shortest_time_to_drive_fill_the_tank_and_return(near_kg, far_kg, best):
    # Near: 3 hours of driving, and 9, 27 or 35 to fill. Far: 19 of driving, and 3 or 9 to fill.
    slow = harvester(BASE, speed=10, supply_tank=99, order=HARVEST)
    assert dug_by({"a": slow}, {(3, 2): near_kg, (7, 2): far_kg}, me=zoned()) == {best}


def test_harvest_ignores_danger():
    units = {"a": harvester(BASE, order=HARVEST), "gun": cannon((130, 50), 1, damage=0)}
    assert play(units, ore={NEAR: 50}, me=zoned())["a"].cargo > 15


def test_harvest_chooses_again_at_once_when_its_zone_is_redrawn():
    game = play({"a": harvester(BASE, order=HARVEST)}, ore={NEAR: 40, SOUTH: 40}, me=zoned())
    game.turn({0: {"zones": {"z": rectangle(0, 60, 60, 200)}}})
    assert game.poses("a")[201].at != game.poses("a")[200].at
    assert game.ore(SOUTH) < 40


def test_harvest_chooses_again_every_hour():
    # The second cell overtakes the first by growing, which is no news that would alert a unit.
    ore = {(3, 2): 40, (3, 1): {"amount": 0, "regeneration": 3000}}
    game = play({"a": harvester((70, 50), order=HARVEST)}, ore=ore, me=zoned())
    assert 60 < game.sets_off("a") < 130
    assert game.sets_off("a") % 20 in (0, 1, 2)
