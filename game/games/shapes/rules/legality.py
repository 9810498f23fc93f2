"""Whether an action is allowed. Each `bar` gives the reason why not, or ""."""

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.parsing import parse
from game.engine.sentences import counted_sentence, sentence
from game.games.shapes.rules import orders, travel_rules
from game.games.shapes.rules.costs import cost_of
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import NEIGHBOURS, SIDES, Cell, distance, in_line, zone_of
from game.games.shapes.rules.pieces import (
    ARTILLERY_RANGE,
    BASES,
    GROUP,
    HEAVY,
    NAMES,
    TANK_SHOTS,
    Piece,
)
from game.games.shapes.rules.state import View
from game.games.shapes.rules.travel_rules import TAKEN, bar_to_terrain
from game.games.shapes.rules.undo import bar_to_undo
from game.games.shapes.rules.victory import waiting_on


def parse_orders(view: View, raw: object) -> orders.Action:
    action: orders.Action = parse(raw, orders.Action, MalformedOrdersError)  # type: ignore[arg-type]
    if view.seat not in waiting_on(view):
        raise IllegalOrdersError("", sentence("It is not your turn."))
    if reason := bar(Field(view), action):
        raise IllegalOrdersError("", reason)
    return action


def default_orders(view: View) -> orders.Action:
    return orders.End() if view.round else orders.Claim(free_sites(Field(view))[0])


def free_sites(field: Field) -> list[Cell]:
    taken = {zone_of(piece.at) for piece in field.pieces}
    return [site for site in field.land.sites if zone_of(site) not in taken]


def bar(field: Field, action: orders.Action) -> str:
    return bar_at_any_price(field, action) or bar_to_paying(field, cost_of(field, action))


def bar_to_paying(field: Field, cost: int) -> str:
    if cost <= field.points:
        return ""
    if not field.points:
        return counted_sentence(
            "That takes %(count)s point, and you have none left.",
            "That takes %(count)s points, and you have none left.",
            cost,
        )
    return counted_sentence(
        "That takes %(count)s point, and you have %(points)s left.",
        "That takes %(count)s points, and you have %(points)s left.",
        cost,
        points=field.points,
    )


def bar_at_any_price(field: Field, action: orders.Action) -> str:
    if isinstance(action, orders.Claim):
        return _bar_to_claim(field, action.to)
    if not field.round:
        return sentence("Claim a zone first.")
    match action:
        case orders.End():
            return ""
        case orders.Undo():
            return bar_to_undo(field.state)
        case orders.Trap():
            return _bar_to_trap(field, action.to)
    piece = field.squares.get(action.start)
    if piece is None or piece.owner != field.turn:
        return sentence("You have no piece there.")
    return _bar_to_command(field, piece, action)


def _bar_to_command(field: Field, piece: Piece, action: orders.Command) -> str:
    match action:
        case orders.March():
            return travel_rules.bar_to_march(field, piece, action)
        case orders.Move():
            return travel_rules.bar_to_move(field, piece, action)
        case orders.Fly():
            return travel_rules.bar_to_fly(field, piece, action)
        case orders.Rotate():
            return travel_rules.bar_to_rotate(field, piece, action)
        case orders.Arm():
            return _bar_to_arm(field, piece, action.plane)
        case orders.Shoot():
            return _bar_to_shoot(field, piece, action.to)
        case orders.Produce():
            return _bar_to_produce(field, piece, action)
        case orders.Found():
            return _bar_to_found(field, piece)
        case orders.Advance():
            return "" if piece.kind == "base" else sentence("Only a plain base can be advanced.")
        case orders.MakeArtillery():
            able = piece.kind in ("base", "advanced")
            return "" if able else sentence("Only a base other than home can become artillery.")
        case orders.MoveHome():
            return _bar_to_move_home(field, piece, action.to)
        case orders.Paint():
            return _bar_to_paint(field, piece)


def _bar_to_claim(field: Field, site: Cell) -> str:
    if field.round:
        return sentence("The zones have been claimed.")
    if any(zone_of(piece.at) == zone_of(site) for piece in field.pieces):
        return sentence("That zone is taken.")
    if site not in field.land.sites:
        return sentence(
            "A home base needs a site: land with land on all sides, well inside its zone."
        )
    return ""


def _borders_territory(field: Field, at: Cell) -> bool:
    territory = field.territory
    return any(territory.get(side) == field.turn for side in SIDES[at])


def _bar_to_trap(field: Field, at: Cell) -> str:
    if at in field.squares:
        return TAKEN
    if at in field.land.water:
        near = _borders_territory(field, at)
        return "" if near else sentence("A trap on water needs your territory on one of its sides.")
    beside = (field.squares.get(each) for each in NEIGHBOURS[at])
    manned = any(each and each.kind == "troop" and each.owner == field.turn for each in beside)
    if manned or field.territory.get(at) == field.turn:
        return ""
    return sentence("A trap on land goes in your territory, or next to your troops.")


def _bar_to_arm(field: Field, piece: Piece, plane: int) -> str:
    if plane >= len(piece.planes):
        return sentence("There is no such plane on a carrier there.")
    if piece.planes[plane] == field.figures["plane"].room:
        return sentence("That plane is full.")
    return "" if piece.troops else sentence("The carrier has no troops aboard.")


def _bar_to_shoot(field: Field, piece: Piece, at: Cell) -> str:
    target = field.squares.get(at)
    kind = target.kind if target and target.owner != piece.owner else None
    if piece.kind == "tank":
        if piece.shots >= TANK_SHOTS:
            return counted_sentence(
                "A tank fires %(count)s shot a turn.",
                "A tank fires %(count)s shots a turn.",
                TANK_SHOTS,
            )
        if distance(piece.at, at) != 1 or kind not in ("troop", "car"):
            return sentence(
                "A tank hits only enemy troops on foot and cars, on the squares next to it."
            )
        return ""
    if piece.kind != "artillery":
        return sentence("Only tanks and artillery shoot.")
    if not in_line(piece.at, at) or distance(piece.at, at) > ARTILLERY_RANGE:
        return sentence(
            "Artillery fires up to %(artillery_range)s squares along a row or a column.",
            artillery_range=ARTILLERY_RANGE,
        )
    return "" if kind == "troop" else sentence("Artillery hits only enemy troops on foot.")


def _bar_to_produce(field: Field, base: Piece, order: orders.Produce) -> str:
    if base.kind not in BASES:
        return sentence("Only a base produces.")
    if order.piece in HEAVY and base.kind == "base":
        return sentence(
            "A %(piece)s needs an advanced base or your home base.",
            piece=sentence(NAMES[order.piece]),
        )
    if order.to not in NEIGHBOURS[base.at]:
        return sentence("A new piece appears next to its base.")
    if order.piece != "carrier" and order.stern:
        return sentence("Only a carrier has a second square.")
    if order.piece == "carrier" and order.stern not in SIDES[order.to]:
        return sentence("A carrier's bow and stern must lie side by side.")
    for at in (order.to, order.stern or order.to):
        if reason := bar_to_terrain(field, order.piece, at):
            return reason
        if host := field.squares.get(at):
            if not (order.piece == host.kind == "troop" and host.owner == base.owner):
                return TAKEN
            if host.troops == GROUP:
                return sentence("A group is at most %(group)s troops.", group=GROUP)
    return ""


def _bar_to_found(field: Field, piece: Piece) -> str:
    if piece.kind != "troop" or piece.troops < GROUP:
        return sentence("A base is made from a group of %(group)s troops on foot.", group=GROUP)
    return (
        sentence("Making a base must be the first action of your turn.")
        if field.state.acted
        else ""
    )


def _bar_to_move_home(field: Field, piece: Piece, to: Cell) -> str:
    if piece.kind != "home":
        return sentence("That is not your home base.")
    if field.territory.get(to) != piece.owner:
        return sentence("Your home base moves only within your territory.")
    return TAKEN if to in field.squares else ""


def _bar_to_paint(field: Field, piece: Piece) -> str:
    if piece.kind != "troop":
        return sentence("Only troops on foot paint.")
    if field.territory.get(piece.at) == piece.owner:
        return sentence("That square is already yours.")
    if any(distance(piece.at, base) <= 1 for base in field.claims):
        return sentence("That square is under a base's claim.")
    if not _borders_territory(field, piece.at):
        return sentence("A square to paint needs your territory on one of its sides.")
    return ""
