from random import Random

import pytest

from game.engine.errors import SetupError
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.ruleset import RULESET
from game.quantum import BONUSES
from tests.games.kisarra.rules.sandbox import (
    TOUGH,
    Game,
    artillery,
    cannon,
    carrier,
    harvester,
    order,
    play,
    prey,
    radar,
    route,
    setup,
)


def levels(mine=None, rivals=None):
    return {"quantum": [mine or {}, rivals or {}]}


def standard(kind, at=(200, 200), **details):
    return {"kind": kind, "owner": 0, "position": list(at), **details}


def harm(gun, **quantum):
    """What a turn of fire takes from a unit of seat 1. The same seed makes the same shots hit."""
    units = {"gun": gun, "eye": radar(), "victim": prey((242, 200))}
    lost = TOUGH - play(units, settings=levels(**quantum))["victim"].health
    assert lost > 0
    return lost


@pytest.mark.parametrize(("level", "price"), [(1, 89.1), (10, 81), (500, 81)])
def test_nanotechnology_lowers_the_price_by_a_hundredth_a_level_up_to_a_tenth(level, price):
    game = setup(me={"stock": price}, settings=levels({"nanotechnology": level}))
    game.turn({0: {"build": {"harvester": 1}}})
    assert [unit.stats["cost"] for unit in game.units.values()] == [price]
    assert game.me.stock == pytest.approx(5)


def test_a_depot_is_worth_what_its_carrier_cost():
    units = {"a": carrier((200, 200), order=order("deploy", point=[200, 200]))}
    game = play(units, settings=levels({"nanotechnology": 10}))
    assert (game["a"].kind, game["a"].stats["cost"]) == ("depot", 36)


def test_probe_weapons_raise_damage():
    gun = standard("cannon")
    assert harm(gun, mine={"probe_weapons": 7}) == pytest.approx(1.07 * harm(gun))


@pytest.mark.parametrize(
    ("gun", "bonuses", "share"),
    [
        (cannon, {"probe_defenses": 4}, 0.96),
        (artillery, {"probe_defenses": 4}, 0.96),
        (cannon, {"planetary_shield": 10}, 1),
        (artillery, {"planetary_shield": 10}, 0.9),
        (artillery, {"planetary_shield": 10, "probe_defenses": 10}, 0.81),
    ],
)
def test_defenses_soften_every_blow_and_the_shield_only_shells(gun, bonuses, share):
    gun = gun((200, 200))
    assert harm(gun, rivals=bonuses) == pytest.approx(share * harm(gun))


def test_void_ecology_raises_the_dig_rate():
    units = {
        "a": harvester((150, 50), cargo_tank=500),
        "b": harvester((250, 350), 1, cargo_tank=500),
    }
    game = play(units, ore={(7, 2): 100, (12, 17): 100}, settings=levels({"void_ecology": 10}))
    assert game.ore((7, 2)) == pytest.approx(100 * 0.945**10)
    assert game.ore((12, 17)) == pytest.approx(100 * 0.95**10)


def test_starlifting_raises_the_cargo_of_the_starting_harvesters_too():
    game = Game(settings=levels({"starlifting": 10}))
    assert [unit.stats["cargo_tank"] for unit in game.units.values()] == [33, 33, 30, 30]


def test_stargate_raises_speed_and_a_rehearsal_knows_it():
    units = {"a": standard("harvester", (10, 200), order=route((390, 200)))}
    game = setup(units, settings=levels({"stargate": 5}))
    forecast = RULESET.rehearse(RULESET.view(game.state, 0), Orders(), Random(1))[0]
    assert game.wait()["a"].position == pytest.approx([10 + 315, 200])
    assert forecast.tracks == game.report().tracks


def test_a_rehearsal_digs_at_the_raised_rate():
    units = {"a": harvester((70, 50), cargo_tank=500)}
    game = setup(units, ore={(3, 2): 100}, settings=levels({"void_ecology": 10}))
    forecast = RULESET.rehearse(RULESET.view(game.state, 0), Orders(), Random(1))[0]
    known = [kg for change in forecast.sight for _, kg in change.betirium]
    assert known[-1] == pytest.approx(100 * 0.945**10, abs=0.1)


def test_a_rolled_design_and_its_prototype_each_get_the_bonus_once():
    def speeds(level):
        game = setup(settings=levels({"stargate": level})).turn({0: {"research": "scout_bike"}})
        [prototype] = game.units.values()
        return [game.me.designs["scout_bike"]["speed"], prototype.stats["speed"]]

    assert speeds(10) == pytest.approx([1.1 * speed for speed in speeds(0)])


@pytest.mark.parametrize(("level", "found"), [(0, 7), (2, 8), (4, 9), (9, 9)])
def test_quantum_computing_makes_up_to_four_more_brainstorms_quick(level, found):
    game = play(turns=10, me={"found": []}, settings=levels({"quantum_computing": level}))
    assert len(game.me.found) == found


def test_a_player_sees_their_own_levels_and_nobody_else_does():
    mine = dict.fromkeys(BONUSES, 3)
    boosted, usual = Game(settings=levels(mine)), Game()
    assert boosted.view(0)["me"]["quantum"] == mine
    assert boosted.view(1) == usual.view(1)
    assert boosted.view(None) == usual.view(None)


@pytest.mark.parametrize("quantum", [[{}], [{}] * 3, [{"luck": 1}, {}], [{"stargate": -1}, {}]])
def test_levels_must_be_real_ones_for_every_seat(quantum):
    with pytest.raises(SetupError, match=r"settings\.quantum"):
        RULESET.parse_settings({"quantum": quantum}, 2)
