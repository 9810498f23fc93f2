"""What a seat's partners are shown of its orders."""

from collections.abc import Iterator

from django.utils.translation import gettext

from game.boards.plans import Stroke
from game.games.starfall.board.phrases import in_words
from game.games.starfall.board.scene import half_side, on_chart
from game.games.starfall.rules.empire import empire_of
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.view import View


def plans(view: View, draft: Orders) -> Iterator[Stroke]:
    before, empire, half = empire_of(view), empire_of(view, draft), half_side(view)
    for id_, fleet in empire.fleets.items():
        if fleet.waypoints:
            is_new = id_ not in before.fleets or before.fleets[id_].waypoints != fleet.waypoints
            stops = [on_chart(view.stars[star], half) for star in fleet.waypoints]
            label = in_words(fleet.ships) if is_new else ""
            yield Stroke([on_chart(fleet, half), *stops], is_new, label)
    labels = {
        "colonize": gettext("Colonize"),
        "bombard": gettext("Bombard"),
        "invade": gettext("Invade"),
    }
    for mark, label in labels.items():
        for star in getattr(empire.player, mark):
            is_new = star not in getattr(before.player, mark)
            yield Stroke([on_chart(view.stars[star], half)], is_new, label)
