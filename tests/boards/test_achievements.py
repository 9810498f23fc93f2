"""Each achievement against a match that just earns it, and one that just misses."""

from collections import Counter, defaultdict
from types import SimpleNamespace

import pytest

from game.boards.achievements import Tally
from game.progression import achievements


def kisarra(collected=100, frags=0, kinds=()):
    units = {n: SimpleNamespace(kind=kind) for n, kind in enumerate(kinds)}
    me = SimpleNamespace(collected=collected, frags=frags)
    return {"view": SimpleNamespace(me=me, own_units=units)}


def homes(other):
    return {"view": SimpleNamespace(seat=0, owners={"A2": 0, "E2": other})}


def race(*leads, base=100):
    return {"race": [(base + lead, base) for lead in leads]}


def but(keys, **changes):
    return keys, keys | changes


def counts(part, **figures):
    """The miss has one less of the last figure."""
    *_, last = figures
    return but({part: figures}, **{part: figures | {last: figures[last] - 1}})


CASES = {
    "any/comeback": (race(0, 0, -34, 9), race(0, -34, -30, 9)),
    "any/see-saw": (race(-1, 1, 0, -1, 1), race(1, 0, -1, 0, 1)),
    "any/photo-finish": (race(5), race(6)),
    "any/clean-sheet": but({"destroyed": {"a": 5}}, lost={"a": 1}),
    "any/at-any-price": but({"lost": {"a": 5}}, destroyed={"a": 1}),
    "any/crowded-table": but({"rivals": 3}, rivals=2),
    "kisarra/balanced-books": (kisarra(frags=104), kisarra(frags=106)),
    "kisarra/lean-harvest": counts("destroyed", harvester=3, extra_capacity_harvester=2),
    "kisarra/cut-the-line": counts("destroyed", depot=1, supply_truck=1),
    "kisarra/distant-thunder": but({"rival": {"lost_to_shells": 3}}, rivals=2),
    "kisarra/quartermaster": but({"destroyed": {"tank": 10}}, own={"strandings": 1}),
    "kisarra/light-cavalry": but(kisarra(kinds=["patrol_buggy"]), lost={"heavy_tank": 1}),
    "kisarra/safe-fields": but({"lost": {"tank": 5}}, own={"harvesters_lost": 1}),
    "starfall/change-of-flag": counts("destroyed", colony=3),
    "starfall/unbroken": but({"own": {"battles": 5}}, lost={"colony": 1}),
    "starfall/built-tall": counts("own", colonies=8, rival_colonies=9),
    "starfall/big-game": but({"destroyed": {"battleship": 5}}, lost={"battleship": 5}),
    "starfall/closed-frontier": counts("destroyed", colony_ship=1),
    "hotciv/against-the-odds": counts("own", long_shots_lost=1, long_shots=3),
    "hotciv/open-gates": counts("rival", empty_cities_lost=1),
    "hotciv/stone-wall": counts("rival", won_attacking=1, attacks=5),
    "hotciv/founding-age": but({"own": {"founded": 2}}, won=False),
    "flanks/checkmate": (homes(0), homes(1)),
    "flanks/no-way-back": counts("rival", trapped=1),
    "flanks/better-deployed": counts("rival", outnumbered=1, defeats=2),
    "flanks/undefeated": but({"rival": {"defeats": 3}}, own={"defeats": 1}),
    "shapes/ringmaster": counts("own", ringed=3),
    "shapes/starved-out": counts("own", besieged=1),
    "shapes/mind-your-step": counts("rival", lost_trapped=2),
    "shapes/combined-arms": counts("own", shot=1, bombed=1),
}
ALL = {
    key: it for group in achievements.groups() for key, it in achievements.of_group(group).items()
}


def tally(won=True, own=(), rival=(), rivals=1, destroyed=(), lost=(), race=(), view=None):
    return Tally(
        won=won,
        own=defaultdict(float, own),
        rivals=[defaultdict(float, rival)] * rivals,
        destroyed=Counter(destroyed),
        lost=Counter(lost),
        race=race,
        view=view,
    )


@pytest.mark.parametrize("key", ALL)
def test_it_is_earned_and_missed(key):
    earned, missed = CASES[key.removeprefix("achievement/")]
    assert ALL[key].is_earned(tally(**earned))
    assert not ALL[key].is_earned(tally(**missed))
