"""Starfall's plans. They scout and settle with the bots' own code, and differ in all the rest."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import cycle
from math import hypot
from random import Random

from msgspec import structs

from benchmarks.league.plans import Book, Parameter, Plan
from game.games.starfall.bots.commander import command
from game.games.starfall.bots.doctrine import DOCTRINES
from game.games.starfall.bots.expansion import free_stars, settle
from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.bots.plan import Group
from game.games.starfall.bots.plan import Plan as Draft
from game.games.starfall.bots.scouting import scout
from game.games.starfall.rules.chart import distance, nearest
from game.games.starfall.rules.figures import BRANCHES, Branch, Relation, Ship, level_cost
from game.games.starfall.rules.orders import ColonyOrders, Move, Orders
from game.games.starfall.rules.ships import pooled, worth
from game.games.starfall.rules.state import State
from game.games.starfall.rules.view import View
from game.headless.simulation import Player

_NEVER = 10_000
_SENSES = replace(
    DOCTRINES["hard"],
    reads_the_enemy=False,
    scouts=2,
    interests={"chemistry": 1.0, "mathematics": 0.25, "physics": 0.25, "sociology": 1.0},
    guardians_turn=44,
    factory_turns=4.0,
    scholarship=1.0,
    settlers=8,
    patience=8.0,
    spying_turn=0,
)
"""Its figures are its own, so that a find stays the same opponent when `hard` is tuned."""
_WARY = replace(_SENSES, guardians_turn=60)
_GROWER = replace(_SENSES, wariness=0.0)


@dataclass
class Script:
    """Settles until it turns to warships, gathers them, and attacks when it has enough."""

    queue: tuple[Ship, ...]
    arming_turn: int
    muster_turns: float = _NEVER
    """The fleet that it attacks with, in turns of its whole industry."""
    yards: float = 1.0
    """The share of its colonies that build ships. The others research."""
    columns: int = 1
    guardians_turn: int = _NEVER
    treacherous: bool = False
    """It offers an alliance, and declares war only as its fleet reaches the best target."""
    attacking: bool = False
    home: str = ""

    def __call__(self, view: View, rng: Random) -> Orders:
        picture = Picture(view, _SENSES)
        draft, free = Draft(picture), free_stars(picture)
        if self.home not in picture.industry:
            self.home = next(iter(picture.industry))
        colonize = settle(picture, draft, free, rng)
        scout(picture, draft, free, rng)
        targets = [star for star, owner in picture.owners.items() if owner != view.seat]
        if not targets:
            targets = [star for star in picture.twin_stars if star not in view.in_sight]
        arrived = self._command_fleets(picture, draft, targets)
        stance: Relation = "alliance" if self.treacherous else "peace"
        if self.attacking and (arrived or picture.enemies or not self.treacherous):
            stance = "war"
        if stance == "alliance" and sum(player.alive for player in view.players) == 2:
            stance = "peace"  # In a duel an alliance would end the game.
        lands = "transport" in self.queue
        landed = {f.star for f in picture.empire.fleets.values() if f.ships.get("transport", 0) > 9}
        return Orders(
            research=self._branch(picture),
            colonies=self._colonies(picture, len(free)),
            moves=draft.moves,
            colonize=colonize,
            bombard=[star for star in targets if not (lands and star in landed)],
            invade=targets,
            stances=dict.fromkeys(picture.rivals, stance),
        )

    def _branch(self, picture: Picture) -> Branch:
        me, arming = picture.me, picture.view.turn >= min(self.arming_turn, self.guardians_turn)

        def price(branch: Branch) -> float:
            cost = level_cost(me.tech[branch] + 1) - me.progress[branch]
            return cost * (1 if arming or branch in ("chemistry", "sociology") else 3)

        return min(BRANCHES, key=price)

    def _hunts_guardians(self, picture: Picture) -> bool:
        return bool(picture.view.guarded) and picture.view.turn >= self.guardians_turn

    def _colonies(self, picture: Picture, free: int) -> dict[str, ColonyOrders]:
        turn, orders = picture.view.turn, {}
        settlers = max(free, turn < 12) - picture.ships.get("colony_ship", 0)
        settles = turn < self.arming_turn or self.arming_turn > 45
        hunting = self._hunts_guardians(picture)
        for n, (star, industry) in enumerate(picture.industry.items()):
            queue: list[Ship] = []
            if n == 0 and turn > 1 and not picture.ships.get("cruiser"):
                queue = ["cruiser"]
            elif settles and n < settlers and industry > 11:
                queue = ["colony_ship"]
            elif turn >= self.arming_turn and n < self.yards * len(picture.industry):
                queue = list(self.queue)
            elif hunting and picture.power(picture.ships) < 1.3 * picture.guardians:
                queue = ["destroyer"]
            same = sorted(picture.empire.colonies[star].queue) == sorted(queue)
            orders[star] = ColonyOrders(
                queue=None if same else queue, stimulate=n < 3, repeat_transports=True
            )
        return orders

    def _command_fleets(self, picture: Picture, draft: Draft, targets: list[str]) -> bool:
        """Gives whether the main fleet is about to reach a target."""
        view, groups = picture.view, draft.enlist_army()
        groups.sort(key=lambda group: -picture.power(group.ships))
        if not groups:
            return False
        main = groups[0]
        muster = self.muster_turns * sum(picture.industry.values())
        self.attacking |= (
            view.turn >= self.arming_turn and worth(main.ships, view.designs) >= muster
        )
        rally = self._rally_point(picture, main)
        leaders = [g for g in groups if worth(g.ships, view.designs) >= muster / self.columns / 2]
        leaders = leaders[: 2 * self.columns - 1] if self.attacking else []
        if self.columns > 1 and main in leaders and not main.fleet.waypoints and not leaders[1:]:
            part = pooled([{ship: n // self.columns for ship, n in main.ships.items()}])
            leaders = [main._replace(ships=part)] * self.columns if part else leaders
        open_targets = set(targets)
        for group in leaders:
            if goal := self._target(picture, draft, group, open_targets):
                open_targets.remove(goal)
                draft.send(group, goal)
                rally = goal if self.columns == 1 else rally
        sent = {group.id for group in leaders}
        for group in groups:
            due = group is main or group.fleet.waypoints or view.turn % 3 == 0
            if group.id not in sent and due and rally in draft.ways(group):
                draft.send(group, rally)
        return rally in targets and draft.times(main).get(rally, _NEVER) <= 2

    def _rally_point(self, picture: Picture, main: Group) -> str:
        power = picture.power(main.ships)
        raided = [star for star in picture.industry if 0 < picture.danger(star) < power]
        if raided:
            return raided[0]
        if self._hunts_guardians(picture) and power > 1.2 * picture.guardians:
            return picture.view.guarded[0]
        return self.home

    def _target(self, picture: Picture, draft: Draft, group: Group, stars: set[str]) -> str | None:
        times, power = draft.times(group), picture.power(group.ships)
        weak = sorted(star for star in stars if star in times and picture.danger(star) < power)
        if destination(group.fleet) in weak:
            return destination(group.fleet)
        if self.treacherous and not picture.enemies and (twins := picture.twin_stars):
            return nearest(picture.view.stars[twins[0]], weak, picture.view.stars)
        return min(weak, key=times.__getitem__, default=None)


def _fleet(destroyers: int) -> tuple[Ship, ...]:
    """So many destroyers for each battleship."""
    escorts: list[Ship] = ["destroyer"] * destroyers
    return ("battleship", *escorts)


def rush(arming_turn: int, muster_turns: int, destroyers: int) -> Script:
    return Script(_fleet(destroyers), arming_turn, muster_turns)


def timing(arming_turn: int, muster_turns: int, destroyers: int) -> Script:
    return Script(_fleet(destroyers), arming_turn, muster_turns)


def swarm(arming_turn: int, muster_turns: int, guardians_turn: int) -> Script:
    return Script(_fleet(12), arming_turn, muster_turns, guardians_turn=guardians_turn)


def raid(arming_turn: int, muster_turns: int, columns: int) -> Script:
    return Script(_fleet(0), arming_turn, muster_turns, columns=columns)


def invade(arming_turn: int, muster_turns: int, destroyers: int) -> Script:
    return Script((*_fleet(destroyers), "transport"), arming_turn, muster_turns, guardians_turn=55)


def boom(guardians_turn: int, arming_turn: int, yards: float) -> Script:
    return Script(("destroyer",), arming_turn, yards=yards, guardians_turn=guardians_turn)


def turtle(guardians_turn: int, arming_turn: int, yards: float) -> Script:
    return Script(("destroyer",), arming_turn, yards=yards, guardians_turn=guardians_turn)


def strike(arming_turn: int, muster_turns: int, destroyers: int) -> Script:
    return Script(_fleet(destroyers), arming_turn, muster_turns, treacherous=True)


@dataclass
class Jackal:
    """Grows as a bot does, and waits by the guardians with a fleet to rob whoever kills them."""

    arming_turn: int
    muster_turns: int
    patience: int
    """After so many turns it attacks the guardians itself."""

    def __call__(self, view: View, rng: Random) -> Orders:
        own_turn = self.arming_turn + self.patience
        doctrine = replace(_GROWER, guardians_turn=own_turn, war_turn=own_turn + 30)
        orders, picture = command(view, doctrine, rng), Picture(view, doctrine)
        ancient = min(view.stars, key=lambda star: hypot(view.stars[star].x, view.stars[star].y))
        if not self.arming_turn <= view.turn < own_turn or ancient in picture.industry:
            return orders
        draft, colonies = Draft(picture), dict(orders.colonies)
        draft.enlist("cruiser", _NEVER)
        post = nearest(view.stars[ancient], picture.industry, view.stars)
        goal, army = post if view.guarded else ancient, draft.enlist_army()
        for group in army:
            if goal and goal in draft.ways(group):
                draft.send(group, goal)
        muster = self.muster_turns * sum(picture.industry.values())
        if picture.ships.get("destroyer", 0) * view.designs["destroyer"].cost < muster:
            yard = ColonyOrders(queue=["destroyer"], policy="exploit", focus="construction")
            colonies |= dict.fromkeys(list(picture.industry)[:3], yard)
        return structs.replace(
            orders,
            colonies=colonies,
            moves=[*draft.moves, *_other_moves(orders, army)],
            bombard=[ancient],
            stances=dict.fromkeys(picture.rivals, "peace" if view.guarded else "war"),
        )


def jackal(arming_turn: int, muster_turns: int, patience: int) -> Jackal:
    return Jackal(arming_turn, muster_turns, patience)


@dataclass
class Trojan:
    """Grows as a bot does, flies unarmed transports to a rival in peace, and lands them at once."""

    arming_turn: int
    transports: int
    targets: int
    """One is the rival's homeworld. More are its youngest colonies."""
    first_seen: dict[str, int] = field(default_factory=dict)
    goals: list[str] = field(default_factory=list)
    turns_at_war: int = 0

    def __call__(self, view: View, rng: Random) -> Orders:
        orders, picture = command(view, _WARY, rng), Picture(view, _WARY)
        self.first_seen = dict.fromkeys(picture.rival_colonies, view.turn) | self.first_seen
        if view.turn < self.arming_turn or self.turns_at_war > 2:
            return orders
        draft, colonies = Draft(picture), dict(orders.colonies)
        ships = draft.enlist("transport", _NEVER)
        if not self.goals and len(ships) >= self.transports:
            youngest = sorted(self.first_seen, key=self.first_seen.__getitem__, reverse=True)
            self.goals = youngest[: self.targets] if self.targets > 1 else picture.twin_stars[:1]
        if not self.goals:
            yard = ColonyOrders(queue=["transport"], policy="exploit", focus="construction")
            colonies[next(iter(picture.industry))] = yard
        trips = []
        for ship, goal in zip(ships, cycle(self.goals)):
            if goal in draft.ways(ship):
                draft.send(ship, goal)
                trips.append(draft.times(ship)[goal])
        self.turns_at_war += bool(self.goals) and max(trips, default=0) <= 2
        return structs.replace(
            orders,
            colonies=colonies,
            moves=[*draft.moves, *_other_moves(orders, ships)],
            invade=self.goals,
            bombard=[],
            stances=dict.fromkeys(picture.rivals, "war" if 0 < self.turns_at_war <= 2 else "peace"),
        )


def trojan(arming_turn: int, transports: int, targets: int) -> Trojan:
    return Trojan(arming_turn, transports, targets)


@dataclass
class Pirate:
    """Grows as a bot does, and lies in wait with lone destroyers where a rival would settle."""

    arming_turn: int
    pirates: int
    patience: int
    """After so many turns it leaves off."""

    def __call__(self, view: View, rng: Random) -> Orders:
        orders, picture = command(view, _WARY, rng), Picture(view, _WARY)
        if not 0 <= view.turn - self.arming_turn <= self.patience:
            return orders
        draft, colonies = Draft(picture), dict(orders.colonies)
        ships, stars = draft.enlist("destroyer", self.pirates), view.stars
        if len(ships) < self.pirates:
            colonies[next(iter(picture.industry))] = ColonyOrders(queue=["destroyer"])
        theirs = [*picture.twin_stars, *picture.rival_colonies] or list(stars)
        posts = sorted(
            (s for s in picture.within_reach if s not in picture.owners and not picture.danger(s)),
            key=lambda star: min(distance(stars[star], stars[other]) for other in theirs),
        )[: len(ships)]
        for ship in sorted(ships, key=lambda ship: destination(ship.fleet) not in posts):
            times, bound_for = draft.times(ship), destination(ship.fleet)
            if reached := [post for post in posts if post in times]:
                post = bound_for if bound_for in reached else min(reached, key=times.__getitem__)
                posts.remove(post)
                draft.send(ship, post)
        lurks = any(ship.fleet.star not in (None, *picture.industry) for ship in ships)
        at_war = view.turn < self.arming_turn + self.patience and (lurks or picture.enemies)
        return structs.replace(
            orders,
            colonies=colonies,
            moves=[*draft.moves, *_other_moves(orders, ships)],
            stances=dict.fromkeys(picture.rivals, "war" if at_war else "peace"),
        )


def pirate(arming_turn: int, pirates: int, patience: int) -> Pirate:
    return Pirate(arming_turn, pirates, patience)


def _other_moves(orders: Orders, taken: list[Group]) -> list[Move]:
    ids = {group.id for group in taken}
    return [move for move in orders.moves if move.fleet not in ids]


def _plan(script: Callable[..., Player], **parameters: tuple[float, float, float]) -> Plan:
    ranges = {name: Parameter(*each) for name, each in parameters.items()}
    return Plan(script.__name__, script, ranges)


def _lead(state: State, seat: int) -> float:
    """In colonies and score alike, since a conquest can come while scores are level."""
    leads = []
    seats = range(len(state.players))
    held = [sum(colony.owner == each for colony in state.colonies.values()) for each in seats]
    for figures in (held, [player.score for player in state.players]):
        own, best = figures[seat], max(figures[other] for other in seats if other != seat)
        leads.append((own - best) / (own + best or 1))
    return sum(leads) / 2


BOOK = Book(
    plans=[
        _plan(rush, arming_turn=(1, 1, 16), muster_turns=(3, 14, 30), destroyers=(0, 0, 4)),
        _plan(timing, arming_turn=(17, 32, 55), muster_turns=(3, 8, 20), destroyers=(0, 3, 8)),
        _plan(
            swarm, arming_turn=(46, 58, 90), muster_turns=(3, 8, 25), guardians_turn=(25, 40, 60)
        ),
        _plan(raid, arming_turn=(8, 40, 80), muster_turns=(2, 6, 15), columns=(2, 4, 6)),
        _plan(invade, arming_turn=(46, 60, 90), muster_turns=(3, 8, 20), destroyers=(1, 5, 10)),
        _plan(boom, guardians_turn=(25, 45, 80), arming_turn=(80, 120, 200), yards=(0, 0.2, 0.5)),
        _plan(turtle, guardians_turn=(25, 45, 80), arming_turn=(46, 55, 80), yards=(0.4, 0.7, 1)),
        _plan(strike, arming_turn=(20, 50, 90), muster_turns=(5, 14, 30), destroyers=(0, 3, 8)),
        _plan(jackal, arming_turn=(30, 42, 55), muster_turns=(3, 8, 14), patience=(5, 30, 50)),
        _plan(trojan, arming_turn=(1, 20, 50), transports=(4, 13, 18), targets=(1, 1, 5)),
        _plan(pirate, arming_turn=(5, 20, 45), pirates=(2, 5, 9), patience=(15, 35, 50)),
    ],
    lead=_lead,
)
