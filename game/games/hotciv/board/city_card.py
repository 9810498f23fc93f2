"""A city's production and workforce, with what each choice yields and how long it takes."""

from collections.abc import Callable
from typing import get_args

from msgspec.structs import replace

from game.boards.board import Context
from game.boards.squares import write_cell
from game.games.hotciv.board.chart import town_drawing
from game.games.hotciv.board.desk import Desk
from game.games.hotciv.board.phrases import city_name, direction
from game.games.hotciv.board.prospects import Prospect, prospect_of
from game.games.hotciv.rules import economy
from game.games.hotciv.rules.foresight import builds_this_round
from game.games.hotciv.rules.legality import bar_to_move
from game.games.hotciv.rules.pieces import City, Focus, Kind


def city_card(desk: Desk) -> Context | None:
    """The picked city, or else the viewer's first."""
    own = [city for city in desk.view.cities if city.owner == desk.seat]
    city = (desk.cities.get(desk.picked) if desk.picked else None) or next(iter(own), None)
    if city is None:
        return None
    workforce = desk.settings.economy == "workforce"
    grows = workforce and not desk.over and city.size < economy.LARGEST_CITY
    return {
        "city": city,
        "name": city_name(city.at),
        "cell": write_cell(city.at),
        "drawing": town_drawing(city),
        "governed": desk.commands(city.owner),
        "yields": economy.yield_of(desk, city),
        "cost": desk.figures[city.producing].cost,
        "saving": not economy.builds_units(desk, city),
        "crowded": not desk.over and _rounds_to_build(desk, city, city.producing) is None,
        "entrants": _entrants(desk, city),
        "products": [_product(desk, city, kind) for kind in desk.figures],
        "focuses": [_focus(desk, city, focus) for focus in get_args(Focus) if workforce],
        "food_needed": economy.granary(city.size) + 1,
        "grows_in": grows and _rounds_until(desk, city, lambda later: later.size > city.size),
        "others": [_summary(desk, other) for other in own if other != city],
    }


def _entrants(desk: Desk, city: City) -> list[tuple[str, Prospect]]:
    if desk.picked != city.at or not desk.commands(city.owner) or city.at in desk.units:
        return []
    return [
        (f"{unit.type}, {direction(city.at, unit.at)}", prospect_of(desk, unit, city.at))
        for unit in desk.ready
        if not bar_to_move(desk, unit, city.at)
    ]


def _rounds_until(desk: Desk, city: City, done: Callable[[City], bool]) -> int:
    """Every city gathers some production, and under a workforce some food, so this ends."""
    rounds, city = 1, economy.gather_and_grow(desk, city)
    while not done(city):
        rounds, city = rounds + 1, economy.gather_and_grow(desk, city)
    return rounds


def _rounds_to_build(desk: Desk, city: City, kind: Kind) -> int | None:
    if desk.over or not economy.builds_units(desk, city) or not economy.muster_cell(desk, city):
        return None
    wanting = replace(city, producing=kind)
    rounds = _rounds_until(desk, wanting, lambda later: economy.pays_for_unit(desk, later))
    return rounds if rounds > 1 or builds_this_round(desk.view, wanting) else None


def _product(desk: Desk, city: City, kind: Kind) -> Context:
    return {
        "kind": kind,
        "figures": desk.figures[kind],
        "rounds": _rounds_to_build(desk, city, kind),
    }


def _focus(desk: Desk, city: City, focus: Focus) -> Context:
    return {"focus": focus, "yields": economy.yield_of(desk, replace(city, focus=focus))}


def _summary(desk: Desk, city: City) -> Context:
    return {
        "city": city,
        "name": city_name(city.at),
        "cell": write_cell(city.at),
        "rounds": _rounds_to_build(desk, city, city.producing),
        "idle": "" if desk.over else "no room" if economy.builds_units(desk, city) else "growing",
    }
