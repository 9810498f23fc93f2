"""One posted change to a draft. The field `do` names it; the ruleset then checks the result."""

from collections.abc import Callable, Mapping
from typing import Any

from django.http import QueryDict
from msgspec.structs import replace

from game.boards.posted import Posted, quoted
from game.engine.codec import plain
from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.sentences import sentence
from game.games.starfall.board.idleness import gatherable
from game.games.starfall.board.voyage import (
    read_voyage,
    split_index,
    with_mark,
    without_exploring,
    without_route,
)
from game.games.starfall.rules.chart import origin_of
from game.games.starfall.rules.empire import MARKS, Empire, empire_of
from game.games.starfall.rules.figures import BRANCHES, FOCUSES, POLICIES, RELATIONS, SHIPS, Ship
from game.games.starfall.rules.orders import MOST_MOVES, ColonyOrders, Move, Orders
from game.games.starfall.rules.state import LONGEST_QUEUE, NEAREST
from game.games.starfall.rules.view import View


def _research(view: View, empire: Empire, draft: Orders, posted: Posted) -> Orders:
    return replace(draft, research=posted.choice("branch", BRANCHES))


def _stance(view: View, empire: Empire, draft: Orders, posted: Posted) -> Orders:
    other = posted.whole("seat", 0, len(view.players) - 1)
    return replace(draft, stances=draft.stances | {other: posted.choice("stance", RELATIONS)})


def _mark(view: View, empire: Empire, draft: Orders, posted: Posted) -> Orders:
    star = posted.choice("star", view.stars)
    return with_mark(empire, draft, posted.choice("mark", MARKS), star, posted.switch("state"))


def _send(view: View, empire: Empire, draft: Orders, posted: Posted) -> Orders:
    return read_voyage(view, empire, posted).added_to(draft)


def _gather(view: View, empire: Empire, draft: Orders, posted: Posted) -> Orders:
    star = posted.choice("star", view.stars)
    moves = [Move(id_, star) for id_ in gatherable(view, empire, star)]
    if len(draft.moves) + len(moves) > MOST_MOVES:
        raise IllegalOrdersError(
            "", sentence("At most %(most)s fleets can be sent in one turn.", most=MOST_MOVES)
        )
    return replace(draft, moves=[*draft.moves, *moves])


def _stop(view: View, empire: Empire, draft: Orders, posted: Posted) -> Orders:
    id_ = posted.choice("fleet", empire.fleets)
    if (index := split_index(id_)) is not None:
        return replace(draft, moves=[*draft.moves[:index], *draft.moves[index + 1 :]])
    halt = Move(id_, origin_of(empire.fleets[id_]))
    return replace(without_exploring(draft, id_), moves=[*without_route(draft, id_), halt])


def _explore(view: View, empire: Empire, draft: Orders, posted: Posted) -> Orders:
    id_ = posted.choice("fleet", empire.fleets)
    return replace(draft, moves=without_route(draft, id_), explore=draft.explore | {id_: True})


def _colonies(view: View, empire: Empire, draft: Orders, posted: Posted) -> Orders:
    """`set` is a setting and a value, as in `focus:research`, for each posted `star`."""
    if not posted.has("star"):
        raise MalformedOrdersError("", sentence("Tick at least one colony first."))
    setting, _, value = posted.text("set").partition(":")
    fields = QueryDict(mutable=True)
    fields[setting] = value
    colonies = dict(draft.colonies)
    for star in dict.fromkeys(posted.texts("star")):
        if star not in empire.colonies:
            raise IllegalOrdersError(
                "star", sentence("you have no colony at %(star)s", star=quoted(star))
            )
        change = _change(empire, star, setting, Posted(fields))
        colonies[star] = replace(colonies.get(star, ColonyOrders()), **change)
    return replace(draft, colonies=colonies)


def _change(empire: Empire, star: str, setting: str, value: Posted) -> dict[str, Any]:
    match setting:
        case "policy":
            return {setting: value.choice(setting, POLICIES)}
        case "focus":
            return {setting: value.choice(setting, FOCUSES)}
        case "stimulate" | "repeat_transports":
            return {setting: value.switch(setting)}
        case "rally":
            points = (NEAREST, *empire.player.rally_points)
            return {setting: value.choice(setting, points) if value.has(setting) else None}
        case _:
            return {"queue": _queue(empire, star, setting, value)}


def _queue(empire: Empire, star: str, change: str, value: Posted) -> list[Ship]:
    queue = list(empire.colonies[star].queue)
    match change:
        case "add" if len(queue) >= LONGEST_QUEUE:
            cause = sentence(
                "The queue at %(star)s is full at %(most)s ships.",
                star=empire.sky[star].name,
                most=LONGEST_QUEUE,
            )
            raise IllegalOrdersError("", cause)
        case "add":
            queue.append(value.choice(change, SHIPS))
        case "remove" | "raise" if len(queue) <= (change == "raise"):
            raise IllegalOrdersError("", sentence("The queue is too short for that."))
        case "remove":
            del queue[value.whole(change, 0, len(queue) - 1)]
        case "raise":
            index = value.whole(change, 1, len(queue) - 1)
            queue.insert(index - 1, queue.pop(index))
        case "clear":
            queue.clear()
        case _:
            raise MalformedOrdersError(
                "set", sentence("%(quoted)s is not a colony's setting", quoted=quoted(change))
            )
    return queue


_EDITS: Mapping[str, Callable[[View, Empire, Orders, Posted], Orders]] = {
    "research": _research,
    "stance": _stance,
    "mark": _mark,
    "send": _send,
    "gather": _gather,
    "stop": _stop,
    "explore": _explore,
    "colony": _colonies,
}


def edit(view: View, draft: Orders, fields: QueryDict) -> object:
    posted = Posted(fields)
    change = _EDITS[posted.choice("do", _EDITS)]
    return plain(change(view, empire_of(view, draft), draft, posted))
