"""Where a turn skips work, the result is that of doing it all."""

from random import Random

import numpy as np
import pytest

from game.engine.codec import digest
from game.games.kisarra.rules.arrays import Places
from game.games.kisarra.rules.footprints import LONGEST_RANGE_KM, Bitmap, footprint
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, offset
from game.games.kisarra.rules.minds import sighted
from game.games.kisarra.rules.minds.lulls import Lull
from game.games.kisarra.rules.resolving import resolve, resolve_unwatched
from game.games.kisarra.rules.sight import Sight
from game.games.kisarra.rules.ticks import deciding, watching
from game.games.kisarra.rules.ticks.eyes import FewEyes, ManyEyes
from tests.games.kisarra.rules.any_world import any_orders, any_world
from tests.games.kisarra.rules.sandbox import Game, order, setup, unit


@pytest.mark.parametrize("size", [4, 23])
@pytest.mark.parametrize("km", [0.0, 5.1, 20.0, 37.5, 81.0, LONGEST_RANGE_KM])
def test_a_footprint_holds_the_cells_in_sight(km, size):
    rng, bitmap = Random(size), Bitmap(size)

    def coordinate():
        edge = 20 * size
        return rng.choice([rng.uniform(0, edge), rng.randint(0, 2 * edge) / 2, -1e-14, edge])

    for _ in range(150):
        place = (coordinate(), coordinate())
        lit = Sight(np.array([(*place, km)]), np.array([0]), 1, size).cells[0]
        assert bitmap.cells(footprint(km, size).at(place)) == lit.nonzero()[0].tolist()


@pytest.mark.parametrize("teams", [None, [[0, 2], [1]]])
def test_following_each_eye_sees_what_working_out_all_of_them_does(teams):
    rng, crossings = Random(1), 0

    def somewhere():
        return (rng.uniform(0, 400), rng.uniform(0, 400))

    units = {
        f"u{n}": unit("tank", somewhere(), n % 3, speed=rng.choice([0, 12, 90])) for n in range(24)
    }
    state = setup(units, seats=3, settings={"teams": teams}).state
    roster, courses = list(state.units.values()), [rng.uniform(0, 360) for _ in units]
    few, many = both = FewEyes(state), ManyEyes(state)
    living, places = list(range(len(roster))), [each.position for each in roster]
    for tick in range(200):
        for row in living:
            ahead = offset(places[row], courses[row], roster[row].stats.speed / TICKS_PER_HOUR)
            if 0 <= min(ahead) <= max(ahead) <= 400:
                places[row] = ahead
            else:
                courses[row] = rng.uniform(0, 360)
            if not tick or rng.random() < 0.002:
                km = rng.choice([5.1, 37.5, 75.0])
                for eyes in both:
                    eyes.set_range(row, km)
        if tick % 45 == 44:
            dead = living.pop(rng.randrange(len(living)))
            for eyes in both:
                eyes.shut(dead)
        found, wanted = (eyes.look(Places(list(places))) for eyes in both)
        assert [sorted(changes) for changes in found] == list(wanted)
        assert np.array_equal(few.lit, many.lit)
        assert np.array_equal(few.seen, many.seen)
        shell = [somewhere()]
        assert sorted(few.seats_seeing(shell)[0]) == many.seats_seeing(shell)[0]
        crossings += len(wanted[1]) if tick else 0
    assert crossings > 40


def eventful_game(seed, extreme=False):
    rng = Random(seed)
    start, _ = any_world(rng, extreme)
    game = Game(3, {}, start, seed)
    for _ in range(2):
        orders = {seat: any_orders(rng, game, seat) for seat in range(3)}
        for sent in orders.values():
            for id_, told in sent["units"].items():
                told["retreat_below"] = rng.choice((0, 0, 0.7))
                if game[id_].kind != "depot" and rng.random() < 0.15:
                    told["order"] = order("explore")
        game.turn(orders)
    return digest([game.state, *(list(each.values()) for each in game.reports)])


@pytest.mark.parametrize(("seed", "extreme"), [*((seed, False) for seed in range(4)), (100, True)])
def test_a_turn_with_no_lulls_and_only_arrays_has_the_same_result(seed, extreme, monkeypatch):
    with_shortcuts = eventful_game(seed, extreme)
    monkeypatch.setattr(deciding, "lull_after", lambda *decision: Lull(-1, (), (), None))
    monkeypatch.setattr(watching, "eyes_for", ManyEyes)
    monkeypatch.setattr(sighted, "_FEW_ENEMIES", 0)
    assert eventful_game(seed, extreme) == with_shortcuts


def test_a_turn_that_nobody_watches_has_the_same_result_and_no_reports():
    rng = Random(0)
    game = Game(3, {}, any_world(rng)[0])
    sent = {seat: game.parse(any_orders(rng, game, seat), seat) for seat in range(3)}
    watched = resolve(game.state, sent, Random(1))
    unwatched = resolve_unwatched(game.state, sent, Random(1))
    assert watched.events
    assert (unwatched.state, unwatched.events) == (watched.state, watched.events)
    assert (unwatched.reports, unwatched.record) == ({}, None)
