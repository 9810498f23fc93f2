"""Where the warships and transports go, and what they do there."""

from typing import NamedTuple

from game.engine.ruleset import Seat
from game.games.starfall.bots.expansion import worth_of
from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.bots.plan import Group, Plan
from game.games.starfall.rules.chart import distance, nearest, origin_of
from game.games.starfall.rules.ships import pooled, without

_PATIENCE = 4.0
"""In turns: a trip this long halves what an objective is worth."""
_LOYALTY = 2.5
_OVERKILL = 1.5
_DEFENCE_WORTH, _GUARDIANS_WORTH = 1.5, 30.0
_RELIEF_RADIUS = 1.2
"""Enemies this near to a target are expected to join the fight."""
_TROOP_MARGIN = 1.15
_LONGEST_SIEGE = 6
_SIEGE_WORTH = 0.3


class _Objective(NamedTuple):
    worth: float
    power: float
    """What it takes to win in space."""
    transports: float = 0.0


class Marks(NamedTuple):
    bombard: list[str]
    invade: list[str]


def wage_war(picture: Picture, plan: Plan, victim: Seat | None) -> Marks:
    """The strongest groups pick objectives that they can win alone. The rest gather."""
    targets = [star for star, owner in picture.owners.items() if owner in picture.enemies]
    objectives = _objectives(picture, targets)
    landing = dict.fromkeys(targets, 0.0)
    muster = None
    for army in sorted(plan.enlist_army(), key=lambda group: -picture.power(group.ships)):
        times, here = plan.times(army), origin_of(army.fleet)
        for group in _columns(picture, army, objectives):
            goal = _pick(picture, group, times, objectives)
            if goal is not None:
                del objectives[goal]
            else:
                muster = muster or _staging_post(picture, victim)
                goal = muster if muster in times else here
            if muster is None and picture.power(group.ships) > 0:
                muster = goal
            plan.send(group, goal)
            if here in landing and (goal == here or group.fleet.star is None):
                landing[here] += group.ships.get("transport", 0.0)
    invade = [star for star in targets if landing[star] > _troops(picture, star)]
    return Marks(sorted(set(targets) - set(invade)), sorted(invade))


def _columns(picture: Picture, army: Group, objectives: dict[str, _Objective]) -> list[Group]:
    """An army at rest divides in two if each half can beat any fleet and take any colony."""
    landings = [each.transports for each in objectives.values() if each.transports]
    if army.fleet.waypoints or len(landings) < 2:
        return [army]
    half = pooled([{ship: count // 2 for ship, count in army.ships.items()}])
    strongest = max((force.power for force in picture.hostile_forces), default=0.0)
    if picture.power(half) <= strongest or half.get("transport", 0.0) < max(landings):
        return [army]
    return [army._replace(ships=half), army._replace(ships=without(army.ships, half))]


def _troops(picture: Picture, star: str) -> float:
    """A colony's garrison, in the bot's own transports."""
    seen, size = picture.view.colonies.get(star), picture.empire.stars[star].size
    troops = size
    if seen is not None and seen.troops is not None:
        troops = max(seen.troops, min(size, seen.troops + 1))
    theirs = picture.abilities(picture.owners[star]).ground_strength.value
    return troops * theirs / picture.empire.abilities.ground_strength.value


def _objectives(picture: Picture, targets: list[str]) -> dict[str, _Objective]:
    view, empire, margin = picture.view, picture.empire, picture.doctrine.margin
    objectives = {
        star: _Objective(
            worth_of(empire.stars[star]),
            margin * picture.danger(star, _RELIEF_RADIUS),
            _TROOP_MARGIN * _troops(picture, star),
        )
        for star in targets
    }
    for star in sorted({force.bound_for for force in picture.hostile_forces}):
        if star in empire.colonies:
            worth = _DEFENCE_WORTH * worth_of(empire.stars[star])
            objectives[star] = _Objective(worth, picture.danger(star))
    if view.turn >= picture.doctrine.guardians_turn:
        for star in view.guarded:
            objectives[star] = _Objective(_GUARDIANS_WORTH, margin * picture.danger(star))
    return objectives


def _pick(
    picture: Picture, group: Group, times: dict[str, float], objectives: dict[str, _Objective]
) -> str | None:
    power, transports = picture.power(group.ships), group.ships.get("transport", 0.0)
    best, goal = 0.0, None
    for star, objective in objectives.items():
        if star not in times or power < objective.power or not power + objective.transports:
            continue
        appeal = objective.worth / (_PATIENCE + times[star])
        if not objective.transports:
            # An army does not turn aside for what a fraction of it could deal with.
            appeal *= min(1.0, _OVERKILL * objective.power / power)
        elif transports < objective.transports:
            if not _can_raze(picture, group, star):
                continue
            appeal *= _SIEGE_WORTH
        if star == destination(group.fleet):
            appeal *= _LOYALTY
        if appeal > best:
            best, goal = appeal, star
    return goal


def _can_raze(picture: Picture, group: Group, star: str) -> bool:
    damage = sum(count * picture.bombing[ship] for ship, count in group.ships.items())
    shielding = picture.abilities(picture.owners[star]).shielding.value
    return damage / shielding * _LONGEST_SIEGE >= picture.empire.stars[star].size


def _staging_post(picture: Picture, victim: Seat | None) -> str | None:
    """The safe colony nearest to the trouble that the bot expects."""
    view, own = picture.view, picture.empire.colonies
    safe = [star for star in own if not picture.danger(star)] or list(own)
    foes = [victim, *picture.enemies]
    trouble = [star for star, owner in picture.owners.items() if owner in foes]
    if view.guarded and not picture.enemies and view.turn >= picture.doctrine.guardians_turn:
        trouble = view.guarded
    if trouble:
        return nearest(view.stars[min(trouble, key=picture.gap_to)], safe, view.stars)
    return min(
        safe,
        key=lambda star: sum(distance(view.stars[star], view.stars[other]) for other in own),
        default=None,
    )
