"""The contest for the ancient star, whose research can decide a game.

Whoever fights the guardians is left weak, and a rival who has waited can take the star from it."""

from math import hypot, sqrt

from game.engine.ruleset import Seat
from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.rules.chart import distance

_NEAR = 3.0
_EDGE, _LEAST_EDGE, _NEARLY = 0.87, 0.85, 0.7
_HEAD_START, _SURPLUS = 0.2, 1.3
_CONTEST_EDGE, _CHEAP_TURNS = 1.35, 9.0
_SAFE_SHARE = 0.8
"""Of a waiting rival's fleet: what must be left after the guardians."""


def assault_power(picture: Picture) -> float:
    return _EDGE * picture.doctrine.margin * picture.guardians + 1


def assault_is_due(picture: Picture, star: str, power: float) -> bool:
    """A fleet that the guardians would hardly dent waits for nothing: the first to land wins."""
    doctrine, danger = picture.doctrine, picture.danger(star)
    if picture.view.turn < doctrine.guardians_turn:
        return False
    is_safe = not picture.enemies and not _is_watched(picture, star, power)
    is_enough = power >= _LEAST_EDGE * doctrine.margin * danger
    return power >= doctrine.daring * danger or (is_safe and is_enough)


def contest_power(picture: Picture) -> float:
    """What it takes to outbuild a rival for the star, once the bot's industry makes that cheap."""
    due = picture.view.guarded and picture.view.turn >= picture.doctrine.guardians_turn
    if not picture.doctrine.reads_the_enemy or not (due or prize(picture)):
        return 0.0
    rival = max(map(picture.power_of, picture.rivals), default=0.0)
    power = _CONTEST_EDGE * hypot(rival, picture.guardians * bool(due))
    lacking = power - picture.power(picture.ships)
    return power if lacking < _CHEAP_TURNS * picture.power_a_turn else 0.0


def goes_all_out(picture: Picture) -> bool:
    """Whether it is short of ships for the contest, and spares nothing to get them."""
    return picture.doctrine.all_out and contest_power(picture) > picture.power(picture.ships)


def race_is_open(picture: Picture) -> bool:
    """Once a rival has armed first, colony ships repay more than a second fleet would."""
    have, guardians = picture.power(picture.ships), picture.guardians
    rival = max(map(picture.power_of, picture.rivals), default=0.0)
    watched = _is_watched(picture, picture.view.guarded[0], max(have, _SURPLUS * guardians))
    return rival < have + _HEAD_START * guardians and not watched


def rival_can_assault(picture: Picture) -> bool:
    """Whoever kills the guardians, a colony ship that lands with them has a claim to the star."""
    rival = max(map(picture.power_of, picture.rivals), default=0.0)
    return picture.doctrine.reads_the_enemy and rival > _NEARLY * picture.guardians


def _is_watched(picture: Picture, star: str, power: float) -> bool:
    """Whether a rival's fleet near the guardians would beat what was left of this power."""
    left = sqrt(max(0.0, power**2 - picture.guardians**2))
    waiting = max((_power_near(picture, star, seat) for seat in picture.rivals), default=0.0)
    return picture.doctrine.reads_the_enemy and left < _SAFE_SHARE * waiting


def prize(picture: Picture) -> str | None:
    """The ancient star, if its guardians fell not too long ago and the bot has not settled it."""
    view = picture.view
    for item in view.news:
        fresh = (
            item.topic == "guardians_defeated"
            and view.turn <= item.turn + picture.doctrine.contest_turns
        )
        if fresh and picture.doctrine.reads_the_enemy:
            owner = picture.owners.get(item.star or "")
            return item.star if owner is None or owner in picture.rivals else None
    return None


def weak_claimant(picture: Picture) -> Seat | None:
    """A rival that is taking the ancient star with too few ships to keep it."""
    if (star := prize(picture)) is None:
        return None
    stars = picture.view.stars
    own = sum(
        picture.power(fleet.ships)
        for fleet in picture.empire.fleets.values()
        if distance(stars[destination(fleet)], stars[star]) <= _NEAR
    )
    for seat in picture.rivals:
        claims = picture.owners.get(star) == seat or any(
            force.bound_for == star for force in picture.navy_of(seat)
        )
        if claims and own > picture.doctrine.margin * picture.power_of(seat) > 0:
            return seat
    return None


def _power_near(picture: Picture, star: str, seat: Seat) -> float:
    stars = picture.view.stars
    near = (f for f in picture.navy_of(seat) if distance(stars[f.bound_for], stars[star]) <= _NEAR)
    return sum(force.power for force in near)
