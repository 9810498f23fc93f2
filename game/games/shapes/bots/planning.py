"""One way to play a turn: errands in order of urgency, each done only if it pays."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.games.shapes.bots import attacking, building, defending, fighting
from game.games.shapes.bots.doctrine import Doctrine
from game.games.shapes.bots.roads import NUMBER, Array
from game.games.shapes.bots.turn import GAME_WORTH, Interruption, Turn
from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.orders import Action, End, Found
from game.games.shapes.rules.pieces import GROUP
from game.games.shapes.rules.resolving import MOST_CARRIED
from game.games.shapes.rules.state import State

DELAY = 0.7
"""The share of a new base's worth that is lost by making it a turn later."""
WELL_SPENT = 0.8
"""A base can wait while this share of the turn's points has another good use."""
SETTLERS_COST = 9
SPARE_SETTLERS = 2
"""The groups that it keeps ready to become bases, beyond those that it expects to be broken."""
ROUT = 3
"""With this many times each rival's income, it ends the game rather than grow."""
PAINT_PRICE = 4
PLENTY = 6
"""With fewer points to spare, it keeps its troops for the next base."""


def plan(state: State, doctrine: Doctrine, rng: Random) -> list[Action]:
    """As far as the turn's end, or its next battle or conquest."""
    start = Turn(state, doctrine, rng)
    worths = building.site_worths(start)
    ready = building.settlers(start, worths)
    turn, interrupted = start.fork(), False
    for at in ready:
        turn.post(at, GROUP)
    try:
        _fight(turn)
    except Interruption as interruption:
        turn, interrupted = interruption.turn, True
    safe = (at for at in ready if not (doctrine.cunning and defending.is_exposed(start, at)))
    site = None if state.acted else next(safe, None)
    if site and _founds(start, turn, site, len(ready)):
        return [Found(site)]
    if interrupted:
        return turn.actions
    try:
        _grow(turn, worths)
    except Interruption as interruption:
        return interruption.turn.actions
    return [*turn.actions, End()]


def _fight(turn: Turn) -> None:
    doctrine = turn.doctrine
    if doctrine.cunning:
        attacking.close_rings(turn, homes_only=True)
    defending.save_home(turn)
    turn.reserve = int((1 - doctrine.effort) * turn.income(turn.turn))
    defending.guard_home(turn)
    if doctrine.cunning:
        attacking.close_rings(turn)
        defending.keep_guards(turn)
    attacking.hold_sieges(turn)
    defending.lift_sieges(turn)
    if doctrine.cunning:
        defending.spike(turn)
        # A ring takes a base at once, where a siege leaves a turn to answer it.
        defending.spoil_rings(turn)
        defending.brace(turn)
    if not turn.at_peace:
        attacking.lay_sieges(turn)
    attacking.raid(turn)


def _founds(start: Turn, fought: Turn, site: Cell, ready: int) -> bool:
    """Whether a new base is worth more than all else that the turn could do."""
    if fought.gained >= GAME_WORTH / 2:
        return False
    if start.doctrine.founds is not None:
        return start.doctrine.founds
    if not start.rounds_left:
        return _sober_worth(start, site) > fought.gained + fought.points / 2
    if fought.gained and fought.gained >= DELAY * _sober_worth(start, site):
        return False
    plain = len(building.advanceable(start))
    uses = plain * start.figures["advanced"].cost + SETTLERS_COST * max(0, plain + 1 - ready)
    busy = plain and uses >= WELL_SPENT * fought.points and ready < start.rounds_left
    return not busy


def _sober_worth(turn: Turn, site: Cell) -> float:
    return float(building.sober_worths(turn)[NUMBER[site]])


def _grow(turn: Turn, worths: Array) -> None:
    doctrine = turn.doctrine
    if doctrine.cunning and _outclasses_all(turn) and turn.rounds_left >= building.LAST_ROUNDS:
        attacking.press_on(turn)
    ready = building.settlers(turn, worths)
    broken = _picked_off(turn) if doctrine.cunning else 0
    if broken:
        # Several cheap groups outlast a bomber, where one that is sent far does not.
        worths = building.sober_worths(turn)
    if doctrine.cunning and turn.rounds_left:
        ready = [at for at in ready if turn.attempt(partial(defending.escort, site=at))]
    if turn.income(turn.turn) >= 2 * SETTLERS_COST and not ready:
        building.settle(turn, worths, ready)
    building.advance(turn)
    while len(ready) < SPARE_SETTLERS + broken and building.settle(turn, worths, ready):
        pass
    if not turn.rounds_left:
        turn.posted = turn.posted if turn.threats else {}
    if doctrine.cunning and turn.rounds_left < building.LAST_ROUNDS:
        building.paint(turn, most_per_score=turn.points)
    elif doctrine.cunning:
        _use_surplus(turn)
    elif turn.at_peace:
        building.paint(turn, most_per_score=PAINT_PRICE)
    else:
        attacking.press_on(turn)


def _outclasses_all(turn: Turn) -> bool:
    return all(turn.income(turn.turn) >= ROUT * turn.income(seat) for seat in turn.rivals)


def _picked_off(turn: Turn) -> int:
    """The troops that it has just lost to bombs and shots."""
    deeds = (deed for seat in turn.threats for deed in turn.state.deeds[seat])
    return sum(deed.kind in ("bombed", "shot") and deed.victim == turn.turn for deed in deeds)


def _use_surplus(turn: Turn) -> None:
    """Only a few points carry over, and none past a turn that makes a base."""
    if not any(troops == GROUP for troops in turn.posted.values()):
        turn.reserve = max(turn.reserve, min(turn.points, MOST_CARRIED))
    errands: list[Callable[[Turn], None]] = [
        partial(defending.spoil_rings, margin=1.3),
        partial(attacking.raid, generosity=2),
        fighting.recall_planes,
        defending.fortify,
    ]
    for errand in errands:
        if turn.budget > 1:
            errand(turn)
    if turn.budget >= PLENTY:
        building.paint(turn, most_per_score=PAINT_PRICE)
    if turn.budget >= PLENTY:
        attacking.press_on(turn)
