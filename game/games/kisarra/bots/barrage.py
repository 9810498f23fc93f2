"""What a bot can tell of guns that it does not see, from the shells that land among its units."""

import math

from game.games.kisarra.bots.picture import MAIN_FORCE, Foe, Picture
from game.games.kisarra.rules.measures import Point, bearing, middle, offset

_NEAR_MISS_KM, _BATTERY_KM = 35.0, 170.0
_RANGE_SHARE = 0.95
_TURNS_AGO = 1.0
_MOST_HITS = 12


def foes_behind_the_shells(picture: Picture) -> list[Foe]:
    """Its foes, with an Artillery in range for each hit in the time that one takes to load.

    The guns last seen near those are taken to be there still."""
    posts = [unit.position for unit in picture.main_force().values()]
    hits = [
        hit.point
        for hit in picture.view.shell_hits[-_MOST_HITS:]
        if any(math.dist(hit.point, post) < _NEAR_MISS_KM for post in posts)
    ]
    if not hits or not picture.rivals:
        return picture.foes
    struck, usual = middle(hits), picture.view.catalogue["artillery"]

    def in_range(place: Point, kind_km: float) -> Point:
        km = min(math.dist(struck, place), _RANGE_SHARE * kind_km)
        return picture.firm_ground(offset(struck, bearing(struck, place), km))

    foes, battery = [], []
    for foe in picture.foes:
        if foe.type not in MAIN_FORCE or math.dist(foe.position, struck) > _BATTERY_KM:
            foes.append(foe)
        elif foe.type == "artillery":
            reach_km = picture.view.catalogue[foe.kind].max_range
            place = in_range(foe.position, reach_km) if foe.turns_ago else foe.position
            battery.append(foe._replace(position=place, turns_ago=min(foe.turns_ago, _TURNS_AGO)))
        else:
            foes.append(foe._replace(turns_ago=min(foe.turns_ago, _TURNS_AGO)))
    place = battery[0].position if battery else in_range(picture.rival_base, usual.max_range)
    guess = Foe("", picture.rivals[0], "artillery", place, usual.max_health, usual.cost, _TURNS_AGO)
    battery += [guess._replace(id=f"unseen {n}") for n in range(len(battery), len(hits))]
    return foes + battery
