"""What a side learns of regrowth, and what its Harvesters and rehearsals make of that."""

from random import Random

import pytest

from game.games.kisarra.rules.rehearsal import imagine
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.rules.sandbox import (
    BASE,
    Game,
    command,
    harvester,
    order,
    radar,
    rectangle,
    route,
    scout,
    setup,
)

GROWING = {"amount": 0, "regeneration": 120, "capacity": 120}


def looked(game):
    reasons = (why for turn in game.reports for t in turn[0].tracks for _, why in t.activities)
    return "going_to_see_regrowth" in reasons


def remembered_as_empty(deposits):
    rows = [["s"] * 12 for _ in range(12)]
    rows[1][1] = rows[10][10] = "b"
    start = {
        "map": ["".join(row) for row in rows],
        "betirium": deposits,
        "players": [{"explored": True}, {}],
        "units": {"h": {"kind": "harvester", "owner": 0, "position": [30, 30]}},
    }
    return Game(2, {"rich_fields": False}, start)


def test_a_harvester_goes_back_to_a_deposit_that_it_remembers_as_empty():
    game = remembered_as_empty({"5,1": GROWING}).wait(20)
    assert game.ore((5, 1)) < 40
    assert sum(turn[0].betirium_unloaded for turn in game.reports) >= 30


def test_where_it_looks_does_not_depend_on_what_is_hidden():
    bare, growing = (remembered_as_empty(ore).wait(4) for ore in ({}, {"11,6": GROWING}))
    assert looked(bare)
    assert bare.path("h")[:640] == growing.path("h")[:640]


def test_it_stays_home_when_it_has_watched_the_ground_stay_bare():
    game = setup({"h": harvester(BASE), "s": scout((130, 50), supplies=1, sight=60)}).wait(6)
    assert not looked(game)


@pytest.mark.parametrize(
    ("zone", "goes"), [((120, 40, 160, 80), True), ((40, 120, 80, 160), False)]
)
def test_it_returns_to_a_cell_seen_growing_but_only_in_its_zone(zone, goes):
    units = {
        "h": harvester(BASE, order=order("harvest", zone="z")),
        "s": scout((130, 50), order=route(BASE), sight=20),
    }
    game = setup(units, ore={(6, 2): GROWING}, me={"zones": {"z": rectangle(*zone)}}).wait(3)
    assert ((6, 2) in game.cells_visited("h")) == goes


def test_a_rehearsal_grows_only_what_was_watched_and_counts_the_time_since():
    ore = {(6, 2): GROWING, (12, 12): GROWING, (2, 3): GROWING | {"capacity": 2}}
    game = setup({"s": scout((130, 50), sight=20)}, ore=ore, me={"explored": True, "stock": 50})
    game.turn(command(s=route(BASE))).wait(2)
    guess = imagine(RULESET.view(game.state, 0)).deposits
    assert guess.amount[2 * 20 + 6] == pytest.approx(game.ore((6, 2))) == pytest.approx(12)
    assert (guess.amount[12 * 20 + 12], guess.regeneration[12 * 20 + 12]) == (0, 0)
    assert guess.capacity[3 * 20 + 2] == 2


@pytest.mark.parametrize("seed", range(4))
def test_with_nothing_hidden_a_rehearsal_digs_what_the_next_turn_digs(seed):
    rng = Random(seed)
    ore = {
        (rng.randrange(3, 7), rng.randrange(7)): {
            "amount": rng.uniform(20, 90),
            "regeneration": rng.choice([0, 100, 400]),
        }
        for _ in range(5)
    }
    units = {"r": radar(), "a": harvester(BASE), "b": harvester(BASE)}
    game = setup(units, ore=ore, me={"stock": 30}).wait()
    rehearsed = RULESET.rehearse(RULESET.view(game.state, 0), game.parse({}), Random(seed))
    assert any(forecast.betirium_unloaded for forecast in rehearsed)
    for forecast in rehearsed:
        real = game.wait().report()
        assert forecast.betirium_unloaded == pytest.approx(real.betirium_unloaded, abs=1e-3)
        assert [t.poses for t in forecast.tracks] == [t.poses for t in real.tracks]
