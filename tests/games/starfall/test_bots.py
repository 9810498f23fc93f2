from collections import Counter
from random import Random

import pytest

from game.engine.codec import pack, plain, unpack
from game.engine.ruleset import BOT_LEVELS
from game.games.starfall.bots.ancient import contest_power
from game.games.starfall.bots.doctrine import DOCTRINES, with_opening
from game.games.starfall.bots.lookahead import best_goal, war_gains
from game.games.starfall.bots.picture import Picture
from game.games.starfall.bots.statecraft import choose_victim
from game.games.starfall.rules.orders import Move, Orders
from game.games.starfall.rules.state import State
from game.games.starfall.ruleset import RULESET
from game.headless.simulation import play_out
from game.quantum import BONUSES, HIGHEST_LEVEL
from tests.games.starfall.rules.sandbox import Game, colony, enemies, fleet, generated, related, row


def orders_of(game, level="hard", seat=0):
    return RULESET.bot(game.view(seat), level, Random(1))


def played(game, levels):
    steps = list(play_out(RULESET, game.state, levels, 1))
    assert not any(step.refused for step in steps)
    return steps[-1].resolution.state, [e for step in steps for e in step.resolution.events]


@pytest.mark.parametrize("levels", [("hard", "normal"), ("normal", "easy")])
def test_the_better_bot_expands_researches_invades_and_wins(levels):
    end, events = played(generated(galaxy="small"), levels)
    deeds = Counter((type(event).__name__, getattr(event, "seat", None)) for event in events)
    assert RULESET.outcome(end).ranks == [1, 2]
    assert deeds["Captured", 0]
    for seat in (0, 1):
        assert deeds["Colonized", seat] >= 3
        assert deeds["Researched", seat] >= 20


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bot_at_war_takes_a_weak_colony(level):
    fleets = {"f": fleet(0, "a", destroyer=5, transport=14)}
    players = enemies(p0={"scouted": ["b"]})
    game = Game(row("a   b"), {"a": colony(), "b": colony(1, 10, troops=10)}, fleets, players)
    for _ in range(3):
        game.play(plain(orders_of(game, level)))
    assert game["b"].owner == 0


def test_a_bot_defends_a_colony_only_if_it_can_win():
    def moves(raiders):
        fleets = {"f": fleet(0, "a", destroyer=10), "g": fleet(1, "b", destroyer=raiders)}
        game = Game(row("a   b"), {"a": colony(), "b": colony()}, fleets, enemies())
        return [move.to for move in orders_of(game).moves]

    assert (moves(6), moves(30)) == (["b"], [])


@pytest.mark.parametrize(("theirs", "stances"), [(5, {}), (50, {1: "peace"})])
def test_a_beaten_bot_asks_for_peace(theirs, stances):
    fleets = {"f": fleet(0, "a", destroyer=10), "g": fleet(1, "b", destroyer=theirs)}
    players = enemies(p0={"scouted": ["b"]})
    game = Game(row("a   b"), {"a": colony(), "b": colony(1)}, fleets, players, turn=120)
    assert orders_of(game).stances == stances


@pytest.mark.parametrize(("level", "stances"), [("easy", {}), ("hard", {1: "war"})])
def test_only_a_vengeful_bot_holds_a_weaker_attacker_to_its_war(level, stances):
    fleets = {"f": fleet(0, "a", destroyer=10), "g": fleet(1, "b", destroyer=2)}
    players = enemies(p0={"scouted": ["b"], "stances": {"1": "peace"}})
    game = Game(row("a   b"), {"a": colony(), "b": colony(1)}, fleets, players)
    assert orders_of(game, level).stances == stances


@pytest.mark.parametrize(("score", "accepts"), [(1400, True), (1050, False), (300, True)])
def test_a_bot_accepts_an_alliance_that_it_surely_wins_by_or_when_it_has_no_hope(score, accepts):
    players = related(2, p0={"score": score}, p1={"score": 1000, "stances": {"0": "alliance"}})
    assert (orders_of(Game(players=players, turn=101)).stances == {1: "alliance"}) == accepts


@pytest.mark.parametrize(("level", "arms"), [("easy", False), ("hard", True)])
def test_hard_drops_everything_when_a_peaceful_neighbours_fleet_draws_near(level, arms):
    home = colony(0, 10, factories=10)
    fleets = {"g": fleet(1, "b", battleship=6), "s": fleet(0, "a", cruiser=2)}
    game = Game(row("a   b   c"), {"a": home, "b": colony(1)}, fleets, related(2), turn=20)
    game.play(plain(orders_of(game, level)))
    assert ((game["a"].policy, game["a"].queue) == ("exploit", ["destroyer"])) == arms


@pytest.mark.parametrize(
    ("own", "waiting", "attacks"),
    [(40, 1, True), (40, 40, False), (70, 100, False), (140, 100, True)],
)
def test_hard_spares_its_fleet_the_guardians_while_a_rival_waits_that_could_rob_it(
    own, waiting, attacks
):
    fleets = {
        "f": fleet(0, "a", destroyer=own),
        "g": fleet(1, "c", destroyer=waiting),
        "guard": fleet("guardians", "b", battleship=8),
    }
    game = Game(row("a   b   c"), {"a": colony(), "c": colony(1)}, fleets, related(2), turn=70)
    assert any(move.to == "b" for move in orders_of(game).moves) == attacks


def guardians_falling_to(owner, destroyers, fleets, colonies, drawing="a   b   c"):
    fleets |= {
        "victor": fleet(owner, "b", destroyer=destroyers),
        "guard": fleet("guardians", "b", battleship=1),
    }
    return Game(row(drawing), colonies, fleets, related(2), turn=30)


def ships_of(game, owner, star=None):
    fleets = (f for f in game.state.fleets.values() if f.owner == owner and star in (None, f.star))
    return sum(sum(each.ships.values()) for each in fleets)


@pytest.mark.parametrize(("own", "robs"), [(60, True), (10, False)])
def test_hard_breaks_the_peace_to_rob_a_rival_that_the_guardians_have_weakened(own, robs):
    colonies = {"a": colony(), "c": colony(1)}
    game = guardians_falling_to(1, 20, {"f": fleet(0, "a", destroyer=own)}, colonies)
    for _ in range(6):
        game.play(plain(orders_of(game)))
    assert (ships_of(game, 1) == 0) == robs


def test_hard_brings_fleets_from_near_and_far_to_the_ancient_star_in_one_turn():
    fleets = {"near": fleet(0, "a", destroyer=15), "far": fleet(0, "d", destroyer=15)}
    colonies = {"a": colony(), "c": colony(1), "d": colony()}
    game = guardians_falling_to(1, 20, fleets, colonies, "a  b      d      c")
    while not ships_of(game, 0, "b") and game.state.turn < 45:
        game.play(plain(orders_of(game)))
    assert ships_of(game, 0, "b") > 15


@pytest.mark.parametrize(("waiting", "builds"), [(1, False), (6, True)])
def test_hard_arms_to_keep_the_ancient_star_that_it_has_won(waiting, builds):
    fleets = {"g": fleet(1, "c", destroyer=waiting), "s": fleet(0, "c", cruiser=1)}
    colonies = {"a": colony(0, 10, factories=10), "b": colony(), "c": colony(1)}
    game = guardians_falling_to(0, 6, fleets, colonies)
    game.play()
    picture = Picture(game.view(0), DOCTRINES["hard"])
    assert (contest_power(picture) > picture.power(picture.ships)) == builds


def test_hard_varies_its_timing_between_galaxies_and_keeps_it_within_one():
    def timing(game):
        doctrine = with_opening(DOCTRINES["hard"], game.view(0))
        return doctrine.guardians_turn, doctrine.war_turn

    game = generated(galaxy="small")
    first = timing(game)
    game.play()
    assert timing(game) == first != timing(generated(galaxy="large"))


@pytest.mark.parametrize(("guarded", "goal"), ["bc", "cb"])
def test_looking_ahead_tells_a_conquest_from_a_lost_fleet(guarded, goal):
    fleets = {"f": fleet(0, "a", destroyer=10, transport=14), "g": fleet(1, guarded, destroyer=60)}
    colonies = {star: colony(int(star != "a"), 10) for star in "abc"}
    game = Game(row("c   a   b"), colonies, fleets, enemies(p0={"scouted": ["b", "c"]}))
    plans = {star: Orders(moves=[Move("f", star)], invade=[star]) for star in "bc"}
    for staff_choice_first in (plans, dict(reversed(plans.items()))):
        picture = Picture(game.view(0), DOCTRINES["expert"])
        assert best_goal(picture, staff_choice_first, Random(1)) == goal


def test_bots_end_a_game_that_has_no_turn_limit():
    game = Game(players=related(3), turn=290, settings={"turn_limit": None})
    assert played(game, BOT_LEVELS)[0].ending == "alliance"


def test_two_bots_at_one_star_do_not_block_each_other_for_ever():
    fleets = {str(seat): fleet(seat, "b", colony_ship=1) for seat in (0, 1)}
    colonies = {"a": colony(0), "c": colony(1)}
    game = Game(row("a   b   c"), colonies, fleets, settings={"turn_limit": 12})
    assert "b" in played(game, ["hard", "hard"])[0].colonies


def test_a_bot_outlives_an_idle_empire_in_survival():
    idle = generated(1, mode="survival", galaxy="small")
    end, _ = played(idle, ["normal"])
    while not idle.state.ending:
        idle.play()
    assert end.players[0].waves > idle.me.waves > 0


def test_the_highest_quantum_levels_overflow_nothing():
    quantum = [dict.fromkeys(BONUSES, HIGHEST_LEVEL)] * 2
    end, _ = played(generated(galaxy="small", turn_limit=12, quantum=quantum), ["hard", "easy"])
    assert unpack(pack(end), State) == end


@pytest.mark.parametrize(("bound_for", "follows"), [("b", True), ("d", False)])
def test_hard_sends_a_colony_ship_in_behind_a_rivals_assault_on_the_guardians(bound_for, follows):
    fleets = {
        "f": fleet(0, "a", colony_ship=1),
        "s": fleet(0, "c", cruiser=1),
        "g": fleet(1, "c", destroyer=90),
        "guard": fleet("guardians", "b", battleship=8),
    }
    colonies = {"a": colony(), "c": colony(1), "d": colony(1)}
    game = Game(row("a   b   c   d"), colonies, fleets, related(2), turn=30)
    game.play({}, {"moves": [{"fleet": "g", "to": bound_for}]})
    orders = orders_of(game)
    assert any(move.to == "b" for move in orders.moves) == follows
    assert "b" in orders.colonize


@pytest.mark.parametrize(("theirs", "victim"), [(3, 1), (40, None)])
def test_hard_starts_a_war_only_if_it_can_soon_have_the_edge(theirs, victim):
    fleets = {"f": fleet(0, "a", destroyer=30), "g": fleet(1, "b", destroyer=theirs)}
    players = related(2, p0={"scouted": ["b"]})
    game = Game(row("a   b"), {"a": colony(), "b": colony(1)}, fleets, players, turn=110)
    assert choose_victim(Picture(game.view(0), DOCTRINES["hard"])) == victim


def settler_bound_for_b(**escort):
    fleets = {"s": fleet(0, "b", cruiser=1), "g": fleet(1, "c", colony_ship=1, **escort)}
    colonies = {"a": colony(0, 10, factories=10), "c": colony(1)}
    game = Game(row("a   b   c"), colonies, fleets, related(2), turn=30)
    game.play({}, {"moves": [{"fleet": "g", "to": "b"}], "colonize": ["b"]})
    return game


@pytest.mark.parametrize(
    ("level", "escort", "lands"),
    [("expert", {}, False), ("expert", {"destroyer": 3}, True), ("hard", {}, True)],
)
def test_expert_breaks_the_peace_to_catch_a_colony_ship_that_has_no_escort(level, escort, lands):
    game = settler_bound_for_b(**escort)
    for _ in range(5):
        game.play(plain(orders_of(game, level)))
    assert ("b" in game.state.colonies and game["b"].owner == 1) == lands


@pytest.mark.parametrize(("exposed", "gains"), [(0, True), (2, False)])
def test_looking_ahead_counts_the_colony_ships_that_an_ambush_would_cost(exposed, gains):
    fleets = {"s": fleet(0, "b", cruiser=1), "g": fleet(1, "b", colony_ship=1)}
    if exposed:
        fleets |= {"f": fleet(0, "c", colony_ship=exposed), "h": fleet(1, "c", cruiser=2)}
    game = Game(row("a   b   c   d"), {"a": colony(), "d": colony(1)}, fleets, related(2))
    picture = Picture(game.view(0), DOCTRINES["expert"])
    assert war_gains(picture, Orders(stances={1: "war"}), 1) == gains


@pytest.mark.parametrize(("ship", "settles"), [("cruiser", True), ("destroyer", False)])
def test_hard_sends_no_colony_ship_to_a_star_where_a_rivals_warship_lurks(ship, settles):
    fleets = {"f": fleet(0, "a", colony_ship=1), "g": fleet(1, "b", **{ship: 1})}
    players = related(2, p0={"scouted": ["b"]})
    game = Game(row("a   b   c"), {"a": colony(), "c": colony(1)}, fleets, players)
    assert ("b" in orders_of(game).colonize) == settles


def test_hard_hunts_a_lone_enemy_ship_with_a_part_of_its_fleet():
    fleets = {"f": fleet(0, "a", destroyer=10), "g": fleet(1, "b", destroyer=1)}
    game = Game(row("a   b       c"), {"a": colony(), "c": colony(1)}, fleets, enemies())
    assert Move("f", "b", ships={"destroyer": 2}) in orders_of(game).moves
