"""Seats 0 and 2 are partners, with bases at (50, 50) and (50, 350). Seat 1 is their rival."""

import math
from itertools import combinations

import pytest

from game.engine.codec import plain
from game.engine.errors import IllegalOrdersError, SetupError
from game.games.kisarra.rules.forecast import forecast
from game.games.kisarra.rules.wording import sentence_for
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.rules.sandbox import (
    Game,
    cannon,
    carrier,
    command,
    depot,
    freighter,
    order,
    position,
    prey,
    route,
    tank,
)

PARTNERS_BASE = (50, 350)


def teamed(units=None, players=({}, {}, {}), teams=((0, 2), (1,)), **settings):
    start = position(units, seats=3)
    for given, more in zip(start["players"], players, strict=True):
        given |= more
    return Game(3, {"rich_fields": False, "teams": teams} | settings, start)


@pytest.mark.parametrize(
    "teams", [[[0, 1]], [[0, 1, 2]], [[0, 1], [1, 2]], [[0, 1, 2], []], [[0, 1], [3]], "all"]
)
def test_teams_name_each_seat_once_and_are_at_least_two(teams):
    with pytest.raises(SetupError, match=r"settings\.teams"):
        RULESET.parse_settings({"teams": teams}, 3)


@pytest.mark.parametrize("teams", [None, []])
def test_a_game_without_teams_stores_and_shows_no_word_of_them(teams):
    game = teamed(teams=teams)
    assert "team" not in str([plain(game.state), game.view()])


def test_partners_are_at_peace_for_good():
    game = teamed({"gun": cannon((200, 200)), "friend": prey((220, 200), owner=2)}).wait()
    assert (game.shots(), game.me.peace) == ([], [2])
    with pytest.raises(IllegalOrdersError, match="partner"):
        game.parse({"diplomacy": {2: "war"}})


def test_a_gun_fires_at_what_only_its_partner_sees():
    units = {"gun": cannon((200, 200), sight=10), "prey": prey((240, 200))}
    units["eye"] = freighter((250, 200), 2, sight=30)
    assert teamed(units).wait().shots("gun")
    assert not teamed(units, teams=None).wait().shots("gun")


def test_partners_see_the_same_and_a_rival_no_more_than_without_teams():
    units = {
        "mine": freighter((100, 50), order=route((150, 50))),
        "eye": freighter((200, 300), 2, sight=30, order=route((250, 300))),
        "prey": prey((270, 300)),
    }
    game, alone = teamed(units).wait(), teamed(units, teams=None).wait()
    for key in ("map", "in_sight", "bases", "last_seen"):
        assert game.view(0)[key] == game.view(2)[key] != alone.view(0)[key]
    assert {track.unit for track in game.report(0).tracks} == {*units} == {*game.view(0)["units"]}
    assert not {"order", "supplies", "cargo", "stats"} & {*game.view(0)["units"]["eye"]}
    rivals = game.view(1)
    assert (rivals.pop("team"), rivals["settings"].pop("teams")) == ({}, [[0, 2], [1]])
    assert (rivals, game.report(1)) == (alone.view(1), alone.report(1))


def test_a_refill_at_a_partners_base_comes_from_that_partners_stock():
    units = {"tank": tank(PARTNERS_BASE, supplies=0)}
    game = teamed(units, ({"stock": 10}, {}, {"stock": 10})).wait()
    assert game["tank"].supplies == 60
    assert [player.spent_on_supplies for player in game.players] == [0, 0, 4]
    assert teamed(units, ({}, {"stock": 10}, {"stock": 10}), None).wait()["tank"].supplies == 0


def test_a_partners_depot_serves_from_the_moment_it_is_deployed():
    unfold = order("deploy", point=[205, 200])
    game = teamed({"tank": tank((200, 200), supplies=0), "c": carrier((210, 200), 2, order=unfold)})
    assert game.wait()["tank"].supplies == 60
    [track] = (each for each in game.report().tracks if each.unit == "tank")
    assert "Refilling at a partner's depot" in [sentence_for(why) for _, why in track.activities]


@pytest.mark.parametrize(("held", "arrives"), [(300, True), (0, False)])
def test_the_forecast_knows_what_a_partners_depot_holds(held, arrives):
    game = teamed({"tank": tank((200, 200), supplies=0), "d": depot((205, 200), 2, supplies=held)})
    orders = command(tank=route((300, 200)))
    outlook = forecast(RULESET.view(game.state, 0), game.parse(orders[0])).outlooks["tank"]
    assert outlook.trip.arrives == bool(game.turn(orders).reaches("tank", (300, 200))) == arrives


def test_one_partner_can_dig_while_the_other_fights():
    players = ({"stock": 300}, {"stock": 100, "frags": 100}, {"frags": 200})
    game = teamed(players=players, turns=1).wait()
    assert (game.outcome.scores, game.outcome.ranks) == ([200, 100, 200], [1, 3, 1])
    assert (game.view(0)["me"]["score"], game.view(0)["me"]["frags"]) == (200, 0)
    assert game.report(2).figures[-1][1:] == (0, 300, 200, 200)


def test_a_team_has_surrendered_once_all_its_seats_have():
    players, give_up = ({"stock": 50, "frags": 50}, {}, {}), {"surrender": True}
    game = teamed(players=players).turn({0: give_up})
    assert (game.outcome, RULESET.standing(game.state).outcome.ranks) == (None, [1, 3, 1])
    assert game.turn({2: give_up}).outcome.ranks == [2, 1, 2]
    assert teamed().turn({1: give_up}).outcome.ranks == [1, 3, 1]


@pytest.mark.parametrize("seed", range(4))
def test_partners_start_side_by_side(seed):
    rows = ["bsssssssb", *["s" * 9] * 2, "bsssssssb", *["s" * 9] * 5]
    ground = {"version": 1, "size": 9, "terrain": rows, "betirium": [0] * 81}
    game = Game(4, {"teams": [[0, 3], [1, 2]], "map": ground}, seed=seed)
    near = [
        (a, b)
        for a, b in combinations(range(4), 2)
        if math.dist(game.players[a].base, game.players[b].base) == 3
    ]
    assert near == [(0, 3), (1, 2)]
