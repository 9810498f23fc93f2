import math

import pytest

from game.engine.codec import plain
from game.engine.errors import IllegalOrdersError, SetupError
from game.games.starfall.ruleset import RULESET
from tests.games.starfall.rules.sandbox import Game, colony, fleet, generated, related, row

TEAMS = {"teams": [[0, 2], [1]]}


def teamed(players=({}, {}, {}), *, limit=None, **keys):
    return Game(players=players, settings=TEAMS | {"turn_limit": limit}, **keys)


@pytest.mark.parametrize("seed", range(4))
def test_partners_start_allied_in_neighbouring_wedges(seed):
    teams = [[0, 3], [1, 5], [2, 4]]
    state = generated(6, seed, galaxy="small", teams=teams).state
    homes = {c.owner: (state.stars[s].x, state.stars[s].y) for s, c in state.colonies.items()}
    nearest = min(math.dist(homes[0], homes[other]) for other in range(1, 6))
    for one, other in teams:
        assert math.dist(homes[one], homes[other]) == pytest.approx(nearest)
        assert state.players[one].relations == {other: "alliance"}


def test_a_game_without_teams_stores_and_shows_no_word_of_them():
    game = generated(teams=None)
    assert "teams" not in str([plain(game.state), plain(game.view())])


@pytest.mark.parametrize(("other", "stance"), [(2, "peace"), (2, "war"), (1, "alliance")])
def test_partners_are_allied_for_good_and_nobody_else_can_be(other, stance):
    game = teamed(related(3, alliance=["02"]))
    with pytest.raises(IllegalOrdersError, match="your team"):
        game.play({"stances": {str(other): stance}})
    assert game.play({"stances": {"1": "war"}}).me.relations == {1: "war", 2: "alliance"}


def test_a_position_cannot_go_against_the_teams_and_survival_has_none():
    with pytest.raises(SetupError, match="rule out alliance with seat 1"):
        teamed(related(3, alliance=["01", "02"]))
    with pytest.raises(SetupError, match="survival"):
        RULESET.parse_settings(TEAMS | {"mode": "survival"}, 3)


def test_a_partner_lends_its_vision_and_a_rival_sees_no_more():
    keys = {"stars": row("ab"), "colonies": {"a": colony(2)}}
    keys["fleets"] = {"spy": fleet(1, "b", cruiser=1)}
    game, alone = teamed(**keys), Game(players=[{}] * 3, settings={"turn_limit": None}, **keys)
    assert ([*game.view(0).fleets], [*alone.view(0).fleets]) == (["spy"], [])
    assert plain(game.view(1)) == plain(alone.view(1)) | TEAMS


def test_a_team_ranks_by_its_total_score_with_that_of_its_fallen():
    players = [{"score": 600}, {"score": 1000}, {"score": 600, "alive": False}]
    assert RULESET.outcome(teamed(players, limit=1).play().state).ranks == [1, 3, 1]


def test_the_last_team_standing_has_conquered_and_may_go_on_in_survival():
    state = teamed([{}, {"score": 1000, "alive": False}, {}]).play().state
    assert (state.ending, RULESET.outcome(state).ranks) == ("conquest", [1, 3, 1])
    assert "teams" not in plain(RULESET.sequel(state, [])[0])
