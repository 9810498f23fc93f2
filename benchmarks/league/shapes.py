"""Plans for Shapes. They move troops as the bots do, but each follows its one idea."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random

from benchmarks.league.plans import Book, Parameter, Plan
from game.games.shapes.bots import attacking, building, defending, fighting
from game.games.shapes.bots.doctrine import Doctrine
from game.games.shapes.bots.roads import AROUND, NUMBER
from game.games.shapes.bots.supply import Supply
from game.games.shapes.bots.transport import bring
from game.games.shapes.bots.turn import Interruption, Turn
from game.games.shapes.rules.capture import can_be_ringed, grip
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import CELLS, NEIGHBOURS, SIDES, Cell, distance, within
from game.games.shapes.rules.orders import Action, Advance, End, Found, MakeArtillery, Produce, Trap
from game.games.shapes.rules.pieces import BASES, FORTS, GROUP
from game.games.shapes.rules.state import View

GROUPS_READY = 3


@dataclass
class Script:
    """Grows to `bases`, and spends the rest on its idea."""

    idea: Callable[..., None]
    values: dict[str, float]
    bases: int
    advances: int
    claims: float
    """The points that it pays for each square that a new base would claim."""
    forward: float
    """The same, for each square nearer the enemy's home."""
    care: int
    """At 0 it never defends. At 1 it saves its home, and at 2 it also lifts other sieges.

    At 3 it closes rings before it grows, and guards its own bases against them.
    """
    shelter: float = 0
    """The points that it pays for the board's edge, and for each square of a gap of 4 to a foe."""
    abroad: int = 0
    """The round from which it cares for claims."""
    finish: int = 0
    """In this many last rounds it makes bases again, whatever `bases` says."""
    surveys: int = 0
    """At 1 it chooses its home for the land in reach."""
    planned: deque[Action] = field(default_factory=deque)

    def __call__(self, view: View, rng: Random) -> Action:
        if not view.round:
            return (building.claim_by_survey if self.surveys else building.claim)(Field(view), rng)
        if not self.planned:
            try:
                self.planned.extend(self._play(Turn(view, Doctrine(), rng)))
            except Interruption as interruption:
                self.planned.extend(interruption.turn.actions)
        return self.planned.popleft()

    def _play(self, turn: Turn) -> list[Action]:
        if self.care:
            defending.save_home(turn)
            defending.guard_home(turn)
        if self.care > 1:
            defending.lift_sieges(turn)
        attacking.hold_sieges(turn)
        if self.idea is raid or self.care > 2:
            attacking.close_rings(turn)
        if self.care > 2:
            defending.keep_guards(turn)
            defending.spoil_rings(turn)
        closing = turn.rounds_left < self.finish
        wanted = closing or len(turn.own(*BASES)) < self.bases
        merit = self._merits(turn)
        full = [each.at for each in turn.own("troop") if turn.spare(each) == GROUP]
        plain = turn.own("base") if self.advances and not closing else []
        busy = turn.actions or turn.state.acted or turn.gained
        if wanted and full and not busy and (not plain or turn.points >= 10 * (len(plain) + 2)):
            return [Found(max(full, key=merit.__getitem__))]
        for base in plain:
            if not turn.do(Advance(base.at)) and turn.income(turn.turn) < 10:
                turn.reserve = min(turn.points, 10 - turn.income(turn.turn))
        for at in full[:2] if wanted else ():
            turn.post(at, GROUP)
        for number in range(len(full), GROUPS_READY if wanted else 0):
            if not self._gather(turn, urgent=not number):
                break
        self.idea(turn, **self.values)
        return [*turn.actions, End()]

    def _gather(self, turn: Turn, urgent: bool) -> bool:
        """Brings a group to the best site that it can fill, or else makes a start on the best."""
        supply, merit = Supply(turn, turn.turn), self._merits(turn)
        free = [at for at in CELLS if turn.is_open(at) and at not in turn.posted]
        free.sort(key=lambda at: GROUP * supply.raising[NUMBER[at]] - merit[at])
        handy = [at for at in free if supply.raising[NUMBER[at]] <= turn.figures["troop"].cost]
        sites = dict.fromkeys([*free[:4], *handy[:2], *filter(turn.troops_at, free)])
        best = sorted(sites, key=lambda at: supply.cost([at] * GROUP) - merit[at])
        for site in best if urgent else best[:1]:
            if turn.attempt(partial(bring, goal=site, troops=GROUP)):
                return True
        if best:
            bring(turn, best[0], GROUP)
        return False

    def _merits(self, turn: Turn) -> dict[Cell, float]:
        gains, target = building.land_gains(turn), turn.foes("home")[0].at
        claims = ((AROUND @ gains + gains) * (gains > 0)).tolist()
        hunger = self.claims * (turn.round >= self.abroad)
        merits = {
            at: hunger * claim - self.forward * distance(at, target)
            for at, claim in zip(CELLS, claims, strict=True)
        }
        if self.shelter:
            forts = [fort.at for fort in turn.foes(*FORTS)]
            for gap in range(4):
                for at in {at for fort in forts for at in within(fort, gap)}:
                    merits[at] -= self.shelter
            for at in filter(can_be_ringed, CELLS):
                merits[at] -= self.shelter
        for taken in [*(fort.at for fort in turn.own(*FORTS)), *turn.posted]:
            for at in NEIGHBOURS[taken]:
                merits[at] -= 2
        return merits


def sprawl(turn: Turn) -> None:
    """Makes bases without end, and paints at the last."""
    if turn.rounds_left < 2:
        building.paint(turn, turn.points)


def rush(turn: Turn, wave: int) -> None:
    """Everything goes at the enemy's home."""
    home = turn.foes("home")[0]
    attacking.close_rings(turn, homes_only=True)
    for at in dict.fromkeys(Supply(turn, turn.turn).siege_posts(home.at)):
        if grip(turn, home, turn.turn).held < wave:
            bring(turn, at, GROUP, NEIGHBOURS[home.at])
    attacking.raid(turn)


def swarm(turn: Turn, brawls: int) -> None:
    """Nothing but troops, at whatever base is nearest."""
    if brawls:
        attacking.raid(turn, generosity=2)
    attacking.lay_sieges(turn)
    attacking.press_on(turn)


def raid(turn: Turn, sieges: int) -> None:
    """Rings whatever it can afford to."""
    attacking.close_rings(turn)
    if sieges:
        attacking.lay_sieges(turn)
    sprawl(turn)


def turtle(turn: Turn, guns: int) -> None:
    """Traps round its home, artillery beside it, and paint."""
    home = turn.own("home")[0].at
    attacking.raid(turn, generosity=2)
    for at in SIDES[home]:
        turn.do(Trap(at))
    for base in turn.own("base", "advanced") if len(turn.own(*BASES)) > 3 else ():
        if len(turn.own("artillery")) < guns:
            turn.do(MakeArtillery(base.at))
    if turn.rounds_left < 25:
        building.paint(turn, 6)


def tanks(turn: Turn, count: int) -> None:
    """A tank at each of its foremost bases, and then sieges."""
    target = turn.foes("home")[0].at
    attacking.raid(turn, generosity=2)
    for base in sorted(turn.own("advanced", "home"), key=lambda each: distance(each.at, target)):
        armed = any(tank.at in within(base.at, 1) for tank in turn.own("tank"))
        if not armed and len(turn.own("tank")) < count:
            posts = sorted(NEIGHBOURS[base.at], key=partial(distance, target))
            any(turn.do(Produce(base.at, at, "tank")) for at in posts)
    attacking.lay_sieges(turn)


def lie_low(turn: Turn, strike: int) -> None:
    """Grows quietly, and then throws every point at the enemy."""
    if turn.round >= strike:
        raid(turn, sieges=1)
        rush(turn, wave=9)


def bargain(turn: Turn, paints: int) -> None:
    """Takes land, and fights only for bargains."""
    attacking.close_rings(turn)
    attacking.raid(turn)
    if turn.rounds_left < paints:
        building.paint(turn, turn.points)


def bomber(turn: Turn, planes_at: int) -> None:
    """With this income, it takes a troop from each group that could become a base."""
    if turn.income(turn.turn) >= planes_at and turn.rounds_left:
        for at in [group.at for group in turn.foes("troop") if group.troops == GROUP]:
            if turn.squares[at].owner != turn.turn:
                fighting.strike(turn, None, turn.squares[at], turn.points, 0)
        for _ in range(2):
            fighting.recall_planes(turn)
        attacking.close_rings(turn)
        turn.reserve = max(turn.reserve, min(turn.points, 2))
        building.paint(turn, 6)
    sprawl(turn)


def _plan(
    name: str, idea: Callable[..., None], own: dict[str, Parameter], **growth: Parameter
) -> Plan:
    def player(**values: float) -> Script:
        ideas = {key: values.pop(key) for key in own}
        return Script(idea, ideas, **values)  # type: ignore[arg-type]

    shared = {
        "advances": Parameter(0, 1, 1),
        "claims": Parameter(0, 1.0, 2.5),
        "forward": Parameter(0, 0.0, 3),
        "care": Parameter(0, 2, 2),
    }
    return Plan(name, player, shared | growth | own)


_ENDLESS, _FORWARD = Parameter(20, 40, 40), Parameter(1, 4.0, 6)
_SHELTERED = {
    "shelter": Parameter(1, 4.0, 8),
    "claims": Parameter(0.5, 1.5, 3),
    "forward": Parameter(0, 0.0, 0.5),
}

BOOK = Book(
    plans=[
        _plan("bases", sprawl, {}, bases=_ENDLESS, advances=Parameter(0, 0, 0)),
        _plan("economy", sprawl, {}, bases=_ENDLESS),
        _plan(
            "rush", rush, {"wave": Parameter(4, 7, 9)}, bases=Parameter(1, 1, 3), forward=_FORWARD
        ),
        _plan(
            "creep",
            swarm,
            {"brawls": Parameter(0, 1, 1)},
            bases=Parameter(3, 5, 9),
            forward=_FORWARD,
        ),
        _plan("raid", raid, {"sieges": Parameter(0, 1, 1)}, bases=Parameter(5, 12, 30)),
        _plan("turtle", turtle, {"guns": Parameter(0, 1, 3)}, bases=Parameter(3, 8, 16)),
        _plan(
            "tanks",
            tanks,
            {"count": Parameter(2, 5, 9)},
            bases=Parameter(3, 8, 14),
            forward=_FORWARD,
        ),
        _plan("lie_low", lie_low, {"strike": Parameter(12, 22, 34)}, bases=Parameter(4, 8, 14)),
        # Its bases stand along the board's edge, where no ring closes.
        _plan(
            "hedge",
            bargain,
            {"paints": Parameter(1, 2, 8)},
            bases=_ENDLESS,
            abroad=Parameter(5, 24, 34),
            **_SHELTERED,
        ),
        _plan(
            "bomber",
            bomber,
            {"planes_at": Parameter(8, 11, 16)},
            bases=Parameter(3, 5, 9),
            abroad=Parameter(0, 8, 30),
            finish=Parameter(2, 3, 6),
            **_SHELTERED,
        ),
        _plan(
            "warden",
            bargain,
            {"paints": Parameter(1, 2, 8)},
            bases=_ENDLESS,
            claims=Parameter(1, 2.5, 4),
            forward=Parameter(0, 0.0, 1.5),
            care=Parameter(2, 3, 3),
            surveys=Parameter(0, 1, 1),
        ),
    ]
)
