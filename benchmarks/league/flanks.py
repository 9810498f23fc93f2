"""Plans for Three Flanks. Each is a way to lead the main army; small parties paint the map."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from random import Random

from benchmarks.league.plans import Book, Parameter, Plan
from game.games.flanks.bots.general import bot
from game.games.flanks.rules.figures import FIGURES
from game.games.flanks.rules.lines import in_thirds, on_best_ground
from game.games.flanks.rules.orders import Deployment, March, Orders
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, REGIONS, TOWNS, distance
from game.games.flanks.rules.troops import (
    ARMOR,
    HELICOPTERS,
    INFANTRY,
    NOBODY,
    Troops,
    less,
    only,
    total,
    troops_of,
)
from game.games.flanks.rules.view import View

PARTY_HEALTH = 1300
"""A garrison up to this size is a party, and no part of the main army."""
THIRDS, BEST_GROUND, WARGAMED = range(3)
health = FIGURES.health_of


@cache
def _turns_to(goal: str, kinds: Troops) -> dict[str, int]:
    turns = dict.fromkeys(REGIONS, 99) | {goal: 0}
    for _ in range(6):
        for name in REGIONS:
            onward = (turns[to] + FIGURES.march_turns(kinds, to) for to in NEIGHBOURS[name])
            turns[name] = min(turns[name], *onward)
    return turns


def turns_to(goal: str, troops: Troops) -> dict[str, int]:
    return _turns_to(goal, troops_of(map(bool, troops)))


def share_of(troops: Troops, share: float) -> Troops:
    return troops_of(int(count * share) for count in troops)


@dataclass
class Staff:
    """One turn's orders in the making, with the names of the map as West knows them."""

    view: View
    rng: Random
    marches: list[March] = field(default_factory=list)

    def __post_init__(self) -> None:
        assert self.view.seat is not None
        self.seat = self.view.seat
        self.home, self.target = HEADQUARTERS[self.seat], HEADQUARTERS[1 - self.seat]
        self.foes = self.view.troops[1 - self.seat]
        self.free = dict(self.view.own)
        self.whole_arms = {name: {INFANTRY, HELICOPTERS, ARMOR} for name in self.free}

    def own(self, name: str) -> str:
        names = list(REGIONS)
        return names[-1 - names.index(name)] if self.seat else name

    @property
    def armies(self) -> list[str]:
        return [name for name, troops in self.view.own.items() if health(troops) > PARTY_HEALTH]

    def send(self, origin: str, goal: str, part: Troops | None = None) -> None:
        """One step of the quickest way. An arm that is split already goes whole or not at all."""
        free = self.free[origin]
        asked = free if part is None else troops_of(map(min, part, free))
        arms = [
            arm
            for arm, count in enumerate(asked)
            if count == free[arm] or arm in self.whole_arms[origin]
        ]
        troops = only(asked, *arms)
        if not any(troops):
            return
        self.whole_arms[origin] -= {arm for arm in arms if troops[arm]}
        self.free[origin] = less(free, troops)
        if origin != goal:
            turns = turns_to(goal, troops)

            def delay(to: str) -> tuple[float, float]:
                blocked = to != goal and health(self.foes.get(to, NOBODY)) > health(troops)
                return turns[to] + FIGURES.march_turns(troops, to) + 3 * blocked, self.rng.random()

            self.marches.append(March(origin, min(NEIGHBOURS[origin], key=delay), troops))

    def send_armies(self, goal: str) -> None:
        for origin in self.armies:
            self.send(origin, goal)

    def keep_guard(self, share: float) -> None:
        if self.home in self.free:
            self.send(self.home, self.home, share_of((3000, 48, 60), share))

    def paint(self, parties: int, size: int) -> None:
        """Parties of helicopters take the nearest open region, and an open headquarters first."""
        small = [name for name in self.view.own if name not in self.armies and name != self.home]
        new = [name for name in self.armies if self.free[name][HELICOPTERS] > size]
        taken = {march.goal for march in self.view.marches if march.seat == self.seat}
        for origin in small + new[: max(0, parties - len(small))]:
            party = self.free[origin] if origin in small else (0, size, 0)
            if not any(party):
                continue
            worths = {
                name: (9 if name == self.target else REGIONS[name].points)
                / turns_to(name, party)[origin] ** 1.5
                for name, owner in self.view.owners.items()
                if owner != self.seat
                and name not in taken
                and health(self.foes.get(name, NOBODY)) < health(party)
                and (name != self.target or name not in self.view.hidden)
            }
            goal = max(worths, key=worths.__getitem__, default=origin)
            taken.add(goal)
            self.send(origin, goal, party)

    def near(self, region: str, steps: int) -> int:
        """The health of the enemy in sight within this many borders."""
        return health(total(t for name, t in self.foes.items() if distance(name, region) <= steps))

    def is_home_in_danger(self) -> bool:
        return self.near(self.home, 2) > health(self.view.own.get(self.home, NOBODY))


@dataclass
class General:
    lead: Callable[..., None]
    deployment: int
    retreat_at: int
    values: dict[str, float]

    def __call__(self, view: View, rng: Random) -> Orders:
        if view.phase == "march":
            staff = Staff(view, rng)
            self.lead(staff, **self.values)
            return Orders(marches=staff.marches)
        if self.deployment == WARGAMED:
            return bot(view, "hard", rng)
        return Orders(battles={name: self._deploy(view, name) for name in view.battles})

    def _deploy(self, view: View, region: str) -> Deployment:
        troops, defending = view.own[region], view.owners[region] == view.seat
        line = on_best_ground(FIGURES, region, troops, defending=defending)
        retreat_at = 0 if region in HEADQUARTERS else self.retreat_at
        return Deployment(in_thirds(troops) if self.deployment == THIRDS else line, retreat_at)


def hide_and_strike(staff: Staff, wait: int, patience: int, guard: float, parties: int) -> None:
    """Masses at home, and sets out under a cloud, or when it tires of waiting for one."""
    view = staff.view
    covered = staff.home in view.clouds or view.turn >= wait + patience
    left = any(distance(name, staff.home) for name in staff.armies) or view.marches
    staff.paint(parties, 1)
    if view.turn >= wait and (covered or left):
        staff.keep_guard(guard)
        staff.send_armies(staff.target)
    else:
        staff.send_armies(staff.home)


def rush(staff: Staff, gather: int, guard: float, armor: int, south: int) -> None:
    """Meets one border from home, and makes for the headquarters. Armor may be left as a guard."""
    if not armor:
        for origin in staff.armies:
            staff.send(origin, staff.home, only(staff.free[origin], ARMOR))
    staff.keep_guard(guard)
    meeting = staff.own("B3" if south else "B2")
    staff.send_armies(meeting if staff.view.turn <= gather else staff.target)


def turtle(staff: Staff, parties: int, size: int, last_turns: int) -> None:
    """Stays at home, scores with parties alone, and comes out only at the end."""
    staff.paint(parties, size)
    late = staff.view.turn > staff.view.turns - last_turns
    staff.send_armies(staff.target if late else staff.home)


def towns(staff: Staff, guard: float, parties: int, wing: float, wary: int) -> None:
    """Holds all three towns in force."""
    staff.keep_guard(guard)
    staff.paint(parties, 1)
    for origin in staff.armies:
        town = min(TOWNS, key=lambda name: (distance(origin, name), name != "C3"))
        if wary and town == "C3" and staff.is_home_in_danger():
            town = staff.home
        if town != "C3" and staff.view.turn == 1:
            staff.send(origin, town, share_of(staff.free[origin], wing))
            town = "C3"
        staff.send(origin, town)


def swarm(staff: Staff, parties: int, size: int, post: int) -> None:
    """Plays for points alone, with as many parties as it can raise."""
    staff.paint(parties, size)
    if staff.home in staff.free:
        staff.send(staff.home, staff.own("A1"), (20, 0, 0))
    goal = staff.own(("A2", "B2", "C3")[post])
    staff.send_armies(staff.home if staff.is_home_in_danger() else goal)


def air_raid(staff: Staff, start: int, flank: int, post: int) -> None:
    """Every helicopter gathers on a wing, and then dashes for the headquarters."""
    view, perch = staff.view, staff.own(("C2", "C4", "C5", "D1")[flank])
    for origin, troops in view.own.items():
        flight = only(troops, HELICOPTERS)
        weak = health(staff.foes.get(staff.target, NOBODY)) < 2 * health(flight)
        staff.send(origin, staff.target if view.turn >= start and weak else perch, flight)
    goal = staff.own(("A2", "B2", "C3")[post])
    staff.send_armies(staff.home if staff.is_home_in_danger() else goal)


def hunter(staff: Staff, guard: float, parties: int, edge: float, lunge: float) -> None:
    """One army in the middle eats what it can beat, and lunges when the enemy is spread out."""
    staff.keep_guard(guard)
    staff.paint(parties, 2)
    armies = [name for name in staff.armies if any(staff.free[name])]
    if not armies:
        return
    main = max(armies, key=lambda name: health(staff.free[name]))
    might, goal = health(staff.free[main]), "C3"
    prey = [
        name
        for name in NEIGHBOURS[main]
        if PARTY_HEALTH < health(staff.foes.get(name, NOBODY)) < might / edge
    ]
    ahead = distance(main, staff.target)
    if staff.view.turn <= 2:
        goal = staff.own("B3")
    elif ahead <= 2 and might > lunge * staff.near(staff.target, ahead):
        goal = staff.target
    elif staff.is_home_in_danger() and main != "C3":
        goal = staff.home
    elif prey:
        goal = max(prey, key=lambda name: health(staff.foes[name]))
    staff.send_armies(goal)


def siege(staff: Staff, guard: float, parties: int, storm: int) -> None:
    """Camps beside the headquarters to pin its defenders there, while parties take the map."""
    staff.keep_guard(guard)
    staff.paint(parties, 1)
    turn = staff.view.turn
    open_door = staff.near(staff.target, 0) < max(map(health, staff.free.values()), default=0) / 2
    camp = staff.own("D2")
    arrived = camp in staff.armies
    goal = staff.target if turn >= storm or (arrived and open_door) else camp
    staff.send_armies(staff.own("B3") if turn <= 2 else goal)


def _plan(lead: Callable[..., None], **parameters: Parameter) -> Plan:
    def player(deployment: int, retreat_at: int, **values: float) -> General:
        return General(lead, deployment, retreat_at, values)

    shared = {
        "deployment": Parameter(THIRDS, BEST_GROUND, WARGAMED),
        "retreat_at": Parameter(0, 30, 70),
    }
    return Plan(lead.__name__, player, parameters | shared)


_GUARD, _POST = Parameter(0, 0.05, 0.3), Parameter(0, 1, 2)

BOOK = Book(
    plans=[
        _plan(
            hide_and_strike,
            wait=Parameter(3, 6, 13),
            patience=Parameter(0, 3, 4),
            guard=_GUARD,
            parties=Parameter(0, 0, 4),
        ),
        _plan(
            rush,
            gather=Parameter(0, 2, 3),
            guard=_GUARD,
            armor=Parameter(0, 1, 1),
            south=Parameter(0, 1, 1),
        ),
        _plan(
            turtle,
            parties=Parameter(2, 6, 12),
            size=Parameter(1, 2, 5),
            last_turns=Parameter(0, 5, 7),
        ),
        _plan(
            towns,
            guard=_GUARD,
            parties=Parameter(0, 3, 8),
            wing=Parameter(0.2, 1.0, 1),
            wary=Parameter(0, 1, 1),
        ),
        _plan(swarm, parties=Parameter(5, 12, 16), size=Parameter(1, 2, 6), post=_POST),
        _plan(air_raid, start=Parameter(2, 4, 14), flank=Parameter(0, 1, 3), post=_POST),
        _plan(
            hunter,
            guard=_GUARD,
            parties=Parameter(0, 4, 10),
            edge=Parameter(1, 1.4, 3),
            lunge=Parameter(0.8, 1.2, 2),
        ),
        _plan(siege, guard=_GUARD, parties=Parameter(1, 6, 12), storm=Parameter(7, 20, 21)),
    ]
)
