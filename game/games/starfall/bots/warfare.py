"""Where the warships and transports go, and what they do there."""

from itertools import accumulate
from math import ceil, inf
from typing import NamedTuple

from game.games.starfall.bots.ancient import assault_is_due, power_needed, prize
from game.games.starfall.bots.conquest import TROOP_MARGIN, bombs_needed, can_take, garrison
from game.games.starfall.bots.expansion import worth_of
from game.games.starfall.bots.intelligence import likely_power
from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.bots.plan import Group, Plan
from game.games.starfall.bots.stations import hub_for, threats_to_colonies
from game.games.starfall.rules.chart import origin_of, whole_turns
from game.games.starfall.rules.figures import Ships
from game.games.starfall.rules.ships import pooled, without

_PATIENCE = 4.0
"""In turns: a trip this long halves what an objective is worth."""
_LOYALTY = 2.5
_DEFENCE_EDGE, _OVERKILL = 1.15, 2.5
_GUARDIANS_WORTH = 60.0
_QUICK_SIEGE = 2
_SIEGE_WORTH, _HUNT_WORTH, _SEARCH_WORTH = 0.5, 8.0, 0.5
_RAIDING_SHARE = 0.1
_SUPERIOR, _SORTIE_TURNS = 1.3, 5.0
"""Without that edge over the enemy's whole navy, a timid bot makes only so short a strike."""
_NEAR = 3.0
_HUNTING_EDGE = 1.5
_SURE = 1.5
"""In a war, no more than this many times what the ancient star needs is sent there."""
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
    if star := prize(picture):
        staff.converge(star)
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
        self._threats = threats_to_colonies(picture)
        self._hub = hub_for(picture)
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
        for star in sorted(
            self._threats, key=lambda star: (star != prize(picture), -industry[star])
        ):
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

    def converge(self, star: str) -> None:
        """Brings enough ships to the star in one turn. The early ones wait at their last stop."""
        picture, needed = self._picture, power_needed(self._picture, star)
        turns = {
            id_: whole_turns(self._times(group)[star])
            for id_, group in self._free.items()
            if star in self._times(group) and self._power(group)
        }
        groups = [self._free[id_] for id_ in sorted(turns, key=turns.__getitem__)]
        arrivals = list(zip(groups, accumulate(map(self._power, groups)), strict=True))
        due = next((turns[group.id] for group, total in arrivals if total > needed), None)
        if due is None:
            return
        self._taken.add(star)
        for group, total in arrivals:
            if picture.enemies and total - self._power(group) > _SURE * needed:
                break
            stops = (origin_of(group.fleet), *self._plan.ways(group)[star].stops)
            if all(picture.danger(stop) < self._power(group) for stop in stops[1:-1]):
                self._send(group, star if turns[group.id] >= due else stops[-2:][0])

    def _detachment(self, group: Group, power: float, target: str | None = None) -> Ships:
        """Enough of a group for a job, or all of it if little would be left."""
        picture, ships = self._picture, group.ships
        taken: Ships = {}
        if target is not None:
            landing, bombs = ceil(TROOP_MARGIN * garrison(picture, target)), picture.bombing
            if ships.get("transport", 0.0) >= landing:
                taken["transport"] = landing
            else:
                bombers = ceil(bombs_needed(picture, target) / _QUICK_SIEGE / bombs["battleship"])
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
        stars = [s for s in self._targets if s in times and can_take(self._picture, group.ships, s)]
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
            keeps_its_job = main_goal not in self._targets or can_take(
                picture, rest, main_goal or ""
            )
            if (
                rest
                and picture.power(ships) <= spare
                and can_take(picture, ships, star)
                and keeps_its_job
            ):
                spare -= picture.power(ships)
                self._taken.add(star)
                self._send(main, star, ships)

    def _ranked(self, group: Group) -> list[str]:
        """The objectives that the group can win alone, the best first."""
        picture = self._picture
        if not (picture.enemies or picture.dangers):
            return []
        times, power = self._times(group), self._power(group)
        doctrine, worths = picture.doctrine, dict[str, float]()
        for star in self._targets:
            if star in times and star not in self._taken and can_take(picture, group.ships, star):
                lands = group.ships.get("transport", 0.0) >= TROOP_MARGIN * garrison(picture, star)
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
        invade = [s for s in self._targets if self._landing[s] > garrison(self._picture, s)]
        return Marks(sorted(set(self._targets) - set(invade)), sorted(invade))
