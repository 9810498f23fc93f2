"""Builds a view from what its viewer knows."""

from msgspec import convert
from msgspec.structs import asdict, replace

from game.engine.ruleset import Seat, Viewer
from game.games.starfall.rules.diplomacy import allies_of
from game.games.starfall.rules.events import Event
from game.games.starfall.rules.sight import sight_of
from game.games.starfall.rules.state import Colony, Player, Star, State
from game.games.starfall.rules.turn import guarded_stars
from game.games.starfall.rules.view import SeenColony, SeenPlayer, SeenStar, View
from game.games.starfall.rules.witnessing import as_seen


def view(state: State, viewer: Viewer) -> View:
    if viewer is None:
        return _public(state, set())
    player, memory, sight = state.players[viewer], state.memories[viewer], sight_of(state, viewer)
    friends = {viewer, *allies_of(player)} if player.alive else set()
    orbited = {fleet.star for fleet in state.fleets.values() if fleet.owner in friends}
    fleets = {id_: state.fleets[id_] for id_ in sight.fleets}
    return replace(
        _public(state, set(player.scouted)),
        seat=viewer,
        in_sight=sorted(sight.stars),
        colonies={
            id_: _colony(state.colonies[id_], viewer, id_ in orbited) for id_ in sight.colonies
        },
        fleets={id_: f if f.owner == viewer else as_seen(f) for id_, f in fleets.items()},
        players=[
            _self(state, seat) if seat == viewer else _other(other, viewer)
            for seat, other in enumerate(state.players)
        ],
        last_seen=memory.fleets,
        claims=memory.colonies,
        reports=memory.reports,
    )


def unfog(state: State) -> View:
    return replace(
        _public(state, set(state.stars)),
        in_sight=sorted(state.stars),
        colonies={id_: _colony(each, each.owner, True) for id_, each in state.colonies.items()},
        fleets=state.fleets,
        players=[_self(state, seat) for seat in range(len(state.players))],
    )


def _public(state: State, scouted: set[str]) -> View:
    return View(
        seat=None,
        mode=state.settings.mode,
        galaxy=state.settings.galaxy,
        turn_limit=state.settings.turn_limit,
        designs=state.designs,
        turn=state.turn,
        ending=state.ending,
        stars={id_: _star(star, id_ in scouted) for id_, star in state.stars.items()},
        guarded=guarded_stars(state),
        in_sight=[],
        colonies={},
        fleets={},
        players=[SeenPlayer(player.alive, player.eliminated_on) for player in state.players],
        last_seen={},
        claims={},
        news=state.news,
        reports=list[Event](item for item in state.news if item.turn == state.turn - 1),
        teams=state.settings.teams,
    )


def _star(star: Star, scouted: bool) -> SeenStar:
    if scouted:
        return SeenStar(star.x, star.y, star.name, star.type, star.size, star.trait)
    return SeenStar(star.x, star.y, star.name, star.type)


def _colony(colony: Colony, viewer: Seat, orbited: bool) -> SeenColony:
    if colony.owner == viewer:
        return convert(colony, SeenColony, from_attributes=True)
    if orbited:
        return SeenColony(colony.owner, colony.population, colony.factories, colony.troops)
    return SeenColony(colony.owner)


def _self(state: State, seat: Seat) -> SeenPlayer:
    return SeenPlayer(**asdict(state.players[seat]), quantum=state.settings.levels_of(seat))


def _other(player: Player, viewer: Seat) -> SeenPlayer:
    if viewer in player.stances:
        return SeenPlayer(player.alive, player.eliminated_on, player.score, player.stances[viewer])
    return SeenPlayer(player.alive, player.eliminated_on)
