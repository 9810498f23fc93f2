from collections import Counter
from random import Random

import pytest

from game.games.starfall.rules.events import Invented, Researched
from game.games.starfall.rules.figures import BRANCHES, level_cost
from game.games.starfall.rules.inventions import INVENTIONS
from game.games.starfall.rules.research import deal_first_hand
from game.games.starfall.rules.state import Player
from tests.games.starfall.rules.sandbox import Game, colony


def studying(**player):
    return Game(colonies={"a": colony(0, 10, 10)}, players=[player, {}])


def surcharges(player):
    return sorted(
        {
            card.requires[branch] - need
            for name, card in player.locked.items()
            for branch, need in INVENTIONS[name].grades[card.level - 1].requires.items()
        }
    )


def test_level_costs():
    costs = [50, 75, 130, 200, 300, 500, 700, 1000, 1500, 2250]
    assert [level_cost(level) for level in range(1, 11)] == costs


def test_overflow_stays_in_its_branch_and_can_buy_several_levels():
    game = studying(progress={"physics": 240, "chemistry": 7}).play({"research": "physics"})
    assert game.events(Researched) == [Researched(0, "physics", 3)]
    assert (game.me.progress["physics"], game.me.progress["chemistry"]) == (5, 7)
    assert game.play().me.progress["physics"] == 25


def test_first_hands_are_five_even_draws_at_level_one_or_two():
    rng, dealt = Random(1), Counter()
    for _ in range(400):
        player = Player()
        deal_first_hand(player, rng)
        assert len(player.locked) == 5
        assert surcharges(player) == [0]
        dealt.update((name, card.level) for name, card in player.locked.items())
    for name, blueprint in INVENTIONS.items():
        levels = range(1, min(2, len(blueprint.grades)) + 1)
        assert [dealt[name, level] for level in levels] == pytest.approx(
            [200 / len(levels)] * len(levels), rel=0.3
        )
    assert {level for _, level in dealt} == {1, 2}


@pytest.mark.parametrize(("additions", "extra"), [(0, [8]), (3, [8, 18]), (10, [28])])
def test_every_five_additions_ask_for_ten_more_levels(additions, extra):
    player = studying(additions=additions).play().me
    assert (surcharges(player), player.additions) == (extra, additions + 5)


def test_the_surcharge_raises_only_the_branches_named():
    for name, card in studying().play().me.locked.items():
        assert card.requires.keys() == INVENTIONS[name].grades[card.level - 1].requires.keys()


def test_deals_skip_finished_inventions_and_stay_above_the_level_held():
    held = {name: len(blueprint.grades) for name, blueprint in INVENTIONS.items()}
    locked = studying(inventions=held | {"zoning": 3, "cryogenesis": 1}).play().me.locked
    assert locked.keys() == {"zoning", "cryogenesis"}
    assert locked["zoning"].level == 4
    assert locked["cryogenesis"].level in (2, 3)


def test_an_invention_unlocks_when_every_requirement_is_met_and_replaces_its_lower_level():
    card = {"zoning": {"level": 3, "requires": {"chemistry": 1, "physics": 1}}}
    game = studying(
        locked=card, inventions={"zoning": 1}, progress={"chemistry": 49, "physics": 49}
    )
    assert game.play().me.inventions == {"zoning": 1}
    assert game.play({"research": "physics"}).me.inventions == {"zoning": 3}
    assert game.events(Invented) == [Invented(0, "zoning", 3)]


def test_unlocking_and_dealing_repeat_within_a_turn():
    player = studying(tech=dict.fromkeys(BRANCHES, 90)).play().me
    assert player.locked == {}
    assert player.inventions == {name: len(each.grades) for name, each in INVENTIONS.items()}


def test_inventions_unlock_in_one_order_however_a_position_lists_them():
    def unlocked(*names):
        locked = {name: {"level": 1, "requires": {}} for name in names}
        return Game(players=[{"locked": locked}, {}]).play().events(Invented)

    assert unlocked("zoning", "dropships") == unlocked("dropships", "zoning") != []
