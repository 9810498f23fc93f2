"""Using supplies, refilling and top-up."""

import pytest

from tests.games.kisarra.rules.sandbox import (
    AT_PEACE,
    BASE,
    RIVAL_BASE,
    STANDBY,
    artillery,
    buggy,
    cannon,
    carrier,
    depot,
    freighter,
    harvester,
    order,
    play,
    prey,
    radar,
    rectangle,
    route,
    scout,
    supply_truck,
    tank,
    unit,
)

HERE = (200, 200)
RICH = {"stock": 1000}
TOPPING_UP = ["tank", "heavy_tank", "patrol_buggy", "high_speed_patrol_buggy"]
OTHERS = ["cannon", "artillery", "supply_truck", "depot_carrier", "freight_truck", "harvester"]


def test_driving_uses_1_supply_an_hour_at_any_speed():
    units = {
        "slow": freighter((100, 200), speed=10, order=route((140, 200))),
        "fast": freighter((100, 200), speed=50, order=route((300, 200))),
    }
    game = play(units)
    assert [game[id_].supplies for id_ in units] == pytest.approx([396, 396])


def test_idling_is_free():
    kinds = [*TOPPING_UP, *OTHERS, "depot"]
    units = {kind: unit(kind, HERE, supplies=30, order=STANDBY) for kind in kinds}
    units["depot"]["position"] = [300, 200]
    game = play(units)
    assert {game[kind].supplies for kind in kinds} == {30}


def test_digging_uses_1_supply_an_hour():
    assert play({"a": harvester((110, 50))}, ore={(5, 2): 50})["a"].supplies == pytest.approx(30)


def test_aiming_and_reloading_use_1_supply_an_hour():
    game = play({"a": cannon(HERE), "b": tank(HERE), "foe": prey((215, 200))})
    assert (game["a"].supplies, game["b"].supplies) == pytest.approx((50, 50))


def test_turning_uses_supplies():
    game = play({"a": tank(HERE, body_turn_rate=9, order=route((100, 200)))})
    assert (game["a"].position, game["a"].supplies) == (list(HERE), pytest.approx(50))


@pytest.mark.parametrize(("settings", "kg"), [({}, 4), ({"supplies_per_betirium": 40}, 1.5)])
def test_a_base_makes_supplies_from_betirium(settings, kg):
    game = play({"a": cannon(BASE, supplies=0)}, me={"stock": 10}, settings=settings)
    assert game["a"].supplies == 60
    assert (game.me.stock, game.me.spent_on_supplies) == pytest.approx((15 - kg, kg))


def test_a_base_has_no_limit_but_the_stock():
    game = play({"a": cannon(BASE, supplies=0, supply_tank=15_000)}, me=RICH)
    assert (game["a"].supplies, game.me.stock) == pytest.approx((15_000, 5))


@pytest.mark.parametrize(("at", "supplies"), [((60, 50), 60), ((40.1, 59.9), 60), ((60.1, 50), 0)])
def test_a_base_reaches_10_km_and_its_whole_cell(at, supplies):
    assert play({"a": cannon(at, supplies=0)}, me=RICH)["a"].supplies == supplies


@pytest.mark.parametrize(("at", "supplies"), [((206, 208), 60), ((207.2, 207.2), 0)])
def test_a_depot_reaches_10_km_and_gives_from_its_own_tank(at, supplies):
    game = play({"a": cannon(at, supplies=0), "d": depot(HERE)}, me=RICH)
    assert (game["a"].supplies, game["d"].supplies) == (supplies, 330 - supplies)
    assert game.me.spent_on_supplies == 0


@pytest.mark.parametrize("other", [carrier, freighter, supply_truck])
def test_a_parked_vehicle_is_no_source(other):
    assert play({"a": harvester(HERE, supplies=0), "b": other(HERE)})["a"].supplies == 0


def test_only_ones_own_sources_serve_even_at_peace():
    units = {"a": tank(HERE, supplies=0), "b": tank(RIVAL_BASE, supplies=0), "d": depot(HERE, 1)}
    game = play(units, me=AT_PEACE["me"] | RICH, rival=AT_PEACE["rival"] | RICH)
    assert (game["a"].supplies, game["b"].supplies) == (0, 0)


@pytest.mark.parametrize("kind", OTHERS)
@pytest.mark.parametrize(("held", "taken"), [(60, 60), (59, 0)])
def test_an_ordinary_refill_is_all_or_nothing(kind, held, taken):
    empty = unit(kind, HERE, supplies=0, supply_tank=60, order=STANDBY)
    game = play({"a": empty, "d": depot(HERE, supplies=held)})
    assert (game["a"].supplies, game["d"].supplies) == (taken, held - taken)


def test_a_base_short_of_betirium_fills_nothing_until_it_has_enough():
    game = play({"a": cannon(BASE, supplies=0)}, me={"stock": 3.9})
    assert game["a"].supplies == 0
    assert game.wait()["a"].supplies == 60


def test_a_supply_truck_with_an_order_takes_what_the_source_has():
    truck = supply_truck(HERE, supplies=0, order=order("feed", point=(220, 200), source="d"))
    game = play({"a": truck, "d": depot(HERE, supplies=40)})
    assert (game["a"].supplies, game["d"].supplies) == pytest.approx((39, 0))


def test_the_oldest_unit_refills_first():
    units = {"z": cannon(HERE, supplies=0), "a": cannon(HERE, supplies=0)}
    game = play(units | {"d": depot(HERE, supplies=100)})
    assert (game["z"].supplies, game["a"].supplies, game["d"].supplies) == (60, 0, 40)


def test_refilling_takes_one_tick():
    assert play({"a": cannon(BASE, supplies=0, order=route((99, 50)))}, me=RICH).sets_off("a") == 2


@pytest.mark.parametrize("kind", TOPPING_UP)
@pytest.mark.parametrize(
    ("has", "held", "taken"), [(54, 99, 0), (53, 99, 7), (40, 10, 10), (40, 8, 0)]
)
def test_top_up_needs_a_tank_under_90_percent_and_half_of_what_is_missing(kind, has, held, taken):
    game = play({"a": unit(kind, HERE, supplies=has), "d": depot(HERE, supplies=held)})
    assert (game["a"].supplies, game["d"].supplies) == (has + taken, held - taken)


@pytest.mark.parametrize("vehicle", [tank, buggy, scout])
@pytest.mark.parametrize(("depot_y", "tops_up"), [(209, True), (211, False)])
def test_a_unit_tops_up_as_it_drives_past_a_source(vehicle, depot_y, tops_up):
    driver = vehicle((150, 200), supplies=40, order=route((250, 200)))
    game = play({"a": driver, "d": depot((200, depot_y))})
    assert game["a"].position == [250, 200]
    assert (game["a"].supplies > 50) == tops_up


def test_other_units_neither_top_up_in_passing_nor_while_they_wait():
    passing = {k: unit(k, (150, 200), supplies=20, order=route((250, 200))) for k in OTHERS}
    waiting = {f"idle {k}": unit(k, HERE, supplies=20, order=STANDBY) for k in OTHERS}
    game = play(passing | waiting | {"d": depot(HERE, supply_tank=9000)})
    assert game["d"].supplies == 9000


@pytest.mark.parametrize("kind", OTHERS)
def test_ending_a_move_at_a_source_refills_all_but_a_freight_truck(kind):
    driver = unit(kind, (90, 50), speed=20, supplies=20, supply_tank=60, order=route(BASE))
    supplies = play({"a": driver}, me=RICH)["a"].supplies
    assert supplies == pytest.approx(18 if kind == "freight_truck" else 60)


def test_a_harvester_refills_after_unloading_though_its_tank_is_nearly_full():
    game = play({"a": harvester(BASE, cargo=30, supplies=38.5)})
    assert (game["a"].supplies, game.me.spent_on_supplies) == pytest.approx((40, 0.1))


POST = (170, 50)
ZONE = {"z": rectangle(160, 40, 200, 60)}
BUSY = {
    "patrol": buggy(POST, order=order("patrol", zone="z")),
    "buggy overwatch": buggy(POST, order=order("overwatch", point=POST, zone="z")),
    "tank overwatch": tank(POST, order=order("overwatch", point=POST, zone="z")),
    "suppress": artillery(POST, min_range=0, order=order("suppress", direction=0)),
    "guard": artillery(POST, min_range=0, damage=0, order=order("guard", friendly_fire=True)),
    "auto_harvest": harvester(POST, cargo_tank=500),
    "harvest": harvester(POST, cargo_tank=500, order=order("harvest", zone="z")),
}


@pytest.mark.parametrize("job", BUSY)
def test_a_job_is_broken_off_with_2_supplies_to_spare_and_taken_up_again(job):
    worker = BUSY[job] | {"supplies": 7, "stats": BUSY[job]["stats"] | {"speed": 40}}
    foe = prey((174, 50) if "guard" not in job else (230, 50))
    units = {"a": worker, "foe": foe, "eyes": radar()}
    game = play(units, turns=2, ore={(8, 2): 300}, me=RICH | {"zones": ZONE})
    # The trip is 3 hours, so 2 of the 7 supplies are for work. A Buggy shoots on only half
    # of the ticks, so its 2 supplies last twice as long.
    at_base = game.reaches("a", BASE, km=10.5)
    assert 90 <= at_base <= (155 if "buggy" in job or job == "patrol" else 100)
    assert game.me.spent_on_supplies > 0
    assert max(x for x, _ in game.path("a")[at_base:]) >= 150
    assert game["a"].order["kind"] == worker.get("order", {"kind": "auto_harvest"})["kind"]


@pytest.mark.parametrize(("held", "source"), [(330, (230, 50)), (0, BASE)])
def test_a_supply_run_skips_a_depot_that_holds_too_little(held, source):
    gun = artillery(POST, supplies=7, speed=40, order=order("suppress", direction=90))
    game = play({"a": gun, "d": depot((230, 50), supplies=held)}, me=RICH)
    assert game.nearest_km("a", source) <= 10
    assert game["a"].supplies > 50


def test_a_cannon_never_leaves_its_post_for_supplies():
    game = play({"a": cannon(POST, supplies=9), "foe": prey((190, 50))}, me=RICH)
    assert (game["a"].position, game["a"].supplies) == (list(POST), 0)
