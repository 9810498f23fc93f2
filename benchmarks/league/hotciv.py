"""Plans for HotCiv, at its usual settings. One script plays most, with different figures."""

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
from game.games.hotciv.rules.pieces import Focus, Kind, Unit
from game.games.hotciv.rules.state import State
from game.games.hotciv.rules.victory import ATTACKS_TO_WIN, ROUND_LIMIT
from game.games.hotciv.rules.view import View
from game.games.hotciv.rules.worlds import WORLDS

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
                yield from self._colonize(field, unit)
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
        return max([unit.at, *_free_exits(field, unit.at)], key=merit)

    def _colonize(self, field: Field, settler: Unit) -> Iterator[Action]:
        def merit(at: Cell) -> float:
            yields = sorted(
                YIELDS[field.land.terrain[cell]].production for cell in field.land.around[at]
            )
            return -FAR if at in field.cities else sum(yields[-2:]) - (at != settler.at)

        free = _free_exits(field, settler.at)
        site = max([settler.at, *free], key=merit)
        if site in field.cities and free:
            vacant = [
                at for at in field.land.steps_to(site) if at not in field.cities | field.units
            ]
            site = min(free, key=lambda at: _steps(field, at, vacant))
        if site == settler.at and not bar_to_acting(field, settler):
            yield Act(site)
        elif site != settler.at and not bar_to_move(field, settler, site):
            yield Move(settler.at, site)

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


@dataclass
class LandGrab(Script):
    """Holds a post with a fixed army and saves up, to fill the land behind it with cities late."""

    post: int = 0
    """In steps from its capital, on the way to the enemy's."""
    dash: int = 0
    """The last rounds, in which it builds only settlers."""

    def _ideas(self, view: View, field: Field, ours: list[Unit], rng: Random) -> Iterator[Action]:
        capitals = {city.owner: city.at for city in WORLDS[view.settings.world].cities}
        self.rally, way = capitals[view.turn], field.land.steps_to(capitals[1 - view.turn])
        for _ in range(self.post):
            self.rally = min(field.land.exits[self.rally], key=way.__getitem__)
        self.late = ROUND_LIMIT - view.round <= self.dash
        yield from super()._ideas(view, field, ours, rng)

    def _step(self, field: Field, unit: Unit, goals: list[Cell], foes: dict[Cell, Unit]) -> Cell:
        def merit(at: Cell) -> float:
            moved, beside = replace(unit, at=at), foes.keys() & field.land.exits[at]
            risk = max((chance_of(field, foes[cell], moved) for cell in beside), default=0)
            support = friends_beside(field, moved) + 2 * ground_factor(field, at)
            return self.pack * support - _steps(field, at, [self.rally]) - self.shy * risk

        return max([unit.at, *_free_exits(field, unit.at)], key=merit)

    def _colonize(self, field: Field, settler: Unit) -> Iterator[Action]:
        if not self.late:
            yield from super()._colonize(field, settler)
        elif not bar_to_acting(field, settler):
            yield Act(settler.at)
        elif settler.moves and (to := _way_to_open_land(field, settler)):
            yield Move(settler.at, to)

    def _govern(self, view: View, ours: list[Unit], cities: int) -> Iterator[Action]:
        settlers = sum(unit.type == "settler" for unit in ours)
        armed = len(ours) - settlers >= self.army
        if not armed or not (self.late or cities + settlers >= self.cities):
            yield from super()._govern(view, ours, cities)
            return
        yield from _all_settlers(view, "production" if self.late else "food")


@dataclass
class Forts(Script):
    """Settlers march with the army. Each founds a city at the front, and a fighter steps in."""

    settlers: int = 0
    """How many it keeps with the army."""
    reach: int = 1
    """It founds this many steps from the enemy, or fewer."""

    def __post_init__(self) -> None:
        self.promised: list[Action] = []

    def _ideas(self, view: View, field: Field, ours: list[Unit], rng: Random) -> Iterator[Action]:
        self.enemy = [unit.at for unit in view.units if unit.owner != view.turn]
        self.settled = sum(city.owner == view.turn for city in view.cities) >= self.cities
        self.promised = self.promised or next(self._forts(field, ours), [])
        if self.promised:
            yield self.promised.pop(0)
        yield from super()._ideas(view, field, ours, rng)

    def _forts(self, field: Field, ours: list[Unit]) -> Iterator[list[Action]]:
        ready = [unit for unit in ours if unit.moves]
        guards = [
            unit.at
            for unit in ready
            if unit.type != "settler"
            and (unit.at not in field.cities or _steps(field, unit.at, self.enemy) > 1)
        ]
        for settler in (unit.at for unit in ready if unit.type == "settler"):
            sites = {settler, *_free_exits(field, settler)} - field.cities.keys()
            for gap, site in sorted((_steps(field, at, self.enemy), at) for at in sites):
                walk = [Move(settler, site)] if site != settler else []
                for guard in guards if gap <= self.reach else ():
                    if site in field.land.exits[guard]:
                        yield [*walk, Act(site), Move(guard, site)]

    def _step(self, field: Field, unit: Unit, goals: list[Cell], foes: dict[Cell, Unit]) -> Cell:
        def merit(at: Cell) -> float:
            moved, beside = replace(unit, at=at), foes.keys() & field.land.exits[at]
            risk = max((chance_of(field, foes[cell], moved) for cell in beside), default=0)
            support = friends_beside(field, moved) + 2 * ground_factor(field, at)
            steps = _steps(field, at, goals)
            return self.pack * support - steps - self.shy * risk - 2 * (at in wanted)

        wanted = {
            min(field.land.exits[other.at], key=lambda at: _steps(field, at, goals))
            for other in field.units.values()
            if other.owner == unit.owner and other.type == "settler" and other.moves
            if _steps(field, other.at, goals) > 2
        }
        return max([unit.at, *_free_exits(field, unit.at)], key=merit)

    def _colonize(self, field: Field, settler: Unit) -> Iterator[Action]:
        if not self.settled:
            yield from super()._colonize(field, settler)
        elif settler.moves and self.marching:
            cells = [settler.at, *_free_exits(field, settler.at)]
            to = min(cells, key=lambda at: abs(_steps(field, at, self.enemy) - 2.1))
            if to != settler.at and not bar_to_move(field, settler, to):
                yield Move(settler.at, to)

    def _govern(self, view: View, ours: list[Unit], cities: int) -> Iterator[Action]:
        settlers = sum(unit.type == "settler" for unit in ours)
        if len(ours) - settlers < self.army:
            yield from super()._govern(view, ours, cities)
            return
        yield from _all_settlers(view, "production" if settlers < self.settlers else "food")


def _all_settlers(view: View, focus: Focus) -> Iterator[Action]:
    for city in view.cities:
        if city.owner == view.turn and city.producing != "settler":
            yield Produce(city.at, "settler")
        if city.owner == view.turn and city.focus != focus:
            yield SetFocus(city.at, focus)


def _free_exits(field: Field, at: Cell) -> list[Cell]:
    return [cell for cell in field.land.exits[at] if cell not in field.units]


def _way_to_open_land(field: Field, settler: Unit) -> Cell | None:
    """The first step, round any units."""
    queue, seen = [(at, at) for at in _free_exits(field, settler.at)], set()
    for at, first in queue:
        if at not in field.cities:
            return first
        if at not in seen and field.cities[at].owner == settler.owner:
            seen.add(at)
            queue += [(cell, first) for cell in _free_exits(field, at)]
    return None


def _steps(field: Field, at: Cell, goals: list[Cell]) -> int:
    steps = field.land.steps_to(at)
    return min((steps.get(goal, FAR) for goal in goals), default=0)


def lead(state: State, seat: int) -> float:
    return (state.attacks[seat] - state.attacks[1 - seat]) / ATTACKS_TO_WIN


def _plan(
    name: str, fixed: dict[str, float], script: type[Script] = Script, **parameters: Parameter
) -> Plan:
    shared = {"least_odds": Parameter(0, 0.3, 0.7), "size": Parameter(2, 3, 4)}
    return Plan(name, partial(script, **fixed), shared | parameters)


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
        _plan(
            "land_grab",
            {"pack": 0.3, "shy": 6, "escort": 4},
            LandGrab,
            cities=Parameter(3, 6, 10),
            army=Parameter(6, 12, 18),
            legions=Parameter(0.4, 0.7, 1),
            post=Parameter(0, 2, 7),
            dash=Parameter(2, 12, 100),
            least_odds=Parameter(0.2, 0.4, 0.7),
        ),
        _plan(
            "forts",
            {"pack": 0.2, "shy": 6, "escort": 4},
            Forts,
            cities=Parameter(2, 3, 5),
            army=Parameter(5, 9, 14),
            legions=Parameter(0.5, 0.9, 1),
            settlers=Parameter(1, 4, 6),
            reach=Parameter(1, 1, 2),
            least_odds=Parameter(0.3, 0.5, 0.8),
        ),
    ],
    lead=lead,
)
