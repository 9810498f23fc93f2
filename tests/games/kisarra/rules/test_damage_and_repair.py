import pytest

from tests.games.kisarra.rules.sandbox import (
    BASE,
    STANDBY,
    cannon,
    command,
    depot,
    freighter,
    harvester,
    order,
    play,
    prey,
    route,
    setup,
    supply_truck,
    tank,
)

HERE = (200, 200)


def hurt(at=HERE, **details):
    return freighter(at, **{"health": 30} | details)


@pytest.mark.parametrize(
    ("health", "speed"), [(100, 20), (76, 20), (75, 20), (50, 15.556), (25, 11.111), (1, 6.844)]
)
def test_below_75_percent_health_speed_falls_evenly_to_a_third(health, speed):
    game = play({"a": hurt((100, 200), health=health, order=route((390, 200)))})
    assert (game["a"].position[0] - 100) / 10 == pytest.approx(speed, abs=0.001)


def test_damage_changes_neither_a_units_fire_nor_its_sight():
    whole, wreck = (
        play({"a": cannon(HERE, health=health, repairs_itself=False), "foe": prey((237, 200))})
        for health in (100, 1)
    )
    assert len(whole.shots()) == len(wreck.shots()) == 20
    assert whole["foe"].health == wreck["foe"].health


def test_every_unit_repairs_2_percent_of_its_maximum_an_hour():
    game = play({"a": hurt(), "b": tank(HERE, max_health=500, health=50, cost=10)})
    assert (game["a"].health, game["b"].health) == pytest.approx((50, 150))


def test_repair_from_nothing_to_80_percent_takes_four_turns():
    game = play({"a": hurt(health=0.001, cost=10)}, turns=4)
    assert game["a"].health == pytest.approx(80)
    assert game.poses("a")[780].health == pytest.approx(78, abs=0.1)


@pytest.mark.parametrize(("before", "after"), [(75, 80), (80, 80), (90, 90)])
def test_repair_stops_at_80_percent(before, after):
    game = play({"a": hurt(health=before)})
    assert game["a"].health == pytest.approx(after)
    assert game["a"].supplies == pytest.approx(400 - 3.75 * (after - before))


@pytest.mark.parametrize(
    ("cost", "per_kg", "per_hour"), [(100, 15, 7.5), (10, 15, 0.75), (100, 4, 2)]
)
def test_repair_costs_a_quarter_of_building_in_supplies(cost, per_kg, per_hour):
    game = play({"a": hurt(cost=cost)}, settings={"supplies_per_betirium": per_kg})
    assert game["a"].supplies == pytest.approx(400 - 10 * per_hour)


@pytest.mark.parametrize(("supplies", "left", "health"), [(215, 200, 34), (150, 150, 30)])
def test_repair_stops_at_half_a_tank(supplies, left, health):
    game = play({"a": hurt(supplies=supplies)})
    assert (game["a"].supplies, game["a"].health) == pytest.approx((left, health))


@pytest.mark.parametrize("at", [BASE, HERE])
@pytest.mark.parametrize("vehicle", [cannon, tank])
def test_a_unit_at_a_source_refills_as_it_repairs(vehicle, at):
    game = play({"a": vehicle(at, health=30, supply_tank=20), "d": depot(HERE)}, me={"stock": 99})
    assert game["a"].health == pytest.approx(50, abs=0.7)
    assert game["a"].supplies >= 10


def test_a_unit_repairs_only_on_the_ticks_when_it_does_not_move():
    assert play({"a": hurt(health=76, order=route((390, 200)))})["a"].health == pytest.approx(77)


def test_a_gun_repairs_while_it_reloads_but_not_while_it_aims():
    game = play({"a": cannon(HERE, health=30, cost=10), "foe": prey((220, 200))})
    assert game["a"].health == pytest.approx(40)


def test_harvesting_feeding_and_being_fed_do_not_stop_repair():
    units = {
        "digger": harvester((110, 50), health=30, cost=1),
        "giver": supply_truck((150, 50), health=30, cost=1, order=order("feed", point=(150, 50))),
        "taker": cannon((160, 50), health=30, cost=1, speed=0.1, supplies=35),
    }
    game = play(units, ore={(5, 2): 50})
    assert [game[id_].health for id_ in units] == pytest.approx([50] * 3)
    assert game["digger"].cargo > 0
    assert game["taker"].supplies > 40


def test_a_unit_standing_under_fire_repairs():
    game = play({"a": hurt(), "gun": cannon((220, 200), 1, damage=1)})
    hits = sum(shot.hit for shot in game.shots())
    assert hits > 0
    assert game["a"].health == pytest.approx(50 - hits)


def test_repairs_itself_is_on_until_turned_off_and_survives_new_orders():
    game = setup({"a": hurt()})
    assert game["a"].repairs_itself
    game.turn({0: {"units": {"a": {"repairs_itself": False}}}}).turn(command(a=STANDBY))
    assert (game["a"].health, game["a"].supplies) == (30, 400)
    game.turn({0: {"units": {"a": {"repairs_itself": True}}}})
    assert game["a"].health == pytest.approx(50)


def test_a_depot_repairs_from_its_own_tank_at_the_carriers_price_per_health_point():
    game = play({"d": depot(HERE, health=45)})
    assert game["d"].health == pytest.approx(45 + 36)
    assert game["d"].supplies == pytest.approx(330 - 36 * 0.25 * 15)


def test_a_depot_keeps_half_its_tank_for_others():
    game = play({"d": depot(HERE, health=45, supplies=180)})
    assert (game["d"].supplies, game["d"].health) == pytest.approx((165, 49))


@pytest.mark.parametrize(("health", "marked"), [(30, True), (79, False)])
def test_everyone_who_sees_a_unit_sees_that_it_is_repairing(health, marked):
    game = play({"a": hurt(health=health), "foe": prey((205, 200))})
    assert [game.view(seat)["units"]["a"]["repairing"] for seat in (0, 1)] == [marked] * 2
