"""What `expert` does that `hard` does not."""

import math
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.games.kisarra.bots.arms import army_mix
from game.games.kisarra.bots.barrage import foes_behind_the_shells
from game.games.kisarra.bots.doctrine import DOCTRINES
from game.games.kisarra.bots.endgame import last_chances
from game.games.kisarra.bots.hazards import hazards_of
from game.games.kisarra.bots.phantoms import hidden_battery
from game.games.kisarra.bots.picture import Picture
from game.games.kisarra.bots.postures import march, options, wary_km
from game.games.kisarra.bots.prospects import turns_overdue
from game.games.kisarra.bots.tactics import foes_near
from game.games.kisarra.rules.measures import clock, index_at, index_of
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.state import ShellHit
from game.games.kisarra.rules.ticks.ground import Ground
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.rules import sandbox as box
from tests.games.kisarra.test_bots import DIGGERS, position, think

EXPERT = DOCTRINES["expert"]


def picture_of(game, level="expert"):
    return Picture(RULESET.view(game.state, 0), DOCTRINES[level].judgement)


def cannons(count, at, owner=0):
    return {f"c{owner}x{n}": box.cannon((at[0], at[1] + 4 * n), owner) for n in range(count)}


@pytest.mark.parametrize("seed", range(4))
def test_it_foresees_the_cell_where_the_rules_open_the_first_field(seed):
    start = RULESET.start(RULESET.parse_settings({}, 2), 2, Random(seed))
    known = {"map": start.map, "turn": 8, "players": [{"explored": True}, {}]}
    game = box.Game(start=known)
    game.state.players[0].knowledge.last_seen[:] = [0] * len(start.map) ** 2
    overdue, ground = turns_overdue(picture_of(game)), Ground(game.state)
    while not game.state.rich_fields:
        ground.build_pressure(Random(1))
    assert overdue[index_of(game.state.rich_fields[0], len(start.map))] > 0
    assert np.count_nonzero(overdue) < len(overdue) / 5


@pytest.mark.parametrize(
    ("level", "rivals", "pickets"), [("expert", 0, 1), ("expert", 12, 0), ("hard", 0, 0)]
)
def test_it_pickets_a_second_field_unless_it_is_outgunned(level, rivals, pickets):
    def field(x, y, kg):
        return {(x + dx, y + dy): kg for dx in (-1, 0, 1) for dy in (-1, 0, 1)}

    units = cannons(6, (150, 60)) | cannons(rivals, (370, 300), 1) | {"eye": box.radar()}
    me = {"explored": True, "frags": 9000}
    game = box.setup(units, turn=30, me=me, ore=field(13, 3, 300) | field(5, 13, 120))
    posts = [each.order.point for each in think(game, level).units.values() if each.order]
    assert sum(math.dist(post, (110, 270)) < 30 for post in posts) == pickets


@pytest.mark.parametrize(
    ("completed", "found", "work"),
    [
        ([], ["artillery", "tank"], "tank"),
        (["tank"], ["artillery", "supply_truck"], "brainstorm"),
        (["cannon", "supply_truck", "artillery"], ["optics", "ballistics"], "ballistics"),
        (["cannon", "supply_truck"], ["optics", "ballistics"], "brainstorm"),
        (["cannon", "artillery"], ["optics", "ballistics"], "brainstorm"),
        (["cannon", "artillery", "supply_truck"], ["optics", "tank"], "brainstorm"),
    ],
)
def test_its_research_heads_for_the_longest_guns(completed, found, work):
    game = position({}, completed=["harvester", "scout_bike", *completed], found=found)
    assert think(game, "expert").research == work


@pytest.mark.parametrize(("level", "work"), [("expert", "brainstorm"), ("hard", "scout_bike")])
def test_it_takes_its_last_quick_draw_before_the_scout_bike(level, work):
    game = position({}, turn=4, completed=["harvester"], found=["scout_bike"])
    assert think(game, level).research == work


@pytest.mark.parametrize(("level", "gun"), [("expert", "artillery"), ("hard", "cannon")])
def test_it_answers_cannons_with_artillery_once_it_has_a_screen(level, gun):
    units = DIGGERS | cannons(2, box.BASE) | cannons(6, (200, 100), 1) | {"eye": box.radar()}
    assert think(position(units, stock=130), level).build == {gun: 1}


def test_it_builds_more_of_a_design_that_rolled_a_long_range():
    def share(km):
        game = position(DIGGERS)
        designs = game.state.players[0].designs
        designs["cannon"] = replace(designs["cannon"], max_range=km)
        return army_mix(picture_of(game), EXPERT)["cannon"]

    assert share(58) > 2 * share(42)


@pytest.mark.parametrize(("frags", "attacks"), [(0, True), (600, False)])
def test_it_stays_home_with_a_safe_lead(frags, attacks):
    game = position(cannons(8, (90, 60)) | {"eye": box.radar()}, turn=33, frags=frags, stock=2000)
    post = think(game, "expert").units["c0x4"].order.point
    assert (math.dist(post, box.BASE) > 110) == attacks


@pytest.mark.parametrize(("rival_frags", "gambles"), [(560, True), (300, False)])
def test_on_the_last_turn_it_takes_an_even_fight_only_from_behind(rival_frags, gambles):
    me, rival = {"frags": 500, "stock": 2000}, {"frags": rival_frags, "stock": 2000}
    game = box.setup(turn=40, me=me, rival=rival, settings={"open_scores": True})
    kg = np.array([0.0, 400.0])
    waiting, fighting = last_chances(picture_of(game), kg, kg)
    assert (fighting > waiting) == gambles


@pytest.mark.parametrize(("eyes", "km"), [({}, 90), ({"eye": box.radar()}, 180)])
def test_it_halves_a_bound_into_unseen_ground_near_the_rival(eyes, km):
    game = position(cannons(3, (200, 200)) | eyes, turn=25, explored=False)
    for level, expected in (("expert", km), ("hard", 180)):
        picture = picture_of(game, level)
        assert wary_km(picture, picture.main_force(), box.RIVAL_BASE) == expected


def test_two_spotters_walk_a_beat_on_each_flank_for_the_whole_turn():
    units = cannons(4, (150, 150)) | cannons(4, (260, 220), 1) | {"eye": box.radar()}
    units |= {name: box.scout((140, 140)) for name in ("s1", "s2")}
    orders = think(position(units), "expert").units
    left, right = (orders[name].order.route for name in ("s1", "s2"))
    assert [(len(route), len(set(route))) for route in (left, right)] == [(9, 2), (9, 2)]
    assert math.dist(left[1], right[1]) > 90
    orders = think(position(units), "hard").units
    assert sum(len(orders[name].order.route) == 1 for name in ("s1", "s2")) == 1


@pytest.mark.parametrize(
    ("level", "turn", "guns"), [("expert", 10, 0), ("expert", 38, 2), ("hard", 38, 0)]
)
def test_late_in_a_match_it_expects_artillery_behind_a_line(level, turn, guns):
    units = cannons(3, (150, 150)) | cannons(3, (180, 150), 1)
    picture = picture_of(position(units, turn=turn, explored=False), level)
    battery = hidden_battery(picture, (150, 150), foes_near(picture, (150, 150)))
    assert [(gun.kind, gun.worth) for gun in battery] == [("artillery", 0)] * guns
    assert all(gun.position[0] > 180 for gun in battery)


@pytest.mark.parametrize(
    ("level", "turn", "km"), [("expert", 10, 11), ("expert", 20, 28), ("hard", 20, 11)]
)
def test_it_spreads_out_once_a_rival_could_have_artillery(level, turn, km):
    picture = picture_of(position(cannons(2, (150, 150)), turn=turn), level)
    posture = march(picture, picture.main_force(), (250, 150), 60, box.RIVAL_BASE)
    assert math.dist(*posture.posts.values()) == pytest.approx(km)


@pytest.mark.parametrize(("level", "stays"), [("expert", True), ("hard", False)])
def test_it_gives_no_ground_far_behind_its_base(level, stays):
    units = cannons(1, (60, 50)) | cannons(8, (60, 10), 1) | {"eye": box.radar()}
    picture = picture_of(position(units), level)
    postures = options(picture, picture.own("cannon"), box.BASE, foes_near(picture, (60, 50)))
    km = max(math.dist(each.front, box.BASE) for each in postures if each.name == "withdraw")
    assert (km < 46) == stays


def test_a_cell_costs_a_harvester_more_near_a_gun_and_less_behind_its_own():
    def cost(at, guard):
        game = position(cannons(1, (250, 250), 1) | guard | {"eye": box.radar()})
        return hazards_of(picture_of(game)).cost[index_at(at, box.SIDE)]

    near, far = (190, 190), (50, 90)
    assert cost(near, {}) > 2 * cost(near, cannons(2, (210, 210))) > cost(far, {}) == 0


@pytest.mark.parametrize(("level", "digs"), [("expert", False), ("hard", True)])
def test_it_leaves_a_richer_cell_that_a_gun_could_reach_in_a_turn(level, digs):
    units = {"h": box.harvester((130, 130), speed=30), "eye": box.radar()}
    game = box.setup(
        units | cannons(1, (205, 130), 1),
        turn=15,
        ore={(6, 6): 110, (2, 4): 45},
        me={"explored": True},
    )
    state = RULESET.resolve(game.state, {0: think(game, level), 1: Orders()}, Random(1)).state
    assert (state.deposits.amount[index_of((6, 6), box.SIDE)] < 100) == digs


@pytest.mark.parametrize(("level", "buys"), [("expert", False), ("hard", True)])
def test_it_buys_no_guard_in_the_last_turns(level, buys):
    units = DIGGERS | cannons(6, (200, 100), 1) | {"eye": box.radar()}
    assert bool(think(position(units, turn=37, stock=900), level).build) == buys


@pytest.mark.parametrize(("landed", "guns"), [((160, 150), 2), ((260, 150), 0)])
def test_it_counts_unseen_artillery_by_the_shells_that_land_among_its_guns(landed, guns):
    game = position(cannons(3, (150, 150)))
    game.state.players[0].knowledge.shell_hits = [ShellHit(landed, clock(game.state.turn))] * 2
    foes = foes_behind_the_shells(picture_of(game))
    assert [foe.kind for foe in foes] == ["artillery"] * guns
    assert all(math.dist(foe.position, landed) == pytest.approx(95) for foe in foes)
    assert all(math.dist(foe.position, box.RIVAL_BASE) < 200 for foe in foes)


@pytest.mark.parametrize(("kind", "snipes"), [("long_range_cannon", True), ("cannon", False)])
def test_long_range_cannons_may_fire_while_the_others_keep_out_of_reach(kind, snipes):
    units = {"long": box.unit(kind, (150, 150)), "short": box.cannon((150, 160))}
    picture = picture_of(position(units | cannons(1, (250, 150), 1) | {"eye": box.radar()}))
    tried = options(picture, picture.own("cannon"), box.BASE, foes_near(picture, (150, 150)))
    posts = {posture.name: posture.posts for posture in tried}.get("snipe")
    assert (posts is not None) == snipes
    if snipes:
        km = {id_: math.dist(post, (250, 150)) for id_, post in posts.items()}
        assert km["long"] < picture.units["long"].stats.max_range < km["short"]
