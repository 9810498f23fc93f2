"""Base figures, rolled designs and prototypes."""

import math
from random import Random

import pytest
from msgspec.structs import asdict, replace

from game.engine.errors import OrdersError
from game.games.kisarra.rules.designs import KINDS, TYPE_OF, catalogue, roll_design, roll_prototype
from tests.games.kisarra.rules.sandbox import cell_under, setup

BASES = catalogue(37.5)
BUILDABLE = [kind for kind in KINDS if kind != "depot"]
FIXED = {
    ("patrol_buggy", "max_range"),
    ("high_speed_patrol_buggy", "max_range"),
    ("high_speed_patrol_buggy", "speed"),
    ("depot_carrier", "max_health"),
}
PARENTS = {
    "extra_capacity_harvester": ("harvester", "cargo_tank"),
    "far_sight_scout_bike": ("scout_bike", "sight"),
    "high_speed_patrol_buggy": ("patrol_buggy", "speed"),
    "heavy_tank": ("tank", "max_health"),
    "long_range_cannon": ("cannon", "max_range"),
    "long_range_artillery": ("artillery", "max_range"),
}


def best(figure):
    return TYPE_OF[max(KINDS, key=lambda kind: getattr(BASES[kind], figure))]


def varying(kind):
    return {"max_health", "speed", "max_range", "damage"} | (
        {"sight"} if "scout" in kind else set()
    )


def completing(kind):
    quick = {"project_turns": {kind: 1}}
    game = setup(settings={"found": [kind], "completed": [], "tree": "open"}, me=quick)
    orders = {"research": kind}
    return game.turn({0: orders, 1: orders})


def test_tanks_have_the_most_health_scouts_the_most_speed_and_freight_trucks_the_most_supplies():
    assert [best(figure) for figure in ("max_health", "speed", "supply_tank")] == [
        "tank",
        "scout_bike",
        "freight_truck",
    ]


def test_a_scout_is_frail_and_a_buggy_fast_with_a_short_range():
    assert min(KINDS, key=lambda kind: BASES[kind].max_health) == "scout_bike"
    for gun in ("tank", "cannon", "artillery"):
        assert BASES["patrol_buggy"].speed > BASES[gun].speed
        assert BASES["patrol_buggy"].max_range < BASES[gun].max_range


def test_the_figures_that_the_rulebook_gives():
    assert (BASES["depot_carrier"].max_health, BASES["depot_carrier"].supply_tank) == (40, 80)
    assert (BASES["depot"].max_health, BASES["depot"].supply_tank) == (180, 330)
    assert (BASES["harvester"].speed, BASES["tank"].supply_tank) == (30, 60)
    assert (BASES["artillery"].spread_near, BASES["artillery"].spread_far) == (15, 30)


@pytest.mark.parametrize("upgrade", PARENTS)
def test_an_upgrade_is_of_its_parents_type_and_better_at_what_its_name_says(upgrade):
    parent, figure = PARENTS[upgrade]
    assert TYPE_OF[upgrade] == parent
    assert getattr(BASES[upgrade], figure) > getattr(BASES[parent], figure)


def test_a_speed_of_30_is_rolled_from_25_to_35():
    rng = Random(1)
    speeds = {roll_design("harvester", BASES["harvester"], rng).speed for _ in range(300)}
    assert speeds == set(range(25, 36))


@pytest.mark.parametrize("kind", BUILDABLE)
def test_a_design_rolls_some_values_by_15_percent_and_keeps_the_rest(kind):
    rng = Random(1)
    rolls = [asdict(roll_design(kind, BASES[kind], rng)) for _ in range(3000)]
    for name, base in asdict(BASES[kind]).items():
        steps = 10 if name == "damage" else 1
        rolled = {round(roll[name] * steps, 6) for roll in rolls}
        if name in varying(kind) and (kind, name) not in FIXED:
            low, high = math.floor(base * steps * 85 / 100), math.ceil(base * steps * 115 / 100)
            assert rolled == set(range(low, high + 1)), name
        else:
            assert rolled == {base * steps}, name


@pytest.mark.parametrize("kind", BUILDABLE)
def test_a_prototype_has_70_to_100_percent_of_some_values_rounded_down(kind):
    rng = Random(1)
    rolls = [asdict(roll_prototype(kind, BASES[kind], rng)) for _ in range(200)]
    for name, full in asdict(BASES[kind]).items():
        steps = 10 if name == "damage" else 1
        rolled = {round(roll[name] * steps, 6) for roll in rolls}
        if full and name in varying(kind) | {"supply_tank", "cargo_tank"}:
            assert rolled <= set(range(math.floor(0.7 * full * steps), int(full * steps) + 1)), name
            assert min(rolled) < 0.75 * full * steps, name
        else:
            assert rolled == {full * steps}, name


def test_a_prototypes_values_are_drawn_separately():
    design = replace(
        BASES["harvester"], max_health=1000, speed=1000, supply_tank=1000, cargo_tank=1000
    )
    drawn = roll_prototype("harvester", design, Random(1))
    assert len({drawn.max_health, drawn.speed, drawn.supply_tank, drawn.cargo_tank}) == 4


@pytest.mark.parametrize("kind", BUILDABLE)
def test_completing_a_design_brings_one_free_weaker_prototype_at_the_base(kind):
    game = completing(kind)
    (prototype,) = [unit for unit in game.units.values() if unit.owner == 0]
    design = game.me.designs[kind]
    assert (prototype.kind, cell_under(prototype.position), game.me.stock) == (kind, (2, 2), 5)
    assert 0.65 * design["max_health"] <= prototype.health < design["max_health"]
    assert (prototype.supplies, prototype.stats["cost"]) == (0, design["cost"])


def test_each_player_rolls_a_design_separately():
    mine, theirs = (player.designs["tank"] for player in completing("tank").players)
    assert mine != theirs


def test_a_design_is_built_from_the_next_turn_at_full_values_and_normal_cost():
    game = setup(me={"stock": 1000, "found": ["tank"]})
    with pytest.raises(OrdersError, match="not completed"):
        game.parse({"research": "tank", "build": {"tank": 1}})
    (prototype,) = game.turn({0: {"research": "tank"}}).units
    design = game.me.designs["tank"]
    game.turn({0: {"build": {"tank": 2}}})
    assert [unit.stats for id_, unit in game.units.items() if id_ != prototype] == [design] * 2
    assert game.me.collected == pytest.approx(1010 - 2 * BASES["tank"].cost)


def test_designs_granted_at_the_start_are_not_rolled_and_bring_no_prototype():
    game = setup(settings={"completed": ["tank", "cannon"]}).wait()
    assert game.units == {}
    for player in game.players:
        assert player.designs == {kind: asdict(BASES[kind]) for kind in ("tank", "cannon")}
