"""A Harvester's caution, and the enemy ranges that its side learns."""

import math
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from game.games.kisarra.rules.designs import ARMED, catalogue
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, offset
from game.games.kisarra.rules.minds.danger import Danger
from tests.games.kisarra.rules.sandbox import (
    AT_PEACE,
    BASE,
    STANDBY,
    artillery,
    command,
    freighter,
    harvester,
    order,
    play,
    prey,
    radar,
    route,
    setup,
    unit,
)

DESIGNS = catalogue(37.5)
RICH, POOR, MIDDLE = (7, 2), (2, 5), (150, 50)
ORE = {RICH: 900, POOR: 20}
KNOWN = {"explored": True, "stock": 100}
EXACT = {"spread_near": 0, "spread_far": 0}
AWAY = route((10, 390))


def careful(caution="normal", at=BASE, **details):
    return harvester(at, order=order("auto_harvest", caution=caution), **details)


def shortest_range(kind):
    return math.floor(DESIGNS[kind].max_range * 0.85)


def dares(threats, caution="normal", **rest):
    game = play({"a": careful(caution), "eyes": radar()} | threats, ore=ORE, **{"me": KNOWN} | rest)
    return game.ore(RICH) < 900


def east(km, kind="cannon", **details):
    return prey((150 + km, 50), kind, **details)


@pytest.mark.parametrize(
    ("caution", "digs"), [("fearless", True), ("normal", False), ("paranoid", False)]
)
def test_only_the_fearless_dig_where_an_enemy_weapon_reaches_however_rich_the_cell(caution, digs):
    assert dares({"gun": east(20)}, caution) == digs


def test_an_unarmed_enemy_is_no_danger():
    assert dares({"truck": east(0, "supply_truck"), "digger": east(0, "harvester")}, "paranoid")


def test_a_gun_at_peace_is_no_danger():
    assert dares({"gun": east(20)}, "paranoid", me=KNOWN | AT_PEACE["me"], rival=AT_PEACE["rival"])


def test_a_gun_that_nobody_has_seen_is_no_danger():
    game = play({"a": careful("paranoid"), "gun": east(35)}, ore=ORE, me=KNOWN)
    assert game.ore(RICH) < 900


@pytest.mark.parametrize(("beyond", "digs"), [(-0.2, False), (0.2, True)])
@pytest.mark.parametrize(
    ("kind", "type_"),
    [
        ("cannon", "cannon"),
        ("long_range_cannon", "cannon"),
        ("tank", "tank"),
        ("artillery", "artillery"),
    ],
)
def test_at_first_danger_is_the_types_lowest_roll_judged_at_a_cells_centre(
    kind, type_, beyond, digs
):
    assert dares({"gun": east(shortest_range(type_) + beyond, kind)}) == digs


def test_the_inside_of_an_artillerys_ring_is_safe():
    assert dares({"gun": east(DESIGNS["artillery"].min_range - 5, "artillery")})


def test_a_harvester_leaves_at_once_when_its_cell_becomes_dangerous():
    gun = east(shortest_range("cannon") + 29.5, order=route((160, 50)))
    game = play(
        {"a": careful(at=MIDDLE, cargo_tank=999), "eyes": radar(), "gun": gun}, ore=ORE, me=KNOWN
    )
    assert game.sets_off("a") == 31
    assert game.ore(POOR) < 20


def test_with_every_cell_dangerous_a_harvester_delivers_and_waits_at_the_base():
    game = play(
        {"a": careful(at=MIDDLE, cargo=9), "gun": east(20), "eyes": radar()},
        2,
        ore={RICH: 900},
        me=KNOWN,
    )
    assert game.me.collected == pytest.approx(119)
    assert (game["a"].cargo, game.ore(RICH)) == (0, 900)
    assert game["a"].position[0] <= 60


@pytest.mark.parametrize("kind", ["patrol_buggy", "tank", "cannon"])
def test_danger_lingers_for_40_km_of_the_enemys_driving_after_it_is_lost_from_sight(kind):
    # The spotter sees the enemy only before the first tick's move.
    x = 151 + DESIGNS[kind].min_range
    spotter, gun = freighter((x, 57.4), order=route((x, 200))), prey((x, 50), kind)
    game = play({"a": careful(), "spotter": spotter, "gun": gun}, ore={RICH: 900}, me=KNOWN)
    ticks = 20 * min(max(40 / DESIGNS[kind].speed, 1), 4)
    # A waiting Harvester looks again every hour.
    assert ticks <= game.sets_off("a") <= ticks + 22


def bombarded(shells, caution, km=0, watcher=True):
    """Shells land `km` from the cell, from guns that the Harvester's side never sees."""
    guns = {
        f"gun{n}": artillery((150 + km, 100), 1, damage=0, sight=51, supplies=2.1, speed=0, **EXACT)
        for n in range(shells)
    }
    bait = prey((150 + km, 50), owner=0 if watcher else 2)
    digger = careful(caution, MIDDLE, cargo_tank=999, sight=1)
    return play({"a": digger, "bait": bait} | guns, ore={RICH: 900}, me=KNOWN, seats=3)


@pytest.mark.parametrize(
    ("shells", "caution", "leaves"),
    [(1, "normal", False), (2, "normal", True), (1, "paranoid", True), (3, "fearless", False)],
)
def test_one_shell_hit_scares_the_paranoid_and_two_the_normal(shells, caution, leaves):
    game = bombarded(shells, caution, km=25)
    landed = game.events("shell_landed")
    assert len(landed) == shells
    assert game.sets_off("a") == (landed[0].tick + 1 if leaves else None)


@pytest.mark.parametrize(("km", "watcher"), [(31, True), (25, False)])
def test_a_shell_hit_over_30_km_away_or_unseen_is_no_danger(km, watcher):
    game = bombarded(2, "paranoid", km, watcher)
    assert game.landings() == [pytest.approx([150 + km, 50])] * 2
    assert game.sets_off("a") is None


def test_a_shell_hit_is_feared_for_2_hours():
    game = bombarded(1, "paranoid", km=25)
    landed, path = game.events("shell_landed")[0].tick, game.path("a")
    turns_back = next(t for t in range(landed + 2, 200) if path[t][0] > path[t - 1][0])
    assert landed + 40 <= turns_back <= landed + 62


def lesson(kind, *, extra_km=12, shooter=1, sees=("shooter", "mark"), at_peace=False, pause=0):
    """Whether a Harvester still digs 10 km beyond the type's shortest range from a silent gun.

    Another gun of the kind has first fired `extra_km` beyond that range, far to the south.
    """
    shortest = shortest_range(kind)
    places = {"shooter": (150, 250), "mark": (150 + shortest + extra_km, 250)}
    gun = {"min_range": shortest + extra_km, "max_range": shortest + extra_km, "sight": 200}
    units = {
        "a": harvester(BASE, order=STANDBY),
        "shooter": unit(kind, places["shooter"], shooter, **gun, **EXACT),
        "mark": prey(places["mark"], owner=1 if shooter == 2 else 2),
        "silent": east(shortest + 10, kind),
        "watcher": freighter((160 + shortest, 45)),
    }
    units |= {f"eye on {id_}": prey((places[id_][0], 271), owner=0, sight=22) for id_ in sees}
    game = setup(units, seats=3, ore=ORE, me=KNOWN)
    if at_peace:
        game.turn({0: {"diplomacy": {1: "peace"}}, 1: {"diplomacy": {0: "peace"}}})
        game.turn({0: {"diplomacy": {1: "war"}}, 1: {"units": {"shooter": {"order": AWAY}}}})
    else:
        game.wait()
    assert game["mark"].health < game["mark"].stats["max_health"]
    game.turn({shooter: {"units": {"shooter": {"order": AWAY}}}}).wait(pause)
    return game.turn(command(a=order("auto_harvest"))).ore(RICH) < 900


@pytest.mark.parametrize("kind", ["cannon", "tank", "artillery"])
def test_a_longer_shot_seen_widens_the_danger_round_every_unit_of_the_type(kind):
    assert not lesson(kind)
    assert lesson(kind, extra_km=8)


@pytest.mark.parametrize("sees", [(), ("shooter",), ("mark",)])
def test_an_artillerys_range_is_learned_only_from_a_launch_and_its_landing(sees):
    assert lesson("artillery", sees=sees)


def test_a_shot_that_nobody_saw_teaches_nothing():
    assert lesson("cannon", sees=())


def test_ranges_are_learned_from_any_other_player_but_not_from_oneself():
    assert not lesson("cannon", shooter=2)
    assert lesson("cannon", shooter=0)


def test_ranges_are_learned_in_peace():
    assert not lesson("cannon", at_peace=True)


def test_a_learned_range_is_never_forgotten():
    assert not lesson("cannon", pause=12)


@pytest.mark.parametrize("guns", [4, 60])
def test_a_respite_never_hides_a_gun_that_drives_up_or_comes_into_sight(guns):
    rng, size, top_speeds = Random(guns), 20 + guns, dict.fromkeys(ARMED, 60.0)
    danger = Danger(setup().state.players[0], DESIGNS, size, top_speeds)
    cells, verdicts = np.array(rng.sample(range(size**2), 100)), set()
    enemies = [
        SimpleNamespace(
            id=str(n),
            kind=rng.choice(sorted(ARMED)),
            position=(rng.uniform(0, 20 * size), rng.uniform(0, 20 * size)),
            course=rng.uniform(0, 360),
        )
        for n in range(guns)
    ]
    for now in range(60):
        for enemy in enemies:
            enemy.position = offset(enemy.position, enemy.course, 60 / TICKS_PER_HOUR)
        if now % 10 == 0:
            danger.meet(rng.sample(enemies, 3 * guns // 4))
        danger.advance(now)
        threatened = [danger.threatens(cell, "normal") for cell in cells.tolist()]
        assert threatened == danger.covers(cells, "normal").tolist()
        verdicts.add(tuple(threatened))
    assert len(verdicts) > 5
