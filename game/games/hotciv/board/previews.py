"""What a click on each square around a unit would do."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.boards.squares import write_cell
from game.boards.wording import outlook, percent
from game.games.hotciv.board.phrases import city_name, direction
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules.combat import chance_of
from game.games.hotciv.rules.foresight import danger_at
from game.games.hotciv.rules.land import TERRAIN_NAMES, Cell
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
        return Preview(to, "barred", f"{heading.capitalize()}: {reason}", play, then)
    if foe := screen.units.get(to):
        chance = chance_of(screen, unit, foe)
        label = f"Attack the {foe.type} to the {heading}: {percent(chance)} to win"
        return Preview(to, "attack", label, play, then, percent(chance), outlook(chance))
    if to in screen.cities and screen.cities[to].owner != unit.owner:
        return Preview(to, "capture", f"Take {city_name(to)}, to the {heading}", play, then)
    ground = city_name(to) if to in screen.cities else TERRAIN_NAMES[screen.land.terrain[to]]
    label = f"Move {heading}, to {ground}"
    if danger := danger_at(screen.view, unit, to):
        label += f". An enemy could attack there, with {percent(danger)} to win"
    return Preview(to, "exposed" if danger else "move", label, play, then)
