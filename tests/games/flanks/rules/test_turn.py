"""Deploying, retreats, points and victory."""

import pytest
from msgspec.structs import replace

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.flanks.rules.events import Battle, Destroyed
from game.games.flanks.ruleset import RULESET
from tests.games.flanks.rules.field import Draws, Field, deployed, line


def test_the_worked_battle_moves_the_troops_and_the_region():
    field = Field("C2 300/10/20", "C2 400/0/8", owners={"C2": 1})
    west, east = deployed("C2", "0/0/20 0/10/0 300/0/0"), deployed("C2", "400/0/0 0/0/8 -")
    field.play(west, east, Draws(40, 25))
    assert (field.at("C2", 0), field.at("D2", 1)) == ((300, 8, 18), (119, 0, 2))
    assert (field.state.owners["C2"], field.state.losses) == (0, [(0, 2, 2), (281, 0, 6)])


def test_one_deploy_step_for_both_covers_every_battle_and_ends_the_turn():
    field = Field("B2 90/0/0, B4 0/5/0", "D2 9/0/0, D4 0/1/0")
    field.play("B2 C3 90/0/0, B4 C5 0/5/0", "D2 C3 9/0/0, D4 C5 0/1/0")
    assert (field.state.turn, field.state.points) == (1, [0, 0])
    assert list(RULESET.waiting_on(field.state)) == [0, 1]
    fought = field.play().events(Battle)
    assert [(each.region, each.defender) for each in fought] == [("C3", None), ("C5", None)]
    assert (field.state.turn, field.state.phase, field.state.points) == (2, "march", [13, 7])


def test_a_missed_deployment_is_thirds_with_the_remainder_in_the_centre():
    field = Field("C2 302/10/1, C3 3/0/0", "C2 1/0/0, C3 1/0/0")
    default = RULESET.default_orders(field.view(0)).battles["C2"]
    assert (default.flanks, default.retreat_at) == (line("100/3/0 102/4/1 100/3/0"), 30)
    assert field.orders(0, deployed("C3", "3/0/0 - -")).battles["C2"] == default


@pytest.mark.parametrize(
    ("orders", "refusal", "cause"),
    [
        (deployed("C2", "9/0/0 - -"), IllegalOrdersError, "have 10 infantry in C2, but deployed 9"),
        (deployed("C2", "10/0/0 0/0/1 -"), IllegalOrdersError, "0 armor in C2, but deployed 1"),
        (deployed("A2", "1/0/0 - -"), IllegalOrdersError, "there is no battle in A2"),
        ("C2 B2 10/0/0", IllegalOrdersError, "nobody can march"),
        (deployed("C2", "10/0/0 -"), MalformedOrdersError, "battles.C2.flanks"),
        (deployed("C2", "10/0/0 - -", 91), MalformedOrdersError, "retreat_at"),
        (deployed("C2", "10/0/0 - -", -1), MalformedOrdersError, "retreat_at"),
        (
            {"battles": {key: {"flanks": line("10/0/0 - -")} for key in ("C2", "c2")}},
            IllegalOrdersError,
            "C2 is deployed twice",
        ),
    ],
)
def test_a_bad_deployment_is_refused_with_its_cause(orders, refusal, cause):
    with pytest.raises(refusal, match=cause):
        Field("C2 10/0/0", "C2 5/0/0").orders(0, orders)


@pytest.mark.parametrize(("lost", "refuge"), [((), "B2"), (("B2",), "B3"), (("B2", "B3"), "C4")])
def test_the_loser_retreats_to_its_neighbour_nearest_home_and_then_by_name(lost, refuge):
    owners = {"C4": 0, "D2": 0} | dict.fromkeys(lost, 1)
    field = Field("C3 100/0/0", "C3 900/0/0", owners=owners).play()
    assert set(field.state.troops[0]) == {"A2", refuge}


def test_retreats_wait_for_every_battle_and_a_loser_with_no_refuge_is_destroyed():
    field = Field("C1 100/0/0, B1 100/0/0", "C1 900/0/0, B1 900/0/0").play()
    [destroyed] = field.events(Destroyed)
    assert (destroyed.region, any(destroyed.troops)) == ("C1", True)
    assert set(field.state.troops[0]) == {"A1", "A2"}
    assert field.state.losses[0][0] + field.at("A1", 0)[0] == 200


def test_a_region_won_in_the_same_turn_is_a_refuge():
    field = Field("C1 100/0/0, C2 900/0/0", "C1 900/0/0, C2 1/0/0", owners={"B1": 1}).play()
    assert field.at("C2", 0)[0] > 900


def test_a_region_scores_one_and_a_town_three_every_turn():
    field = Field("", "", owners={"C1": 0, "C2": 1})
    assert field.play().play().state.points == [20, 16]


def test_taking_the_enemy_headquarters_wins_whatever_the_points():
    field = Field("D2 0/1/0", "E1 5/0/0", guards=False, points=[0, 99]).play("D2 E2 0/1/0")
    assert (field.outcome.ranks, field.outcome.scores) == ([1, 2], [9, 104])
    assert field.view(1).verdict.by == "headquarters"


def test_leaving_the_enemy_no_troops_wins():
    field = Field("C3 1/0/0", "C3 0/0/9", guards=False, points=[99, 0]).play()
    assert (field.outcome.ranks, field.view(0).verdict.by) == ([2, 1], "annihilation")


def test_troops_on_the_march_still_count_as_troops():
    assert Field("B3 0/0/1", "E2 1/0/0", guards=False).play("B3 B4 0/0/1").outcome is None


@pytest.mark.parametrize(
    ("points", "ranks"), [([5, 0], [1, 2]), ([0, 5], [2, 1]), ([0, 0], [1, 1])]
)
def test_if_both_take_a_headquarters_points_decide(points, ranks):
    field = Field("D2 0/1/0", "B2 0/1/0", guards=False, points=points)
    assert field.play("D2 E2 0/1/0", "B2 A2 0/1/0").outcome.ranks == ranks


@pytest.mark.parametrize(("points", "ranks"), [([0, 1], [2, 1]), ([4, 4], [1, 1])])
def test_after_turn_twenty_more_points_wins_and_equal_points_tie(points, ranks):
    field = Field(turn=19, points=points).play()
    assert field.outcome is None
    assert field.play().outcome.ranks == ranks


def test_a_match_is_early_until_a_quarter_of_its_turns_are_played():
    assert [RULESET.standing(Field(turn=turn).state).early for turn in (5, 6)] == [True, False]


def test_a_match_fights_with_the_figures_that_it_started_with():
    field = Field("C3 90/0/0", "C3 0/0/9")
    field.state.figures = replace(field.state.figures, damage=(500, 1, 1))
    assert field.play().state.owners["C3"] == 0
