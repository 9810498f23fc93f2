from fractions import Fraction

import pytest

from game.games.flanks.rules.figures import FIGURES
from game.games.flanks.rules.regions import NEIGHBOURS, REGIONS
from game.games.flanks.rules.troops import ARMOR, ARMS, INFANTRY, size_of
from tests.games.flanks.rules.field import Field, garrisons

LENGTHS = {"A": 3, "B": 4, "C": 5, "D": 4, "E": 3}


def twin_of(name):
    return "EDCBA"["ABCDE".index(name[0])] + str(LENGTHS[name[0]] + 1 - int(name[1]))


def test_regions_border_each_other_as_hexes_do():
    borders = {(f"{c}{n}", f"{c}{n + 1}") for c in LENGTHS for n in range(1, LENGTHS[c])}
    for short, long in ("AB", "BC", "DC", "ED"):
        for n in range(1, LENGTHS[short] + 1):
            borders |= {(f"{short}{n}", f"{long}{n}"), (f"{short}{n}", f"{long}{n + 1}")}
    assert len(REGIONS) == 19
    assert {(a, b) for a in REGIONS for b in NEIGHBOURS[a]} == borders | {b[::-1] for b in borders}


def test_twins_are_alike_and_every_mix_weighs_one():
    for name, region in REGIONS.items():
        twin = REGIONS[twin_of(name)]
        assert (region.terrains, region.weights) == (twin.terrains, twin.weights)
        assert (len(region.weights), sum(region.weights)) == (3, 10)


def test_each_side_starts_with_two_columns_and_the_same_army():
    state = Field().state
    west = garrisons("A2 1200/12/20, B1 650/6/0, B2 500/12/14, B3 350/8/18, B4 300/10/8")
    assert state.troops == [west, {twin_of(name): body for name, body in west.items()}]
    owner_by_column = {"A": 0, "B": 0, "C": None, "D": 1, "E": 1}
    assert state.owners == {name: owner_by_column[name[0]] for name in REGIONS}


@pytest.mark.parametrize(
    ("counts", "name", "mark"),
    [
        ((1, 2), "fire and maneuver team", "ø"),
        ((3, 5), "fireteam", "Ø"),
        ((6, 10), "patrol", "•"),
        ((11, 13), "section", "••"),
        ((14, 40), "platoon", "•••"),
        ((41, 250), "company", "I"),
        ((251, 1000), "battalion", "II"),
        ((1001, 2000), "regiment", "III"),
        ((2001, 9000), "brigade", "X"),
    ],
)
def test_a_count_takes_the_smallest_size_that_holds_it(counts, name, mark):
    assert {size_of(count)[:2] for count in counts} == {(name, mark)}


def test_into_b4_infantry_needs_two_turns_helicopters_one_and_armor_three():
    assert [FIGURES.pace(arm, "B4") for arm in ARMS] == [2, 1, 3]
    assert FIGURES.march_turns((1, 1, 1), "B4") == 3
    assert FIGURES.march_turns((1, 1, 0), "B4") == 2


def test_march_time_rounds_half_up():
    # Helicopters need 1.5 turns into B1, and 1.4 into C1.
    assert [FIGURES.march_turns((0, 1, 0), goal) for goal in ("B1", "C1")] == [2, 1]


def test_armor_on_the_river_flank_of_c2_loses_less_when_it_defends():
    assert FIGURES.modifier("C2", 1, ARMOR, defending=False) == Fraction(-15, 100)
    assert FIGURES.modifier("C2", 1, ARMOR, defending=True) == Fraction(-35, 1000)


def test_a_defender_keeps_the_whole_of_a_bonus():
    both = {FIGURES.modifier("C1", 2, INFANTRY, defending=flag) for flag in (True, False)}
    assert both == {Fraction(50 + 26, 200)}
