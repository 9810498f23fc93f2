"""Betirium from the ground to the base."""

import pytest

from tests.games.kisarra.rules.sandbox import BASE, harvester, order, play, setup

CELL, SPOT = (5, 2), (110, 50)
UNTIL_EMPTY = order("auto_harvest", refill=False)


def digger(hours, **details):
    """Its supplies stop it after so many hours."""
    return harvester(SPOT, supplies=hours, order=UNTIL_EMPTY, **details)


@pytest.mark.parametrize(
    ("kg", "hours", "dug"), [(100, 1, 5), (100, 2, 9.75), (20, 1, 1), (100, 0.05, 0.256138)]
)
def test_a_harvester_digs_5_percent_of_its_cell_an_hour(kg, hours, dug):
    game = play({"a": digger(hours)}, ore={CELL: kg})
    assert game["a"].cargo == pytest.approx(dug, abs=1e-5)
    assert game.ore(CELL) == pytest.approx(kg - dug, abs=1e-5)


def test_digging_stops_at_a_full_tank():
    game = play({"a": digger(9, speed=0)}, ore={CELL: 1000})
    assert (game["a"].cargo, game.ore(CELL)) == pytest.approx((30, 970))


def test_harvesters_in_one_cell_get_equal_shares_whoever_is_older():
    game = play({"a": digger(2), "b": digger(2, owner=1)}, ore={CELL: 100})
    assert game["a"].cargo == pytest.approx(game["b"].cargo)
    assert 9 < game["a"].cargo < 9.75


def test_damage_does_not_slow_digging():
    game = play({"a": digger(1, health=10, repairs_itself=False)}, ore={CELL: 100})
    assert game["a"].cargo == pytest.approx(5)


@pytest.mark.parametrize("at", [BASE, (59.9, 59.9)])
def test_a_harvester_unloads_50_kg_an_hour_anywhere_in_the_base_cell_for_no_supplies(at):
    game = play({"a": harvester(at, cargo=800, cargo_tank=800)})
    assert (game["a"].cargo, game.me.stock) == pytest.approx((300, 505))
    assert (game["a"].position, game["a"].supplies) == (list(at), 40)
    assert game.report().betirium_unloaded == pytest.approx(500)


def test_a_harvester_unloads_only_at_its_own_base():
    units = {"a": harvester((350, 350), cargo=30, speed=0)}
    game = setup(units, me={"peace": [1]}, rival={"peace": [0]}).wait()
    assert (game["a"].cargo, game.players[1].stock) == (30, 5)
