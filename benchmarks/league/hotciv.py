"""Plans for HotCiv, at its usual settings. One script plays them all, with different figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from msgspec.structs import replace

from benchmarks.league.plans import Book, Parameter, Plan
from game.games.hotciv.rules.combat import chance_of, friends_beside, ground_factor
from game.games.hotciv.rules.economy import YIELDS
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.legality import bar_to_acting, bar_to_move
from game.games.hotciv.rules.orders import Act, Action, End, Move, Produce, SetFocus
from game.games.hotciv.rules.pieces import Kind, Unit
from game.games.hotciv.rules.state import State
from game.games.hotciv.rules.victory import ATTACKS_TO_WIN
from game.games.hotciv.rules.view import View

FAR = 99


@dataclass
class Script:
    cities: int = 2
    escort: int = 0
    """It builds settlers only while it has this many other units."""
    size: int = 1
    """Cities grow on food to this size before they build."""
    legions: float = 0.5
    army: int = 0
    """It stays at home until it has this many units."""
    least_odds: float = 0.3
    pack: float = 0
    """The worth of a friend on the next cell, in steps."""
    shy: float = 0
    """The cost of ending a move beside an enemy, in steps, unless `army` friends are near."""
    raids: bool = False
    """It goes for cities, and not for units."""
    forts: bool = False
    marching: bool = False

    def __call__(self, view: View, rng: Random) -> Action:
        field = Field(view)
        ours = [unit for unit in view.units if unit.owner == view.turn]
        return next(self._ideas(view, field, ours, rng), End())

    def _ideas(self, view: View, field: Field, ours: list[Unit], rng: Random) -> Iterator[Action]:
        foes = {unit.at: unit for unit in view.units if unit.owner != view.turn}
        homes = [city.at for city in view.cities if city.owner == view.turn]
        prizes = [city.at for city in view.cities if city.owner != view.turn]
        fighters = [unit for unit in ours if unit.type != "settler"]
        self.marching = len(fighters) >= self.army / (2 if self.marching else 1)
        ready = [unit for unit in fighters if unit.moves]
        blows = [
            (chance_of(field, unit, foes[to]) if to in foes else 1, unit.at, to)
            for unit in ready
            for to in field.land.exits[unit.at]
            if to in foes or to in prizes
        ]
        last = view.attacks[view.turn] == ATTACKS_TO_WIN - 1
        blows = [blow for blow in blows if blow[0] >= (0.15 if last else self.least_odds)]
        strikers = {at for _, at, _ in blows}
        goals = (prizes if self.raids and prizes else [*foes, *prizes]) if self.marching else homes
        marchers = [unit for unit in ready if unit.at not in strikers]
        for unit in sorted(marchers, key=lambda unit: _steps(field, unit.at, goals)):
            if (to := self._step(field, unit, goals, foes)) != unit.at:
                yield Move(unit.at, to)
        if blows:
            yield Move(*max(blows)[1:])
        for unit in ours:
            if unit.type == "settler" and view.settings.unit_actions:
                yield from _settle(field, unit)
            elif unit.type == "archer" and self.forts and not bar_to_acting(field, unit):
                wanted = not self.marching and ground_factor(field, unit.at) > 1
                if unit.fortified != wanted:
                    yield Act(unit.at)
        yield from self._govern(view, ours, len(homes))

    def _step(self, field: Field, unit: Unit, goals: list[Cell], foes: dict[Cell, Unit]) -> Cell:
        def merit(at: Cell) -> float:
            beside = sum(cell in foes for cell in field.land.exits[at])
            support = friends_beside(field, replace(unit, at=at)) + ground_factor(field, at) - 1
            return self.pack * support - _steps(field, at, goals) - shy * bool(beside)

        steps = field.land.steps_to(unit.at)
        friends = (u for u in field.units.values() if u.owner == unit.owner)
        shy = self.shy * (sum(steps.get(u.at, FAR) <= 2 for u in friends) < max(5, self.army))
        free = [at for at in field.land.exits[unit.at] if at not in field.units]
        return max([unit.at, *free], key=merit)

    def _govern(self, view: View, ours: list[Unit], cities: int) -> Iterator[Action]:
        kinds = [unit.type for unit in ours]
        short = self.cities - cities - kinds.count("settler")
        short *= len(kinds) - kinds.count("settler") >= self.escort
        for city in view.cities:
            if city.owner != view.turn:
                continue
            kind: Kind = (
                "legion" if kinds.count("legion") < self.legions * (len(kinds) + 0.1) else "archer"
            )
            if short > 0 and view.settings.unit_actions:
                kind, short = "settler", short - 1
            if city.producing != kind:
                yield Produce(city.at, kind)
            grows = 1 < city.size < self.size
            if view.settings.economy == "workforce" and grows != (city.focus == "food"):
                yield SetFocus(city.at, "food" if grows else "production")


def _steps(field: Field, at: Cell, goals: list[Cell]) -> int:
    steps = field.land.steps_to(at)
    return min((steps.get(goal, FAR) for goal in goals), default=0)


def _settle(field: Field, settler: Unit) -> Iterator[Action]:
    def merit(at: Cell) -> float:
        yields = sorted(
            YIELDS[field.land.terrain[cell]].production for cell in field.land.around[at]
        )
        return -FAR if at in field.cities else sum(yields[-2:]) - (at != settler.at)

    free = [at for at in field.land.exits[settler.at] if at not in field.units]
    site = max([settler.at, *free], key=merit)
    if site in field.cities and free:
        vacant = [at for at in field.land.steps_to(site) if at not in field.cities | field.units]
        site = min(free, key=lambda at: _steps(field, at, vacant))
    if site == settler.at and not bar_to_acting(field, settler):
        yield Act(site)
    elif site != settler.at and not bar_to_move(field, settler, site):
        yield Move(settler.at, site)


def lead(state: State, seat: int) -> float:
    return (state.attacks[seat] - state.attacks[1 - seat]) / ATTACKS_TO_WIN


def _plan(name: str, fixed: dict[str, float], **parameters: Parameter) -> Plan:
    shared = {"least_odds": Parameter(0, 0.3, 0.7), "size": Parameter(2, 3, 4)}
    return Plan(name, partial(Script, **fixed), shared | parameters)


_MIX, _PACK, _SHY = Parameter(0, 0.6, 1), Parameter(0, 0.3, 0.6), Parameter(0, 3.0, 4)

BOOK = Book(
    plans=[
        _plan("rush", {}, size=Parameter(2, 2, 3), legions=_MIX, pack=Parameter(0, 0.0, 0.3)),
        _plan("archers", {"legions": 0}, army=Parameter(0, 6, 14), pack=_PACK),
        _plan("legions", {"legions": 1}, army=Parameter(0, 5, 12), pack=_PACK),
        _plan("phalanx", {}, army=Parameter(5, 9, 16), legions=_MIX, pack=_PACK, shy=_SHY),
        _plan("raid", {"raids": True}, army=Parameter(0, 0, 5), legions=_MIX, shy=_SHY),
        _plan(
            "turtle",
            {"forts": True, "pack": 0.4},
            army=Parameter(18, 40, 40),
            legions=Parameter(0, 0.4, 1),
            least_odds=Parameter(0.3, 0.55, 0.8),
        ),
        _plan(
            "economy",
            {"pack": 0.3},
            cities=Parameter(3, 5, 8),
            army=Parameter(6, 16, 30),
            legions=_MIX,
            shy=_SHY,
        ),
        _plan(
            "sprawl",
            {"forts": True, "pack": 0.4, "army": 99},
            cities=Parameter(6, 16, 30),
            escort=Parameter(3, 6, 10),
            legions=_MIX,
            least_odds=Parameter(0.3, 0.55, 0.8),
        ),
    ],
    lead=lead,
)
