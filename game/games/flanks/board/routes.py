"""A draft's marches, gathered by the border that they cross."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games.flanks.rules.orders import MOST_PARTS, March
from game.games.flanks.rules.troops import ARMS, NOBODY, Troops, less, only, total, troops_of
from game.games.flanks.rules.view import View


class Route(NamedTuple):
    troops: Troops = NOBODY
    apart: bool = False
    """Whether the faster arms go ahead."""


def routes_from(marches: Sequence[March], origin: str) -> dict[str, Route]:
    """By goal."""
    parts: dict[str, list[Troops]] = {}
    for march in marches:
        if march.origin == origin:
            parts.setdefault(march.goal, []).append(march.troops)
    return {goal: Route(total(each), len(each) > 1) for goal, each in parts.items()}


def staying(view: View, marches: Sequence[March], origin: str) -> Troops:
    leaving = total(march.troops for march in marches if march.origin == origin)
    return less(view.own.get(origin, NOBODY), leaving)


def half_of(troops: Troops) -> Troops:
    return troops_of((count + 1) // 2 for count in troops)


def on_offer(view: View, marches: Sequence[March], origin: str) -> Troops:
    """What one click sends a new way: all who stay, or else half of each arm not yet split."""
    idle = staying(view, marches, origin)
    return idle if any(idle) else only(half_of(view.own[origin]), *unsplit(marches, origin))


def unsplit(marches: Sequence[March], origin: str, but_to: str = "") -> list[int]:
    """The arms that may still be sent another way."""
    others = [route for goal, route in routes_from(marches, origin).items() if goal != but_to]
    return [arm for arm in ARMS if sum(route.troops[arm] > 0 for route in others) < MOST_PARTS]


def by_pace(view: View, troops: Troops, goal: str) -> list[Troops]:
    """The arms that are equally fast, fastest first."""
    turns = {arm: view.figures.pace(arm, goal) for arm in ARMS if troops[arm]}
    return [
        only(troops, *(arm for arm in turns if turns[arm] == turn))
        for turn in sorted(set(turns.values()))
    ]


def marches_of(view: View, origin: str, goal: str, route: Route) -> list[March]:
    parts = by_pace(view, route.troops, goal) if route.apart else [route.troops]
    return [March(origin, goal, part) for part in parts if any(part)]
