import numpy as np
import pytest

from game.games.kisarra.rules.zones import Zone, Zones
from tests.games.kisarra.rules.sandbox import (
    STANDBY,
    buggy,
    harvester,
    order,
    play,
    prey,
    radar,
    rectangle,
    setup,
    tank,
)

FIELD = rectangle(180, 180, 260, 260)


def test_zones_are_drawn_named_redrawn_and_deleted_between_turns():
    other = rectangle(200, 200, 300, 300)
    game = setup().turn({0: {"zones": {"North gate": FIELD, "overlapping": other}}})
    assert game.me.zones == {"North gate": FIELD, "overlapping": other}
    game.turn({0: {"zones": {"North gate": other, "overlapping": None}}})
    assert [player.zones for player in game.players] == [{"North gate": other}, {}]


def test_a_player_keeps_hundreds_of_zones():
    zones = {f"zone {n}": FIELD for n in range(300)}
    assert len(setup().turn({0: {"zones": zones}}).me.zones) == 300


@pytest.mark.parametrize("corners", [3, 64])
def test_a_zone_has_3_to_64_corners(corners):
    shape = [[n, n * n / 16] for n in range(corners)]
    assert setup().turn({0: {"zones": {"z": shape}}}).me.zones == {"z": shape}


def test_a_zone_alone_has_no_effect():
    units = {"a": buggy((200, 200)), "b": harvester((100, 50)), "foe": prey((220, 200))}
    plain, zoned = (play(units, ore={(5, 2): 90}, me={"zones": z}) for z in ({}, {"z": FIELD}))
    assert plain.position["units"] == zoned.position["units"]


def test_a_zone_can_be_used_in_the_turn_that_draws_it():
    orders = {"zones": {"z": FIELD}, "units": {"a": {"order": order("patrol", zone="z")}}}
    game = setup({"a": buggy((200, 200)), "foe": prey((220, 200))}).turn({0: orders})
    assert game.targets("a") == ["foe"]


def test_deleting_a_zone_puts_its_users_on_standby():
    units = {
        "a": buggy((200, 200), order=order("patrol", zone="z")),
        "b": tank((200, 200), order=order("overwatch", point=(100, 100), zone="z")),
        "c": harvester((200, 200), order=order("harvest", zone="z")),
        "other": buggy((200, 200), order=order("patrol", zone="kept")),
    }
    game = setup(units, me={"zones": {"z": FIELD, "kept": FIELD}}).turn({0: {"zones": {"z": None}}})
    assert [(game[id_].order, game[id_].position) for id_ in "abc"] == [(STANDBY, [200, 200])] * 3
    assert game["other"].order["kind"] == "patrol"


@pytest.mark.parametrize(("at", "inside"), [((204, 230), True), ((206, 230), False)])
def test_a_unit_is_inside_by_its_own_position_even_in_a_concave_zone(at, inside):
    elbow = [[180, 180], [260, 180], [260, 205], [205, 205], [205, 260], [180, 260]]
    watch = order("overwatch", point=(190, 190), zone="z")
    units = {"a": buggy((190, 190), order=watch), "foe": prey(at), "eyes": radar()}
    assert bool(play(units, me={"zones": {"z": elbow}}).shots()) == inside


@pytest.mark.parametrize(("east", "inside"), [(131, True), (129, False)])
def test_a_cell_is_inside_by_its_centre(east, inside):
    me = {"zones": {"z": rectangle(100, 40, east, 60)}, "explored": True}
    game = play(
        {"a": harvester((50, 50), order=order("harvest", zone="z"))}, ore={(6, 2): 99}, me=me
    )
    assert (game.ore((6, 2)) < 99) == inside


def test_a_stored_zone_whose_name_shows_nothing_can_still_be_deleted():
    game = setup()
    game.state.players[0].zones["\u200b"] = ((0.0, 0.0), (50.0, 0.0), (0.0, 50.0))
    assert game.turn({0: {"zones": {"\u200b": None}}}).me.zones == {}


def test_zones_asked_about_together_hold_the_same_points_as_each_alone():
    rng = np.random.default_rng(1)
    # Whole kilometres, so that many points fall on an edge or a corner.
    outlines = [rng.integers(0, 40, (corners, 2)).tolist() for corners in (3, 5, 9, 64, 64)]
    outlines += [rectangle(5, 5, 20, 30), [(0, 7), (10, 7), (30, 7)]]
    each = {str(n): Zone(tuple(map(tuple, corners)), 10) for n, corners in enumerate(outlines)}
    points, zones = rng.integers(-2, 42, (1500, 2)).astype(float), Zones(each)
    for name in each:
        zones.watch(name)
    found = dict(zones.holding(points))
    assert found == {name: np.flatnonzero(z.covers(points)).tolist() for name, z in each.items()}
    for name, zone in each.items():
        assert found[name] == [row for row, point in enumerate(points) if zone.holds(point)]
    assert all(found.values())
    assert not any(rows for _, rows in zones.holding(points + 100))
