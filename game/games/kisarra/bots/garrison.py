"""The guns that a bot keeps at home against raiders."""

import math

from game.games.kisarra.bots.picture import Picture, worth, worth_of
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.postures import Squad
from game.games.kisarra.bots.strategy import own_diggings
from game.games.kisarra.rules.designs import TANKS, TYPE_OF
from game.games.kisarra.rules.measures import offset
from game.games.kisarra.rules.orders import Guard, Overwatch
from game.games.kisarra.rules.view import OwnUnit

_SHARE_OF_RAIDERS = 0.55
_GUARDED_KM = 55


def post_garrison(picture: Picture, plan: Plan, army: Squad) -> None:
    """Takes the garrison out of `army`."""
    raiders = worth_of(foe for foe in picture.guns if foe.type == "patrol_buggy")
    post = own_diggings(picture)
    near = [id_ for id_ in army if picture.km_home(army[id_].position) < 130]
    near.sort(key=lambda id_: math.dist(army[id_].position, post))
    garrison: list[OwnUnit] = []
    for id_ in (id_ for id_ in near if TYPE_OF[army[id_].kind] != "artillery"):
        if worth(garrison) + 35 >= _SHARE_OF_RAIDERS * raiders:
            break
        garrison.append(unit := army.pop(id_))
        stand = picture.firm_ground(offset(post, 137.5 * len(garrison), 12))
        if math.dist(unit.position, post) < 22:
            stand = unit.position
        if unit.kind in TANKS:
            plan.order(id_, Overwatch(stand, plan.zone("home", post, _GUARDED_KM)))
        else:
            plan.order(id_, Guard(stand))
