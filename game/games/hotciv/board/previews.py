"""What a click on each square around a unit would do."""

from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext
from msgspec.structs import replace

from game.boards.phrases import translated
from game.boards.squares import write_cell
from game.boards.wording import outlook, percent
from game.games.hotciv.board.phrases import (
    city_name,
    direction,
    terrain_name,
    unit_name,
)
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules.combat import chance_of
from game.games.hotciv.rules.foresight import danger_at
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.legality import bar_to_acting, bar_to_move
from game.games.hotciv.rules.pieces import Unit


@dataclass(frozen=True)
class Preview:
    to: Cell
    kind: str
    """barred, move, exposed, capture or attack."""
    label: str
    play: str
    then: str
    odds: str = ""
    outlook: str = ""
    """good, fair or poor."""


def enters_own_city(screen: Screen, preview: Preview) -> bool:
    return preview.to in screen.cities and preview.kind in ("move", "exposed")


def move_fields(unit: Unit, to: Cell) -> str:
    return f"action=move&from={write_cell(unit.at)}&to={write_cell(to)}"


def previews_of(screen: Screen) -> list[Preview]:
    """A friend's square is left out, since a click there picks the friend."""
    unit = screen.commanded
    if unit is None or not unit.moves:
        return []
    return [
        preview_of(screen, unit, to)
        for to in screen.land.around[unit.at]
        if to not in screen.units or screen.units[to].owner != unit.owner
    ]


def preview_of(screen: Screen, unit: Unit, to: Cell) -> Preview:
    heading, play = direction(unit.at, to), move_fields(unit, to)
    moved = replace(unit, at=to)
    may_settle = unit.type == "settler" and not bar_to_acting(screen, moved)
    then = f"cell={write_cell(to)}" if may_settle else f"after={unit.id}"
    if reason := bar_to_move(screen, unit, to):
        return Preview(to, "barred", f"{capfirst(heading)}: {translated(reason)}", play, then)
    if foe := screen.units.get(to):
        chance = chance_of(screen, unit, foe)
        label = gettext("Attack the %(unit)s to the %(direction)s: %(chance)s to win") % {
            "unit": unit_name(foe.type),
            "direction": heading,
            "chance": percent(chance),
        }
        return Preview(to, "attack", label, play, then, percent(chance), outlook(chance))
    if to in screen.cities and screen.cities[to].owner != unit.owner:
        return Preview(
            to,
            "capture",
            gettext("Take %(city)s, to the %(direction)s")
            % {"city": city_name(to), "direction": heading},
            play,
            then,
        )
    ground = city_name(to) if to in screen.cities else terrain_name(screen.land.terrain[to])
    label = gettext("Move %(direction)s, to %(ground)s") % {"direction": heading, "ground": ground}
    if danger := danger_at(screen.view, unit, to):
        label += ". " + gettext("An enemy could attack there, with %(chance)s to win") % {
            "chance": percent(danger)
        }
    return Preview(to, "exposed" if danger else "move", label, play, then)
