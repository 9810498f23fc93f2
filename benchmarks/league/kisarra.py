"""Kisarra's plans. Each is one idea taken to its extreme."""

from benchmarks.league.kisarra_scripts import Camper, Script, Squatter, Vanisher
from benchmarks.league.plans import Book, Parameter, Plan
from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.projects import Project


def rush(harvesters: int, pack: int, banking_turns: int) -> Script:
    return Script({"patrol_buggy": 1}, harvesters, 50 * pack, banking_turns=banking_turns)


def raid(harvesters: int, pack: int, tank_share: float) -> Script:
    mix: dict[Kind, float] = {"patrol_buggy": 1 - tank_share, "tank": tank_share}
    return Script(mix, harvesters, 50 * pack, bound_km=40, picky=True)


def tanks(harvesters: int, muster_kg: int, banking_turns: int) -> Script:
    return Script({"tank": 1}, harvesters, muster_kg, banking_turns=banking_turns)


def cannons(harvesters: int, muster_kg: int, bound_km: int) -> Script:
    return Script({"cannon": 1}, harvesters, muster_kg, post=0.5, bound_km=bound_km)


def artillery(harvesters: int, muster_kg: int, share: float) -> Script:
    mix: dict[Kind, float] = {"artillery": share, "cannon": 1 - share}
    return Script(mix, harvesters, muster_kg, post=0.5, bound_km=70)


def turtle(harvesters: int, post: float, banking_turns: int) -> Script:
    mix: dict[Kind, float] = {"cannon": 0.7, "tank": 0.3}
    return Script(mix, harvesters, attack_turn=999, post=post, banking_turns=banking_turns)


def boom(harvesters: int, muster_kg: int, tank_share: float) -> Script:
    mix: dict[Kind, float] = {"tank": tank_share, "cannon": 1 - tank_share}
    return Script(mix, harvesters, muster_kg, post=0.5, banking_turns=7)


def strike(harvesters: int, attack_turn: int, buggy_share: float) -> Script:
    mix: dict[Kind, float] = {"tank": 1 - buggy_share, "patrol_buggy": buggy_share}
    return Script(mix, harvesters, attack_turn=attack_turn, post=0.0)


def camp(harvesters: int, muster_kg: int, bound_km: int) -> Script:
    return Camper({"cannon": 1}, harvesters, muster_kg, post=0.3, bound_km=bound_km)


def squat(harvesters: int, artillery_share: float, banking_turns: int) -> Script:
    mix: dict[Kind, float] = {"cannon": 1 - artillery_share, "artillery": artillery_share}
    return Squatter(mix, harvesters, attack_turn=999, post=0.5, banking_turns=banking_turns)


def snipe(harvesters: int, attack_turn: int, bound_km: int) -> Script:
    studies: tuple[Project, ...] = ("ballistics", "long_range_cannon")
    return Script(
        {"cannon": 1}, harvesters, 0, attack_turn, post=0.5, bound_km=bound_km, studies=studies
    )


def vanish(harvesters: int, pack: int, hiding_turn: int) -> Script:
    return Vanisher({"patrol_buggy": 1}, harvesters, 50 * pack, picky=True, hiding_turn=hiding_turn)


def _plan(script: object, **parameters: tuple[float, float, float]) -> Plan:
    assert callable(script)
    ranges = {name: Parameter(*each) for name, each in parameters.items()}
    return Plan(script.__name__, script, ranges)


BOOK = Book(
    plans=[
        _plan(rush, harvesters=(2, 4, 8), pack=(1, 4, 12), banking_turns=(4, 10, 20)),
        _plan(raid, harvesters=(4, 7, 12), pack=(1, 3, 8), tank_share=(0.0, 0.15, 0.5)),
        _plan(tanks, harvesters=(3, 5, 12), muster_kg=(200, 600, 1500), banking_turns=(4, 9, 16)),
        _plan(cannons, harvesters=(4, 8, 14), muster_kg=(300, 800, 1800), bound_km=(40, 70, 100)),
        _plan(artillery, harvesters=(4, 8, 14), muster_kg=(300, 800, 1800), share=(0.3, 0.5, 1.0)),
        _plan(turtle, harvesters=(4, 8, 14), post=(0.0, 0.1, 0.6), banking_turns=(4, 10, 20)),
        _plan(boom, harvesters=(10, 14, 20), muster_kg=(600, 1400, 2400), tank_share=(0.0, 0.5, 1)),
        _plan(strike, harvesters=(5, 9, 14), attack_turn=(16, 27, 35), buggy_share=(0.0, 0.3, 0.9)),
        _plan(camp, harvesters=(3, 5, 9), muster_kg=(150, 350, 900), bound_km=(50, 90, 100)),
        _plan(
            squat, harvesters=(4, 6, 12), artillery_share=(0, 0.2, 0.6), banking_turns=(6, 12, 20)
        ),
        _plan(snipe, harvesters=(5, 7, 12), attack_turn=(18, 28, 36), bound_km=(30, 50, 90)),
        _plan(vanish, harvesters=(3, 5, 8), pack=(1, 3, 8), hiding_turn=(12, 18, 30)),
    ]
)
