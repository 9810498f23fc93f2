"""Sight ranges, and what a side remembers."""

import math
from random import Random

import numpy as np
import pytest

from game.games.kisarra.rules.designs import KINDS
from game.games.kisarra.rules.measures import cell_at, nearest_in
from game.games.kisarra.rules.sight import Sight
from tests.games.kisarra.rules.sandbox import (
    AT_PEACE,
    STANDBY,
    cannon,
    command,
    freighter,
    harvester,
    order,
    play,
    prey,
    route,
    scout,
    setup,
    tank,
    unit,
    wall,
)

TRUCKS = ("supply_truck", "freight_truck", "depot_carrier")


def probes(km, x=200, y=200):
    return {"in": prey((x + km - 0.01, y)), "out": prey((x, y + km + 0.01))}


def others_seen(game, seat=0):
    return {id_ for id_, seen in game.view(seat)["units"].items() if seen["owner"] != seat}


@pytest.mark.parametrize("default_km", [37.5, 60])
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_sees_as_far_as_the_table_says(kind, default_km):
    factor = {"scout_bike": 2, "far_sight_scout_bike": 3}.get(kind, 1)
    km = 7.5 if kind in TRUCKS else factor * default_km
    game = setup(
        {"a": unit(kind, (200, 200))} | probes(km), settings={"default_sight_range": default_km}
    )
    assert others_seen(game) == {"in"}


@pytest.mark.parametrize(("settings", "km"), [({}, 37.5), ({"default_sight_range": 80}, 80)])
def test_a_base_sees_the_default_range(settings, km):
    assert others_seen(setup(probes(km, 50, 50), settings=settings)) == {"in"}


@pytest.mark.parametrize("default_km", [10, 200])
@pytest.mark.parametrize("kind", ["tank", "scout_bike", "supply_truck", "depot"])
def test_a_unit_without_supplies_sees_5_1_km_under_any_setting(kind, default_km):
    units = {"a": unit(kind, (300, 200), supplies=0)} | probes(5.1, 300)
    assert others_seen(setup(units, settings={"default_sight_range": default_km})) == {"in"}


def test_a_scout_on_station_sees_the_default_range():
    units = {"a": scout((200, 200), order=order("station", point=(200, 200)))} | probes(37.5)
    game = setup(units)
    assert others_seen(game) == {"in", "out"}
    assert others_seen(game.wait()) == {"in"}


def test_mountains_do_not_block_sight():
    units = {"a": tank((195, 210)), "foe": prey((225, 210))}
    assert others_seen(setup(units, mountains=wall(10, range(20)))) == {"foe"}


@pytest.mark.parametrize(("x", "letter"), [(202.6, "m"), (202.4, "?")])
def test_a_cells_nearest_edge_decides_whether_it_is_seen(x, letter):
    assert setup({"a": tank((x, 210))}, mountains=[(12, 10)]).view()["map"][10][12] == letter


@pytest.mark.parametrize(("spotter_owner", "shoots"), [(0, True), (1, False)])
def test_units_share_what_they_see(spotter_owner, shoots):
    units = {
        "gun": cannon((200, 200)),
        "foe": prey((245, 200)),
        "spotter": freighter((251, 200), spotter_owner),
    }
    assert bool(play(units).shots("gun")) == shoots


def test_peace_shares_no_sight():
    game = play({"theirs": tank((200, 200), 1)}, **AT_PEACE)
    assert (game.view(0)["map"][10][10], game.view(1)["map"][10][10]) == ("?", "s")


def test_terrain_once_seen_stays_on_the_map():
    game = setup({"a": tank((100, 210), order=route((300, 210)))}, mountains=[(9, 9)])
    assert game.view()["map"][9][9] == "?"
    view = game.wait(2).view()
    assert view["map"][9][9] == "m"
    assert 9 * 20 + 9 not in view["in_sight"]


def test_the_map_shows_the_betirium_last_seen_until_a_unit_looks_again():
    units = {"a": freighter((100, 210)), "thief": harvester((210, 210), 1)}
    game = play(units, ore={(10, 10): 50}, me={"explored": True})
    assert game.ore((10, 10)) < 35
    assert game.view()["betirium"]["10,10"] == {"amount": 50}
    game.turn(command(a=route((205, 210))))
    assert game.view()["betirium"]["10,10"] == {"amount": pytest.approx(game.ore((10, 10)))}


def test_unseen_betirium_is_not_on_the_map():
    known = setup(ore={(3, 2): 50, (10, 10): 50}).view()["betirium"]
    assert known["3,2"] == {"amount": 50}
    assert "10,10" not in known


def test_an_enemy_disappears_when_it_leaves_sight():
    units = {"a": harvester((200, 200), speed=0, order=STANDBY)}
    game = setup(units | {"foe": prey((210, 200), order=route((300, 200)))})
    assert others_seen(game) == {"foe"}
    assert others_seen(game.wait()) == set()


def test_each_cell_records_when_it_was_last_seen():
    game = play({"a": freighter((110, 210), order=route((300, 210)))})
    row = game.view()["last_seen"][200:220]
    # The truck sees 7.5 km, so it loses the cell that ends at x = 120 after tick 17.
    assert row[4:9] == [-1, 17, 37, 57, 77]


def test_a_view_shows_ones_own_units_in_full_and_only_the_outside_of_others():
    units = {"a": tank((200, 200)), "foe": harvester((230, 200), 1, cargo=3, health=55)}
    seen = setup(units).view()["units"]
    private = {"order", "supplies", "cargo", "stats"}
    outside = {"kind": "harvester", "owner": 1, "position": [230, 200], "health": 55}
    assert private <= set(seen["a"])
    assert private.isdisjoint(seen["foe"])
    assert seen["foe"].items() >= (outside | {"repairing": False}).items()


@pytest.mark.parametrize("seed", range(10))
def test_a_cell_is_lit_exactly_when_some_part_of_it_is_in_range(seed):
    rng, size = Random(seed), 9

    def coordinate():
        return rng.choice([rng.uniform(0, 20 * size), 20.0 * rng.randint(0, size)])

    eyes = [(coordinate(), coordinate(), rng.choice([0, 5.1, 20, 37.5, 100])) for _ in range(12)]
    lit = Sight(np.array(eyes), np.arange(12) // 2, 6, size).cells
    for seat, cell in np.ndindex(lit.shape):
        assert lit[seat, cell] == any(
            math.dist(at, nearest_in(cell_at(cell, size), at, 0)) <= km + 1e-9
            for *at, km in eyes[2 * seat : 2 * seat + 2]
        )
