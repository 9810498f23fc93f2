"""Random play from a crowded position that has every kind of piece."""

from itertools import product
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from game.engine.codec import plain
from game.games.shapes.rules import orders
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import CELLS, within
from game.games.shapes.rules.legality import bar
from game.games.shapes.rules.offers import offers
from game.games.shapes.rules.pieces import Product
from game.games.shapes.ruleset import RULESET
from tests.games.shapes.rules.sandbox import Game, melee


def conceivable(field, at):
    """Far more than the rules could allow for the piece on a square."""
    yield from (orders.Found(at), orders.Advance(at), orders.MakeArtillery(at), orders.Paint(at))
    yield from (orders.Arm(at, plane) for plane in (0, 1))
    for to in CELLS:
        yield from (kind(at, to) for kind in (orders.Move, orders.Rotate, orders.Shoot))
        yield from (orders.MoveHome(at, to), orders.Fly(at, to, 0), orders.Fly(at, to, 1))
    for to in within(at, 2):
        yield from (orders.March(at, to, troops) for troops in (1, 2, 3))
        for piece, stern in product(get_args(Product), [None, *within(to, 1)]):
            yield orders.Produce(at, to, piece, stern)
    for plane in range(len(field.squares[at].payloads)):
        yield from (orders.Fly(at, to, plane, x) for to in within(at, 6) for x in field.squares)


def random_play(seed, steps):
    """Picks a type of action first, so that rare ones are played too."""
    rng, state = Random(seed), melee().state
    for _ in range(steps):
        if not RULESET.waiting_on(state):
            return
        offered = offers(Field(state))
        kind = rng.choice(sorted({type(action).__name__ for action in offered}))
        action = rng.choice([each for each in offered if type(each).__name__ == kind])
        after = RULESET.resolve(state, {state.turn: action}, rng).state
        yield state, offered, action, after
        state = after


@pytest.mark.parametrize("seed", range(3))
def test_each_offered_action_is_accepted_and_each_accepted_action_was_offered(seed):
    for state, offered, *_ in list(random_play(seed, 25))[seed::12]:
        field, view = Field(state), RULESET.view(state, state.turn)
        for action in offered:
            assert RULESET.parse_orders(view, plain(action)) == action
        tried = [orders.End(), orders.Undo(), *map(orders.Trap, CELLS), *map(orders.Claim, CELLS)]
        for at, piece in field.squares.items():
            tried += conceivable(field, at) if piece.owner == state.turn else [orders.Paint(at)]
        assert {action for action in tried if not bar(field, action)} == set(offered)


def test_the_claims_on_offer_are_those_accepted():
    field = Game().play(orders.Claim(Game().field.land.sites[0])).field
    assert {x for x in map(orders.Claim, CELLS) if not bar(field, x)} == set(offers(field)) != set()


def test_every_action_leaves_a_sound_position_and_undo_restores_the_one_before():
    undone = set()
    for state, _, action, after in (step for seed in range(8) for step in random_play(seed, 25)):
        RULESET.from_position(after.settings, 2, RULESET.to_position(after), Random(1))
        assert len({piece.id for piece in after.pieces}) == len(after.pieces)
        if len(after.reversals) > len(state.reversals):
            back = RULESET.resolve(after, {state.turn: orders.Undo()}, Random(1)).state
            assert back == replace(state, undos=state.undos + 1)
            undone.add(type(action))
    assert undone == {*get_args(orders.Command), orders.Trap} - {orders.Found}
