"""What every registered game promises.

Each has a module `tests.games.<game>.contract` with `SETTINGS` for a short game and
`change_hidden(state, seat, rng)`, which alters in place all that the seat cannot know, or is None
in a game that hides nothing. `VARIANTS`, if given, names further settings to play beside those.
"""

import math
import os
import subprocess
import sys
from functools import cache, reduce
from importlib import import_module
from random import Random

import pytest
from msgspec.structs import fields

from game.engine.codec import digest, pack, plain, unpack
from game.engine.errors import OrdersError, SetupError
from game.engine.randomness import start_rng, step_rng
from game.engine.ruleset import BOT_LEVELS
from game.games import GAMES, ruleset_for
from game.headless.simulation import play_out
from game.quantum import BONUSES

SEED = 7


def contract_of(game):
    return import_module(f"tests.games.{game}.contract")


def variants_of(game):
    return {"usual": contract_of(game).SETTINGS, **getattr(contract_of(game), "VARIANTS", {})}


LEVELS = [level for level in BOT_LEVELS if level != "expert"]
CASES = [(game, variant) for game in GAMES for variant in variants_of(game)]


class Played:
    """A short game between bots of every level but `expert`, which takes its time."""

    def __init__(self, game, variant):
        self.game, self.rules, self.contract = game, ruleset_for(game), contract_of(game)
        self.raw_settings = variants_of(game)[variant]
        seats = max(self.rules.seats[0], min(len(LEVELS), self.rules.seats[-1]))
        self.seats = range(seats)
        self.levels = [LEVELS[-1 - seat % len(LEVELS)] for seat in self.seats]
        self.settings = self.rules.parse_settings(self.raw_settings, seats)
        start = self.rules.start(self.settings, seats, start_rng(SEED))
        self.steps = list(play_out(self.rules, start, self.levels, SEED))
        self.states = [start, *(step.resolution.state for step in self.steps)]
        self.middle = len(self.steps) * 3 // 4

    def stored(self, state):
        return unpack(pack(state), self.rules.state_type)

    def bot_orders(self, number):
        return self.steps[number - 1].orders


@pytest.fixture(params=CASES, ids="-".join)
def played(request):
    return _played(*request.param)


_played = cache(Played)


def cases_with(optional):
    """Only the games that have this optional function, so that no test passes by doing nothing."""
    cases = [case for case in CASES if getattr(ruleset_for(case[0]), optional)]
    assert cases, f"no game has {optional}"
    return pytest.mark.parametrize("played", cases, ids="-".join, indirect=True)


def test_bots_finish_a_game_with_no_order_refused(played):
    outcome = played.rules.outcome(played.states[-1])
    assert [step.refused for step in played.steps] == [0] * len(played.steps)
    assert len(outcome.ranks) == len(outcome.scores) == len(played.seats)
    assert min(outcome.ranks) == 1


def test_a_game_waits_for_someone_exactly_until_it_has_an_outcome(played):
    for state in played.states:
        assert bool(played.rules.waiting_on(state)) == (played.rules.outcome(state) is None)


def test_another_process_plays_the_same_game(played):
    program = (
        "from game.headless.simulation import simulate;"
        f"print(simulate({played.game!r}, {played.levels}, {SEED},"
        f" {played.raw_settings}).digest)"
    )
    environment = {key: value for key, value in os.environ.items() if "DJANGO" not in key}
    result = subprocess.run(
        [sys.executable, "-c", program],
        env=environment | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout.strip() == digest(played.states[-1])


@pytest.mark.parametrize("game", GAMES)
def test_another_seed_plays_another_game(game):
    played = _played(game, "usual")
    start = played.rules.start(played.settings, len(played.seats), start_rng(SEED + 1))
    others = play_out(played.rules, start, played.levels, SEED + 1)
    assert any(
        digest(other.resolution.state) != digest(state)
        for other, state in zip(others, played.states[1:], strict=False)
    )


@cases_with("standing")
def test_the_standing_ranks_every_seat_and_ends_as_the_outcome(played):
    rules = played.rules
    first, last = (rules.standing(played.states[index]) for index in (0, -1))
    assert first.early
    assert first.out == first.surrendered == []
    assert len(first.outcome.ranks) == len(played.seats)
    assert last.outcome == rules.outcome(played.states[-1])
    assert (last.progress is not None) == rules.terms(played.settings).endless


def test_a_game_takes_quantum_levels_exactly_if_its_terms_say_so(played):
    rules, seats = played.rules, len(played.seats)
    raw = played.raw_settings | {"quantum": [dict.fromkeys(BONUSES, 3)] * seats}
    if rules.terms(played.settings).perks == "never":
        with pytest.raises(SetupError):
            rules.parse_settings(raw, seats)
    else:
        assert plain(rules.parse_settings(raw, seats))["quantum"] == raw["quantum"]


@pytest.mark.parametrize("game", [game for game in GAMES if ruleset_for(game).sequential])
def test_in_a_sequential_game_the_default_orders_end_the_turn(game):
    played = _played(game, "usual")
    rules = played.rules
    for state in played.states[: played.middle : 7]:
        [seat] = rules.waiting_on(state)
        orders = {seat: rules.default_orders(rules.view(state, seat))}
        assert seat not in rules.waiting_on(rules.resolve(state, orders, Random(1)).state)


def test_states_views_and_reports_survive_storage(played):
    rules = played.rules
    for step in played.steps:
        state = step.resolution.state
        assert played.stored(state) == state
        assert set(step.resolution.reports) == {None, *played.seats}
        for viewer, report in step.resolution.reports.items():
            assert plain(unpack(pack(report), rules.report_type)) == plain(report)
            view = rules.view(state, viewer)
            assert unpack(pack(view), rules.view_type) == view


def test_a_stored_state_plays_on_as_the_original_did_and_is_not_changed(played):
    number = played.middle
    before = played.stored(played.states[number - 1])
    unchanged = digest(before)
    after = played.rules.resolve(before, played.bot_orders(number), step_rng(SEED, number))
    assert digest(after.state) == digest(played.states[number])
    assert digest(before) == unchanged


def test_settings_and_orders_parse_back_from_their_json(played):
    rules, number = played.rules, played.middle
    assert rules.parse_settings(plain(played.settings), len(played.seats)) == played.settings
    for seat, orders in played.bot_orders(number).items():
        view = rules.view(played.states[number - 1], seat)
        assert rules.parse_orders(view, plain(orders)) == orders
        default = rules.default_orders(view)
        assert rules.parse_orders(view, plain(default)) == default


def test_a_position_describes_a_state_that_can_be_started_from(played):
    rules = played.rules
    position = rules.to_position(played.states[played.middle])
    state = rules.from_position(played.settings, len(played.seats), position, start_rng(SEED))
    assert rules.to_position(state) == position


@pytest.mark.parametrize("raw", [None, 3, "go", [], {"no such key": 1}])
def test_nonsense_is_refused_with_a_cause(played, raw):
    rules, state = played.rules, played.states[0]
    with pytest.raises(OrdersError) as refusal:
        rules.parse_orders(rules.view(state, rules.waiting_on(state)[0]), raw)
    assert refusal.value.cause
    with pytest.raises(SetupError):
        rules.parse_settings(raw, len(played.seats))


def test_orders_that_are_too_large_or_too_deep_get_a_short_refusal(played):
    rules, state = played.rules, played.states[0]
    view = rules.view(state, rules.waiting_on(state)[0])
    usual = rules.default_orders(view)
    deep = reduce(lambda inner, _: [inner], range(5000), [])
    many = [str(number) for number in range(5000)]
    for key in {*plain(usual), *(field.encode_name for field in fields(usual))}:
        for value in (deep, many, {name: {} for name in many}, "x" * 5000, 10**400, math.nan):
            with pytest.raises(OrdersError) as refusal:
                rules.parse_orders(view, plain(usual) | {key: value})
            assert 0 < len(str(refusal.value)) < 400


def test_a_seat_that_is_out_is_never_waited_for():
    """One test for all the games, since in most of them nobody is out before the end."""
    seen = 0
    for played in (_played(*case) for case in CASES if ruleset_for(case[0]).standing):
        for state in played.states[:-1]:
            out = played.rules.standing(state).out
            assert not set(played.rules.waiting_on(state)) & set(out), played.game
            seen += len(out)
    assert seen


def test_too_few_or_too_many_seats_are_refused(played):
    for seats in (played.rules.seats[0] - 1, played.rules.seats[-1] + 1):
        with pytest.raises(SetupError):
            played.rules.parse_settings({}, seats)


def test_a_view_is_blind_to_what_its_seat_cannot_know(played):
    rules = played.rules
    for state in played.states[: -1 : 1 + len(played.states) // 25]:
        if played.contract.change_hidden is None:
            assert rules.unfog is None or rules.view(state, None) == rules.unfog(state)
            public = plain(rules.view(state, None))
            for seat in played.seats:
                assert plain(rules.view(state, seat)) | {"seat": None} == public
            continue
        for seat in played.seats:
            changed = played.stored(state)
            played.contract.change_hidden(changed, seat, Random(seat))
            assert digest(changed) != digest(state)
            for viewer in (seat, None):
                was, now = (played.rules.view(each, viewer) for each in (state, changed))
                assert digest(now) == digest(was)


@cases_with("rehearse")
def test_two_states_with_the_same_view_give_the_same_rehearsal(played):
    rules, number = played.rules, played.middle
    state = played.states[number - 1]
    seat, orders = next(iter(played.bot_orders(number).items()))
    changed = played.stored(state)
    played.contract.change_hidden(changed, seat, Random(1))
    assert digest(changed) != digest(state)
    views = [rules.view(each, seat) for each in (state, changed)]
    untouched = digest(views[0])
    first, second = (rules.rehearse(view, orders, Random(5)) for view in views)
    assert first
    assert plain(first) == plain(second)
    assert digest(views[0]) == untouched
