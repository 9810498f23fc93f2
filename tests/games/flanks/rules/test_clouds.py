import pytest

from game.engine.codec import plain
from game.engine.errors import IllegalOrdersError
from game.engine.randomness import start_rng
from game.games.flanks.rules.events import Battle, Marched, TurnedBack
from game.games.flanks.ruleset import RULESET
from tests.games.flanks.rules.field import Field, deployed


def known_to(field, viewer):
    return plain([field.view(viewer), [step.reports[viewer] for step in field.steps]])


def test_four_clouds_move_on_turns_one_three_and_five():
    field = Field()
    field.state = RULESET.start(field.state.settings, 2, start_rng(1))
    skies = [field.state.clouds, *(field.play().state.clouds for _ in range(5))]
    assert {len(set(clouds)) for clouds in skies} == {4}
    assert [skies[turn] != skies[turn - 1] for turn in range(1, 6)] == [False, True] * 2 + [False]


def test_a_cloud_hides_enemy_troops_but_not_ones_own_or_the_owner():
    field = Field("B2 5/0/0", "C3 7/0/0, D2 9/0/0", clouds=["B2", "C3"])
    assert [set(side) for side in field.view(0).troops] == [{"A2", "B2"}, {"D2", "E2"}]
    assert [set(side) for side in field.view(None).troops] == [{"A2"}, {"D2", "E2"}]
    assert field.view(0).owners["C3"] == 1
    assert RULESET.unfog(field.state).troops == field.state.troops


@pytest.mark.parametrize(("cloud", "seen"), [("D2", False), ("C2", False), ("C3", True)])
def test_a_cloud_hides_enemy_marches_from_it_or_to_it(cloud, seen):
    field = Field(clouds=[cloud]).play("", "D2 C2 350/0/0")
    for viewer, sees in ((0, seen), (None, seen), (1, True)):
        told = field.steps[0].reports[viewer].events
        assert bool(field.view(viewer).marches) == sees
        assert any(isinstance(event, Marched) for event in told) == sees
    assert isinstance(field.steps[0].record.events[0], Marched)


def test_a_report_goes_by_the_clouds_of_its_own_turn():
    field = Field(turn=2, clouds=["D2"], settings={"clouds": 0}).play("", "D2 C2 350/0/0")
    assert field.view(0).marches
    assert not any(isinstance(event, Marched) for event in field.steps[0].reports[0].events)


@pytest.mark.parametrize("viewer", [0, None])
def test_clouded_troops_and_marches_leave_no_trace_even_at_deployment(viewer):
    def played(hidden, orders):
        field = Field("B2 90/0/0", f"C3 {hidden}", clouds=["C3"])
        return known_to(field.play("B2 C3 90/0/0", orders), viewer)

    assert played("1/0/0", "") == played("800/9/9", "C3 C2 400/0/9")


def test_being_turned_back_under_a_cloud_tells_nothing_of_the_enemy_column():
    def played(body):
        field = Field("C2 5/0/0", f"C1 {body}", clouds=["C1"])
        return field.play("C2 C1 5/0/0", f"C1 C2 {body}")

    assert played("6/0/0").events(TurnedBack)
    assert known_to(played("6/0/0"), 0) == known_to(played("900/0/9"), 0)


def test_a_refusal_is_the_same_whatever_a_cloud_hides():
    def refusal(east):
        with pytest.raises(IllegalOrdersError) as refused:
            Field("", east, clouds=["D2"]).orders(0, "D2 C2 1/0/0")
        return str(refused.value)

    assert refusal("") == refusal("D2 50/0/0")


def test_a_battle_under_a_cloud_is_reported_to_everyone():
    field = Field("C3 90/0/0", "C3 0/3/0", clouds=["C3"]).play("", deployed("C3", "0/3/0 - -"))
    assert all(field.events(Battle)[0] in each.events for each in field.steps[0].reports.values())
