"""A city's production and workforce, with what each choice yields and how long it takes."""

from collections.abc import Callable
from typing import get_args

from django.utils.translation import gettext, pgettext
from msgspec.structs import replace

from game.boards.board import Context
from game.boards.squares import write_cell
from game.games.hotciv.board.chart import town_drawing
from game.games.hotciv.board.phrases import (
    city_name,
    direction,
    unit_name,
)
from game.games.hotciv.board.previews import Preview, preview_of
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules import economy
from game.games.hotciv.rules.foresight import builds_this_round
from game.games.hotciv.rules.legality import bar_to_move
from game.games.hotciv.rules.pieces import City, Focus, Kind


def city_card(screen: Screen) -> Context | None:
    """The picked city, or else the viewer's first."""
    own = [city for city in screen.view.cities if city.owner == screen.seat]
    city = (screen.cities.get(screen.picked) if screen.picked else None) or next(iter(own), None)
    if city is None:
        return None
    workforce = screen.settings.economy == "workforce"
    grows = workforce and not screen.over and city.size < economy.LARGEST_CITY
    return {
        "city": city,
        "name": city_name(city.at),
        "cell": write_cell(city.at),
        "drawing": town_drawing(city),
        "governed": screen.commands(city.owner),
        "yields": economy.yield_of(screen, city),
        "cost": screen.figures[city.producing].cost,
        "saving": not economy.builds_units(screen, city),
        "crowded": not screen.over and _rounds_to_build(screen, city, city.producing) is None,
        "entrants": _entrants(screen, city),
        "products": [_product(screen, city, kind) for kind in screen.figures],
        "focuses": [_focus(screen, city, focus) for focus in get_args(Focus) if workforce],
        "food_needed": economy.granary(city.size) + 1,
        "grows_in": grows and _rounds_until(screen, city, lambda later: later.size > city.size),
        "others": [_summary(screen, other) for other in own if other != city],
    }


def _entrants(screen: Screen, city: City) -> list[tuple[str, Preview]]:
    if screen.picked != city.at or not screen.commands(city.owner) or city.at in screen.units:
        return []
    return [
        (
            f"{unit_name(unit.type)}, {direction(city.at, unit.at)}",
            preview_of(screen, unit, city.at),
        )
        for unit in screen.ready
        if not bar_to_move(screen, unit, city.at)
    ]


def _rounds_until(screen: Screen, city: City, done: Callable[[City], bool]) -> int:
    """Every city gathers some production, and under a workforce some food, so this ends."""
    rounds, city = 1, economy.gather_and_grow(screen, city)
    while not done(city):
        rounds, city = rounds + 1, economy.gather_and_grow(screen, city)
    return rounds


def _rounds_to_build(screen: Screen, city: City, kind: Kind) -> int | None:
    if (
        screen.over
        or not economy.builds_units(screen, city)
        or not economy.muster_cell(screen, city)
    ):
        return None
    wanting = replace(city, producing=kind)
    rounds = _rounds_until(screen, wanting, lambda later: economy.pays_for_unit(screen, later))
    return rounds if rounds > 1 or builds_this_round(screen.view, wanting) else None


def _product(screen: Screen, city: City, kind: Kind) -> Context:
    return {
        "kind": kind,
        "name": unit_name(kind),
        "figures": screen.figures[kind],
        "rounds": _rounds_to_build(screen, city, kind),
    }


def _focus(screen: Screen, city: City, focus: Focus) -> Context:
    return {"focus": focus, "yields": economy.yield_of(screen, replace(city, focus=focus))}


def _summary(screen: Screen, city: City) -> Context:
    return {
        "city": city,
        "name": city_name(city.at),
        "cell": write_cell(city.at),
        "rounds": _rounds_to_build(screen, city, city.producing),
        "product": unit_name(city.producing),
        "idle": ""
        if screen.over
        else gettext("no room")
        if economy.builds_units(screen, city)
        else pgettext("of a city", "growing"),
    }
