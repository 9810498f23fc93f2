"""The heavy rule work: plain data in and out, and no Django, so that it can run in a pool."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from game.engine import codec
from game.engine.errors import OrdersError
from game.engine.randomness import bot_rng, start_rng, step_rng
from game.engine.ruleset import AnyRuleset, Outcome, Perks, Standing, Viewer
from game.engine.typed_words import lettered
from game.games import ruleset_for
from game.games.missions import player_for
from game.matches import differences

MOST_ACTIONS_PER_JOB = 250


@dataclass(frozen=True)
class Result:
    """A step as it is to be stored."""

    state: bytes
    reports: Mapping[Viewer, bytes]
    awaited: list[int]
    outcome: Outcome | None
    record: bytes | None
    standing: Standing | None
    # Time on the clock would make a light match look heavy on a busy machine.
    cpu_seconds: float = field(default=0.0, compare=False)


@dataclass(frozen=True)
class Action:
    orders: bytes
    result: Result


def start(game: str, settings: object, seats: int, seed: int, position: object = None) -> Result:
    ruleset = ruleset_for(game)
    parsed, rng = ruleset.parse_settings(settings, seats), start_rng(seed)
    if position is None:
        return _result(ruleset, ruleset.start(parsed, seats, rng), {})
    return _result(ruleset, ruleset.from_position(parsed, seats, position, rng), {})


def resume(game: str, stored: bytes) -> Result:
    """A stored state as a new match's start, with none of the words that players typed."""
    ruleset = ruleset_for(game)
    if ruleset.typed_keys:
        data = codec.plain(codec.unpack(stored, ruleset.state_type))
        stored = codec.pack(lettered(data, ruleset.typed_keys))
    return _result(ruleset, codec.unpack(stored, ruleset.state_type), {})


def bot_orders(game: str, stored: bytes, seed: int, step: int, seat: int, level: str) -> bytes:
    ruleset = ruleset_for(game)
    state = codec.unpack(stored, ruleset.state_type)
    return codec.pack(_bots_choice(ruleset, state, seed, step, seat, player_for(game, level)))


def bot_turn(
    game: str, stored: bytes, seed: int, first: int, seat: int, level: str
) -> list[Action]:
    """A sequential game's steps from `first` on, for as long as they wait for this seat."""
    ruleset = ruleset_for(game)
    state = codec.unpack(stored, ruleset.state_type)
    actions, player = [], player_for(game, level)
    for step in range(first, first + MOST_ACTIONS_PER_JOB):
        orders = _bots_choice(ruleset, state, seed, step, seat, player)
        resolution = ruleset.resolve(state, {seat: orders}, step_rng(seed, step))
        state = resolution.state
        result = _result(ruleset, state, resolution.reports, resolution.record)
        actions.append(Action(codec.pack(orders), result))
        if result.awaited != [seat]:
            break
    return actions


def resolve(
    game: str,
    stored: bytes,
    seed: int,
    step: int,
    sent: Mapping[int, bytes],
    lapsed: Collection[int] = (),
    step_before: differences.Parts | None = None,
) -> Result:
    """A `lapsed` seat plays its default orders if it saved none that the rules take.

    Given the step before, the result holds differences, which `selectors.history` reads."""
    ruleset, began = ruleset_for(game), time.thread_time()
    state = codec.unpack(stored, ruleset.state_type)
    orders = {}
    for seat in ruleset.waiting_on(state):
        view = ruleset.view(state, seat)
        if seat in lapsed:
            orders[seat] = draft_or_default(ruleset, view, sent.get(seat))
        else:
            orders[seat] = ruleset.parse_orders(view, codec.unpack(sent[seat], object))
    resolution = ruleset.resolve(state, orders, step_rng(seed, step))
    result = _result(ruleset, resolution.state, resolution.reports, resolution.record, step_before)
    return replace(result, cpu_seconds=time.thread_time() - began)


def draft_or_default(ruleset: AnyRuleset, view: object, draft: bytes | None) -> Any:
    if draft is not None:
        # A release with stricter rules must not lock a player out, or hold up their match.
        with suppress(OrdersError):
            return ruleset.parse_orders(view, codec.unpack(draft, object))
    return ruleset.default_orders(view)


def reinstate(game: str, stored: bytes, seat: int) -> Result:
    ruleset = ruleset_for(game)
    assert ruleset.reinstate is not None
    return _result(ruleset, ruleset.reinstate(codec.unpack(stored, ruleset.state_type), seat), {})


def rehearse(game: str, stored_view: bytes, draft: bytes) -> bytes:
    """Has neither the state nor the seed, so a forecast can reveal nothing of them."""
    ruleset = ruleset_for(game)
    assert ruleset.rehearse is not None
    view = codec.unpack(stored_view, ruleset.view_type)
    orders = ruleset.parse_orders(view, codec.unpack(draft, object))
    return codec.pack(list(ruleset.rehearse(view, orders, Random())))


def sequel(game: str, stored: bytes, perks: Sequence[Perks]) -> tuple[object, Result] | None:
    """The settings and the start of the game that goes on from a final state."""
    ruleset = ruleset_for(game)
    state = codec.unpack(stored, ruleset.state_type)
    if ruleset.sequel is None or (following := ruleset.sequel(state, perks)) is None:
        return None
    return codec.plain(following[0]), _result(ruleset, following[1], {})


def standing(game: str, stored: bytes, seats: int) -> Standing:
    ruleset = ruleset_for(game)
    state = codec.unpack(stored, ruleset.state_type)
    if ruleset.standing:
        return ruleset.standing(state)
    return Standing(outcome=ruleset.outcome(state) or all_tied(seats), early=True)


def seats_in_play(game: str, stored: bytes, seats: int) -> list[int]:
    ruleset = ruleset_for(game)
    state = codec.unpack(stored, ruleset.state_type)
    if ruleset.outcome(state):
        return []
    out = ruleset.standing(state).out if ruleset.standing else []
    return [seat for seat in range(seats) if seat not in out]


def all_tied(seats: int) -> Outcome:
    return Outcome([1] * seats, [0] * seats)


def _bots_choice(
    ruleset: AnyRuleset,
    state: object,
    seed: int,
    step: int,
    seat: int,
    player: Callable[..., object],
) -> Any:
    view = ruleset.view(state, seat)
    raw = codec.plain(player(view, bot_rng(seed, step, seat)))
    return ruleset.parse_orders(view, raw)


def _result(
    ruleset: AnyRuleset,
    state: object,
    reports: Mapping[Viewer, object],
    record: object = None,
    step_before: differences.Parts | None = None,
) -> Result:
    outcome = ruleset.outcome(state)
    values: dict[differences.Part, object] = {"state": state}
    if record is not None:
        values["record"] = record
    values.update(reports.items())
    blobs = differences.packed(values, step_before)
    return Result(
        state=blobs["state"],
        reports={viewer: blobs[viewer] for viewer in reports},
        awaited=list(ruleset.waiting_on(state)) if outcome is None else [],
        outcome=outcome,
        record=blobs.get("record"),
        standing=ruleset.standing(state) if ruleset.standing else None,
    )
