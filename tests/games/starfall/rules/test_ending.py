import pytest

from game.engine.facts import Fact
from game.games.starfall.rules.diplomacy import make_contact
from game.games.starfall.ruleset import RULESET
from tests.games.starfall.rules.sandbox import Game, colony, fleet, flying, generated, related, row

RAIDERS = {"n": fleet("neutral", "a", battleship=2)}


def ranks(game):
    return RULESET.outcome(game.state).ranks


def test_an_eliminated_seat_s_fleets_turn_neutral_and_stop_at_their_next_star():
    fleets = RAIDERS | {"g": flying(1, 0.5, "bc", battleship=1, transport=9, colony_ship=1)}
    marks = {"invade": ["b"], "colonize": ["b"], "tech": {"physics": 5}}
    game = Game(row("a   b   c"), {"a": colony(1), "b": colony(0, 10)}, fleets, [{}, marks, {}])
    assert RULESET.waiting_on(game.play().state) == RULESET.waiting_on(game.play().state) == [0, 2]
    stray = game.state.fleets["g"]
    assert (stray.owner, stray.star, stray.waypoints) == ("neutral", "b", [])
    assert (game["b"].owner, game["b"].population) == (0, 9)
    assert RULESET.standing(game.state).out == [1]


def test_a_colony_founded_in_the_same_turn_saves_its_owner():
    fleets = RAIDERS | {"f": fleet(0, "b", colony_ship=1)}
    assert Game(row("a   b"), {"a": colony()}, fleets).play({"colonize": ["b"]}).me.alive


def test_the_last_survivor_wins_over_any_score():
    game = Game(None, {"a": colony(1)}, RAIDERS, [{}, {"score": 900}]).play()
    assert (game.state.ending, ranks(game)) == ("conquest", [1, 2])


def test_the_game_ends_when_nobody_survives():
    fleets = RAIDERS | {"m": fleet("neutral", "b", battleship=2)}
    game = Game(row("a   b"), {"a": colony(0), "b": colony(1)}, fleets, [{}, {"score": 9}]).play()
    assert (game.state.ending, ranks(game)) == ("extinction", [2, 1])
    assert RULESET.sequel(game.state, [{}, {}]) is None


def test_one_seat_allied_with_every_survivor_ends_the_game_and_allies_rank_by_score():
    extras = {"p2": {"score": 5}, "p3": {"alive": False, "score": 99}}
    game = Game(players=related(4, alliance=["01", "02"], **extras)).play()
    assert (game.state.ending, ranks(game)) == ("alliance", [2, 2, 1, 4])
    assert Game(players=related(3, alliance=["01"])).play().state.ending is None


def test_the_game_ends_once_the_limit_is_played_and_not_without_one():
    game = Game(turn=199)
    assert [game.play().state.ending for _ in range(2)] == [None, "turn_limit"]
    assert Game(turn=200, settings={"turn_limit": None}).play().state.ending is None


@pytest.mark.parametrize(("turn", "unpaid"), [(39, True), (40, False)])
def test_a_limit_or_an_alliance_before_turn_40_pays_nothing(turn, unpaid):
    limited, allied = generated(turn_limit=turn), generated()
    limited.state.turn = allied.state.turn = turn
    assert RULESET.standing(allied.state).early == unpaid
    make_contact(allied.state.players, 0, 1)
    allied.play({"stances": {"1": "alliance"}}, {"stances": {"0": "alliance"}})
    for kind, game in (("early_turn_limit", limited.play()), ("early_alliance", allied)):
        assert RULESET.standing(game.state).unpaid == (Fact(kind, {"turn": 40}) if unpaid else None)


def test_an_early_conquest_pays_but_a_written_position_never_does():
    game = generated()
    game.state.colonies = {at: each for at, each in game.state.colonies.items() if each.owner == 0}
    assert (game.play().state.ending, RULESET.standing(game.state).unpaid) == ("conquest", None)
    assert RULESET.standing(Game(turn=200).play().state).unpaid == Fact("not_generated")
