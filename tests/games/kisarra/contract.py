"""What the contract suite needs to know about Kisarra."""

from msgspec.structs import replace

from game.games.kisarra.rules.commissioning import arrive
from game.games.kisarra.rules.measures import cell_at, centre
from game.games.kisarra.rules.orders import Move
from game.games.kisarra.ruleset import RULESET

SETTINGS = {
    "turns": 12,
    "cells_per_player": 150,
    "richness": 4,
    "completed": ["harvester", "scout_bike", "patrol_buggy", "tank", "cannon", "artillery"],
}
VARIANTS = {"teams": SETTINGS | {"turns": 6, "teams": [[0, 2], [1]]}}


def change_hidden(state, seat, rng):
    view, size = RULESET.view(state, seat), len(state.map)
    dark = sorted(set(range(size * size)) - set(view.in_sight))
    _change_ground(state, view, dark, rng)
    state.settings = replace(state.settings, quantum=({"stargate": 7},) * len(state.players))
    for id_, unit in list(state.units.items()):
        if unit.owner == seat:
            continue
        if unit.owner in view.partners:
            # What a partner's unit sees and carries is the team's to know.
            unit.serial, unit.activity = 99, "cornered"
            unit.stats = replace(unit.stats, speed=77, max_health=999)
            continue
        unit.supplies, unit.cargo, unit.serial = rng.random(), rng.random(), 99
        unit.order, unit.activity = Move(((1.0, 1.0),)), "cornered"
        unit.stats = replace(unit.stats, speed=77, max_health=999, sight=200)
        if id_ not in view.units:
            unit.position = centre(cell_at(rng.choice(dark), size))
            if rng.random() < 0.3:
                del state.units[id_]
    for other, player in enumerate(state.players):
        if other in view.partners:
            _change_plans(player)
        elif other != seat:
            _change_plans(player)
            _change_player(state, player, rng)
            spy = arrive(state, other, "tank", state.catalogue["tank"], rng)
            spy.position = centre(cell_at(rng.choice(dark), size))
    # The order of the state's units is their age.
    others = [item for item in state.units.items() if item[1].owner != seat]
    rng.shuffle(others)
    # A sum of cargoes depends on their order, in its last digit.
    others = [item for item in others if item[1].owner not in view.partners]
    state.units = dict(others) | {
        id_: u for id_, u in state.units.items() if u.owner in (seat, *view.partners)
    }


def _change_ground(state, view, dark, rng):
    for cell in dark:
        state.deposits.amount[cell] = rng.uniform(0, 200)
    state.deposits.regeneration = [rng.uniform(0, 50) for _ in state.deposits.regeneration]
    state.map = [
        "".join(
            rng.choice("sm") if seen == "?" and real != "b" else real
            for real, seen in zip(row, known, strict=True)
        )
        for row, known in zip(state.map, view.map, strict=True)
    ]
    state.rich_fields.append(cell_at(rng.choice(dark), len(state.map)))
    state.pressure_levels = [rng.uniform(0, 90) for _ in state.players]


def _change_player(state, player, rng):
    player.stock, player.frags, player.spent_on_supplies = (rng.uniform(0, 900) for _ in range(3))
    player.knowledge.last_seen = [0] * len(state.map) ** 2


def _change_plans(player):
    player.zones = {"secret": ((0.0, 0.0), (9.0, 0.0), (0.0, 9.0))}
    player.research.completed.append("armor")
    player.quantum = {"stargate": 7}
    player.designs, player.history, player.serials = {}, [], {"tank": 50}
