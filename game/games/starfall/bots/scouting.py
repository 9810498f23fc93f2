"""Where the scouts go."""

from math import inf
from random import Random

from game.games.starfall.bots.ambush import intercept, lie_in_wait
from game.games.starfall.bots.picture import Force, Picture, destination
from game.games.starfall.bots.plan import Plan
from game.games.starfall.rules.chart import nearest, origin_of

_PATIENCE = 8.0
"""In turns: a trip this long halves what a look is worth."""
_STARS_BEFORE_SPYING = 6
_INDUSTRY_PER_SPY, _MOST_SCOUTS = 150, 6


def scouts_wanted(picture: Picture) -> int:
    doctrine = picture.doctrine
    if picture.view.mode == "survival":
        return 0
    spies = int(sum(picture.industry.values()) / _INDUSTRY_PER_SPY) * doctrine.reads_the_enemy
    return min(doctrine.scouts + spies, _MOST_SCOUTS, 1 + len(picture.industry))


def scout(picture: Picture, plan: Plan, free: list[str], rng: Random) -> dict[str, Force]:
    """Unscouted stars come first, then a round of whatever is out of sight.

    Gives, by star, the rivals' colony ships that scouts will meet."""
    view, scouts = picture.view, plan.enlist("cruiser", scouts_wanted(picture))
    can_spare = len(free) + len(picture.industry) >= _STARS_BEFORE_SPYING or view.turn > 20
    can_spare &= len(scouts) > 1 and view.turn >= picture.doctrine.spying_turn
    traps = intercept(picture, plan, scouts)
    taken = set(traps)
    if scouts and can_spare and (post := _spy_post(picture)):
        trips = [plan.times(group).get(post, inf) for group in scouts]
        if min(trips) < inf:
            plan.send(scouts.pop(trips.index(min(trips))), post)
            taken.add(post)
    lie_in_wait(picture, plan, scouts, taken)
    for group in sorted(scouts, key=lambda group: not group.fleet.waypoints):
        goal = destination(group.fleet)
        if not group.fleet.waypoints or goal in taken or picture.danger(goal):
            times = plan.times(group)
            safe = [star for star in times if star not in taken and not picture.danger(star)]
            if new := [star for star in safe if star not in picture.empire.stars]:
                goal = min(new, key=lambda star: times[star] + 2 * picture.gap_to(star))
            elif dark := [star for star in safe if star not in view.in_sight]:
                goal = min(
                    dark,
                    key=lambda star: (
                        (_PATIENCE + times[star])
                        * rng.uniform(1, 2 if star in picture.owners else 5)
                    ),
                )
            else:
                goal = origin_of(group.fleet)
            plan.send(group, goal)
        taken.add(goal)
    return traps


def _spy_post(picture: Picture) -> str | None:
    """With a rival's greatest fleet, or at war beside it. Failing that, at a rival's homeworld."""
    if not picture.doctrine.reads_the_enemy:
        return None
    fleets = [force for force in picture.forces if force.fleet.owner in picture.rivals]
    greatest = max(fleets, key=lambda force: force.power, default=None)
    if greatest and greatest.power > picture.handful:
        post: str | None = greatest.bound_for
    else:
        post = next(iter(picture.twin_stars), None)
    if post is None or not picture.danger(post):
        return post
    stars = picture.view.stars
    return nearest(stars[post], (star for star in stars if not picture.danger(star)), stars)
