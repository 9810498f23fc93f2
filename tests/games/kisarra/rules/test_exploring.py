"""The Explore order."""

import math

import pytest

from game.engine.errors import IllegalOrdersError
from tests.games.kisarra.rules.sandbox import (
    BASE,
    buggy,
    command,
    depot,
    order,
    play,
    prey,
    radar,
    ring_around,
    scout,
    setup,
    unit,
)

EXPLORE = order("explore")
RICH = {"stock": 500}


def unseen(game):
    return "".join(game.view()["map"]).count("?")


def reasons(game, id_):
    tracks = (t for reports in game.reports for t in reports[0].tracks if t.unit == id_)
    return {why for track in tracks for _, why in track.activities}


def test_a_scout_uncovers_the_whole_map_and_then_looks_at_the_oldest_ground():
    game = play({"s": scout(BASE, order=EXPLORE)}, me=RICH)
    assert reasons(game, "s") == {"exploring"}
    assert unseen(game.wait(3)) == 0
    oldest = min(game.view()["last_seen"])
    assert min(game.wait(2).view()["last_seen"]) > oldest
    assert game["s"].order == EXPLORE


@pytest.mark.parametrize("kind", ["harvester", "tank", "cannon", "artillery", "freight_truck"])
def test_any_unit_that_drives_can_explore(kind):
    game = setup({"u": unit(kind, BASE)})
    before = unseen(game)
    assert unseen(game.turn(command(u=EXPLORE))) < before - 5


def test_a_depot_cannot():
    with pytest.raises(IllegalOrdersError, match="does not take the order explore"):
        setup({"d": depot(BASE)}).turn(command(d=EXPLORE))


def test_an_explorer_comes_back_to_refill_and_sets_out_again():
    game = setup({"b": buggy(BASE, order=EXPLORE, supply_tank=12)}, me=RICH)
    left = []
    for _ in range(4):
        left.append(unseen(game.turn()))
    assert {"refilling_at_base", "exploring"} <= reasons(game, "b")
    assert "out_of_supplies" not in reasons(game, "b")
    assert left[-1] < left[0]


def test_ground_that_mountains_shut_in_is_given_up():
    game = play({"b": buggy(BASE, order=EXPLORE, sight=15)}, 2, mountains=ring_around(4, 2))
    assert game.km_driven("b") > 700


def test_two_explorers_part_ways():
    game = play({id_: scout((200, 200), order=EXPLORE) for id_ in "ab"})
    assert math.dist(game.poses("a")[60].at, game.poses("b")[60].at) > 100


def test_a_scout_that_meets_an_enemy_explores_elsewhere():
    units = {"s": scout(BASE, order=EXPLORE), "e": prey((130, 130), "tank")}
    game = play(units, 4, me=RICH)
    assert game.nearest_km("s", (130, 130)) > 35
    assert unseen(game) < 20


def test_an_explorer_waits_while_everything_is_in_sight():
    game = play({"b": buggy(BASE, order=EXPLORE), "r": radar()})
    assert (game.km_driven("b"), reasons(game, "b")) == (0, {"nothing_to_explore"})


def test_what_the_fog_hides_does_not_steer_it():
    def first_leg(**hidden):
        return play({"b": buggy(BASE, order=EXPLORE)}, **hidden).path("b")[:30]

    assert first_leg() == first_leg(mountains=ring_around(12, 12), ore={(15, 3): 500})


def test_a_scout_bound_for_home_steers_round_an_enemy_in_its_way():
    units = {"s": scout((300, 50), order=EXPLORE, supplies=12), "e": prey((170, 60), "tank")}
    game = play(units, me=RICH)
    assert game.nearest_km("s", (170, 60)) > 40
    assert "refilling_at_base" in reasons(game, "s")
