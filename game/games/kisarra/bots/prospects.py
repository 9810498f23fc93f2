"""Where a Rich Field may have opened since a bot last looked."""

import numpy as np

from game.games.kisarra.bots.picture import Picture
from game.games.kisarra.rules.arrays import Floats
from game.games.kisarra.rules.measures import HOURS_PER_TURN, centre
from game.games.kisarra.rules.ticks.ground import (
    LATE_FIELDS_PER_PLAYER,
    PRESSURE_LIMIT,
    RING_SHARE,
    ring_weight,
    room_for_a_field,
)

_LIKELY_WEIGHT, _OWN_WEIGHT = 0.8, 0.3
_TOO_LATE_TURNS = 8


def has_a_home_field(picture: Picture) -> bool:
    return any(picture.is_behind_home(centre(cell)) for cell in picture.view.rich_fields)


def turns_overdue(picture: Picture) -> Floats:
    """By cell: for how long it has gone unseen while the rules could open a field there."""
    view = picture.view
    enough = len(view.rich_fields) >= LATE_FIELDS_PER_PLAYER * view.seats
    all_found = enough and has_a_home_field(picture)
    if not view.settings.rich_fields or all_found or picture.turns_left < _TOO_LATE_TURNS:
        return np.zeros(picture.size**2)
    rival = picture.firm_ground(picture.rival_base)
    ring_km = RING_SHARE * picture.km_home(rival)
    own, theirs = (ring_weight(picture.km_to(base), ring_km) for base in (picture.home, rival))
    likely = (own > _OWN_WEIGHT) & (own + theirs > _LIKELY_WEIGHT)
    likely &= room_for_a_field(picture.size, (picture.home, picture.rival_base), view.rich_fields)
    first_turn = PRESSURE_LIMIT / HOURS_PER_TURN / np.maximum(own + theirs, _LIKELY_WEIGHT)
    overdue: Floats = np.clip(view.turn + 1 - first_turn, 0, picture.turns_unseen) * likely
    return overdue
