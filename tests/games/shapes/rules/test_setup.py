from random import Random

import pytest

from game.engine.errors import SetupError
from game.games.shapes.rules.grid import CELLS, SIDES, area_of, quarter_turns, zone_of
from game.games.shapes.rules.land import generate, land_of
from game.games.shapes.rules.orders import Claim, End
from game.games.shapes.rules.settings import Settings
from game.games.shapes.ruleset import RULESET
from tests.games.shapes.rules.sandbox import Game, drawn


@pytest.mark.parametrize("seed", range(12))
def test_a_board_is_four_quarter_turns_of_one_playable_zone(seed):
    land = land_of(generate(Random(seed)))
    assert {turned for at in land.water for turned in quarter_turns(at)} == land.water
    assert sum(zone_of(at) == 0 for at in land.water) == 18
    assert {(6, 6), (6, 7), (7, 6), (7, 7)} <= land.water
    sites = [at for at in land.sites if zone_of(at) == 0]
    assert all(1 <= line <= 5 for at in sites for line in at)
    assert all(land.water.isdisjoint([at, *SIDES[at]]) for at in land.sites)
    assert len({area_of(at) for at in sites}) >= 3
    assert any(map(land.is_shore, sites))
    joined = [sites[0]]
    for at in joined:
        joined += [side for side in SIDES[at] if side not in land.water and side not in joined]
    assert len(joined) == 256 - 4 * 18


def test_a_claim_brings_the_zones_land_a_home_base_and_a_troop_on_each_side():
    game = Game()
    land = game.field.land
    site = land.sites[-1]
    game.play(Claim(site))
    assert [game.at(*at) for at in (site, *SIDES[site])] == ["H", "T", "T", "T", "T"]
    dry = [at for at in CELLS if zone_of(at) == 3 and at not in land.water]
    assert game.field.territory == dict.fromkeys(dry, 0)


def test_seats_claim_free_zones_in_order_and_then_the_first_seat_plays():
    game = Game(seats=3)
    sites = game.field.land.sites
    assert game.refusal(End()) == "claim a zone first"
    assert "needs a site" in game.refusal(Claim((0, 0)))
    assert RULESET.default_orders(game.view) == Claim(sites[0])
    game.play(Claim(sites[0]))
    assert game.refusal(Claim(sites[1])) == "that zone is taken"
    for _ in range(2):
        game.play(RULESET.default_orders(game.view))
    homes = [piece for piece in game.state.pieces if piece.kind == "home"]
    assert [(home.owner, zone_of(home.at)) for home in homes] == [(0, 0), (1, 1), (2, 2)]
    assert (game.state.round, game.state.turn, game.points) == (1, 0, 6)
    assert all(zone_of(at) != 3 for at in game.field.territory)
    assert game.refusal(Claim(sites[-1])) == "the zones have been claimed"


def troop(**changes):
    return {"extra": [{"kind": "troop", "owner": 0, "at": [3, 3], "troops": 1} | changes]}


@pytest.mark.parametrize(
    ("position", "message"),
    [
        (drawn("~T"), "pieces[0]: the troop is on the wrong terrain"),
        (drawn("T4"), "pieces[0]: give it from 1 to 3 `troops`"),
        (drawn("~W ~V"), "pieces[1]: its square is taken"),
        (drawn("H H"), "pieces: each seat that has claimed needs exactly one home base"),
        (drawn(".", **troop(at=[3, 10**30])), "pieces[0]: it is off the board"),
        (drawn(".", **troop(owner=2)), "pieces[0]: its owner is not a seat"),
        (drawn(".", **troop(stern=[3, 4])), "pieces[0]: a carrier, and nothing else"),
        (drawn(".", **troop(planes=[0])), "pieces[0]: a carrier holds 2 planes"),
        (drawn(".", **troop(shots=1)), "pieces[0]: only a tank has `shots`"),
        (drawn("T", claims=[[0, 0]]), "claims: only a base"),
        (drawn("~", owned=[(0, 0)]), "ground: water is nobody's"),
        (drawn(".", turn=2), "turn: name a seat"),
        (drawn(".", out=[1, 1]), "out: name seats"),
        (drawn(".", points=[1]), "points: give a number for each seat"),
        ({"map": ["."] * 16}, "map[0]: give 16 of the characters . ~"),
        ({"map": ["~" * 16] * 16}, "map: each seat still to claim needs"),
    ],
)
def test_a_bad_position_is_refused_with_its_place_and_cause(position, message):
    with pytest.raises(SetupError) as refusal:
        RULESET.from_position(Settings(), 2, position, Random(1))
    assert str(refusal.value).startswith(f"position.{message}")
