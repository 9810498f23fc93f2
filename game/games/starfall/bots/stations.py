"""Which colonies are in danger, and where the fleet waits."""

from math import inf

from game.games.starfall.bots.ancient import prize
from game.games.starfall.bots.expansion import worth_of
from game.games.starfall.bots.picture import Force, Picture
from game.games.starfall.rules.chart import distance, nearest

_NEAR = 3.0


def threats_to_colonies(picture: Picture) -> dict[str, list[Force]]:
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


def hub_for(picture: Picture) -> str | None:
    """Where the fleet waits: amid the colonies most exposed, so that it can meet any attack.

    Outgunned near home it falls back on the best yard. It waits by the ancient star for that."""
    view, own, have = picture.view, picture.industry, picture.power(picture.ships)
    stars = view.stars
    safe = [star for star in own if picture.danger(star) <= have / 2] or list(own)
    near = (f.power for f in picture.hostile_forces if picture.gap_to(f.bound_for) < _NEAR)
    if max(near, default=0.0) > have or not safe:
        return next(iter(safe), None)
    if view.guarded and not picture.enemies and view.turn >= picture.doctrine.guardians_turn:
        return nearest(stars[view.guarded[0]], safe, stars)
    if star := prize(picture):
        return nearest(stars[star], safe, stars)
    foreign = picture.rival_colonies
    foreign = [star for star in foreign if picture.owners[star] in picture.enemies] or foreign

    def exposure(star: str) -> float:
        gap = min((distance(stars[star], stars[other]) for other in foreign), default=1.0)
        return worth_of(picture.empire.stars[star]) / gap**2

    weights = {star: exposure(star) for star in own}
    return min(
        safe, key=lambda at: sum(w * distance(stars[at], stars[c]) ** 2 for c, w in weights.items())
    )
