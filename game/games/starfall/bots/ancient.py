"""The contest for the ancient star, whose research can decide a game.

Whoever fights the guardians is left weak, and a rival who has waited can take the star from it."""

from game.engine.ruleset import Seat
from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.rules.chart import distance, whole_turns

_NEAR = 3.0
_EDGE, _LEAST_EDGE, _NEARLY = 0.87, 0.85, 0.7
_TOLL = 0.7
"""Of the guardians' power: what their one volley costs a fleet, however great it is."""
_ALARM = 0.6
"""Of the guardians' power. A rival with such a fleet may be arming for them."""
_STRIKING_EDGE, _BIDDING_EDGE, _HOLDING_EDGE = 1.05, 1.35, 1.0
"""Over a rival's fleet: what it moves with, what it builds for, and what it keeps afterwards."""
_CHEAP_TURNS = 9.0
"""It enters no arms race that it could not lead within so many turns of its industry."""
_WARNING_TURNS = 2
"""A war begins a turn after it is declared."""


def assault_power(picture: Picture) -> float:
    return _EDGE * picture.doctrine.margin * picture.guardians + 1


def assault_is_due(picture: Picture, star: str, power: float) -> bool:
    """For a bot that gives no thought to rivals."""
    doctrine = picture.doctrine
    if _contends(picture) or picture.view.turn < doctrine.guardians_turn or picture.enemies:
        return False
    return power >= _LEAST_EDGE * doctrine.margin * picture.danger(star)


def _contends(picture: Picture) -> bool:
    return picture.doctrine.reads_the_enemy and picture.view.mode != "survival"


def prize(picture: Picture) -> str | None:
    """The ancient star, while the bot means to take it or to keep it."""
    view, doctrine = picture.view, picture.doctrine
    if not _contends(picture):
        return None
    if view.guarded:
        alarmed = _greatest_navy(picture) > _ALARM * picture.guardians
        return view.guarded[0] if view.turn >= doctrine.guardians_turn or alarmed else None
    for item in view.news:
        if item.topic == "guardians_defeated" and view.turn <= item.turn + doctrine.contest_turns:
            owner = picture.owners.get(item.star or "")
            return item.star if owner in (None, view.seat, *picture.rivals) else None
    return None


def _greatest_navy(picture: Picture) -> float:
    return max(map(picture.power_of, picture.rivals), default=0.0)


def _to_prevail(picture: Picture, rival: float, edge: float) -> float:
    if not picture.view.guarded:
        return edge * rival
    unopposed = _LEAST_EDGE * picture.doctrine.margin * picture.guardians
    return max(unopposed, _TOLL * picture.guardians + edge * rival)


def power_needed(picture: Picture, star: str) -> float:
    """At the star, to be its master when the guardians and the nearest rivals have fought."""
    near = max((_power_near(picture, star, seat) for seat in picture.rivals), default=0.0)
    if star in picture.empire.colonies:
        return _HOLDING_EDGE * near
    toll = _TOLL * picture.guardians * bool(picture.view.guarded)
    theirs = (force for seat in picture.rivals for force in picture.navy_of(seat))
    if any(force.bound_for == star and force.power > toll for force in theirs):
        return _STRIKING_EDGE * (near - toll)  # The rival pays the toll.
    if not picture.view.guarded:
        near = max(near, picture.danger(star))
    return _to_prevail(picture, near, _STRIKING_EDGE)


def contest_power(picture: Picture) -> float:
    """What it takes to outbuild a rival for the star, if the bot's industry makes that cheap."""
    if (star := prize(picture)) is None:
        return 0.0
    edge = _HOLDING_EDGE if star in picture.empire.colonies else _BIDDING_EDGE
    power = _to_prevail(picture, _greatest_navy(picture), edge) + bool(picture.view.guarded)
    lacking = power - picture.power(picture.ships)
    cheap = lacking < _CHEAP_TURNS * picture.power_a_turn or not _greatest_navy(picture)
    return power if cheap else 0.0


def goes_all_out(picture: Picture) -> bool:
    """Whether it is short of ships for the contest, and spares nothing to get them."""
    return picture.doctrine.all_out and contest_power(picture) > picture.power(picture.ships)


def rival_can_assault(picture: Picture) -> bool:
    """Whoever kills the guardians, a colony ship that lands with them has a claim to the star."""
    return (
        picture.doctrine.reads_the_enemy and _greatest_navy(picture) > _NEARLY * picture.guardians
    )


def weak_claimant(picture: Picture) -> Seat | None:
    """A rival that holds or claims the star, where a war declared now would find it outgunned."""
    if (star := prize(picture)) is None or star in picture.empire.colonies:
        return None
    own = sum(
        picture.power(fleet.ships)
        for fleet in picture.empire.fleets.values()
        if destination(fleet) == star
        and len(fleet.waypoints) <= 1
        and whole_turns(distance(fleet, picture.view.stars[star]) / fleet.speed) <= _WARNING_TURNS
    )
    for seat in picture.rivals:
        forces = [f for f in picture.forces if f.fleet.owner == seat and f.bound_for == star]
        claims = picture.owners.get(star) == seat or any(
            not force.is_scout or "colony_ship" in force.fleet.ships for force in forces
        )
        if (
            claims
            and not picture.view.guarded
            and own > max(picture.handful, sum(force.power for force in forces))
        ):
            return seat
    return None


def _power_near(picture: Picture, star: str, seat: Seat) -> float:
    stars = picture.view.stars
    near = (f for f in picture.navy_of(seat) if distance(stars[f.bound_for], stars[star]) <= _NEAR)
    return sum(force.power for force in near)
