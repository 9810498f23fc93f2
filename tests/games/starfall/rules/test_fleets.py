import pytest

from game.games.starfall.rules.events import Arrived, Battle, Colonized, LandingBlocked, Scouted
from tests.games.starfall.rules.sandbox import Game, colony, enemies, fleet, flying, move, row, star

approx = pytest.approx


def route(game, to, **keys):
    return "".join(game.empire(move("f", to, **keys)).fleets["f"].waypoints)


@pytest.mark.parametrize(
    ("kind", "ships", "factor"),
    [
        ("normal", {"transport": 1}, 1),
        ("giant", {"cruiser": 1}, 2 / 3),
        ("dwarf", {"battleship": 1}, 1.5),
        ("nebula", {"battleship": 2}, 1),
        ("nebula", {"cruiser": 1}, 2 / 3),
        ("debris", {"cruiser": 2}, 1),
        ("debris", {"cruiser": 1, "battleship": 1}, 2 / 3),
    ],
)
def test_the_star_left_and_the_slowest_ship_set_the_speed(kind, ships, factor):
    game = Game({"a": star(0, type=kind), "b": star(2)}, fleets={"f": fleet(0, "ab", **ships)})
    assert game.play().fleets()[0].x == approx(0.4 * factor)


def test_a_fleet_scouts_a_waypoint_and_flies_on_in_the_same_turn():
    stars = {"a": star(0), "b": star(1, type="dwarf"), "c": star(3)}
    game = Game(stars, fleets={"f": fleet(0, "abc", cruiser=1)}).play(turns=3)
    assert (game.fleets()[0].x, game.events(Scouted)) == (approx(1.3), [Scouted("b", 0)])


def test_physics_and_stargate_speed_only_hops_between_own_colonies():
    game = Game(
        row("c       a       b"),
        {"a": colony(), "b": colony()},
        {"f": fleet(0, "ab", cruiser=1), "g": fleet(0, "ac", cruiser=1)},
        [{"tech": {"physics": 5}}, {}],
        settings={"quantum": [{"stargate": 5}]},
    ).play()
    assert [each.x - 2 for each in game.fleets()] == approx([0.4 * 2.5, -0.4])


@pytest.mark.parametrize(
    ("chemistry", "stargate", "owner", "reach"),
    [(0, 0, 0, 2), (3, 0, 0, 2.3), (15, 0, 0, 3), (5, 1, 0, 2.75), (5, 1, 1, 2.5)],
)
def test_range(chemistry, stargate, owner, reach):
    game = Game(
        {"a": star(0), "b": star(reach), "c": star(-reach - 0.001)},
        {"a": colony(), "b": colony(owner), "c": colony(owner)},
        {"f": fleet(0, "a", cruiser=1)},
        [{"tech": {"chemistry": chemistry}}, {}],
        settings={"quantum": [{"stargate": stargate}]},
    )
    assert game.empire().chart.reachable(game.fleets()[0]).keys() == {"a", "b"}


def diamond(upper="normal", **fleets):
    stars = {"a": star(0), "b": star(1.5, -1), "c": star(1.5, 1, type=upper), "d": star(3)}
    return Game(stars, fleets={"f": fleet(0, "a", cruiser=1), **fleets})


def test_a_route_is_the_fastest_and_a_tie_goes_to_the_lower_id():
    assert route(diamond(), "d") == "bd"
    assert route(diamond("dwarf"), "d") == "cd"
    assert route(diamond(), "d", via=["c"]) == "cd"


def test_a_route_avoids_guardians_if_it_can():
    guard = fleet("guardians", "b", battleship=8)
    assert route(diamond("giant", g=guard), "d") == "cd"
    assert route(diamond(g=guard), "b") == "b"
    corridor = Game(row("a       b       d"), fleets={"f": fleet(0, "a", cruiser=1), "g": guard})
    assert route(corridor, "d") == "bd"


def test_a_hop_that_is_out_of_range_ends_the_route():
    game = Game(row("ab          c"), fleets={"f": fleet(0, "abc", cruiser=1)})
    assert game.empire().chart.timetable(game.fleets()[0]) == [("b", 1)]
    [stopped] = game.play().fleets()
    assert (stopped.star, stopped.waypoints) == ("b", [])
    assert game.events(Arrived) == [Arrived("b", 0, {"cruiser": 1})]


def test_a_fleet_in_flight_keeps_its_next_stop_and_one_at_a_star_can_stay():
    assert route(Game(row("a    b"), fleets={"f": flying(0, 0.5, "b", cruiser=1)}), "a") == "ba"
    assert route(Game(row("a    b"), fleets={"f": fleet(0, "ab", cruiser=1)}), "a") == ""


def test_sound_ships_split_off_first_under_a_new_id():
    game = Game(row("a    b"), fleets={"f": fleet(0, "a", cruiser=2.3)})
    drafted = game.empire(move("f", "b", ships={"cruiser": 2})).fleets
    assert [each.ships["cruiser"] for each in drafted.values()] == approx([0.3, 2])
    game.play(move("f", "b", ships={"cruiser": 2}))
    assert (game.state.fleets["f"].star, game.state.fleets["f"].ships) == ("a", {"cruiser": 1})
    assert game.ships() == {"cruiser": 3}


def test_sending_every_ship_keeps_the_id():
    game = Game(row("a    b"), fleets={"f": fleet(0, "a", cruiser=2.3)})
    assert list(game.play(move("f", "b", ships={"cruiser": 3})).state.fleets) == ["f"]


def test_own_fleets_that_go_the_same_way_merge_and_new_ships_join_them():
    fleets = {"y": fleet(0, "a", cruiser=1), "z": fleet(0, "ba", cruiser=1)}
    fleets["rival"] = fleet(1, "a", cruiser=1)
    game = Game(row("ab"), {"a": colony(stockpile=40, queue=["destroyer"])}, fleets).play()
    assert game.state.fleets.keys() == {"y", "rival"}
    assert game.ships() == {"cruiser": 2, "destroyer": 1}


@pytest.mark.parametrize(
    ("blocker", "halts"),
    [
        (fleet(1, "b", transport=1), True),
        (flying(1, 1.1, "b", transport=1), True),
        (flying(1, 1.2, "b", transport=1), True),
        (flying(1, 1.3, "b", transport=1), False),
        (flying(1, 1.2, "ba", transport=1), False),
        (fleet(1, "bc", transport=1), False),
    ],
)
def test_a_fleet_halts_where_an_enemy_has_stopped_no_later(blocker, halts):
    fleets = {"f": flying(0, 0.8, "bc", cruiser=1), "g": blocker}
    game = Game(row("a   b   c"), fleets=fleets, players=enemies()).play()
    assert (game.fleets()[0].star == "b") == bool(game.events(Battle)) == halts
    assert (game.fleets()[0].waypoints == []) == halts


def test_neither_a_colony_nor_a_fleet_at_peace_halts_anyone():
    passing = {"f": flying(0, 0.8, "bc", cruiser=1)}
    hostile = Game(row("a   b   c"), {"b": colony(1)}, passing, enemies())
    peaceful = Game(row("a   b   c"), fleets=passing | {"g": fleet(1, "b", battleship=9)})
    assert [game.play().fleets()[0].x for game in (hostile, peaceful)] == approx([1.2, 1.2])


def test_no_enemy_can_stop_a_fleet_from_setting_out():
    fleets = {"f": fleet(0, "ab", cruiser=1), "g": fleet(1, "a", battleship=9)}
    assert Game(row("a   b"), fleets=fleets, players=enemies()).play().ships() == {"cruiser": 1}


def shipyard(rally, points, **fleets):
    yard = {"a": colony(0, 10, stockpile=40, queue=["cruiser"], rally=rally)}
    players = enemies(p0={"rally_points": list(points)})
    return Game(row("c     a   b              z"), yard, fleets, players).play()


@pytest.mark.parametrize(
    ("rally", "points", "waypoints"),
    [
        ("nearest", "bc", ["b"]),
        ("c", "bc", ["c"]),
        (None, "bc", []),
        ("c", "b", []),
        ("z", "z", []),
        ("nearest", "ab", []),
    ],
)
def test_new_ships_rally_as_the_turn_ends(rally, points, waypoints):
    [new] = shipyard(rally, points).fleets()
    assert (new.star, new.waypoints) == ("a", waypoints)


def test_only_new_ships_rally_and_not_after_combat():
    game = shipyard("b", "b", old=fleet(0, "a", destroyer=1))
    assert [each.waypoints for each in game.fleets()] == [[], ["b"]]
    assert shipyard("b", "b", foe=fleet(1, "a", transport=1)).fleets()[0].waypoints == []


def test_colonizing_takes_a_ship_clears_the_mark_and_lands_by_cryogenesis():
    player = {"colonize": ["a"], "inventions": {"cryogenesis": 2}}
    game = Game(fleets={"f": fleet(0, "a", colony_ship=2)}, players=[player, {}]).play()
    assert (game["a"].population, game["a"].policy, game.me.colonize) == (2, "normal", [])
    assert (game.ships(), game.events(Colonized)) == ({"colony_ship": 1}, [Colonized("a", 0)])


def test_colonizing_needs_a_mark_a_whole_ship_and_an_empty_star():
    fleets = {
        at: fleet(0, at, colony_ship=count) for at, count in zip("abc", (1, 0.5, 1), strict=True)
    }
    game = Game(row("a   b   c"), {"c": colony(1)}, fleets).play({"colonize": ["b", "c"]})
    assert game.events(Colonized) == []


@pytest.mark.parametrize(
    "other", [fleet(1, "a", colony_ship=1), fleet("guardians", "a", transport=1)]
)
def test_another_settler_or_a_guardian_blocks_the_landing(other):
    game = Game(fleets={"f": fleet(0, "a", colony_ship=1), "g": other})
    game.play({"colonize": ["a"]}, {"colonize": ["a"]})
    assert "a" not in game.state.colonies
    assert game.reported(0, LandingBlocked) == [LandingBlocked("a", 0)]
