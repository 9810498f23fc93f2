import pytest

from game.games.starfall.rules.events import Battle, Captured
from tests.games.starfall.rules.sandbox import Game, colony, enemies, fleet, flying, related, row

approx = pytest.approx


def clash(ours, theirs, p0=None, p1=None, **keys):
    fleets = {"f": fleet(0, "a", **ours), "g": fleet(1, "a", **theirs)}
    return Game(fleets=fleets, players=enemies(p0=p0 or {}, p1=p1 or {}), **keys).play()


def siege(ships, defenders=None, *, order, p0=None, p1=None, settings=None, **figures):
    fleets = {"f": fleet(0, "a", **ships)} | (
        {"g": fleet(1, "a", **defenders)} if defenders else {}
    )
    colonies = {"a": colony(1, **{"population": 10} | figures), "b": colony(1)}
    players = enemies(p0=p0 or {}, p1=p1 or {})
    game = Game(row("a   b"), colonies, fleets, players, settings=settings or {})
    return game.play({key: ["a"] for key in order.split()})


@pytest.mark.parametrize(
    ("attacker", "damage"),
    [
        ("battleship", [0.5, 1, 2, 2, 2]),
        ("destroyer", [0.5, 0.5, 0.5, 1, 1]),
        ("cruiser", [0.25, 0.5, 0.5, 1, 1]),
        ("transport", [0] * 5),
        ("colony_ship", [0] * 5),
    ],
)
def test_damage_of_one_attack_point(attacker, damage):
    targets = ["battleship", "destroyer", "cruiser", "transport", "colony_ship"]
    dealt = [9 - clash({attacker: 1}, {each: 9}).ships(1)[each] for each in targets]
    assert dealt == approx(damage)


@pytest.mark.parametrize(
    ("ours", "left"),
    [
        ({"battleship": 1}, {"destroyer": 0.5, "battleship": 1}),
        ({"cruiser": 3}, {"cruiser": 0.5, "battleship": 1}),
        ({"destroyer": 3}, {"destroyer": 0.5, "cruiser": 1}),
    ],
)
def test_each_type_picks_its_targets_in_order_and_unarmed_ships_last(ours, left):
    theirs = {"battleship": 1, "destroyer": 1, "cruiser": 1, "transport": 1}
    assert clash(ours, theirs).ships(1) == approx(left | {"transport": 1})


def test_dying_ships_fire_and_the_report_lists_losses_by_side():
    game = clash({"cruiser": 1}, {"battleship": 2})
    [battle] = game.events(Battle)
    assert [(side.owner, side.lost) for side in battle.space] == [
        (1, {"battleship": 0.25}),
        (0, {"cruiser": 1}),
    ]
    assert game.fleets() == []


def test_a_side_spends_its_points_on_its_largest_enemy_first():
    fleets = {str(seat): fleet(seat, "a", destroyer=n) for seat, n in enumerate((8, 2, 3))}
    game = Game(fleets=fleets, players=related(3, war=["01", "02"])).play()
    assert [game.ships(seat) for seat in range(3)] == [{"destroyer": 5.5}, {"destroyer": 1}, {}]


def test_damage_stays_after_a_battle_and_mends_in_a_turn_without_one():
    game = clash({"destroyer": 4}, {"destroyer": 1})
    assert game.ships() == {"destroyer": 3.5}
    assert game.play().ships() == {"destroyer": 4}


def test_a_battle_clears_the_route_of_a_fleet_that_arrives_as_the_turn_ends():
    fleets = {seat: flying(int(seat), 0.6, "bc", transport=1) for seat in "01"}
    game = Game(row("a   b   c"), fleets=fleets, players=enemies()).play()
    assert [each.waypoints for each in game.state.fleets.values()] == [[], []]


def test_physics_mathematics_and_their_quantum_levels():
    game = clash(
        {"destroyer": 2},
        {"cruiser": 9},
        {"tech": {"physics": 3}},
        {"tech": {"mathematics": 1}},
        settings={"quantum": [{"probe_weapons": 2}, {"probe_defenses": 4}]},
    )
    assert 9 - game.ships(1)["cruiser"] == approx(1.2**2 * 1.01**2)


@pytest.mark.parametrize(
    ("attacker", "ours", "target", "theirs", "damage"),
    [
        ("destroyer", {}, "battleship", {"particle_screen": 1}, 1 / 3),
        ("destroyer", {}, "cruiser", {"thrust_vectoring": 1}, 1 / 3),
        ("destroyer", {"improved_slugs": 1}, "destroyer", {"particle_screen": 1}, 0.75),
        ("transport", {"mobile_suits": 2}, "battleship", {}, 0.75),
        ("colony_ship", {"mobile_suits": 3}, "transport", {}, 2),
    ],
)
def test_inventions_in_space(attacker, ours, target, theirs, damage):
    game = clash({attacker: 1}, {target: 9}, {"inventions": ours}, {"inventions": theirs})
    assert 9 - game.ships(1)[target] == approx(damage)


def test_guardians_fight_at_level_five_and_never_bombard():
    fleets = {"f": fleet(0, "a", battleship=9), "g": fleet("guardians", "a", battleship=3)}
    game = Game(fleets=fleets).play()
    assert game.ships() == approx({"battleship": 9 - 1.5 * 1.2**5})
    assert game.ships("guardians") == approx({"battleship": 3 - 4.5 / 1.2**5})
    game = Game(colonies={"a": colony(0, 10)}, fleets={"g": fleets["g"]}).play()
    assert game["a"].population == 10


def test_those_who_are_not_players_fight_each_other():
    fleets = {each: fleet(each, "a", cruiser=2) for each in ("neutral", "probes")}
    game = Game(fleets=fleets).play()
    assert game.ships("neutral") == game.ships("probes") == {"cruiser": 1}


def test_bombardment_needs_war_and_a_mark():
    assert siege({"battleship": 2}, order="")["a"].population == 10
    game = Game(colonies={"a": colony(1, 10)}, fleets={"f": fleet(0, "a", battleship=2)})
    assert game.play({"bombard": ["a"]})["a"].population == 10


def test_bombardment_hits_people_factories_and_troops_alike_down_to_zero():
    hit = siege({"battleship": 2, "cruiser": 5}, order="bombard", factories=1, troops=4)["a"]
    assert (hit.population, hit.factories, hit.troops) == approx((7.5, 0, 1.6))


def test_bombardment_uses_unspent_points_and_no_more_than_the_ships_that_survive():
    assert siege({"battleship": 5}, {"transport": 4}, order="bombard")["a"].population == 7
    game = siege({"destroyer": 10, "battleship": 4}, {"destroyer": 2}, order="bombard")
    assert game["a"].population == approx(10 - 2 - 1)
    game = siege({"destroyer": 4, "cruiser": 1}, {"battleship": 1}, order="bombard")
    assert game["a"].population == approx(10 - 0.2)


def test_what_strengthens_and_weakens_a_bombardment():
    inventions = {"kinetic_bombs": 2, "improved_slugs": 1, "mobile_suits": 1}
    game = siege(
        {"destroyer": 10, "transport": 5},
        order="bombard",
        p0={"tech": {"physics": 4}, "inventions": inventions},
        p1={"tech": {"chemistry": 1, "mathematics": 1}},
        settings={"quantum": [{"probe_weapons": 1}, {"planetary_shield": 2, "probe_defenses": 1}]},
    )
    assert 10 - game["a"].population == approx(2 * 1.2**2 * 1.01**3 / 1.21)


def test_a_destroyed_colony_is_not_invaded_and_can_be_settled_at_once():
    ships = {"battleship": 10, "transport": 3, "colony_ship": 1}
    game = siege(ships, order="bombard invade colonize")
    assert game.events(Battle)[0].bombardments[0].destroyed
    assert (game["a"].owner, game["a"].population, game.ships()["transport"]) == (0, 1, 3)


@pytest.mark.parametrize(
    ("transports", "troops", "dropships", "owner", "troops_after", "left"),
    [
        (2, 5, 0, 1, 3, 0),
        (3, 3, 0, 1, 0, 0),
        (3, 2.25, 0, 0, 0.75, 0),
        (5, 2.25, 0, 0, 1.75, 1),
        (2, 0, 0, 0, 1, 1),
        (4, 9, 3, 1, 5, 2),
        (6, 5, 3, 0, 1.5, 2),
    ],
)
def test_invasion(transports, troops, dropships, owner, troops_after, left):
    held = {"inventions": {"dropships": dropships} if dropships else {}}
    game = siege({"transport": transports}, order="invade", troops=troops, p0=held)
    assert (game["a"].owner, game["a"].troops) == (owner, approx(troops_after))
    assert game.ships().get("transport", 0) == left


def test_an_invasion_needs_a_mark_and_sociology_counts_on_both_sides():
    assert siege({"transport": 9}, order="")["a"].owner == 1
    levels = {"p0": {"tech": {"sociology": 1}}, "p1": {"tech": {"sociology": 2}}}
    assert siege({"transport": 6}, order="invade", troops=6, **levels)["a"].troops == approx(1)


def test_conquest_resets_orders_stockpile_and_fund_but_the_loser_keeps_the_turn_s_output():
    orders = {"stockpile": 9, "factory_fund": 9, "queue": ["battleship"], "stimulate": True}
    game = siege({"transport": 2}, order="invade", factories=3, **orders)
    won = game["a"]
    assert (won.population, won.factories, won.stockpile, won.factory_fund) == (10, 3, 0, 0)
    assert (won.policy, won.queue, won.stimulate) == ("normal", [], False)
    assert game.reported(1, Captured) == [Captured("a", 0, 1)]
    assert game.state.players[1].score == 11


def test_the_largest_side_invades_first():
    fleets = {"f": fleet(0, "a", transport=2), "g": fleet(2, "a", transport=3)}
    game = Game(colonies={"a": colony(1)}, fleets=fleets, players=related(3, war=["01", "12"]))
    assert game.play({"invade": ["a"]}, {}, {"invade": ["a"]})["a"].owner == 2


def test_a_colony_that_is_lost_and_retaken_at_once_is_captured_from_the_invader():
    fleets = {"f": fleet(0, "a", transport=4), "g": fleet(1, "a", transport=5)}
    game = Game(colonies={"a": colony(0)}, fleets=fleets, players=enemies())
    assert game.play({"invade": ["a"]}, {"invade": ["a"]}).events(Captured) == [Captured("a", 0, 1)]
