"""What the board foretells, against what the rules then do, in seeded random positions."""

from collections import Counter
from random import Random

from django.http import QueryDict

from game.boards.board import Viewpoint
from game.boards.wording import percent
from game.games.shapes.board.board import BOARD
from game.games.shapes.board.cards import turn_card
from game.games.shapes.board.previews import previews_of
from game.games.shapes.board.screen import Screen
from game.games.shapes.board.sieges import sieges
from game.games.shapes.rules.dice import odds
from game.games.shapes.rules.orders import End
from game.games.shapes.ruleset import RULESET
from tests.games.shapes.rules.sandbox import Game

SQUARES = ("T", "T2", "T3", "t", "t2", "t3", "K", "C1", "k", "x", "B", "b", "y", *"......")


def crowded(rng):
    squares = [rng.choice(SQUARES) for _ in range(25)]
    for index, home in zip(rng.sample(range(25), 2), "Hh", strict=True):
        squares[index] = home
    picture = "\n".join(" ".join(squares[first : first + 5]) for first in range(0, 25, 5))
    return Game(picture, points=rng.randint(3, 12), round=rng.choice([1, 39, 40])).state


def screen_at(state, query=""):
    viewpoint = Viewpoint(RULESET.view(state, 0), End(), True, ("Ann", "Bob"), 0, None, seat=0)
    return Screen(viewpoint, QueryDict(query))


def test_each_offered_action_costs_and_meets_what_its_square_says():
    kinds = Counter()
    for seed in range(12):
        state = crowded(Random(seed))
        for piece in (piece for piece in state.pieces if piece.owner == 0):
            screen = screen_at(state, "cell={},{}".format(*piece.at))
            for preview in previews_of(screen).values():
                if preview.kind == "barred" or not preview.play:
                    continue
                raw = BOARD.edit(screen.view, End(), QueryDict(preview.play))
                step = RULESET.resolve(
                    state, {0: RULESET.parse_orders(screen.view, raw)}, Random(1)
                )
                battles = [percent(odds(*each.fighters)) for each in step.events if each.fighters]
                assert state.points[0] - step.state.points[0] == preview.cost
                assert battles == ([preview.odds] if preview.kind == "attack" else [])
                assert any(e.kind == "trapped" for e in step.events) == (preview.kind == "doom")
                kinds[preview.kind] += 1
    assert min(kinds[kind] for kind in ("move", "attack", "doom", "make")) > 5


def test_sieges_fall_and_points_come_as_foretold_when_each_seat_only_ends_its_turn():
    fates = Counter()
    for seed in range(80):
        state = crowded(Random(seed))
        screen, taken, points = screen_at(state), {}, None
        for _ in range(2):
            if RULESET.waiting_on(state):
                step = RULESET.resolve(state, {state.turn: End()}, Random(1))
                state = step.state
                for event in step.events:
                    if event.kind in ("besieged", "ringed"):
                        taken.setdefault(event.at, (event.seat, event.victim))
        if state.turn == 0 and state.round <= state.settings.rounds:
            points = state.points[0]
        forts = (each for each in screen.view.pieces if each.kind in ("home", "base", "artillery"))
        fallen = {each.at for each in forts if taken.get(each.at) == (1 - each.owner, each.owner)}
        assert {siege.fort.at for siege in sieges(screen) if siege.falls} == fallen, seed
        card = turn_card(screen)
        assert (card["income"] and card["income"] + card["carried"]) == points, seed
        fates.update(siege.falls for siege in sieges(screen) if siege.grip.closed)
    assert min(fates[True], fates[False]) > 10
