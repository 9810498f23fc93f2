from random import Random

import pytest

from game.engine.codec import plain
from game.engine.ruleset import BOT_LEVELS
from game.games.flanks.bots.intelligence import enemy_garrisons
from game.games.flanks.bots.lookahead import draw_world
from game.games.flanks.bots.wargame import shares_left, unit_fire
from game.games.flanks.rules.battle import fight
from game.games.flanks.rules.figures import FIGURES
from game.games.flanks.rules.orders import Deployment
from game.games.flanks.rules.regions import REGIONS
from game.games.flanks.rules.troops import total
from game.games.flanks.ruleset import RULESET
from game.headless.simulation import play_out, simulate
from tests.games.flanks.rules.field import Field, line


def orders_of(field, level, seed=1):
    return plain(RULESET.bot(field.view(0), level, Random(seed)))


@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_outscores_the_one_below_from_either_seat(better, worse):
    wins = sum(
        simulate("flanks", levels, seed, {"turns": 10}).ranks[levels.index(better)] == 1
        for seed in range(4)
        for levels in ([better, worse], [worse, better])
    )
    assert wins >= 6


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_goes_for_the_towns_at_once(level):
    assert {"C1", "C3", "C5"} & {march["to"] for march in orders_of(Field(), level)["marches"]}


def test_hard_takes_an_empty_headquarters():
    field = Field("D2 0/5/0", "A1 1/0/0", owners={"A1": 1}, guards=False)
    assert field.play(orders_of(field, "hard")).outcome.ranks == [1, 2]


def test_hard_comes_home_to_meet_a_threat():
    field = Field("B3 600/10/10", "B2 200/5/0", turn=5)
    field.play(orders_of(field, "hard"), "B2 A2 200/5/0").play()
    assert field.state.owners["A2"] == 0


def test_hard_wins_an_even_battle_against_thirds():
    for seed in range(4):
        field = Field("C2 500/12/14", "C2 500/12/14")
        assert field.play(orders_of(field, "hard", seed)).state.owners["C2"] == 0


def test_hard_leaves_a_hopeless_battle_early_unless_it_is_for_its_headquarters():
    def retreat_at(region):
        field = Field(f"{region} 400/0/0", f"{region} 1200/0/0")
        return orders_of(field, "hard")["battles"][region]["retreat_at"]

    assert (retreat_at("B2") >= 70, retreat_at("A2")) == (True, 0)


def test_what_is_neither_seen_nor_lost_is_guessed_to_be_under_the_clouds():
    field = Field(clouds=["D2", "C3"])
    assert enemy_garrisons(field.view(0), 0) == field.state.troops[1]


def test_the_wargame_stays_close_to_the_rules():
    west, east = line("1/0/0 500/6/0 200/6/14"), line("700/0/0 - 50/9/9")
    fires = [unit_fire(FIGURES, "C2", defending) for defending in (False, True)]
    guessed = shares_left(FIGURES, fires, [west], [east])[:3, :, 0, 0]
    fought = fight(FIGURES, "C2", 1, [Deployment(west, 0), Deployment(east, 0)], Random(1))
    exact = [
        sum(map(sum, each.health[seat])) / sum(map(FIGURES.health_of, flanks))
        for each in fought.rounds[:3]
        for seat, flanks in enumerate((west, east))
    ]
    assert list(guessed.flat) == pytest.approx(exact, abs=0.01)


@pytest.mark.parametrize("seed", range(6))
def test_from_any_position_no_order_is_refused_and_every_unit_is_accounted_for(seed):
    rng = Random(seed)
    troops = [
        {
            name: [rng.choice((0, 1, 2, 40, 900)) for _ in range(3)]
            for name in rng.sample(list(REGIONS), 7)
        }
        for _ in range(2)
    ]
    field = Field(troops=troops, clouds=rng.sample(list(REGIONS), 9), settings={"turns": 5})

    def armies(state):
        bodies = [[state.losses[seat], *state.troops[seat].values()] for seat in (0, 1)]
        for march in state.marches:
            bodies[march.seat].append(march.troops)
        return [list(map(sum, zip(*each, strict=True))) for each in bodies]

    for step in play_out(RULESET, field.state, [BOT_LEVELS[seed % 4], "hard"], seed):
        assert step.refused == 0
        assert armies(step.resolution.state) == armies(field.state)


def test_hard_does_not_count_on_winning_back_its_headquarters():
    field = Field("A2 100/10/0, B2 900/0/0", "B3 480/0/0", turn=9, points=[150, 80])
    field.play(orders_of(field, "hard"), "B3 A2 480/0/0").play()
    assert field.state.owners["A2"] == 0


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_bot_turns_home_in_time_when_an_army_that_it_cannot_see_may_be_near(level):
    field = Field("B4 3000/48/60", "E1 1/0/0", turn=9, points=[150, 60], clouds=["B1"])
    field.state.troops[1]["B1"], field.state.owners["B1"] = (2900, 46, 58), 1
    field.state.troops[1]["E2"] = (99, 2, 2)
    field.play(orders_of(field, level), "B1 B2 2900/46/58")
    near_home = [field.state.troops[0].get(name, (0, 0, 0)) for name in ("A3", "B3")]
    assert sum(infantry for infantry, _, _ in near_home) > 2000


def test_a_drawn_world_has_the_whole_enemy_army_and_the_same_view():
    field = Field(clouds=["D2", "D3", "B2"])
    for seed in range(5):
        world = draw_world(field.view(0), 0, Random(seed))
        assert RULESET.view(world, 0) == field.view(0)
        assert total(world.troops[1].values()) == total(field.state.troops[1].values())


def test_hard_varies_its_opening():
    assert len({str(orders_of(Field(), "hard", seed)) for seed in range(6)}) > 2
