from collections import Counter

import pytest

from game.games.starfall.rules.chart import distance
from game.games.starfall.rules.figures import level_cost
from game.games.starfall.rules.probes import wave_ships, wave_size
from game.games.starfall.ruleset import RULESET
from tests.games.starfall.rules.sandbox import Game, colony, fleet, flying, generated, related, row

SURVIVAL = {"mode": "survival"}
approx = pytest.approx


def swarm(drawing, colonies, **fleets):
    """Before the first wave, so that only the given probes are about. The centre is at the left."""
    return Game(row(drawing), {at: colony(0, 10) for at in colonies}, fleets, settings=SURVIVAL)


def test_a_direct_start_shares_out_a_developed_galaxy_among_allies():
    state = generated(3, mode="survival", quantum=[{"starlifting": 1}]).state
    assert (state.turn, state.settings.turn_limit) == (100, None)
    assert [each.owner for each in state.fleets.values()] == ["guardians"]
    assert Counter(each.owner for each in state.colonies.values()) == {0: 12, 1: 12, 2: 12}
    for at, each in state.colonies.items():
        size, pleasant = state.stars[at].size, state.stars[at].trait == "pleasant"
        limits = (size * (1.5 if pleasant else 1), size * (1 if each.owner else 1.1), size)
        assert (each.population, each.factories, each.troops) == approx(limits)
    for player in state.players:
        assert list(player.relations.values()) == ["alliance"] * 2
        assert player.scouted == sorted(state.stars)


@pytest.mark.parametrize("seats", [1, 4])
def test_a_direct_start_has_the_lowest_level_whose_next_outruns_the_best_research(seats):
    game = generated(seats, mode="survival")
    [level] = {level for player in game.state.players for level in player.tech.values()}
    best = max(player.score for player in game.play().state.players)
    assert best < level_cost(level + 1)
    assert best / 1.2 >= level_cost(level)


def test_waves_grow_and_repeat_their_build_order():
    assert [wave_size(turn) for turn in (99, 100, 101, 102, 103, 108)] == [0, 1, 2, 5, 8, 27]
    assert wave_ships(103) == {"destroyer": 4, "cruiser": 3, "battleship": 1}


@pytest.mark.parametrize("seed", range(5))
def test_a_wave_appears_two_units_out_and_heads_for_the_nearest_colony(seed):
    game = generated(2, seed, mode="survival").play()
    [wave], stars = game.fleets("probes"), game.state.stars
    assert min(distance(wave, star) for star in stars.values()) == approx(2)
    assert wave.waypoints == [min(game.state.colonies, key=lambda at: distance(wave, stars[at]))]


def test_a_normal_game_has_no_waves():
    assert Game(turn=150).play().fleets("probes") == []


def test_a_lowest_branch_of_probe_tech_rises_every_second_turn():
    game = Game(turn=100, settings=SURVIVAL, probe_tech={"physics": 5, "chemistry": 5})
    totals = [sum(game.play().state.probe_tech.values()) for _ in range(4)]
    assert totals == [10, 11, 11, 12]
    assert sorted(game.state.probe_tech.values()) == [1, 1, 5, 5]


def test_probes_stay_until_a_colony_is_destroyed_and_then_head_for_the_centre():
    game = swarm("c      b      a", "a", p=fleet("probes", "a", battleship=6))
    game.state.colonies["far1"].owner = 0
    assert (game.play()["a"].population, game.fleets("probes")[0].star) == (4, "a")
    assert game.play(turns=2).fleets("probes")[0].waypoints == ["b", "c"]


def test_probes_stop_at_a_colony_along_their_way():
    game = swarm("c      b      a", "b", p=flying("probes", 1.9, "bc", battleship=1)).play(turns=2)
    assert (game.fleets("probes")[0].star, game["b"].population) == ("b", approx(8.1))


def test_the_cleared_centre_sends_a_fifth_each_turn_to_the_nearest_unattacked_colony():
    game = swarm(
        "c    a b d",
        "abd",
        p=fleet("probes", "c", destroyer=11, battleship=1),
        q=fleet("probes", "a", cruiser=1),
    ).play(turns=2)
    sorties = [(each.waypoints[-1], each.ships) for each in game.fleets("probes") if each.waypoints]
    assert sorties == [("b", {"battleship": 1, "destroyer": 3}), ("d", {"destroyer": 2})]


def test_nobody_leaves_a_centre_that_is_still_held():
    guard = fleet("guardians", "c", battleship=8)
    game = swarm("c    a", "a", p=fleet("probes", "c", battleship=50), g=guard).play()
    assert [each.star for each in game.fleets("probes")] == ["c"]


def test_survival_ends_only_with_the_last_seat_and_later_elimination_ranks_higher():
    fleets = {at: fleet("probes", at, battleship=2) for at in "ab"}
    colonies = {"a": colony(0, 1), "b": colony(1, 3)}
    players = related(2, alliance=["01"], p0={"score": 500})
    game = Game(row("a   b"), colonies, fleets, players, settings=SURVIVAL, turn=100)
    assert game.play().state.ending is None
    assert RULESET.outcome(game.play().state).ranks == [2, 1]
    assert [player.waves for player in game.state.players] == [0, 1]
    assert RULESET.standing(game.state).progress == [0, 0]
    assert RULESET.sequel(game.state, [{}, {}]) is None


@pytest.mark.parametrize(("last_turn", "waves", "probe_levels"), [(97, 1, 0), (120, 3, 10)])
def test_a_sequel_counts_only_its_own_waves_and_probes_have_kept_pace(
    last_turn, waves, probe_levels
):
    game = generated(turn_limit=last_turn)
    game.state.turn = last_turn
    assert RULESET.sequel(game.state, [{}, {}]) is None
    finished = game.play().state
    settings, game.state = RULESET.sequel(finished, [{"stargate": 2}, {}])
    assert RULESET.terms(settings).endless
    assert (game.state.colonies, finished.ending) == (finished.colonies, "turn_limit")
    assert sum(game.state.probe_tech.values()) == probe_levels
    assert game.view().players[0].quantum == {"stargate": 2}
    assert RULESET.standing(game.play(turns=3).state).progress == [waves, waves]
