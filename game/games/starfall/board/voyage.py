"""A fleet's next order as the player composes it. Its preview and its edit read the same fields."""

import dataclasses
from functools import cached_property

from msgspec.structs import replace

from game.boards.posted import Posted
from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.sentences import sentence
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import WARSHIPS, Ship, Ships
from game.games.starfall.rules.orders import MOST_VIAS, Move, Orders
from game.games.starfall.rules.ships import hulls, pooled
from game.games.starfall.rules.state import Fleet
from game.games.starfall.rules.view import View


def split_index(fleet: str) -> int | None:
    """The drafted move that splits off the fleet with this id, if one does."""
    _, plus, index = fleet.rpartition("+")
    return int(index) if plus else None


def with_mark(empire: Empire, draft: Orders, mark: str, star: str, wanted: bool) -> Orders:
    stars = set(getattr(empire.player, mark))
    return replace(draft, **{mark: sorted(stars | {star} if wanted else stars - {star})})


def without_route(draft: Orders, fleet: str) -> list[Move]:
    return [move for move in draft.moves if move.fleet != fleet or move.ships is not None]


def without_exploring(draft: Orders, fleet: str) -> Orders:
    return replace(draft, explore={id_: on for id_, on in draft.explore.items() if id_ != fleet})


@dataclasses.dataclass(frozen=True)
class Voyage:
    empire: Empire
    id: str
    counts: dict[Ship, int]
    to: str | None
    via: list[str]
    marks: dict[str, bool]
    """What these ships could do on arrival, and whether they are to."""

    @property
    def fleet(self) -> Fleet:
        return self.empire.fleets[self.id]

    @property
    def splits(self) -> bool:
        return any(self.counts[ship] < hulls(count) for ship, count in self.fleet.ships.items())

    @cached_property
    def ships(self) -> Ships:
        return pooled([{ship: min(n, self.fleet.ships[ship]) for ship, n in self.counts.items()}])

    @cached_property
    def sent(self) -> Fleet | None:
        """The ships that go, with their route. None until they have a star within reach."""
        going = replace(self.fleet, ships=self.ships)
        if self.to is None or not going.ships:
            return None
        route = self.empire.chart.route(going, self.to, self.via)
        return None if route is None else replace(going, waypoints=route)

    @cached_property
    def stops(self) -> list[tuple[str, int]]:
        """The turns to each star of the route."""
        others = {id_: fleet for id_, fleet in self.empire.fleets.items() if id_ != self.id}
        return (
            dataclasses.replace(self.empire, fleets=others).timetable(self.sent)
            if self.sent
            else []
        )

    def move(self) -> Move:
        if self.to is None:
            raise MalformedOrdersError("to", sentence("choose a star to fly to"))
        if not self.ships:
            raise IllegalOrdersError("", sentence("Choose at least one ship to send."))
        if self.sent is None:
            name = self.empire.sky[self.to].name
            raise IllegalOrdersError(
                "", sentence("No chain of hops within range leads to %(star)s.", star=name)
            )
        chosen = {ship: count for ship, count in self.counts.items() if count}
        return Move(self.id, self.to, self.via, chosen if self.splits else None)

    def added_to(self, draft: Orders) -> Orders:
        move, moves = self.move(), list(draft.moves)
        if (index := split_index(self.id)) is not None:
            moves[index] = replace(moves[index], to=move.to, via=move.via)
        else:
            moves = [*(moves if self.splits else without_route(draft, self.id)), move]
        for mark, wanted in self.marks.items():
            draft = with_mark(self.empire, draft, mark, move.to, wanted)
        return replace(draft if self.splits else without_exploring(draft, self.id), moves=moves)


def read_voyage(view: View, empire: Empire, posted: Posted) -> Voyage:
    """Raises OrdersError. Ships that are not counted all go."""
    id_ = posted.choice("fleet", empire.fleets)
    counts = {ship: hulls(count) for ship, count in empire.fleets[id_].ships.items()}
    if split_index(id_) is None:
        counts |= {ship: posted.whole(ship, 0, n) for ship, n in counts.items() if posted.has(ship)}
    via = posted.texts("via") if posted.has("via") else []
    if len(via) > MOST_VIAS or not all(star in view.stars for star in via):
        raise MalformedOrdersError(
            "via", sentence("a route may be pinned at up to %(most)s stars", most=MOST_VIAS)
        )
    to = posted.choice("to", view.stars) if posted.has("to") else None
    marks = _marks(view, empire, to, [ship for ship in counts if counts[ship]]) if to else {}
    # A form says which boxes it showed, since a box that is not ticked sends nothing.
    shown = posted.texts("shown") if posted.has("shown") else []
    marks |= {mark: posted.has(mark) for mark in marks if f"{mark}:{to}" in shown}
    return Voyage(empire, id_, counts, to, via, marks)


def _marks(view: View, empire: Empire, star: str, ships: list[Ship]) -> dict[str, bool]:
    known, player = view.colonies.get(star) or view.claims.get(star), empire.player
    if known is None:
        return {"colonize": True} if "colony_ship" in ships else {}
    marks = {}
    if known.owner != empire.seat and any(ship in WARSHIPS for ship in ships):
        marks["bombard"] = star in player.bombard
    if known.owner != empire.seat and "transport" in ships:
        marks["invade"] = True
    return marks
