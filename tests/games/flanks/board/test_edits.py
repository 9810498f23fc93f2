from random import Random

import pytest

from game.engine.errors import OrdersError
from tests.games.flanks.board.driver import Driver
from tests.games.flanks.rules.field import Field, line

TO_C2, TO_C3 = "from=B2&to=C2", "from=B2&to=C3"


def deploying():
    return Driver(Field("C2 900/10/20", "C2 400/0/8"))


def test_one_click_sends_everyone_and_a_repeat_changes_nothing():
    assert (
        Driver(Field()).edit(f"do=send&{TO_C2}").edit(f"do=send&{TO_C2}").marches
        == "B2 C2 500/12/14"
    )


def test_a_second_way_takes_those_who_stayed():
    driver = Driver(Field()).edit(f"do=march&{TO_C2}&helicopters=2").edit(f"do=send&{TO_C3}")
    assert driver.marches == "B2 C2 0/2/0, B2 C3 500/10/14"


def test_with_nobody_left_a_second_way_takes_half():
    driver = Driver(Field()).edit(f"do=send&{TO_C2}").edit(f"do=send&{TO_C3}")
    assert driver.marches == "B2 C2 250/6/7, B2 C3 250/6/7"


def test_the_other_march_takes_the_rest_so_that_no_third_part_is_left():
    driver = Driver(Field()).edit(f"do=march&{TO_C2}&infantry=100")
    assert driver.edit(f"do=march&{TO_C3}&infantry=150").marches == "B2 C2 350/0/0, B2 C3 150/0/0"
    with pytest.raises(OrdersError, match="cannot split a third way"):
        driver.edit("do=march&from=B2&to=B1&infantry=5")
    assert driver.edit(f"do=march&{TO_C3}&infantry=0").marches == "B2 C2 350/0/0"


def test_the_fastest_can_go_first_and_rejoin():
    driver = Driver(Field()).edit(f"do=send&{TO_C3}").edit(f"do=march&{TO_C3}&pace=apart")
    assert driver.edit(f"do=march&{TO_C3}&armor=4").marches == "B2 C3 500/12/0, B2 C3 0/0/4"
    assert driver.edit(f"do=march&{TO_C3}&pace=together").marches == "B2 C3 500/12/4"


@pytest.mark.parametrize(
    ("typed", "count"), [("+40+", 40), ("40.0", 40), ("٤٠", 40), ("1e99", 500), ("", 0)]
)
def test_a_count_is_read_as_typed_and_too_many_means_all(typed, count):
    driver = Driver(Field()).edit(f"do=march&{TO_C2}&armor=1&infantry={typed}")
    assert driver.marches == f"B2 C2 {count}/0/1"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("do=charge", "not one of the choices"),
        ("do=send&from=B2&to=E2", "E2 is not a neighbour of B2"),
        ("do=send&from=D2&to=C2", "You have no troops in D2"),
        ("do=send&from=%00&to=C2", "there is no region"),
        ("do=split&battle=B2&how=left", "There is no battle in B2"),
        *(
            (f"do=march&{TO_C2}&armor={typed}", "armor: .* number")
            for typed in ("-1", "1.5", "NaN", "sNaN", "many", "%00", "1e" + "9" * 30)
        ),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(fields, cause):
    with pytest.raises(OrdersError, match=cause):
        Driver(Field()).edit(fields)


def test_typing_a_row_from_left_to_right_gives_what_is_typed():
    driver = deploying()
    for flank, count in (("left", 700), ("centre", 50)):
        driver.edit(f"do=place&battle=C2&arm=infantry&flank={flank}&count={count}")
    assert [troops[0] for troops in driver.draft.battles["C2"].flanks] == [700, 50, 150]


@pytest.mark.parametrize(
    ("how", "flanks"),
    [
        ("thirds", "300/3/6 300/4/8 300/3/6"),
        ("ground", "300/0/20 0/10/0 600/0/0"),
        ("right", "1/0/0 1/0/0 898/10/20"),
    ],
)
def test_a_quick_split_keeps_the_retreat_threshold(how, flanks):
    driver = deploying().edit("do=retreat&battle=C2&retreat_at=55")
    plan = driver.edit(f"do=split&battle=C2&how={how}").draft.battles["C2"]
    assert (plan.flanks, plan.retreat_at) == (line(flanks), 55)


def test_no_count_in_any_cell_leaves_the_table_incomplete():
    rng, driver = Random(1), deploying()
    for _ in range(200):
        arm, flank, count = rng.randrange(3), rng.randrange(3), rng.choice((0, 1, 7, 333, 5000))
        names = ("infantry", "helicopters", "armor")[arm], ("left", "centre", "right")[flank]
        driver.edit(f"do=place&battle=C2&arm={names[0]}&flank={names[1]}&count={count}")
        assert driver.draft.battles["C2"].flanks[flank][arm] == min(count, (900, 10, 20)[arm])


def test_every_button_that_the_board_offers_is_accepted():
    rng, driver = Random(2), Driver(Field())
    for _ in range(60):
        query = "region=B2&to=" + rng.choice(("", "", "C2", "C3", "B1"))
        offered, draft = driver.offered_edits(query), driver.draft
        for fields in offered:
            driver.edit(fields).draft = draft
        driver.edit(rng.choice(offered))
    assert driver.marches
