import pytest

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.flanks.rules.events import TurnedBack
from tests.games.flanks.rules.field import Field, deployed


def test_a_march_of_one_turn_arrives_at_once_and_takes_an_empty_region():
    field = Field("B2 300/10/0", "").play("B2 C2 0/10/0")
    assert (field.at("B2", 0), field.at("C2", 0)) == ((300, 0, 0), (0, 10, 0))
    assert field.state.owners["C2"] == 0


def test_a_march_keeps_the_pace_of_its_slowest_type():
    field = Field("B3 10/10/10", "").play("B3 B4 10/10/10").play()
    assert field.at("B3", 0) is field.at("B4", 0) is None
    assert field.play().at("B4", 0) == (10, 10, 10)


def test_marchers_defend_nothing_and_cannot_be_recalled():
    field = Field("B2 900/0/0", "C3 0/1/0").play("B2 C2 900/0/0", "C3 B2 0/1/0")
    assert (field.state.owners["B2"], field.state.battles) == (1, [])
    with pytest.raises(IllegalOrdersError, match="you have 0 infantry in C2"):
        field.orders(0, "C2 B2 900/0/0")


def test_friends_merge_and_a_region_stays_owned_once_they_leave():
    field = Field("B2 5/0/0, B3 7/1/0", "").play("B2 C3 5/0/0, B3 C3 7/1/0")
    assert field.at("C3", 0) == (12, 1, 0)
    assert field.play("C3 B2 12/1/0").state.owners["C3"] == 0


def test_with_no_orders_nobody_marches():
    field = Field()
    assert field.state.troops == field.play().state.troops


@pytest.mark.parametrize(
    "orders",
    [
        "B2 C2 500/12/14",
        "B2 C2 100/0/0",
        "B2 C2 100/0/0, B2 C3 400/0/0",
        "B2 C2 100/0/0, B2 C3 0/6/0, B2 B1 0/0/7",
        "B2 C3 500/12/0, B2 C3 0/0/14",
    ],
)
def test_a_type_splits_once_at_most_counting_those_who_stay(orders):
    assert len(Field().orders(0, orders).marches) == orders.count(",") + 1


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        ("B2 C2 100/0/0, B2 C3 100/0/0", "infantry in B2 can split in two parts at most"),
        ("B2 C2 0/4/0, B2 C3 0/4/0, B2 B1 0/4/0", "helicopters in B2 can split in two"),
        ("B2 C2 0/0/15", "you have 14 armor in B2, but ordered out 15"),
        ("B2 C2 300/0/0, B2 C3 300/0/0", "ordered out 600"),
        ("B2 D2 1/0/0", "D2 is not a neighbour of B2"),
        ("B2 B2 1/0/0", "B2 is not a neighbour of B2"),
        ("B2 Z9 1/0/0", "there is no region 'Z9'"),
        ("B2 C2 -", "at least one unit"),
        ("D2 C2 1/0/0", "you have 0 infantry in D2"),
        (deployed("B2", "500/12/14 - -"), "there is no battle yet"),
    ],
)
def test_an_illegal_march_is_refused_with_its_cause(orders, cause):
    with pytest.raises(IllegalOrdersError, match=cause):
        Field().orders(0, orders)


@pytest.mark.parametrize("troops", [[-1, 0, 0], [1.5, 0, 0], [1, 0], [10**30, 0, 0], "all", None])
def test_troops_must_be_three_whole_counts(troops):
    with pytest.raises(MalformedOrdersError, match=r"marches\[0\].troops"):
        Field().orders(0, {"marches": [{"from": "B2", "to": "C2", "troops": troops}]})


def test_a_region_may_be_typed_in_any_case():
    [march] = (
        Field().orders(0, {"marches": [{"from": " b2", "to": "c2 ", "troops": [1, 0, 0]}]}).marches
    )
    assert (march.origin, march.goal) == ("B2", "C2")


def test_infantry_that_meets_heavier_armor_turns_back_and_defends_its_origin():
    field = Field("B2 300/0/0", "C2 0/0/14").play("B2 C2 300/0/0", "C2 B2 0/0/14")
    assert (field.at("B2", 0), field.at("B2", 1)) == ((300, 0, 0), (0, 0, 14))
    assert (field.state.turn, field.state.battles, field.state.owners["B2"]) == (1, ["B2"], 0)


def test_on_a_tie_both_turn_back():
    field = Field("B2 25/0/0", "C2 0/0/1").play("B2 C2 25/0/0", "C2 B2 0/0/1")
    assert (field.at("B2", 0), field.at("C2", 1)) == ((25, 0, 0), (0, 0, 1))
    assert field.state.marches == []


def test_old_and_new_marches_on_a_border_add_up():
    field = Field("B3 200/0/8", "B4 300/0/0").play("B3 B4 0/0/8")
    field.play("B3 B4 200/0/0", "B4 B3 300/0/0")
    assert [event.march.seat for event in field.events(TurnedBack)] == [1]
    assert len(field.state.marches) == 2


def test_an_old_march_is_turned_back_by_a_heavier_new_one():
    field = Field("B3 0/0/8", "B4 300/0/0").play("B3 B4 0/0/8").play("", "B4 B3 300/0/0")
    assert (field.at("B3", 0), field.state.battles) == ((0, 0, 8), ["B3"])


def test_marches_over_different_borders_meet_only_where_they_arrive():
    field = Field("B2 5/0/0", "D2 900/0/0").play("B2 C3 5/0/0", "D2 C3 900/0/0")
    assert field.events(TurnedBack) == []
    assert (field.state.phase, field.state.owners["C3"]) == ("deploy", None)
