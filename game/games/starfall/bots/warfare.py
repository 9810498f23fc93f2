"""Where the warships and transports go, and what they do there."""

from math import ceil, inf
from typing import NamedTuple

from game.games.starfall.bots.ancient import assault_is_due, prize
from game.games.starfall.bots.expansion import worth_of
from game.games.starfall.bots.intelligence import likely_power
from game.games.starfall.bots.picture import Force, Picture, destination
from game.games.starfall.bots.plan import Group, Plan
from game.games.starfall.rules.chart import distance, nearest, origin_of
from game.games.starfall.rules.figures import Ships
from game.games.starfall.rules.ships import pooled, without

_PATIENCE = 4.0
"""In turns: a trip this long halves what an objective is worth."""
_LOYALTY = 2.5
_DEFENCE_EDGE, _OVERKILL = 1.15, 2.5
_GUARDIANS_WORTH = 60.0
_TROOP_MARGIN = 1.15
_QUICK_SIEGE, _LONGEST_SIEGE = 2, 8
_SIEGE_WORTH, _HUNT_WORTH, _SEARCH_WORTH = 0.5, 8.0, 0.5
_RAIDING_SHARE = 0.1
_SUPERIOR, _SORTIE_TURNS = 1.3, 5.0
"""Without that edge over the enemy's whole navy, a timid bot makes only so short a strike."""
_NEAR = 3.0
_HUNTING_EDGE = 1.5
_MOST_COLUMNS, _MOST_LEADERS = 4, 8
_CONVOY_TURNS = 3
"""New ships leave their yards only this often, unless colonies are in danger."""


class Marks(NamedTuple):
    bombard: list[str]
    invade: list[str]


class Campaign(NamedTuple):
    marks: Marks
    main: Group | None
    goals: list[str]
    """Where the main fleet is sent, and then where else it might go, the likeliest first."""


def wage_war(picture: Picture, plan: Plan, main_goal: str | None = None) -> Campaign:
    """Colonies are defended first. The strongest groups then pick targets, and the rest gather."""
    staff = _Staff(picture, plan)
    staff.defend()
    if picture.doctrine.reads_the_enemy:
        staff.hunt()
    main, goals = staff.attack(main_goal)
    staff.gather()
    return Campaign(staff.marks(), main, goals)


class _Staff:
    def __init__(self, picture: Picture, plan: Plan) -> None:
        self._picture, self._plan = picture, plan
        self._free = {group.id: group for group in plan.enlist_army()}
        self._army = dict(self._free)
        self._timetables: dict[str, dict[str, float]] = {}
        self._targets = [star for star, owner in picture.owners.items() if owner in picture.enemies]
        self._landing = dict.fromkeys(self._targets, 0.0)
        self._taken = set[str]()
        self._threats = _threats(picture)
        self._hub = _hub(picture)
        self._enemy = sum(likely_power(picture, seat) for seat in picture.enemies)
        superior = picture.power(picture.ships) > _SUPERIOR * self._enemy
        self._bold = superior or picture.doctrine.reads_the_enemy

    def _power(self, group: Group) -> float:
        return self._picture.power(group.ships)

    def _times(self, group: Group) -> dict[str, float]:
        if group.id not in self._timetables:
            self._timetables[group.id] = self._plan.times(self._army[group.id])
        return self._timetables[group.id]

    def _send(self, group: Group, star: str, ships: Ships | None = None) -> None:
        sent = Group(group.id, group.fleet, ships) if ships else group
        self._plan.send(sent, star)
        if left := without(group.ships, sent.ships):
            self._free[group.id] = group._replace(ships=left)
        else:
            del self._free[group.id]
        here = origin_of(group.fleet)
        if here in self._landing and (star == here or group.fleet.star is None):
            self._landing[here] += sent.ships.get("transport", 0.0)

    def defend(self) -> None:
        """Ships go only if enough of them arrive in time, and never one by one into a fight."""
        picture, industry = self._picture, self._picture.industry
        for star in sorted(self._threats, key=lambda star: -industry[star]):
            forces = self._threats[star]
            eta = ceil(max(forces, key=lambda force: force.power).eta)
            hostile = sum(force.power for force in forces)
            built = picture.power_bought(industry[star] * eta) * picture.doctrine.reads_the_enemy
            near = [g for g in self._free.values() if self._times(g).get(star, inf) <= max(eta, 1)]
            last_stand = industry[star] > 0.6 * sum(industry.values()) and eta > 0
            if not last_stand and built + sum(map(self._power, near)) < _DEFENCE_EDGE * hostile:
                continue
            self._taken.add(star)
            needed = _OVERKILL * hostile
            for group in sorted(near, key=lambda group: self._times(group)[star]):
                if needed > 0 and self._power(group):
                    ships = self._detachment(group, needed)
                    needed -= picture.power(ships)
                    self._send(group, star, ships)
            if last_stand:
                self._hub = star

    def hunt(self) -> None:
        """Clears lone enemy ships from the free stars near by, where they catch colony ships."""
        picture = self._picture
        lairs = [
            star
            for star, danger in picture.dangers.items()
            if 0 < danger <= picture.handful
            and star not in picture.owners
            and picture.gap_to(star) <= _NEAR
        ]
        for star in sorted(lairs, key=picture.gap_to):
            needed = _HUNTING_EDGE * picture.danger(star)
            strong = (group for group in self._free.values() if self._power(group) >= needed)
            trips = {group.id: self._times(group).get(star, inf) for group in strong}
            if min(trips.values(), default=inf) < inf:
                group = self._free[min(trips, key=trips.__getitem__)]
                self._taken.add(star)
                self._send(group, star, self._detachment(group, needed))

    def _detachment(self, group: Group, power: float, target: str | None = None) -> Ships:
        """Enough of a group for a job, or all of it if little would be left."""
        picture, ships = self._picture, group.ships
        taken: Ships = {}
        if target is not None:
            landing, bombs = ceil(_TROOP_MARGIN * _troops(picture, target)), picture.bombing
            if ships.get("transport", 0.0) >= landing:
                taken["transport"] = landing
            else:
                bombers = ceil(_bombs_needed(picture, target) / _QUICK_SIEGE / bombs["battleship"])
                taken["battleship"] = min(bombers, ships.get("battleship", 0.0) // 1)
        escorts = ceil(max(power - picture.power(taken), 0.01) / picture.power({"destroyer": 1.0}))
        taken["destroyer"] = escorts
        if escorts > ships.get("destroyer", 0.0) or picture.power(taken) > 0.6 * self._power(group):
            return ships
        return pooled([taken])

    def attack(self, main_goal: str | None) -> tuple[Group | None, list[str]]:
        picture = self._picture
        leaders = sorted(self._free.values(), key=lambda group: -self._power(group))[:_MOST_LEADERS]
        if not leaders or not self._power(leaders[0]):
            return None, []
        main, goals = leaders[0], self._ranked(leaders[0])
        goal = main_goal or next(iter(goals), None)
        self._taken.add(goal or "")
        if main.fleet.star is not None and picture.doctrine.vengeful:
            needed = picture.doctrine.margin * max(self._enemy, picture.danger(goal or ""))
            raiders = _RAIDING_SHARE * self._power(main) * (goal is None)
            self._raid(main.id, max(self._power(main) - needed, raiders), goal)
        main = self._free[main.id]
        if goal is not None:
            self._send(main, goal)
        for group in leaders[1:]:
            best = next(iter(self._ranked(group)), None) if self._power(group) else None
            # While the enemy's fleet is a match for its own, little can be spared.
            if best and (self._bold or best == destination(group.fleet) != self._hub):
                self._taken.add(best)
                self._send(group, best)
        options = (
            goal or self._hub,
            destination(main.fleet),
            self._hub,
            *goals,
            *self._tempting(main),
        )
        return main, list(dict.fromkeys(star for star in options if star in self._times(main)))

    def _tempting(self, group: Group) -> list[str]:
        """The enemy colonies that it could take if it were let, the nearest first."""
        times = self._times(group)
        stars = [
            s for s in self._targets if s in times and _can_take(self._picture, group.ships, s)
        ]
        return sorted(stars, key=times.__getitem__)

    def _raid(self, id_: str, spare: float, main_goal: str | None) -> None:
        """Sends what the main fleet can spare against other colonies."""
        picture = self._picture
        for star in self._ranked(self._free[id_])[:_MOST_COLUMNS]:
            main = self._free[id_]
            if star not in self._targets:
                continue
            power = 1.5 * picture.danger(star)
            ships = self._detachment(main, power, star)
            rest = without(main.ships, ships)
            keeps_its_job = main_goal not in self._targets or _can_take(
                picture, rest, main_goal or ""
            )
            if (
                rest
                and picture.power(ships) <= spare
                and _can_take(picture, ships, star)
                and keeps_its_job
            ):
                spare -= picture.power(ships)
                self._taken.add(star)
                self._send(main, star, ships)

    def _ranked(self, group: Group) -> list[str]:
        """The objectives that the group can win alone, the best first."""
        picture = self._picture
        if not (picture.enemies or picture.dangers or prize(picture)):
            return []
        times, power = self._times(group), self._power(group)
        doctrine, worths = picture.doctrine, dict[str, float]()
        for star in self._targets:
            if star in times and star not in self._taken and _can_take(picture, group.ships, star):
                lands = group.ships.get("transport", 0.0) >= _TROOP_MARGIN * _troops(picture, star)
                near = self._bold or times[star] <= _SORTIE_TURNS
                if near and power >= doctrine.margin * picture.danger(star):
                    worths[star] = worth_of(picture.empire.stars[star]) * (
                        1 if lands else _SIEGE_WORTH
                    )
        if picture.enemies and not self._targets:
            worths = {
                star: _SEARCH_WORTH * (1 if star in picture.empire.stars else 4)
                for star in times
                if (star not in picture.view.in_sight or star not in picture.empire.stars)
                and star not in picture.view.guarded
                and power > doctrine.margin * sum(map(picture.power_of, picture.enemies))
            }
        for star, danger in picture.dangers.items():
            if star in picture.view.guarded:
                if origin_of(group.fleet) == star or assault_is_due(picture, star, power):
                    worths[star] = _GUARDIANS_WORTH
            elif star in picture.empire.colonies and power >= _DEFENCE_EDGE * danger:
                # A fleet does not turn aside for what a fraction of it could deal with.
                worths[star] = _HUNT_WORTH * min(1.0, 3 * danger / power) + 0.01
        if (won := prize(picture)) and power >= doctrine.margin * picture.danger(won):
            worths[won] = _GUARDIANS_WORTH
        bound_for, ways = destination(group.fleet), self._plan.ways(group)
        appeal = {
            star: worth / (_PATIENCE + times[star]) * (_LOYALTY if star == bound_for else 1.0)
            for star, worth in worths.items()
            if star in times
            and star not in self._taken
            and all(picture.danger(stop) < power for stop in ways[star].stops[:-1])
        }
        return sorted(appeal, key=lambda star: -appeal[star])

    def gather(self) -> None:
        picture = self._picture
        waits = picture.view.turn % _CONVOY_TURNS and not self._threats and len(self._free) > 6
        for group in list(self._free.values()):
            here = origin_of(group.fleet)
            if waits and group.fleet.star in picture.empire.colonies and not group.fleet.waypoints:
                self._send(group, here)
                continue
            ways, power = self._plan.ways(group), self._power(group)
            safe = (
                star
                for star in (self._hub or here, here)
                if star in ways
                and all(picture.danger(stop) <= power for stop in ways[star].stops or (star,))
            )
            refuges = (star for star in ways if not picture.danger(star))
            self._send(group, next(safe, None) or next(refuges, here))

    def marks(self) -> Marks:
        invade = [s for s in self._targets if self._landing[s] > _troops(self._picture, s)]
        return Marks(sorted(set(self._targets) - set(invade)), sorted(invade))


def _threats(picture: Picture) -> dict[str, list[Force]]:
    """By colony. A careful bot also counts a fleet too great for a visit, whoever owns it."""
    visit = picture.handful if picture.doctrine.reads_the_enemy else inf
    threats: dict[str, list[Force]] = {}
    for force in picture.forces:
        owner = force.fleet.owner
        hostile = isinstance(owner, str) or owner in picture.enemies
        suspect = (
            owner in picture.rivals and force.power > visit and picture.view.mode != "survival"
        )
        if force.bound_for in picture.empire.colonies and (hostile or suspect):
            threats.setdefault(force.bound_for, []).append(force)
    return threats


def _troops(picture: Picture, star: str) -> float:
    """A colony's garrison, in the bot's own transports."""
    seen, size = picture.view.colonies.get(star), picture.empire.stars[star].size
    troops = size
    if seen is not None and seen.troops is not None:
        troops = max(seen.troops, min(size, seen.troops + 1))
    theirs = picture.abilities(picture.owners[star]).ground_strength.value
    return troops * theirs / picture.empire.abilities.ground_strength.value


def _bombs_needed(picture: Picture, star: str) -> float:
    seen = picture.view.colonies.get(star)
    people = (seen and seen.population) or picture.empire.stars[star].size
    return people * picture.abilities(picture.owners[star]).shielding.value


def _can_take(picture: Picture, ships: Ships, star: str) -> bool:
    """By landing, or by bombing it bare."""
    bombs = sum(count * picture.bombing[ship] for ship, count in ships.items())
    lands = ships.get("transport", 0.0) >= _TROOP_MARGIN * _troops(picture, star) > 0
    return lands or bombs * _LONGEST_SIEGE >= _bombs_needed(picture, star)


def _hub(picture: Picture) -> str | None:
    """Where the fleet waits: amid the colonies most exposed, so that it can meet any attack.

    Outgunned near home it falls back on the best yard. Before the guardians it waits by them."""
    view, own, have = picture.view, picture.industry, picture.power(picture.ships)
    stars = view.stars
    safe = [star for star in own if picture.danger(star) <= have / 2] or list(own)
    near = (f.power for f in picture.hostile_forces if picture.gap_to(f.bound_for) < _NEAR)
    if max(near, default=0.0) > have or not safe:
        return next(iter(safe), None)
    if view.guarded and not picture.enemies and view.turn >= picture.doctrine.guardians_turn:
        return nearest(stars[view.guarded[0]], safe, stars)
    foreign = picture.rival_colonies
    foreign = [star for star in foreign if picture.owners[star] in picture.enemies] or foreign

    def exposure(star: str) -> float:
        gap = min((distance(stars[star], stars[other]) for other in foreign), default=1.0)
        return worth_of(picture.empire.stars[star]) / gap**2

    weights = {star: exposure(star) for star in own}
    return min(
        safe, key=lambda at: sum(w * distance(stars[at], stars[c]) ** 2 for c, w in weights.items())
    )
