"""Each game's debrief of a recorded match, held against what the match's states say."""

import dataclasses
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.engine import codec
from game.engine.randomness import start_rng, step_rng
from game.games import ruleset_for
from game.games.shapes.rules.pieces import Piece
from game.games.starfall.rules.ships import hulls
from game.replays import jobs
from game.replays.findings import Conclusions
from game.replays.wording import Wording
from tests.playthroughs import recording, text

PLAYTHROUGHS = {
    "kisarra": "three-armed",
    "starfall": "duel",
    "hotciv": "semi",
    "flanks": "full",
    "shapes": "four",
}


@dataclasses.dataclass
class Played:
    states: list
    records: list
    debrief: Conclusions


def play(game, start, steps, seed=1):
    """A seat with no orders in a step plays its default."""
    ruleset, states, records = ruleset_for(game), [start], []
    for number, sent in enumerate(steps, 1):
        orders = {}
        for seat in ruleset.waiting_on(states[-1]):
            view = ruleset.view(states[-1], seat)
            raw = sent[seat] if seat in sent else ruleset.default_orders(view)
            orders[seat] = ruleset.parse_orders(view, codec.plain(raw))
        resolution = ruleset.resolve(states[-1], orders, step_rng(seed, number))
        states.append(resolution.state)
        records.append(resolution.record)
    seats = len(ruleset.standing(start).outcome.ranks)
    return Played(states, records, debrief_of(game, seats, states, records))


@cache
def played(game):
    match, steps = text.read((text.FOLDER / f"{game}-{PLAYTHROUGHS[game]}.txt").read_text())
    return play(game, recording.start(match)[1], steps, match["seed"])


def debrief_of(game, seats, states, records):
    stored = [
        (number, codec.pack(state), codec.pack(record))
        for number, (state, record) in enumerate(zip(states, [None, *records], strict=True))
    ]
    notes = jobs.read(game, seats, None, stored, general=False)
    return codec.unpack(jobs.conclude(game, notes, stored[-1][1], [], general=False), Conclusions)


def kisarra_losses(match, seat):
    return Counter(
        unit.kind
        for before, after in pairwise(match.states)
        for unit in before.units.values()
        if unit.owner == seat and unit.id not in after.units
    )


def starfall_losses(match, seat):
    """Colony ships and transports are also used up, and so are not compared."""
    lost = Counter()
    for (before, after), record in zip(pairwise(match.states), match.records, strict=True):
        fell = before.players[seat].alive and not after.players[seat].alive
        for sign, state in ((1, before), (-1, after)):
            for fleet in state.fleets.values():
                adrift = fell and fleet.owner == "neutral"
                for ship, points in fleet.ships.items():
                    lost[ship] += sign * hulls(points) * (fleet.owner == seat or adrift)
        for event in record.events:
            if getattr(event, "seat", None) == seat:
                lost.update(getattr(event, "projects", {}))
        for star, colony in before.colonies.items():
            owner = after.colonies[star].owner if star in after.colonies else None
            lost["colony"] += colony.owner == seat and owner != seat
    return +Counter({kind: lost[kind] for kind in COMPARED["starfall"]})


def hotciv_losses(match, seat):
    lost = Counter()
    for before, after in pairwise(match.states):
        standing, owners = {unit.id for unit in after.units}, {c.at: c.owner for c in after.cities}
        if len(after.cities) == len(before.cities):
            lost.update(u.type for u in before.units if u.owner == seat and u.id not in standing)
        lost.update("city" for c in before.cities if c.owner == seat and owners[c.at] != seat)
    return lost


def flanks_losses(match, seat):
    def army(state):
        bodies = [
            *state.troops[seat].values(),
            *(c.troops for c in state.marches if c.seat == seat),
        ]
        arms = enumerate(("infantry", "helicopters", "armor"))
        return Counter({name: sum(troops[arm] for troops in bodies) for arm, name in arms})

    return army(match.states[0]) - army(match.states[-1])


def shapes_losses(match, seat):
    """What goes from a side in a step with a fight, but for a bomb's own troop."""

    def pieces(state):
        own = [piece for piece in state.pieces if piece.owner == seat]
        found = Counter(piece.kind for piece in own if piece.kind != "troop")
        found["troop"] = sum(piece.troops + sum(piece.planes) for piece in own)
        found["plane"] += sum(len(piece.planes) for piece in own)
        return found

    lost = Counter()
    for (before, after), record in zip(pairwise(match.states), match.records, strict=True):
        if seat in after.out and seat not in before.out:
            lost["home"] += 1
        elif any(event.victim is not None for event in record.events):
            kinds = Counter(event.kind for event in record.events if event.seat == seat)
            spent = Counter(
                troop=kinds["bombed"] + kinds["painted"] + 3 * kinds["founded"], trap=99
            )
            lost += pieces(before) - pieces(after) - spent
    return lost


LOSSES = {
    "kisarra": kisarra_losses,
    "starfall": starfall_losses,
    "hotciv": hotciv_losses,
    "flanks": flanks_losses,
    "shapes": shapes_losses,
}
COMPARED = {"starfall": ("battleship", "destroyer", "cruiser", "colony")}


def told_losses(game, match, seat):
    lost = match.debrief.tolls[seat].lost
    return {kind: count for kind, count in lost.items() if kind in COMPARED.get(game, lost)}


@pytest.mark.parametrize("game", PLAYTHROUGHS)
def test_the_losses_are_the_pieces_that_went_from_the_board(game):
    match = played(game)
    tolls = match.debrief.tolls
    told = [told_losses(game, match, seat) for seat in range(len(tolls))]
    assert told == [dict(LOSSES[game](match, seat)) for seat in range(len(tolls))]
    assert any(told)
    if game in ("hotciv", "flanks", "shapes"):
        kills = sum((Counter(toll.destroyed) for toll in tolls), Counter())
        assert kills == sum((Counter(toll.lost) for toll in tolls), Counter())


@pytest.mark.parametrize("game", PLAYTHROUGHS)
def test_every_fact_has_its_words_and_every_turning_point_its_turn(game):
    debrief, wording = played(game).debrief, Wording(game)
    assert len(debrief.turning_points) == 3
    ends = [reading.step for reading in debrief.readings]
    for point in debrief.turning_points:
        reading = debrief.readings[ends.index(point.since) + 1]
        assert point.since < point.step <= reading.step
        assert point.period == reading.period
        assert all("{player}" in wording.say(remark.fact) for remark in point.remarks)
    assert any(debrief.advice)
    for advice in debrief.advice:
        assert len(advice) <= 3
        assert all(wording.tip(f) and any(map(str.isdigit, wording.say(f))) for f in advice)
    assert all(wording.piece(kind) for toll in debrief.tolls for kind in toll.lost)
    assert wording.say(debrief.measure)


def advice_after(game, steps, change=lambda start: start, **settings):
    """For the first of two seats, in a match that is cut short."""
    ruleset = ruleset_for(game)
    start = change(ruleset.start(ruleset.parse_settings(settings, 2), 2, start_rng(1)))
    return [Wording(game).say(fact) for fact in play(game, start, steps).debrief.advice[0]]


def test_harvesters_that_are_stopped_for_one_turn_in_two_stood_idle_for_half():
    stop = {}

    def note_the_harvesters(start):
        own = (u.id for u in start.units.values() if (u.owner, u.kind) == (0, "harvester"))
        stop["units"] = {each: {"order": {"kind": "standby"}} for each in own}
        return start

    advice = advice_after("kisarra", [{}, {0: stop}], note_the_harvesters, cells_per_player=150)
    assert "Harvesters stood idle for 50% of their time." in advice


def test_a_colony_ship_that_never_leaves_home_is_counted_in_every_turn():
    def add_a_colony_ship(start):
        next(fleet for fleet in start.fleets.values() if fleet.owner == 0).ships["colony_ship"] = 1
        return start

    advice = advice_after("starfall", [{}] * 6, add_a_colony_ship, galaxy="small")
    assert advice == ["A colony ship waited at a star in 6 of 6 turns."]


@pytest.mark.parametrize(
    ("game", "steps", "said"),
    [
        ("flanks", 3, "No march was ordered in 3 of 3 turns."),
        ("hotciv", 12, "Units outside cities, and not fortified, left 100% of their moves unused."),
        # Each turn brings 6 points, of which 5 carry over: 1, 6 and 6 are lost.
        ("shapes", 8, "13 points were thrown away at the ends of turns."),
    ],
)
def test_a_side_that_does_nothing_is_told_so(game, steps, said):
    assert advice_after(game, [{}] * steps) == [said]


def test_a_shot_that_is_undone_is_no_kill():
    start = next(state for state in played("shapes").states if state.round)
    victim = next(piece for piece in start.pieces if piece.owner == 1 and piece.kind == "troop")
    beside = ((victim.at[0] + down, victim.at[1] + 1) for down in (0, 1, -1))
    empty = next(at for at in beside if all(piece.at != at for piece in start.pieces))
    start = replace(start, pieces=(*start.pieces, Piece("artillery", 0, empty, id=99)))
    steps = [{0: {"action": "shoot", "from": empty, "to": victim.at}}, {0: {"action": "undo"}}]
    tolls = [play("shapes", start, steps[:count]).debrief.tolls[1].lost for count in (1, 2)]
    assert tolls == [{"troop": 1}, {}]
