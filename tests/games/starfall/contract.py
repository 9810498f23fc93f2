"""What the contract suite needs to know about Starfall."""

from msgspec.structs import replace

from game.engine.teams import partners_of
from game.games.starfall.rules.figures import BRANCHES
from game.games.starfall.rules.state import Colony, Fleet, Memory
from game.games.starfall.rules.turn import launch
from game.games.starfall.ruleset import RULESET

SETTINGS = {"galaxy": "small", "turn_limit": 60}
VARIANTS = {
    "survival": {"galaxy": "small", "mode": "survival"},
    "teams": {"galaxy": "small", "turn_limit": 30, "teams": [[0, 2], [1]]},
}

FAR_AWAY = 500.0


def change_hidden(state, seat, rng):
    view, me = RULESET.view(state, seat), state.players[seat]
    # Allies lend their vision, so where their things are is not hidden.
    friends = {seat, *(other for other, bond in me.relations.items() if bond == "alliance")}
    for id_, star in state.stars.items():
        if id_ not in me.scouted:
            state.stars[id_] = replace(star, size=99.0, trait="gems")
    _change_colonies(state, view, friends, rng)
    _change_fleets(state, view, rng)
    state.probe_tech = dict.fromkeys(BRANCHES, 77)
    state.most_colonies += 1
    quantum = [{"stargate": 9}] * len(state.players)
    quantum[seat] = state.settings.levels_of(seat)
    state.settings = replace(state.settings, quantum=quantum)
    for other, player in enumerate(state.players):
        if other != seat:
            _change_player(state, player, seat, rng)
            state.memories[other] = Memory()


def _change_colonies(state, view, friends, rng):
    strangers = [seat for seat in range(len(state.players)) if seat not in friends]
    for id_ in state.stars:
        colony, seen = state.colonies.get(id_), view.colonies.get(id_)
        dark = id_ not in view.in_sight or view.stars[id_].size is None
        if dark and (colony is None or colony.owner not in friends):
            state.colonies.pop(id_, None)
            if strangers and rng.random() < 0.5:
                state.colonies[id_] = Colony(rng.choice(strangers))
        if colony is not None and colony.owner != view.seat:
            colony.stockpile, colony.queue, colony.policy = rng.random(), ["cruiser"], "expand"
            if seen is None or seen.population is None:
                colony.population, colony.factories, colony.troops = 77.0, 66.0, 55.0


def _change_fleets(state, view, rng):
    star = next(iter(state.stars))
    for id_, fleet in list(state.fleets.items()):
        if id_ not in view.fleets:
            fleet.ships = {"cruiser": 42.0}
            if fleet.owner != "guardians" and rng.random() < 0.5:
                del state.fleets[id_]
        elif fleet.owner != view.seat:
            fleet.waypoints += [star] if fleet.waypoints else []
            fleet.speed += fleet.star is not None
    launch(state, Fleet("neutral", {"destroyer": 3.0}, None, FAR_AWAY, FAR_AWAY, [star]), rng)
    # The order of the state's fleets is their age.
    state.fleets = dict(rng.sample(list(state.fleets.items()), len(state.fleets)))


def _change_player(state, player, seat, rng):
    player.tech = {branch: rng.randrange(20) for branch in BRANCHES}
    player.supplies, player.research, player.inventions = rng.random(), "physics", {"zoning": 4}
    player.scouted = player.colonize = player.bombard = player.invade = sorted(state.stars)
    player.locked = {}
    if seat not in player.relations:
        player.score += 1000
    for third in player.relations.keys() - {
        seat,
        *partners_of(state.settings.teams, state.players.index(player)),
    }:
        player.relations[third] = player.stances[third] = "war"
