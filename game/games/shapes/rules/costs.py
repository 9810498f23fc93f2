"""The points that an action takes."""

from game.games.shapes.rules import orders
from game.games.shapes.rules.field import Field


def cost_of(field: Field, action: orders.Action) -> int:
    figures = field.figures
    match action:
        case orders.March():
            return action.troops * figures["troop"].fare
        case orders.Arm():
            return figures["troop"].fare
        case orders.Move() | orders.Rotate() | orders.MoveHome():
            return figures[field.squares[action.start].kind].fare
        case orders.Fly():
            return figures["plane"].fare
        case orders.Shoot():
            return figures[field.squares[action.start].kind].shot
        case orders.Produce():
            return figures[action.piece].cost
        case orders.Trap():
            return figures["trap"].cost
        case orders.Advance():
            return figures["advanced"].cost
        case orders.MakeArtillery():
            return figures["artillery"].cost
        case orders.Found():
            return field.points
        case orders.Paint() | orders.Claim() | orders.Undo() | orders.End():
            return 0
