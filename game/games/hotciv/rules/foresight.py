"""What will follow if nobody does anything more, found by playing on from a view."""

from random import Random

from msgspec.structs import replace

from game.games.hotciv.rules.combat import chance_of
from game.games.hotciv.rules.events import Built
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.legality import bar_to_move
from game.games.hotciv.rules.orders import Action, End, Move
from game.games.hotciv.rules.pieces import City, Unit
from game.games.hotciv.rules.resolving import resolve
from game.games.hotciv.rules.state import Public, State
from game.games.hotciv.rules.view import View


def danger_at(view: View, unit: Unit, to: Cell) -> float:
    """The enemy's best chance, in its next turn, against a unit that moves to this free cell."""
    state = _after(state_of(view), Move(unit.at, to))
    if state.turn == unit.owner and not state.ending:
        state = _after(state, End())
    if state.ending:
        return 0.0
    field = Field(state)
    foes = (foe for foe in state.units if foe.owner != unit.owner)
    able = (foe for foe in foes if not bar_to_move(field, foe, to))
    return max((chance_of(field, foe, field.units[to]) for foe in able), default=0.0)


def builds_this_round(view: View, city: City) -> bool:
    """With `city` in the place of the view's own. Another city may take its last free cell."""
    cities = tuple(city if each.at == city.at else each for each in view.cities)
    state = replace(state_of(view), cities=cities)
    while state.round == view.round:
        state = _after(state, End())
    return any(isinstance(each, Built) and each.city == city.at for each in state.harvest)


def state_of(view: Public) -> State:
    known = {name: getattr(view, name) for name in Public.__struct_fields__}
    return State(**known, dice=[], last_id=max((unit.id for unit in view.units), default=0))


def _after(state: State, action: Action) -> State:
    """For actions that roll no dice."""
    return resolve(state, {state.turn: action}, Random(0)).state
