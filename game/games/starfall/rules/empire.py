"""One seat's own affairs: all that its orders change and its forecasts read.

A turn works on empires made from the state. Boards and bots make theirs from a view.
"""

from dataclasses import dataclass
from functools import cached_property

from msgspec import UNSET, convert
from msgspec.structs import asdict, replace

from game.engine.errors import IllegalOrdersError
from game.engine.ruleset import Seat
from game.engine.sentences import sentence
from game.engine.teams import TeamsSetting
from game.games.starfall.rules.abilities import Abilities
from game.games.starfall.rules.chart import Chart, origin_of
from game.games.starfall.rules.diplomacy import stances_open
from game.games.starfall.rules.figures import Ships, title_of
from game.games.starfall.rules.orders import MOST_STARS, ColonyOrders, Move, Orders
from game.games.starfall.rules.ships import hulls, pooled, without
from game.games.starfall.rules.state import NEAREST, Colony, Fleet, Player, Star
from game.games.starfall.rules.view import SeenStar, View

MARKS = ("colonize", "bombard", "invade", "rally_points")
LONGEST_ROUTE = MOST_STARS
"""Only `via` stars can make a route longer."""


@dataclass
class Empire:
    seat: Seat
    player: Player
    abilities: Abilities
    sky: dict[str, Star] | dict[str, SeenStar]
    """Every star."""
    stars: dict[str, Star]
    """Those that the seat has scouted."""
    guarded: list[str]
    colonies: dict[str, Colony]
    fleets: dict[str, Fleet]
    teams: TeamsSetting

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.sky, self.abilities, self.colonies, self.guarded)

    def timetable(self, fleet: Fleet) -> list[tuple[str, int]]:
        """As `Chart.timetable`, for a fleet that merges with any leaving on the same route."""
        convoy = [
            other.ships
            for other in self.fleets.values()
            if fleet.star is not None
            and (other.star, other.waypoints) == (fleet.star, fleet.waypoints)
        ]
        return self.chart.timetable(replace(fleet, ships=pooled([fleet.ships, *convoy])))


def empire_of(view: View, orders: Orders | None = None, seat: Seat | None = None) -> Empire:
    """The viewer's empire once the orders are given. In a view with no fog, that of `seat`."""
    seat = view.seat if seat is None else seat
    assert seat is not None
    known = asdict(view.players[seat])
    player = convert({key: known[key] for key in Player.__struct_fields__}, Player)
    empire = Empire(
        seat,
        player,
        Abilities(view.designs, player.tech, player.inventions, known["quantum"]),
        view.stars,
        {
            id_: Star(star.x, star.y, star.name, star.size, star.type, star.trait)
            for id_, star in view.stars.items()
            if star.size is not None and star.trait is not None
        },
        view.guarded,
        {
            id_: convert(colony, Colony, from_attributes=True)
            for id_, colony in view.colonies.items()
            if colony.owner == seat
        },
        {id_: replace(fleet) for id_, fleet in view.fleets.items() if fleet.owner == seat},
        view.teams,
    )
    if orders is not None:
        give_orders(empire, orders)
    return empire


def give_orders(empire: Empire, orders: Orders) -> None:
    """Raises IllegalOrdersError. Ships split off by move `i` are the fleet `<fleet>+<i>`."""
    player = empire.player
    player.research = orders.research or player.research
    for key in MARKS:
        marks = getattr(orders, key)
        if marks is not None:
            setattr(player, key, sorted({_star(empire, id_, key) for id_ in marks}))
    for other, stance in orders.stances.items():
        if other not in player.relations:
            raise IllegalOrdersError(
                "stances", sentence("you have no contact with seat %(seat)s", seat=str(other)[:9])
            )
        if stance not in stances_open(empire.teams, empire.seat, other):
            raise IllegalOrdersError(
                "stances", sentence("you are allied with your team, and only with it")
            )
    player.stances = player.stances | orders.stances
    for star, wishes in orders.colonies.items():
        _instruct(empire, star, wishes)
    commanded = set(empire.fleets)
    for index, move in enumerate(orders.moves):
        if move.fleet not in commanded:
            raise IllegalOrdersError(
                f"moves[{index}].fleet", sentence("you have no fleet %(fleet)r", fleet=move.fleet)
            )
        _send(empire, move, index)
    for id_, explores in orders.explore.items():
        if id_ not in commanded:
            raise IllegalOrdersError("explore", sentence("you have no fleet %(id)r", id=id_))
        _switch_exploring(empire, id_, explores, orders)
    _steer_explorers(empire)


def way_to_explore(empire: Empire, fleet: Fleet) -> list[str]:
    """To the nearest unscouted star that no other fleet will visit, and never past guardians."""
    others = (other for other in empire.fleets.values() if other is not fleet)
    settled = {*empire.player.scouted, *(star for other in others for star in other.waypoints)}
    ways = [
        (round(way.time, 9), star, way.stops)
        for star, way in empire.chart.ways_from(origin_of(fleet), fleet.ships).items()
        if star not in settled and way.stops and set(way.stops).isdisjoint(empire.guarded)
    ]
    return list(min(ways)[2]) if ways else []


def _switch_exploring(empire: Empire, id_: str, explores: bool, orders: Orders) -> None:
    """A route given in the same orders is flown first. An older one ends with its present hop."""
    fleet, explorers = empire.fleets[id_], set(empire.player.explorers)
    sent = any(move.fleet == id_ and move.ships is None for move in orders.moves)
    if explores and id_ not in explorers and not sent:
        fleet.waypoints = fleet.waypoints[: fleet.star is None]
    empire.player.explorers = sorted(explorers | {id_} if explores else explorers - {id_})


def _steer_explorers(empire: Empire) -> None:
    """One with nothing left to explore stops being an explorer."""
    explorers = {id_: empire.fleets[id_] for id_ in empire.player.explorers if id_ in empire.fleets}
    for fleet in explorers.values():
        fleet.waypoints = fleet.waypoints or way_to_explore(empire, fleet)
    empire.player.explorers = [id_ for id_, fleet in explorers.items() if fleet.waypoints]


def _star(empire: Empire, id_: str, place: str) -> str:
    if id_ not in empire.sky:
        raise IllegalOrdersError(place, sentence("there is no star %(id)r", id=id_))
    return id_


def _instruct(empire: Empire, star: str, wishes: ColonyOrders) -> None:
    if _star(empire, star, "colonies") not in empire.colonies:
        raise IllegalOrdersError(
            "colonies", sentence("you have no colony at %(star)s", star=empire.sky[star].name)
        )
    if isinstance(wishes.rally, str) and wishes.rally != NEAREST:
        _star(empire, wishes.rally, f"colonies.{star}.rally")
    for key, value in asdict(wishes).items():
        if value is not (UNSET if key == "rally" else None):
            setattr(empire.colonies[star], key, value)


def _send(empire: Empire, move: Move, index: int) -> None:
    place, fleet = f"moves[{index}]", empire.fleets[move.fleet]
    stops = [_star(empire, id_, place) for id_ in (*move.via, move.to)]
    sent = replace(fleet, ships=_split(fleet.ships, move, place))
    route = empire.chart.route(sent, move.to, move.via)
    if route is None:
        reachable = empire.chart.reachable(sent)
        name = next(empire.sky[id_].name for id_ in stops if id_ not in reachable)
        raise IllegalOrdersError(
            place, sentence("%(star)s is out of this fleet's reach", star=name)
        )
    if len(route) > LONGEST_ROUTE:
        raise IllegalOrdersError(
            place, sentence("a route has at most %(most)s stops", most=LONGEST_ROUTE)
        )
    if left := without(fleet.ships, sent.ships):
        fleet.ships, sent.waypoints = left, route
        empire.fleets[f"{move.fleet}+{index}"] = sent
    else:
        fleet.waypoints = route
        empire.player.explorers = [id_ for id_ in empire.player.explorers if id_ != move.fleet]


def _split(ships: Ships, move: Move, place: str) -> Ships:
    if move.ships is None:
        return ships
    for ship, count in move.ships.items():
        if count > (present := hulls(ships.get(ship, 0.0))):
            cause = sentence(
                "%(ship)ss: the fleet has %(present)s, not %(count)s",
                ship=sentence(title_of(ship)),
                present=present,
                count=count,
            )
            raise IllegalOrdersError(f"{place}.ships", cause)
    sent = pooled([{ship: min(count, ships.get(ship, 0.0)) for ship, count in move.ships.items()}])
    if not sent:
        raise IllegalOrdersError(f"{place}.ships", sentence("choose at least one ship to send"))
    return sent
