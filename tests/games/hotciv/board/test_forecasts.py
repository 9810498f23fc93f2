"""What the board foretells, against what the rules then do, in seeded random positions."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from django.http import QueryDict
from msgspec.structs import replace

from game.boards.board import Viewpoint
from game.boards.wording import percent
from game.engine.errors import IllegalOrdersError
from game.games.hotciv.board.board import BOARD
from game.games.hotciv.board.city_card import city_card
from game.games.hotciv.board.previews import previews_of
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules.events import Built, Captured, Fought, Grew
from game.games.hotciv.rules.orders import End, Move, Produce
from game.games.hotciv.ruleset import RULESET
from tests.games.hotciv.rules.sandbox import BLUE, RED, Game

PIECES = ("", "", "", "", "A", "L", "S", "a", "l", "s", "C", "c", "CA", "ca")


def crowded(rng, seat):
    cells = [rng.choice("ooofh") + rng.choice(PIECES) for _ in range(16)]
    cells[0], cells[-1] = "oC", "oc"
    picture = "\n".join(" ".join(cells[first : first + 4]) for first in range(0, 16, 4))
    city = {"treasury": rng.randint(0, 14), "size": rng.randint(1, 3)}
    game = Game("semi", picture, city=city, economy=rng.choice(["fixed", "workforce"]))
    return (game.end() if seat == BLUE else game).state


def screen_at(state, at):
    view = RULESET.view(state, state.turn)
    viewpoint = Viewpoint(view, End(), True, ("Ann", "Bob"), 0, None, seat=state.turn)
    return Screen(viewpoint, QueryDict("cell={},{}".format(*at)))


def play(state, action):
    return RULESET.resolve(state, {state.turn: action}, Random(1))


def chance(state, start, to):
    """By playing the attack with every pair of rolls. 0 if it is refused."""
    try:
        order = {"action": "move", "from": start, "to": to}
        RULESET.parse_orders(RULESET.view(state, state.turn), order)
    except IllegalOrdersError:
        return 0
    rolls = product(range(1, 7), repeat=2)
    steps = (play(replace(state, dice=list(pair)), Move(start, to)) for pair in rolls)
    return sum(step.events[0].won for step in steps) / 36


@pytest.mark.parametrize("seat", [RED, BLUE])
def test_each_square_does_what_it_says(seat):
    kinds = Counter()
    for seed in range(10):
        state = crowded(Random(seed), seat)
        for unit in (unit for unit in state.units if unit.owner == seat):
            screen = screen_at(state, unit.at)
            for each in previews_of(screen):
                kinds[each.kind] += 1
                raw = BOARD.edit(screen.view, End(), QueryDict(each.play))
                if each.kind == "barred":
                    with pytest.raises(IllegalOrdersError):
                        RULESET.parse_orders(screen.view, raw)
                    continue
                step = play(state, RULESET.parse_orders(screen.view, raw))
                assert isinstance(step.events[0], Fought) == (each.kind == "attack")
                if each.kind == "attack":
                    assert each.odds == percent(chance(state, unit.at, each.to))
                elif each.kind == "capture":
                    assert Captured(seat, each.to) in step.events
                else:
                    later = play(step.state, End()).state
                    foes = (foe for foe in later.units if foe.owner != seat)
                    danger = max((chance(later, foe.at, each.to) for foe in foes), default=0)
                    assert (each.kind == "exposed") == bool(danger)
                    assert not danger or f"with {percent(danger)} to win" in each.label
    assert all(kinds[kind] for kind in ("move", "exposed", "attack", "capture", "barred"))


def test_a_city_builds_and_grows_this_round_exactly_if_its_card_says_so():
    builds = Counter()
    for seed in range(40):
        state = crowded(Random(seed), BLUE)
        for city in (city for city in state.cities if city.owner == BLUE):
            card = city_card(screen_at(state, city.at))
            for choice in card["products"]:
                events = play(play(state, Produce(city.at, choice["kind"])).state, End()).events
                built = any(isinstance(each, Built) and each.city == city.at for each in events)
                grew = any(isinstance(each, Grew) and each.at == city.at for each in events)
                assert (built, grew) == (choice["rounds"] == 1, card["grows_in"] == 1), seed
                builds[built] += 1
    assert min(builds[True], builds[False]) > 20
