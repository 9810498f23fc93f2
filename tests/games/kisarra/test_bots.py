"""What each bot does in a given position. `benchmarks.league` measures how well they play."""

import math
from random import Random

import pytest

from game.engine.codec import pack
from game.engine.ruleset import BOT_LEVELS
from game.games.kisarra.bots.lookahead import rehearse_fight
from game.games.kisarra.bots.picture import Picture
from game.games.kisarra.bots.plan import octagon
from game.games.kisarra.bots.tactics import foes_near
from game.games.kisarra.rules.designs import ARMED, TYPE_OF
from game.games.kisarra.rules.orders import MAX_ZONES, Orders, Overwatch, UnitOrders
from game.games.kisarra.rules.projects import BASIC, PROJECTS
from game.games.kisarra.ruleset import RULESET
from game.headless.simulation import play_out, simulate
from tests.games.kisarra.rules import sandbox as box

DIGGERS = {f"h{n}": box.harvester(box.BASE) for n in range(6)}


def think(game, level="hard"):
    orders = RULESET.bot(RULESET.view(game.state, 0), level, Random(1))
    assert game.parse(orders) == orders
    return orders


def position(units, *, turn=15, **me):
    me = {"completed": list(BASIC), "explored": True} | me
    return box.setup(units, turn=turn, me=me, ore={(5, 2): 150})


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_harvests_researches_builds_and_fights(level):
    settings = RULESET.parse_settings({"turns": 20, "cells_per_player": 150}, 2)
    start = RULESET.start(settings, 2, Random(3))
    *_, last = play_out(RULESET, start, [level, "easy"], 3)
    player = last.resolution.state.players[0]
    assert player.history[-1].collected > 100
    assert len(player.research.completed) > 2
    assert sum(player.serials.values()) > 2 + len(player.designs)
    assert player.frags > 0


@pytest.mark.parametrize(
    "settings",
    [
        {"found": [], "completed": []},
        {"completed": list(PROJECTS), "richness": 5, "default_sight_range": 200},
        {"tree": "open", "default_sight_range": 10, "supplies_per_betirium": 1},
        {
            "map": {
                "version": 1,
                "size": 4,
                "terrain": ["bsss", "mmms", "ssss", "bmss"],
                "betirium": [30] * 16,
            }
        },
    ],
)
@pytest.mark.parametrize("levels", [["hard", "normal"], ["expert", "easy"]])
def test_no_order_is_refused_under_odd_settings(settings, levels):
    summary = simulate("kisarra", levels, 1, {"turns": 10} | settings)
    assert (summary.steps, summary.refused) == (10, 0)


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bot_with_nothing_left_still_gives_legal_orders(level):
    assert think(box.setup(turn=30), level).units == {}


@pytest.mark.parametrize(
    ("enemy", "answer"),
    [
        ("tank", "cannon"),
        ("cannon", "artillery"),
        ("artillery", "patrol_buggy"),
        ("patrol_buggy", "tank"),
    ],
)
def test_hard_builds_more_of_what_counters_the_enemy_it_sees(enemy, answer):
    def built(enemies):
        build = think(position(DIGGERS | {"eye": box.radar()} | enemies, stock=1800)).build
        return sum(count for kind, count in build.items() if TYPE_OF[kind] == answer)

    assert built({f"e{n}": box.unit(enemy, (330, 330), 1) for n in range(12)}) > built({})


@pytest.mark.parametrize(("frags", "arms"), [(0, True), (5000, False)])
def test_hard_buys_weapons_only_while_frags_hold_its_score_down(frags, arms):
    build = think(position(DIGGERS, turn=25, stock=600, frags=frags)).build
    assert any(kind in ARMED for kind in build) == arms


def test_hard_replaces_harvesters_even_when_betirium_holds_its_score_down():
    assert think(position({}, turn=20, stock=300, frags=5000)).build["harvester"] >= 2


@pytest.mark.parametrize(("level", "survives"), [("hard", True), ("normal", False)])
def test_a_harvester_runs_from_a_gun_that_it_cannot_see(level, survives):
    units = {"h": box.harvester((110, 50), cargo_tank=300), "eye": box.radar(1)}
    game = position(units | {"gun": box.cannon((158, 50), 1, damage=20)}, stock=50)
    state = RULESET.resolve(game.state, {0: think(game, level), 1: Orders()}, Random(1)).state
    assert ("h" in state.units) == survives


def test_hard_builds_a_line_of_cannons_before_other_arms_or_a_sixth_harvester():
    five = {f"h{n}": box.harvester(box.BASE) for n in range(5)}
    build = think(position(five | {"eye": box.radar()}, turn=9, stock=330)).build
    assert {kind for kind in build if kind in ARMED or kind == "harvester"} == {"cannon"}


@pytest.mark.parametrize(("frags", "attacks"), [(0, True), (400, False)])
def test_late_and_behind_hard_attacks_whatever_the_rival_may_be_hiding(frags, attacks):
    units = {f"c{n}": box.cannon(box.BASE) for n in range(3)}
    game = position(units, turn=35, frags=frags, explored=False)
    order = think(game).units["c0"].order
    assert (order is not None and math.dist(order.point, box.BASE) > 70) == attacks


def test_hard_sends_a_scout_toward_ground_it_has_never_seen():
    game = box.setup({"s": box.scout(box.BASE)})
    x, y = box.cell_under(think(game).units["s"].order.route[0])
    assert game.view()["map"][y][x] == "?"


@pytest.mark.parametrize(("explored", "scouts"), [(False, 2), (True, 1)])
def test_hard_buys_a_second_scout_while_much_of_the_map_is_unseen(explored, scouts):
    game = position(DIGGERS, turn=4, stock=60, explored=explored, completed=["scout_bike"])
    assert think(game).build == {"scout_bike": scouts}


def test_hard_probes_toward_the_rival_with_buggies_until_it_has_seen_a_gun():
    def order_for_the_buggy(more):
        orders = think(position({"b": box.buggy(box.BASE)} | more, explored=False))
        return orders.units["b"].order, orders.zones

    order, zones = order_for_the_buggy({})
    assert order.kind == "patrol"
    assert min(math.dist(corner, box.BASE) for corner in zones[order.zone]) > 150
    assert order_for_the_buggy({"e": box.tank((75, 50), 1)})[0].kind == "overwatch"


def test_hard_moves_a_small_force_onto_a_rich_field():
    field = {(10 + dx, 3 + dy): 160 for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    units = {name: box.tank(box.BASE) for name in "ab"}
    game = box.setup(units, turn=10, ore=field, me={"explored": True})
    assert math.dist(think(game).units["a"].order.point, (210, 70)) < 30


def test_hard_goes_forward_to_await_the_rich_fields_and_leaves_its_home_deposit_unguarded():
    deposit = {(6 + dx, 2 + dy): 160 for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    units = {name: box.tank((130, 50)) for name in "ab"}
    settings = {"rich_fields": True}
    game = box.setup(units, turn=6, ore=deposit, me={"explored": True}, settings=settings)
    assert math.dist(think(game).units["a"].order.point, box.RIVAL_BASE) < 280


@pytest.mark.parametrize(("walled", "near"), [(False, ["c", "t"]), (True, ["c"])])
def test_a_tank_behind_a_long_ridge_is_no_threat_but_a_cannon_is(walled, near):
    units = {"eye": box.radar(), "c": box.cannon((190, 50), 1), "t": box.tank((200, 50), 1)}
    ridge = [(8, y) for y in range(14)] if walled else []
    game = box.setup(units, mountains=ridge, me={"explored": True})
    foes = foes_near(Picture(RULESET.view(game.state, 0)), (130, 50))
    assert [foe.id for foe in foes] == near


def test_hard_shells_cannons_from_beyond_their_range():
    units = {f"a{n}": box.unit("artillery", (100, 90 + 10 * n)) for n in range(3)}
    units |= {f"c{n}": box.cannon((110, 90 + 10 * n)) for n in range(3)} | {"eye": box.radar()}
    units |= {f"e{n}": box.cannon((190, 95 + 4 * n), 1) for n in range(4)}
    order = think(position(units)).units["a0"].order
    assert order.kind == "suppress"
    assert math.dist(order.point, (190, 100)) > 58
    aim = math.degrees(math.atan2(101 - order.point[1], 190 - order.point[0]))
    assert (order.direction - aim + 180) % 360 == pytest.approx(180, abs=3)


@pytest.mark.parametrize(("enemies", "charges"), [(1, True), (9, False)])
def test_a_rehearsal_tells_a_good_charge_from_a_bad_one(enemies, charges):
    tanks = {f"t{n}": box.unit("tank", (130, 95 + 5 * n)) for n in range(3)}
    guns = {f"e{n}": box.unit("cannon", (200, 90 + 3 * n), 1) for n in range(enemies)}
    picture = Picture(RULESET.view(position(tanks | guns | {"eye": box.radar()}).state, 0))

    def drive_to(point):
        units = dict.fromkeys(tanks, UnitOrders(Overwatch(point, "z")))
        return Orders(units=units, zones={"z": octagon(point, 25, box.SIDE)})

    plans = [drive_to((190, 100)), drive_to(box.BASE)]
    charge, retreat = rehearse_fight(picture, picture.main_force(), plans, 1.0, Random(1))
    assert (charge > retreat) == charges


def test_expert_gives_the_same_orders_again_and_leaves_its_view_as_it_was():
    units = {f"c{n}": box.cannon((110, 90 + 10 * n)) for n in range(3)} | {"eye": box.radar()}
    units |= {f"e{n}": box.cannon((190, 95 + 4 * n), 1) for n in range(2)}
    view = RULESET.view(position(units).state, 0)
    before = pack(view)
    assert RULESET.bot(view, "expert", Random(1)) == RULESET.bot(view, "expert", Random(1))
    assert pack(view) == before


def test_hard_feeds_its_front_from_behind():
    units = {f"c{n}": box.cannon((200, 200)) for n in range(6)} | {"s": box.supply_truck(box.BASE)}
    orders = think(position(units)).units
    feeding, post = orders["s"].order.point, orders["c2"].order.point
    assert math.dist(feeding, post) < 50
    assert math.dist(feeding, box.BASE) < math.dist(post, box.BASE)


@pytest.mark.parametrize(("raider_at", "kind"), [((300, 100), "harvest"), ((60, 380), None)])
def test_hard_keeps_harvesters_off_a_field_that_raiders_can_reach(raider_at, kind):
    units = {"h": box.harvester(box.BASE, speed=30), "eye": box.radar()}
    units |= {f"b{n}": box.buggy(raider_at, 1) for n in range(8)}
    ore = {(10, 3): 900, (2, 5): 60}
    orders = think(box.setup(units, turn=10, ore=ore, me={"explored": True}))
    assert orders.units["h"].order.kind == (kind or "auto_harvest")


@pytest.mark.parametrize(("seats", "answers"), [(2, {}), (3, {1: "peace"})])
def test_a_bot_accepts_peace_only_while_it_keeps_an_enemy(seats, answers):
    game = box.setup(seats=seats, me={"explored": True}).turn({1: {"diplomacy": {"0": "peace"}}})
    assert think(game).diplomacy == answers


@pytest.mark.parametrize("level", BOT_LEVELS)
@pytest.mark.parametrize("room", [0, 1, 10])
def test_a_bot_deletes_no_more_of_a_persons_zones_than_it_needs_room_for(level, room):
    zones = {f"z{n}": box.rectangle(0, 0, 40, 40) for n in range(MAX_ZONES - room)}
    units = {f"t{n}": box.tank(box.BASE) for n in range(8)} | {"b": box.buggy(box.BASE)}
    units["h"] = box.harvester(box.BASE, order=box.order("harvest", zone="z0"))
    changes = think(position(units, zones=zones), level).zones
    deleted = [name for name, corners in changes.items() if corners is None]
    drawn = len(changes) - len(deleted)
    assert drawn > 0
    assert len(deleted) == max(0, drawn - room)
    assert "z0" not in deleted
