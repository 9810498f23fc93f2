"""Where the colony ships go."""

from math import ceil, inf
from random import Random

from game.games.starfall.bots.ancient import prize, rival_can_assault
from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.bots.plan import Group, Plan
from game.games.starfall.rules.chart import distance, nearest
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
_GROWTH_WORTH: dict[Trait, float] = {"pleasant": 2.6, "rich": 1.5, "gems": 1.15}
_RESEARCH_WORTH: dict[Trait, float] = {"ancient": 80.0, "ruins": 20.0}
"""As so much size."""
_LOYALTY = 1.3
"""A colony ship changes course only for a star that is this much better."""
_FARTHEST_GAP = 4.5
_MOST_SETTLERS = 30
_CONTEST = 1.3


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
    marks = []
    if settlers and (guarded := _about_to_fall(picture)):
        # Marked now, the star is settled or contested in the very turn in which its guardians fall.
        marks = [guarded] if picture.doctrine.reads_the_enemy else []
        first = min(settlers, key=lambda group: plan.times(group).get(guarded, inf))
        settlers.remove(first)
        _follow_the_assault(picture, plan, first, guarded)
    contested = {star: _contest(picture, star) for star in free}
    lost, hazards = _rival_landings(picture), _hazards(picture)
    bids = [
        (
            promise(picture, stars[star])
            * contested[star]
            / (picture.doctrine.patience + times[star])
            * (_LOYALTY if star == destination(group.fleet) else 1.0),
            index,
            star,
        )
        for index, (group, times) in enumerate((group, plan.times(group)) for group in settlers)
        for star in free
        if star in times
        and times[star] <= lost.get(star, inf)
        and hazards.isdisjoint(plan.ways(settlers[index])[star].stops)
    ]
    chosen: dict[int, str] = {}
    for _, index, star in sorted(bids, reverse=True):
        if index not in chosen and star not in chosen.values():
            chosen[index] = star
            plan.send(settlers[index], star)
    # Two colony ships at one star block each other for ever, unless one sometimes holds back.
    blocked = [event.star for event in picture.view.reports if isinstance(event, LandingBlocked)]
    marks += [
        star
        for star in chosen.values()
        if star not in blocked or rng.random() > _chance_of_yielding(picture, star)
    ]
    return sorted(marks)


def promise(picture: Picture, star: Star) -> float:
    """A colony takes some forty turns to fill, so what pays at once counts for more than size."""
    if not picture.doctrine.reads_the_enemy:
        return worth_of(star)
    return star.size * _GROWTH_WORTH.get(star.trait, 1.0) + _RESEARCH_WORTH.get(star.trait, 0.0)


def _rival_landings(picture: Picture) -> dict[str, float]:
    """By star, the turns until a rival's colony ship is there."""
    if not picture.doctrine.reads_the_enemy:
        return {}
    settlers = (f for f in picture.forces if "colony_ship" in f.fleet.ships and f.eta > 0)
    return {f.bound_for: ceil(f.eta) for f in settlers if picture.gap_to(f.bound_for) > 0}


def _hazards(picture: Picture) -> set[str]:
    """A rival's warships at a free star can end the peace before a colony ship can turn back."""
    if not picture.doctrine.reads_the_enemy:
        return set()
    relations = picture.me.relations
    lurking = {
        force.bound_for
        for seat in picture.rivals
        for force in picture.navy_of(seat)
        if force.power and relations[seat] != "alliance"
    }
    return picture.dangers.keys() | (lurking - {*picture.owners, *_ancient_stars(picture)})


def _ancient_stars(picture: Picture) -> list[str]:
    """These are worth the risk of a colony ship."""
    return [id_ for id_, star in picture.empire.stars.items() if star.trait == "ancient"]


def _chance_of_yielding(picture: Picture, star: str) -> float:
    """Whoever would ever yield the ancient star loses it to a rival that only has to wait."""
    if not picture.doctrine.reads_the_enemy:
        return 0.5
    if picture.empire.stars[star].trait == "ancient":
        return 0.0
    return 0.04 if picture.gap_to(star) < gap_to_a_rival(picture, star) < inf else 0.5


def gap_to_a_rival(picture: Picture, star: str) -> float:
    stars, theirs = picture.view.stars, [*picture.rival_colonies, *picture.twin_stars]
    return min((distance(stars[star], stars[other]) for other in theirs), default=inf)


def _contest(picture: Picture, star: str) -> float:
    """A star that a rival is about to reach counts for more than one that can wait."""
    if not picture.doctrine.reads_the_enemy:
        return 1.0
    gap = max(gap_to_a_rival(picture, star), 0.1)
    return 1 + _CONTEST * min(1.0, picture.gap_to(star) / gap)


def _about_to_fall(picture: Picture) -> str | None:
    """The ancient star, if a fight may soon leave it free."""
    view, star = picture.view, prize(picture)
    if not view.guarded:
        held = star and (picture.danger(star) or picture.owners.get(star) in picture.rivals)
        return star if held and star not in picture.empire.colonies else None
    due = view.turn >= picture.doctrine.guardians_turn or star
    own = due and picture.power(picture.ships) > 0.8 * picture.guardians
    return view.guarded[0] if own or rival_can_assault(picture) else None


def _follow_the_assault(picture: Picture, plan: Plan, settler: Group, guarded: str) -> None:
    """Waits next to the guardians, and goes in behind any fleet, to land before a rival can."""
    stars, turns = picture.view.stars, plan.times(settler).get(guarded, -inf)
    ahead = sum(
        picture.power(fleet.ships)
        for id_, fleet in picture.empire.fleets.items()
        if destination(fleet) == guarded
        and plan.times(Group(id_, fleet, fleet.ships)).get(guarded, inf) <= turns
    )
    if picture.doctrine.reads_the_enemy and picture.view.guarded:
        ahead += sum(
            force.power
            for force in picture.forces
            if force.bound_for == guarded
            and force.fleet.owner in picture.rivals
            and force.fleet.owner not in picture.enemies
            and ceil(force.eta) < turns + 1
        )
    safe = (star for star in plan.ways(settler) if star != guarded and not picture.danger(star))
    enough = 0.8 * picture.guardians if picture.view.guarded else picture.danger(guarded)
    if goal := guarded if ahead > enough else nearest(stars[guarded], safe, stars):
        plan.send(settler, goal)
