"""The Artillery that a rival probably has, where it would stand unseen."""

import math

import numpy as np

from game.games.kisarra.bots.picture import Foe, Picture
from game.games.kisarra.rules.arrays import km_from
from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.measures import Point, bearing, middle, offset

_FIRST_TURN, _TURNS_A_GUN = 14, 7
_NEVER_SEEN_SHARE, _STILL_THERE_SHARE = 0.5, 0.8
_LINE_KM, _BEHIND_KM, _DARK_TURNS = 70.0, 35.0, 0.4
_TURNS_AGO = 3.0


def hidden_battery(picture: Picture, rear: Point, foes: list[Foe]) -> list[Foe]:
    """Behind the line that faces `rear`. The guns have no worth, so they are feared and not hunted.

    `foes` come nearest first."""
    line = [foe for foe in foes if foe.type in ("cannon", "tank")]
    if not line or not picture.judgement.minds_the_fog:
        return []
    known = [foe for foe in picture.guns if foe.type == "artillery"]
    usual = (picture.view.turn - _FIRST_TURN) / _TURNS_A_GUN * (1 if known else _NEVER_SEEN_SHARE)
    placed = sum(foe.type == "artillery" for foe in foes)
    count = max(0, round(max(usual, _STILL_THERE_SHARE * len(known)) - placed))
    first = line[0]
    hub = middle([f.position for f in line if math.dist(f.position, first.position) < _LINE_KM])
    post = offset(hub, bearing(rear, hub), _BEHIND_KM)
    dark = picture.dark_ground(_DARK_TURNS)
    upgraded = any(foe.kind != "artillery" for foe in known)
    kind: Kind = "long_range_artillery" if upgraded else "artillery"
    health = picture.view.catalogue[kind].max_health
    return [
        Foe(f"hidden {n}", first.owner, kind, (x, y), health, 0.0, _TURNS_AGO)
        for n, (x, y) in enumerate(dark[np.argsort(km_from(post, dark))[:count]].tolist())
    ]
