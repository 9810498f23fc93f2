"""The start of a game, and what happens before and after a turn's ticks."""

import pytest

from tests.games.kisarra.rules.sandbox import (
    Game,
    cannon,
    cell_under,
    command,
    freighter,
    harvester,
    play,
    prey,
    route,
    setup,
)


def test_everyone_starts_with_two_full_harvesters_at_the_base_and_the_first_5_kg():
    game = Game(seats=3)
    assert game.position["turn"] == 1
    for seat, player in enumerate(game.players):
        own = [unit for unit in game.units.values() if unit.owner == seat]
        assert [unit.kind for unit in own] == ["harvester"] * 2
        assert {cell_under(unit.position) for unit in own} == {tuple(player.base)}
        assert all(unit.supplies == unit.stats["supply_tank"] for unit in own)
        assert all(unit.order["kind"] == "auto_harvest" for unit in own)
        assert (player.stock, player.collected, player.frags) == (5, 5, 0)


def test_a_turn_is_10_hours_in_200_ticks():
    game = play({"a": freighter((10, 200), speed=30, order=route((390, 200)))})
    assert game["a"].position == pytest.approx([310, 200])
    assert list(game.poses("a")) == list(range(201))
    assert game.poses("a")[20].x == pytest.approx(40)


def test_each_turn_begins_with_5_kg():
    game = play(turns=3, me={"stock": 1})
    assert [player.stock for player in game.players] == [16, 15]
    assert game.position["turn"] == 4


def test_no_income_follows_the_last_turn():
    assert play(turns=2, settings={"turns": 2}).me.stock == 5


def test_an_order_lasts_from_turn_to_turn_until_it_is_replaced():
    game = setup({"a": freighter((100, 200), speed=5)})
    game.turn(command(a=route((390, 200)))).wait()
    assert game["a"].position == pytest.approx([200, 200])
    assert game.turn(command(a=route((200, 0))))["a"].position == pytest.approx([200, 150])


def test_building_is_paid_before_the_turns_deliveries_come_in():
    me = {"stock": 40, "designs": {"harvester": {"cost": 50}}}
    game = setup({"a": harvester((50, 50), cargo=30, supplies=40)}, me=me)
    game.turn({0: {"build": {"harvester": 1}}})
    assert list(game.units) == ["a"]
    assert game.me.stock == pytest.approx(75)


def test_a_built_unit_is_in_no_tick_of_its_turn_and_can_be_shot_in_the_next():
    me = {"stock": 50, "designs": {"harvester": {"cost": 50}}}
    game = setup({"gun": cannon((75, 50), 1)}, me=me).turn({0: {"build": {"harvester": 1}}})
    (new,) = set(game.units) - {"gun"}
    assert game.shots() == []
    assert game.poses(new) == {}
    assert game.wait().targets("gun") == [new]


def test_a_new_unit_takes_orders_on_the_next_turn():
    me = {"stock": 500, "designs": {"harvester": {"cost": 50, "speed": 20}}}
    game = setup(me=me).turn({0: {"build": {"harvester": 1}}})
    (new,) = game.units
    assert game.turn(command(**{new: route((150, 50))}))[new].position == [150, 50]


@pytest.mark.parametrize(("watcher_x", "arrivals"), [(65, 6), (70, 0)])
def test_whoever_sees_any_of_a_base_sees_all_its_arrivals(watcher_x, arrivals):
    me = {"stock": 60, "designs": {"harvester": {"cost": 10}}}
    game = setup({"spy": prey((watcher_x, 50))}, me=me).turn({0: {"build": {"harvester": 6}}})
    assert len(game.report(0).arrivals) == 6
    assert len(game.report(1).arrivals) == arrivals


def test_the_same_seed_plays_the_same_game():
    first, again, other = (Game(seed=seed).wait().position for seed in (4, 4, 5))
    assert first == again
    assert first != other
