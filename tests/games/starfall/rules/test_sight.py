from msgspec.structs import replace

from game.engine.codec import plain
from game.games.starfall.rules.events import Battle, Built, Colonized, News
from game.games.starfall.rules.sight import Circle, vision_circles
from game.games.starfall.rules.state import Claim
from game.games.starfall.ruleset import RULESET
from tests.games.starfall.rules.sandbox import (
    Game,
    colony,
    enemies,
    fleet,
    flying,
    generated,
    move,
    related,
    row,
)


def test_a_colony_sees_two_units_and_a_fleet_one():
    game = Game(row("a       bc     d   ef"), {"a": colony()}, {"f": fleet(0, "d", cruiser=1)})
    assert game.view().in_sight == ["a", "b", "d", "e"]
    assert vision_circles(game.view()) == [Circle(0, 0, 2), Circle(3.75, 0, 1)]


def test_an_unscouted_star_shows_only_its_place_name_and_type():
    stars = plain(Game(row("ab"), {"a": colony()}).view())["stars"]
    assert stars["b"].keys() == {"x", "y", "name", "type"}
    assert stars["a"].keys() == {"x", "y", "name", "type", "size", "trait"}


def test_a_foreign_colony_needs_scouting_and_vision_and_its_figures_an_orbit():
    colonies = {at: colony(1) for at in "bcde"} | {"a": colony()}
    players = [{"scouted": ["b", "e"]}, {}]
    game = Game(row("abcd         e"), colonies, {"f": fleet(0, "d", cruiser=1)}, players)
    seen = plain(game.view())["colonies"]
    assert seen.keys() == {"a", "b", "d"}
    assert seen["b"] == {"owner": 1}
    assert seen["d"].keys() == {"owner", "population", "factories", "troops"}
    assert (seen["a"]["rally"], seen["a"]["queue"]) == (None, [])


def test_a_foreign_fleet_shows_only_its_next_stop():
    game = Game(row("a   b   c"), {"a": colony()}, {"g": fleet(1, "abc", cruiser=1)})
    assert [game.view(seat).fleets["g"].waypoints for seat in (0, 1)] == [["b"], ["b", "c"]]


def test_allies_share_vision_and_orbits_but_not_scouting_or_a_third_party_s_vision():
    fleets = {"ally": fleet(1, "a", cruiser=1), "third": fleet(2, "z", cruiser=1)}
    players = related(4, alliance=["01", "12"], p0={"scouted": ["a"]}, p1={"scouted": ["b"]})
    view = Game(row("ab          z"), {"a": colony(3, 5), "b": colony(3)}, fleets, players).view()
    assert view.fleets.keys() == {"ally"}
    assert (view.colonies["a"].population, "b" in view.colonies) == (5, False)


def test_a_contact_shows_its_score_and_its_stance_to_the_viewer_alone():
    players = [*related(2, p1={"score": 7, "stances": {"0": "alliance"}}), {"score": 9}]
    assert plain(Game(players=players).view())["players"][1:] == [
        {"alive": True, "score": 7, "stance": "alliance"},
        {"alive": True},
    ]


def test_a_fleet_that_leaves_sight_keeps_a_marker_for_ten_turns():
    fleets = {"g": flying(1, 1.5, "bc", cruiser=1)}
    game = Game(row("a           b   c"), {"a": colony()}, fleets)
    assert game.play().view().last_seen == {}
    marker = game.play().view().last_seen["g"]
    assert (marker.turn, round(marker.fleet.x, 9), marker.fleet.waypoints) == (2, 1.9, ["b"])
    assert "g" in game.play(turns=9).view().last_seen
    assert game.play().view().last_seen == {}


def test_a_fleet_that_merges_in_sight_leaves_no_marker():
    fleets = {"g": fleet(1, "b", cruiser=1), "h": flying(1, 0.8, "b", cruiser=1)}
    assert Game(row("a   b"), {"a": colony()}, fleets).play().view().last_seen == {}


def test_a_colony_out_of_sight_is_remembered_as_it_was():
    game = Game(row("a       b"), {"a": colony(1)}, {"f": fleet(0, "a", cruiser=1)})
    view = game.play(move("f", "b"), turns=3).view()
    assert ("a" in view.colonies, view.claims) == (False, {"a": Claim(3, 1)})


def test_a_battle_is_told_whole_at_the_star_and_only_in_space_from_afar():
    fleets = {"f": fleet(0, "a", battleship=4), "g": fleet(1, "a", cruiser=1)}
    players = related(4, war=["01"], p0={"bombard": ["a"]})
    game = Game(row("ab"), {"a": colony(1, 9), "b": colony(2)}, fleets, players).play()
    [battle] = game.events(Battle)
    assert battle.bombardments
    told = [game.reported(viewer, Battle) for viewer in (0, 1, 2, 3, None)]
    attacker, defender = battle.space
    unnamed = [replace(side, enemies=[]) for side in battle.space]
    assert told == [
        [replace(battle, space=[attacker, unnamed[1]])],
        [replace(battle, space=[unnamed[0], defender])],
        [Battle("a", unnamed, [], [])],
        [],
        [],
    ]
    assert (attacker.enemies, defender.enemies) == ([1], [0])
    assert game.view(2).reports == game.last.reports[2].events


def test_a_scout_that_dies_still_scouts_and_reports():
    fleets = {"f": flying(0, 0.8, "b", cruiser=1), "g": fleet(1, "b", battleship=1)}
    game = Game(row("a   b"), fleets=fleets, players=enemies()).play()
    assert (game.fleets(), game.view().stars["b"].size) == ([], 10)
    assert game.reported(0, Battle)


def test_building_is_private_and_a_landing_shows_only_where_the_colony_would():
    colonies = {"a": colony(stockpile=40, queue=["cruiser"]), "c": colony(1), "d": colony(2)}
    players = [{"colonize": ["b"]}, {"scouted": ["b"]}, {}]
    game = Game(row("abcd"), colonies, {"f": fleet(0, "b", colony_ship=1)}, players).play()
    assert [len(game.reported(seat, Built)) for seat in range(3)] == [1, 0, 0]
    assert [len(game.reported(seat, Colonized)) for seat in range(3)] == [1, 1, 0]
    assert game.last.record.events == game.last.events
    assert game.last.reports[None].events == game.events(News)


def test_a_spectator_sees_only_the_sky_and_the_view_with_no_fog_everything():
    game = generated()
    public, whole = game.view(None), RULESET.unfog(game.state)
    assert public.colonies == public.fleets == {}
    assert {star.size for star in public.stars.values()} == {None}
    assert (len(whole.colonies), len(whole.fleets)) == (2, 3)
    assert all(player.tech for player in whole.players)


def test_new_fleet_ids_are_not_a_count():
    yard = {"a": colony(stockpile=40, queue=["cruiser"])}
    assert len({id_ for n in range(5) for id_ in Game(None, yard, seed=n).play().state.fleets}) == 5


def test_each_of_hundreds_of_fleets_sees_its_own_circle():
    fleets = {}
    for index in range(200):
        fleets[f"own{index}"] = flying(0, 4 * index, "a", cruiser=1)
        fleets[f"near{index}"] = flying(1, 4 * index + 1, "a", cruiser=1)
        fleets[f"far{index}"] = flying(1, 4 * index + 2, "a", cruiser=1)
    assert set(Game(fleets=fleets).view().fleets) == {id_ for id_ in fleets if "far" not in id_}
