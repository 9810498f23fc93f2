"""What dealt each loss, as far as each side could see, and whom a unit's reason names."""

from random import Random

from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.published import publish_report
from game.games.kisarra.rules.report import Killer
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.rules.sandbox import (
    artillery,
    buggy,
    cannon,
    depot,
    play,
    prey,
    radar,
    scout,
    setup,
    tank,
)

HERE = (200, 200)


def killer(game, seat):
    (wreck,) = game.report(seat).wrecks
    return wreck.killer


def victim(**details):
    return prey(HERE, **{"max_health": 1, "sight": 37.5} | details)


def shelling(**details):
    gun = artillery((260, 140), spread_near=0, spread_far=0)
    return {"v": victim(**details), "gun": gun, "r": radar()}


def sentences(game, id_):
    tracks = publish_report(game.report()).tracks
    return {why for track in tracks if track.unit == id_ for _, why in track.activities}


def test_a_gun_in_sight_is_named():
    game = play({"v": victim(), "gun": cannon((200, 170))})
    assert killer(game, 0) == killer(game, 1) == Killer(False, "gun", "cannon", 0, 270)
    assert game.events("unit_destroyed")[0].by == "gun"


def test_a_shot_from_out_of_sight_tells_nothing_more():
    game = play({"v": victim(), "gun": cannon((200, 155)), "r": radar()})
    assert killer(game, 1) == Killer()


def test_a_shell_seen_in_flight_tells_where_it_came_from():
    assert killer(play(shelling()), 1) == Killer(shell=True, direction=315)


def test_a_shell_not_seen_in_flight_does_not():
    assert killer(play(shelling(sight=1)), 1) == Killer(shell=True)


def test_the_record_with_no_fog_names_the_gun():
    turn = RULESET.resolve(setup(shelling()).state, {0: Orders(), 1: Orders()}, Random(1))
    assert turn.record.wrecks[0].killer == Killer(True, "gun", "artillery", 0, 315)


def test_of_several_the_one_that_dealt_most_is_the_killer():
    def gun(x, damage):
        return artillery((x, 200), spread_near=0, spread_far=0, damage=damage)

    for weak, strong in ("ab", "ba"):
        guns = dict(sorted({weak: gun(140, 10), strong: gun(260, 20)}.items()))
        game = play({"v": victim(), **guns, "r": radar()})
        assert game.events("unit_destroyed")[0].by == strong


def test_a_reason_names_its_enemy_or_its_depot():
    units = {
        "t": tank((190, 200)),
        "s": scout((200, 230)),
        "foe": prey(HERE, "cannon"),
        "d1": depot((50, 300)),
        "d2": depot((300, 50)),
        "b": buggy((300, 55), supplies=0),
    }
    game = play(units)
    assert "Attacking an enemy Cannon" in sentences(game, "t")
    assert "Escaping from an enemy Cannon" in sentences(game, "s")
    assert "Refilling at Depot 2" in sentences(game, "b")
