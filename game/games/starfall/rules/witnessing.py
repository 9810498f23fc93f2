"""What each seat takes away from a turn: contacts, reports and things to remember."""

from msgspec.structs import replace

from game.engine.ruleset import Seat
from game.games.starfall.rules.chart import Spot, distance, nearest
from game.games.starfall.rules.diplomacy import make_contact
from game.games.starfall.rules.events import Battle, Captured, Colonized, Contact, Event, News
from game.games.starfall.rules.figures import EPSILON, SPEED, Owner
from game.games.starfall.rules.sight import Sight, sight_of
from game.games.starfall.rules.state import Claim, Fleet, Memory, Sighting, State
from game.games.starfall.rules.turn import Turn

REMEMBERED_TURNS = 10
"""For this long, a fleet that went out of sight keeps its marker."""


def as_seen(fleet: Fleet) -> Fleet:
    """At a star, `speed` is that of the last hop, which the viewer may not have seen."""
    speed = fleet.speed if fleet.star is None else SPEED
    return replace(fleet, waypoints=fleet.waypoints[:1], speed=speed)


def establish_contacts(turn: Turn) -> None:
    state = turn.state
    living = [seat for seat, player in enumerate(state.players) if player.alive]
    strangers = [
        (one, other)
        for one in living
        for other in living
        if one < other and other not in state.players[one].relations
    ]
    if not strangers:
        return
    sights = {seat: sight_of(state, seat) for seat in living}
    noticed = {seat: _noticed(state, sight) for seat, sight in sights.items()}
    for one, other in strangers:
        if other in noticed[one] or one in noticed[other]:
            make_contact(state.players, one, other)
            for seat, met in ((one, other), (other, one)):
                turn.events.append(Contact(seat, met, _meeting_place(state, sights[seat], met)))


def _noticed(state: State, sight: Sight) -> set[Owner]:
    owners = {state.fleets[id_].owner for id_ in sight.fleets}
    return owners | {state.colonies[id_].owner for id_ in sight.stars if id_ in state.colonies}


def _meeting_place(state: State, sight: Sight, other: Seat) -> str | None:
    spots: list[Spot] = [
        *(state.stars[id_] for id_ in sight.colonies if state.colonies[id_].owner == other),
        *(state.fleets[id_] for id_ in sight.fleets if state.fleets[id_].owner == other),
    ]
    return nearest(spots[0], state.stars, state.stars) if spots else None


def report_for(turn: Turn, seat: Seat, sight: Sight) -> list[Event]:
    events: list[Event] = []
    for event in turn.events:
        if isinstance(event, Battle):
            # Who else is at war with whom is no business of this seat's.
            space = [s if s.owner == seat else replace(s, enemies=[]) for s in event.space]
            if seat in turn.present[event.star]:
                events.append(replace(event, space=space))
            elif event.space and event.star in sight.stars:
                events.append(Battle(event.star, space, [], []))
        elif (
            isinstance(event, News)
            or event.seat == seat
            or (isinstance(event, Captured) and seat in turn.present[event.star])
            or (isinstance(event, Captured | Colonized) and event.star in sight.colonies)
        ):
            events.append(event)
    return events


def _outdated(state: State, sighting: Sighting, sight: Sight) -> bool:
    """The star where the fleet should be by now is in sight, so it has merged, died or left."""
    fleet = sighting.fleet
    if not fleet.waypoints:
        return fleet.star in sight.stars
    goal = fleet.waypoints[0]
    flown = fleet.speed * (state.turn - sighting.turn) + EPSILON
    arrived = fleet.star is not None or distance(fleet, state.stars[goal]) <= flown
    return arrived and goal in sight.stars


def remember(turn: Turn, seat: Seat, sight: Sight, reports: list[Event]) -> Memory:
    """Keeps what has gone out of sight. What is in sight a view reads from the state."""
    before, state = turn.before, turn.state
    old, earlier = before.memories[seat], sight_of(before, seat)
    fleets = old.fleets | {
        id_: Sighting(before.turn, as_seen(before.fleets[id_]))
        for id_ in earlier.fleets
        if before.fleets[id_].owner != seat
    }
    claims = old.colonies | {
        id_: Claim(before.turn, before.colonies[id_].owner)
        for id_ in earlier.colonies
        if before.colonies[id_].owner != seat
    }
    for event in reports:
        if isinstance(event, Captured):
            claims[event.star] = Claim(before.turn, event.seat)
    in_sight = set(sight.fleets)
    return Memory(
        {
            id_: sighting
            for id_, sighting in fleets.items()
            if id_ not in in_sight
            and state.turn - sighting.turn <= REMEMBERED_TURNS
            and not _outdated(state, sighting, sight)
        },
        {id_: claim for id_, claim in claims.items() if id_ not in sight.stars},
        reports,
    )
