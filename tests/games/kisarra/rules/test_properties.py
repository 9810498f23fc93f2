"""What holds on any map under any legal orders. Each case is drawn from its seed."""

import math
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from game.games.kisarra.rules.designs import KINDS, TYPE_OF
from tests.games.kisarra.rules.any_world import (
    CELLS,
    any_order,
    any_orders,
    any_world,
)
from tests.games.kisarra.rules.sandbox import (
    BASE,
    BASE_CELLS,
    SIDE,
    Game,
    as_json,
    cell_under,
    harvester,
    order,
    play,
    prey,
    rectangle,
    route,
    unit,
)

MOBILE = [kind for kind in KINDS if kind != "depot"]
TRACK_ERROR_KM = 0.3


@cache
def any_game(seed, extreme=False, armed=True):
    """The game, its mountains, and its units and players before each turn and after the last."""
    rng = Random(seed)
    start, mountains = any_world(rng, extreme, armed)
    game = Game(3, {"rich_fields": False}, start, seed)
    history = [game.position]
    for _ in range(3):
        history.append(game.turn({seat: any_orders(rng, game, seat) for seat in range(3)}).position)
    return game, mountains, history


ORDINARY = [(seed, False) for seed in range(5)]
EXTREME = [(seed, True) for seed in range(100, 112)]


def depth_km(point, cell):
    return min(10 - abs(n - (20 * c + 10)) for n, c in zip(point, cell, strict=True))


@pytest.mark.parametrize(("seed", "extreme"), ORDINARY + EXTREME)
def test_every_figure_stays_within_its_bounds(seed, extreme):
    for state in any_game(seed, extreme)[2]:
        for u in state["units"].values():
            assert 0 < u["health"] <= u["stats"]["max_health"]
            assert 0 <= u["supplies"] <= u["stats"]["supply_tank"]
            assert 0 <= u["cargo"] <= u["stats"]["cargo_tank"]
            assert all(0 <= n <= 400 for n in u["position"])
        assert all(cell["amount"] >= 0 for cell in state["betirium"].values())
        assert all(p["stock"] >= 0 and p["frags"] >= 0 for p in state["players"])


@pytest.mark.parametrize(("seed", "extreme"), ORDINARY + EXTREME)
def test_no_unit_is_ever_in_a_mountain_or_a_hostile_base(seed, extreme):
    game, mountains, history = any_game(seed, extreme)
    for id_, u in history[0]["units"].items():
        closed = mountains | set(BASE_CELLS) - {BASE_CELLS[u["owner"]]}
        for point in game.path(id_):
            if (cell := cell_under(point)) in closed:
                assert depth_km(point, cell) < TRACK_ERROR_KM, id_
        for state in history:
            if id_ in state["units"]:
                assert cell_under(state["units"][id_]["position"]) not in closed, id_


@pytest.mark.parametrize(("seed", "extreme"), ORDINARY)
def test_no_unit_outruns_its_speed(seed, extreme):
    game, _, history = any_game(seed, extreme)
    for id_, u in history[0]["units"].items():
        longest = max(math.dist(a, b) for a, b in pairwise(game.path(id_)))
        assert longest <= u["stats"]["speed"] / 20 + TRACK_ERROR_KM, id_


@pytest.mark.parametrize("seed", range(200, 204))
def test_betirium_is_only_moved_about_apart_from_the_income(seed):
    def total(state):
        in_ground = sum(cell["amount"] for cell in state["betirium"].values())
        return in_ground + sum(player["collected"] for player in state["players"])

    history = any_game(seed, armed=False)[2]
    assert history[0]["betirium"] != history[-1]["betirium"]
    for before, after in pairwise(history):
        assert total(after) == pytest.approx(total(before) + 3 * 5, abs=1e-6)


@pytest.mark.parametrize("seed", range(4))
def test_supplies_bought_equal_supplies_held_plus_the_hours_driven(seed):
    rng = Random(seed)

    def nearby():
        return [rng.uniform(10, 150), rng.uniform(10, 150)]

    outpost = nearby()
    units = {"depot": unit("depot", outpost, supplies=100)}
    for n in range(3):
        feed = order("feed", point=nearby(), source=rng.choice(("base", "depot")))
        shuttle = order("shuttle", load_at=BASE, unload_at=outpost)
        units[f"feeder{n}"] = unit(
            "supply_truck", nearby(), supplies=rng.uniform(5, 40), order=feed
        )
        units[f"shuttle{n}"] = unit(
            "freight_truck", BASE, supplies=0, supply_tank=70, order=shuttle
        )
        for kind in ("cannon", "patrol_buggy", "harvester", "depot_carrier"):
            trip = route(nearby(), BASE, outpost, nearby())
            units[f"{kind}{n}"] = unit(kind, nearby(), supplies=rng.uniform(0, 9), order=trip)
    game = play(units, turns=3, me={"stock": 300})
    ticks = sum(a != b for id_ in units for a, b in pairwise(game.path(id_)))
    before = sum(u["supplies"] for u in units.values())
    after = sum(u.supplies for u in game.units.values())
    assert game.me.spent_on_supplies > 0
    # A report's rounding hides the odd last step of a few metres.
    assert before + 15 * game.me.spent_on_supplies - after == pytest.approx(ticks / 20, abs=1)


@pytest.mark.parametrize("seed", range(3))
def test_on_open_ground_every_drive_is_straight_and_ends_on_time(seed):
    rng = Random(seed)
    units, goals = {}, {}
    for n, kind in enumerate(MOBILE * 3):
        goal, at = (
            [rng.choice((rng.uniform(0, 330), 20 * rng.randrange(17))) for _ in "xy"] for _ in "ab"
        )
        posted = {
            "scout_bike": order("station", point=goal),
            "patrol_buggy": order("overwatch", point=goal, zone="z"),
            "tank": order("overwatch", point=goal, zone="z"),
            "cannon": order("guard", point=goal),
            "artillery": order("guard", point=goal),
            "supply_truck": order("feed", point=goal),
            "depot_carrier": order("deploy", point=goal),
        }
        given = rng.choice((route(goal), posted.get(TYPE_OF[kind], route(goal))))
        units[f"u{n}"] = unit(kind, at, speed=60, heading=rng.uniform(0, 360), order=given)
        goals[f"u{n}"] = goal
    game = play(units, me={"zones": {"z": rectangle(0, 0, 99, 99)}})
    for id_, goal in goals.items():
        km, turning = math.dist(units[id_]["position"], goal), 20 * ("tank" in units[id_]["kind"])
        assert game[id_].position == goal, id_
        assert game.km_driven(id_) == pytest.approx(km, abs=0.5), id_
        assert game.reaches(id_, goal) <= km / 3 + turning + 1, id_


def joined_to(start, closed):
    found, frontier = {start}, [start]
    while frontier:
        x, y = frontier.pop()
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell not in found and cell not in closed and all(0 <= n < SIDE for n in cell):
                found.add(cell)
                frontier.append(cell)
    return sorted(found)


@pytest.mark.parametrize("seed", range(4))
def test_a_unit_finds_its_way_through_unknown_mountains_to_any_point_that_a_road_reaches(seed):
    rng = Random(seed)
    mountains = set(rng.sample(CELLS, 100)) - {(10, 10), (10, 11), (11, 10), (9, 10)}
    ground = joined_to((10, 10), mountains | {BASE_CELLS[1]})

    def place():
        return [20 * n + rng.choice((0, 10, rng.uniform(0, 19.9))) for n in rng.choice(ground)]

    goals = {kind: place() for kind in MOBILE}
    fast = {"speed": 80, "supply_tank": 99, "body_turn_rate": 720}
    units = {kind: unit(kind, place(), order=route(goal), **fast) for kind, goal in goals.items()}
    game = play(units, turns=3, mountains=mountains)
    assert len(ground) > 100
    assert {kind: game[kind].position for kind in goals} == goals


@pytest.mark.parametrize("seed", range(3))
def test_harvesters_on_open_ground_dig_and_deliver_without_dithering(seed):
    rng = Random(seed)
    field = [(x, y) for x in range(4, 8) for y in range(4, 8)]
    ore = {cell: rng.uniform(60, 120) for cell in field}
    game = play(
        {f"h{n}": harvester(BASE) for n in range(6)}, 3, ore=ore, me={"explored": True, "stock": 50}
    )
    for id_ in game.units:
        path = game.path(id_)
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
        about_turns = sum(u[0] * v[0] + u[1] * v[1] < -1 for u, v in pairwise(steps))
        assert about_turns <= 1, id_
    assert game.me.collected > 50 + 15 + 6 * 55


@pytest.mark.parametrize("kind", ["cannon", "tank", "patrol_buggy", "artillery"])
def test_seat_order_gives_no_edge_in_a_mirrored_fight(kind):
    watch = kind in ("tank", "patrol_buggy")
    gap = {"cannon": 15, "tank": 15, "patrol_buggy": 10, "artillery": 30}[kind]
    frags = [0, 0]
    for seed in range(8):
        units = {}
        for seat, x in enumerate((200 - gap, 200 + gap)):
            for n in range(10):
                at = (x, 155 + 10 * n)
                given = order("overwatch", point=at, zone="z") if watch else order("guard")
                units[f"{seat}-{n}"] = unit(
                    kind, at, seat, heading=180 * seat, sight=99, order=given
                )
        side = {"zones": {"z": rectangle(100, 100, 300, 300)}}
        game = play(units, me=side, rival=side, seed=seed)
        frags = [total + player.frags for total, player in zip(frags, game.players, strict=True)]
    assert frags[0] / sum(frags) == pytest.approx(0.5, abs=0.06)


@pytest.mark.parametrize("seed", range(6))
def test_what_a_side_has_never_seen_does_not_change_what_its_units_do(seed):
    rng = Random(seed)
    start, _ = any_world(rng)
    start["players"][0]["explored"] = False
    own = [id_ for id_, u in start["units"].items() if u["owner"] == 0][:6]
    start["units"] = {id_: start["units"][id_] for id_ in own}
    for u in start["units"].values():
        u["order"] = any_order(rng, u["kind"])
    first = Game(3, {"rich_fields": False}, start, seed).wait()
    unseen = [(x, y) for x, y in CELLS if first.view()["map"][y][x] == "?"]

    other, rows = as_json(start), [list(row) for row in start["map"]]
    for x, y in unseen:
        rows[y][x] = rng.choice("ssm")
        other["betirium"].pop(f"{x},{y}", None)
        if rows[y][x] == "s":
            other["betirium"][f"{x},{y}"] = {"amount": 999}
            if rng.random() < 0.1:
                other["units"][f"{x},{y}"] = prey((20 * x + 10, 20 * y + 10), "cannon")
    other["map"] = ["".join(row) for row in rows]
    second = Game(3, {"rich_fields": False}, other, seed).wait()
    assert len(unseen) > 20
    assert any(first.sets_off(id_) for id_ in own)
    assert second.report().tracks == first.report().tracks
