from random import Random

import pytest

from tests.games.flanks.rules.field import Draws, battle

WEST, EAST = 0, 1


def lost_in_round_one(fought, seat, flank):
    start = [
        n * health
        for n, health in zip(fought.sides[seat].flanks[flank], (10, 125, 250), strict=True)
    ]
    left = fought.rounds[0].health[seat][flank]
    return tuple(before - after for before, after in zip(start, left, strict=True))


def targets(fought, seat, number=1):
    return {v.flank: v.target for v in fought.rounds[number - 1].volleys if v.seat == seat}


def test_fire_divides_by_health_and_the_countered_share_doubles():
    fought = battle("C2", "0/0/10 - -", "300/0/4 - -", defender=EAST, retreat_at=(90, 90))
    assert lost_in_round_one(fought, EAST, 0) == (720, 0, 120)
    assert fought.sides[EAST].survivors == (228, 0, 4)


def test_the_worked_battle_of_c2():
    fought = battle("C2", "0/0/20 0/10/0 300/0/0", "400/0/0 0/0/8 -", EAST, rng=Draws(40, 25))
    assert lost_in_round_one(fought, EAST, 0) == (1920, 0, 0)
    assert lost_in_round_one(fought, WEST, 0) == (0, 0, 384)
    assert lost_in_round_one(fought, EAST, 1) == (0, 0, 1529)
    assert lost_in_round_one(fought, WEST, 1) == (0, 308, 0)
    assert len(fought.rounds) == 2
    assert sum(map(sum, fought.rounds[1].health[EAST])) == 256
    assert (fought.winner, [side.broke for side in fought.sides]) == (WEST, [False, True])
    assert [side.survivors for side in fought.sides] == [(300, 7, 18), (26, 0, 0)]
    assert [side.troops for side in fought.sides] == [(300, 8, 18), (119, 0, 2)]


@pytest.mark.parametrize(
    ("shooters", "fire", "prey"),
    [("100/0/0", 91, 1), ("0/10/0", 448, 2), ("0/0/10", 520, 0)],
)
def test_infantry_beats_helicopters_which_beat_armor_which_beats_infantry(shooters, fire, prey):
    # On the plains of B2, the three types attack with -9%, +12% and +30%.
    for arm, victims in enumerate(("1000/0/0", "0/80/0", "0/0/40")):
        fought = battle("B2", f"{shooters} - -", f"{victims} - -")
        assert sum(lost_in_round_one(fought, EAST, 0)) == fire * (2 if arm == prey else 1)


@pytest.mark.parametrize(
    ("most", "more"), [("600/0/0", "900/0/0"), ("0/15/0", "0/16/0"), ("0/0/20", "0/0/50")]
)
def test_only_so_many_fire_from_one_flank(most, more):
    dealt = [
        lost_in_round_one(battle("C3", f"{body} - -", "5000/0/0 - -"), EAST, 0)
        for body in (most, more)
    ]
    assert dealt[0] == dealt[1] != (0, 0, 0)


def test_a_flank_with_nobody_opposite_turns_on_the_weakest_with_a_bonus_and_its_own_ground():
    fought = battle("C2", "- - 100/0/0", "500/0/0 400/0/0 -")
    assert targets(fought, WEST) == {2: 1}
    assert lost_in_round_one(fought, EAST, 1) == (int(100 * 1.22 * 1.25), 0, 0)


def test_of_equally_weak_flanks_the_leftmost_is_turned_on():
    assert targets(battle("C2", "- 100/0/0 -", "25/0/0 - 0/0/1"), WEST) == {1: 0}


def test_excess_fire_is_wasted_and_the_winner_of_a_flank_turns_in_the_next_round():
    fought = battle("C2", "0/0/20 - -", "1/0/0 300/0/0 -")
    assert fought.rounds[0].health[EAST] == [(0, 0, 0), (3000, 0, 0), (0, 0, 0)]
    assert [targets(fought, WEST, number) for number in (1, 2)] == [{0: 0}, {0: 1}]


def test_a_stack_loses_its_total_rounded_down_once():
    # The three flanks fire 0.87, 1.0875 and 1.525, which would make 2 if rounded apart.
    fought = battle("C2", "1/0/0 1/0/0 1/0/0", "50/0/0 - -")
    assert lost_in_round_one(fought, EAST, 0) == (3, 0, 0)


def test_rounds_are_simultaneous_so_the_dying_still_fire():
    fought = battle("C2", "0/1/0 - -", "0/0/20 - -")
    assert fought.sides[WEST].survivors == (0, 0, 0)
    assert lost_in_round_one(fought, EAST, 0) == (0, 0, 95)


def test_a_side_breaks_at_exactly_its_threshold():
    # The first round leaves 144 of the 240 infantry, which is 60%.
    rounds = [
        len(battle("C2", "0/0/10 - -", "240/0/0 - -", retreat_at=(0, at)).rounds) for at in (60, 59)
    ]
    assert rounds == [1, 2]


def test_a_side_that_breaks_alone_loses_even_with_the_larger_share():
    fought = battle("C2", "0/0/10 - -", "240/0/0 - -", retreat_at=(90, 0))
    assert (fought.winner, len(fought.rounds)) == (EAST, 2)
    assert sum(fought.sides[WEST].survivors) / 10 > sum(fought.sides[EAST].survivors) / 240


def test_if_both_break_the_smaller_share_loses():
    fought = battle("C1", "100/0/0 - -", "110/0/0 - -", defender=WEST, retreat_at=(90, 90))
    assert ([side.broke for side in fought.sides], fought.winner) == ([True, True], EAST)


def test_after_ten_rounds_the_smaller_share_loses():
    fought = battle("C1", "5000/0/0 - -", "4000/0/0 - -", defender=EAST, retreat_at=(0, 0))
    assert (len(fought.rounds), fought.winner) == (10, WEST)
    assert not any(side.broke for side in fought.sides)


def test_a_tie_goes_to_the_defender_and_else_by_lot():
    def winners(defender):
        same = "100/0/0 - -"
        return {battle("C1", same, same, defender, rng=Random(seed)).winner for seed in range(8)}

    assert [winners(defender) for defender in (WEST, EAST, None)] == [{WEST}, {EAST}, {WEST, EAST}]


def test_each_side_draws_its_own_share_of_20_to_50_percent_to_restore():
    rng = Random(3)
    draws = [
        [side.restored_percent for side in battle("C2", "0/0/20 - -", "1/0/0 - -", rng=rng).sides]
        for _ in range(120)
    ]
    assert {draw for pair in draws for draw in pair} == set(range(20, 51))
    assert any(west != east for west, east in draws)
