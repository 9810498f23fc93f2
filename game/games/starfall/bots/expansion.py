"""Scouting and settling."""

from random import Random

from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.bots.plan import Plan
from game.games.starfall.rules.chart import origin_of
from game.games.starfall.rules.events import LandingBlocked
from game.games.starfall.rules.figures import Trait
from game.games.starfall.rules.state import Star

_TRAIT_WORTH: dict[Trait, float] = {
    "ancient": 4.0,
    "pleasant": 1.9,
    "ruins": 1.9,
    "rich": 1.7,
    "gems": 1.15,
}
_PATIENCE = 8.0
"""In turns: a trip this long halves what a star is worth."""
_LOYALTY = 1.3
"""A colony ship changes course only for a star that is this much better."""
_FARTHEST_GAP = 4.5
_MOST_SETTLERS = 30


def worth_of(star: Star) -> float:
    return star.size * _TRAIT_WORTH.get(star.trait, 1.0)


def free_stars(picture: Picture) -> list[str]:
    """The stars worth sending a colony ship to."""
    return [
        star
        for star in picture.within_reach
        if star in picture.empire.stars
        and star not in picture.owners
        and not picture.danger(star)
        and picture.gap_to(star) <= _FARTHEST_GAP
    ]


def settle(picture: Picture, plan: Plan, free: list[str], rng: Random) -> list[str]:
    """Sends the colony ships, and gives the stars to mark."""
    settlers, stars = plan.enlist("colony_ship", _MOST_SETTLERS), picture.empire.stars
    bids = [
        (
            worth_of(stars[star])
            / (_PATIENCE + times[star])
            * (_LOYALTY if star == destination(group.fleet) else 1.0),
            index,
            star,
        )
        for index, (group, times) in enumerate((group, plan.times(group)) for group in settlers)
        for star in free
        if star in times
    ]
    chosen: dict[int, str] = {}
    for _, index, star in sorted(bids, reverse=True):
        if index not in chosen and star not in chosen.values():
            chosen[index] = star
            plan.send(settlers[index], star)
    # Two colony ships at one star block each other for ever, unless one sometimes holds back.
    blocked = [event.star for event in picture.view.reports if isinstance(event, LandingBlocked)]
    return sorted(star for star in chosen.values() if star not in blocked or rng.random() < 0.5)


def scout(picture: Picture, plan: Plan, rng: Random) -> None:
    """Unscouted stars come first, then a round of whatever is out of sight."""
    view, taken = picture.view, set[str]()
    scouts = plan.enlist("cruiser", picture.doctrine.scouts)
    for group in sorted(scouts, key=lambda group: not group.fleet.waypoints):
        goal = destination(group.fleet)
        if not group.fleet.waypoints or goal in taken or picture.danger(goal):
            times = plan.times(group)
            safe = [star for star in times if star not in taken and not picture.danger(star)]
            if new := [star for star in safe if star not in picture.empire.stars]:
                goal = min(new, key=lambda star: times[star] + 2 * picture.gap_to(star))
            elif dark := [star for star in safe if star not in view.in_sight]:
                goal = min(dark, key=lambda star: (_PATIENCE + times[star]) * rng.uniform(1, 4))
            else:
                goal = origin_of(group.fleet)
            plan.send(group, goal)
        taken.add(goal)
