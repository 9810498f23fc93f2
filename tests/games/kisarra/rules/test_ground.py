"""Betirium growing back, and Rich Fields."""

import math
from functools import cache
from itertools import combinations

import pytest

from tests.games.kisarra.rules.sandbox import STANDBY, Game, command, harvester, play, setup

NO_REFILL = {"kind": "auto_harvest", "refill": False}


def test_a_cell_gains_its_regeneration_value_in_30_turns():
    game = play(turns=2, ore={(9, 9): {"amount": 10, "regeneration": 30}})
    assert game.ore((9, 9)) == pytest.approx(12)


def test_regrowth_stops_at_capacity():
    ore = {
        (9, 9): {"amount": 40, "regeneration": 30},
        (9, 10): {"amount": 29.5, "regeneration": 30},
        (9, 11): {"amount": 5, "regeneration": 300, "capacity": 8},
    }
    game = play(ore=ore)
    assert [game.ore(cell) for cell in ore] == pytest.approx([40, 30, 8])


@pytest.mark.parametrize(("regeneration", "after"), [(0, 90), (150, 100)])
def test_a_dug_cell_grows_back_only_if_it_has_a_regeneration_value(regeneration, after):
    ore = {(9, 9): {"amount": 100, "regeneration": regeneration, "capacity": 100}}
    game = play({"a": harvester((190, 190), cargo_tank=10, speed=0, order=NO_REFILL)}, ore=ore)
    assert game["a"].cargo == pytest.approx(10)
    assert game.turn(command(a=STANDBY)).wait().ore((9, 9)) == pytest.approx(after)


def test_regrowth_comes_a_little_on_every_tick():
    ore = {(9, 9): {"amount": 0, "regeneration": 3000}}
    game = setup({"a": harvester((190, 190), order=STANDBY)}, ore=ore).wait()
    seen = {c.tick: kg for c in game.report().sight for cell, kg in c.betirium if cell == 189}
    assert len(seen) >= 10
    assert all(kg == pytest.approx(tick / 2) for tick, kg in seen.items())


def empty_land(rows, **settings):
    return Game("".join(rows).count("b"), settings, {"map": rows})


def two_bases(middle="s" * 25):
    """The bases are 400 km apart, at [2, 12] and [22, 12]."""
    rows = [middle] * 25
    rows[12] = "ssb" + middle[3:22] + "bss"
    return rows


def fields(game):
    return [tuple(cell) for cell in game.position["rich_fields"]]


@cache
def chronicle(players, turns):
    """The game on a generated map without its units, and the turn on which each field came."""
    game, came = empty_land(Game(players).position["map"], turns=turns + 1), {}
    for turn in range(1, turns + 1):
        came = dict.fromkeys(fields(game.wait()), turn) | came
    return game, came


GENERATED = pytest.mark.parametrize(("players", "turns"), [(2, 40), (5, 30)])


@GENERATED
def test_the_first_rich_field_comes_on_turn_5_or_6(players, turns):
    assert min(chronicle(players, turns)[1].values()) in (5, 6)


@GENERATED
def test_rich_fields_come_quickly_at_first_and_most_by_turn_20(players, turns):
    came = chronicle(players, turns)[1].values()
    assert sum(turn <= 10 for turn in came) >= players // 2
    assert sum(turn <= 20 for turn in came) > len(came) / 2


@GENERATED
def test_rich_fields_stay_on_sand_away_from_bases_and_each_other(players, turns):
    game, came = chronicle(players, turns)
    assert set(fields(game)) == set(came)
    assert all(game.position["map"][y][x] == "s" for x, y in came)
    assert all(math.dist(cell, player.base) >= 5 for cell in came for player in game.players)
    assert all(math.dist(a, b) >= 6 for a, b in combinations(came, 2))


def pressure_weights(cell):
    """On open sand, where a drive between cells is made of straight and diagonal steps."""
    for base_x in (2, 22):
        short, long = sorted((abs(cell[0] - base_x), abs(cell[1] - 12)))
        drive = 20 * (long + (math.sqrt(2) - 1) * short)
        yield max(0, 1 - abs(drive - 0.55 * 400) / 60)


def test_the_first_field_comes_where_the_rings_overlap_most_when_the_pressure_reaches_95():
    weight = {(x, y): sum(pressure_weights((x, y))) for x in range(25) for y in range(25)}
    turn = math.ceil(95 / max(weight.values()) / 10)
    game = empty_land(two_bases()).wait(turn - 1)
    assert fields(game) == []
    (first,) = fields(game.wait())
    assert first[0] == 12
    assert weight[first] == pytest.approx(max(weight.values()))


def test_a_field_relieves_the_pressure_of_the_bases_that_made_it():
    # Both levels fall to about a fifth, so the next field needs about four more turns.
    game = empty_land(two_bases()).wait(8)
    assert len(fields(game)) == 1
    assert len(fields(game.wait(5))) == 2


@pytest.mark.parametrize(("known", "quiet_turns"), [(2, 4), (3, 14)])
def test_the_limit_is_290_once_there_are_one_and_a_half_fields_a_player(known, quiet_turns):
    corners = [[0, 0], [24, 0], [0, 24]][:known]
    game = Game(start={"map": two_bases(), "rich_fields": corners}).wait(quiet_turns)
    assert len(fields(game)) == known
    assert len(fields(game.wait(2))) == known + 1


@pytest.mark.parametrize(("third", "owed_side"), [([24, 0], range(12)), ([0, 0], range(13, 25))])
def test_the_only_base_with_no_field_to_itself_gets_one_at_the_lower_limit(third, owed_side):
    game = Game(start={"map": two_bases(), "rich_fields": [[12, 9], [12, 15], third]})
    assert len(fields(game.wait(9))) == 3
    *_, (x, y) = fields(game.wait(1))
    assert x in owed_side
    assert sorted(pressure_weights((x, y))) == pytest.approx([0, 1], abs=0.05)
    assert len(fields(game.wait(4))) == 4


def test_a_field_adds_80_points_to_its_cell_and_40_around_even_on_an_ordinary_field():
    ordinary = {f"{x},{y}": {"amount": 7} for x in range(9, 16) for y in range(25)}
    game = Game(settings={"richness": 3}, start={"map": two_bases(), "betirium": ordinary}).wait(6)
    ((x, y),) = fields(game)
    cells = game.position["betirium"]
    assert cells[f"{x},{y}"] == {"amount": 247, "capacity": 247, "regeneration": 360}
    edge = {"amount": 127, "capacity": 127, "regeneration": 180}
    assert [key for key, cell in cells.items() if cell == edge] == [
        f"{x + dx},{y + dy}" for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy
    ]


def test_pressure_does_not_cross_mountains():
    # Only the bases' own row is joined to them, though both rings cross the sand beyond the ridges.
    rows = two_bases()
    rows[11] = rows[13] = "m" * 25
    game = empty_land(rows).wait(16)
    assert {y for _, y in fields(game)} == {12}
    assert all(key.endswith(",12") for key in game.position["betirium"])


def test_nobody_is_told_of_a_field_until_a_unit_sees_it():
    on, off = (empty_land(two_bases(), rich_fields=flag).wait(6) for flag in (True, False))
    assert (len(fields(on)), len(fields(off))) == (1, 0)
    assert on.report() == off.report()
    assert on.view() | {"settings": None} == off.view() | {"settings": None}


def test_a_unit_that_sees_a_field_puts_it_on_the_map():
    units = {"a": harvester((250, 250), order=STANDBY, sight=150)}
    game = Game(start={"map": two_bases(), "units": units}).wait(6)
    assert game.view()["betirium"]["{},{}".format(*fields(game)[0])] == {"amount": 160}
