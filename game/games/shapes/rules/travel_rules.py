"""Why a piece cannot go somewhere. Each function gives the reason, or "" if it can."""

from collections.abc import Collection

from game.engine.sentences import counted_sentence, sentence
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import SIDES, Cell, distance, on_board
from game.games.shapes.rules.movement import routes, shifted, suits
from game.games.shapes.rules.orders import Fly, March, Move, Rotate
from game.games.shapes.rules.pieces import CARRIER_PLANES, FORTS, GROUP, NAMES, SHIPS, Kind, Piece

TAKEN = sentence("That square is taken.")


def bar_to_march(field: Field, piece: Piece, march: March) -> str:
    if piece.kind == "plane":
        return sentence("Troops leave a plane only as bombs.")
    if piece.troops < march.troops:
        return sentence("There are not that many troops there.")
    if distance(march.start, march.to) != 1:
        return sentence("Troops move one square at a time.")
    if reason := _bar_to_step(field, march.start, march.to):
        return reason
    host = field.squares.get(march.to)
    if host is None or host.owner != piece.owner or host.kind == "trap":
        return _bar_to_entering(field, "troop", march.to)
    if host == piece:
        return sentence("They are already aboard.")
    room = field.figures[host.kind].room
    if host.troops + march.troops <= room:
        return ""
    if host.kind == "troop":
        return sentence("A group is at most %(group)s troops.", group=GROUP)
    piece_name = sentence(NAMES[host.kind])
    if not room:
        return sentence("Your %(piece)s holds no troops.", piece=piece_name)
    return counted_sentence(
        "Your %(piece)s holds %(count)s troop.",
        "Your %(piece)s holds %(count)s troops.",
        room,
        piece=piece_name,
    )


def bar_to_move(field: Field, piece: Piece, move: Move) -> str:
    if piece.kind == "carrier":
        return _bar_to_shift(field, piece, move)
    if piece.kind not in ("boat", "car", "tank"):
        return sentence("Only a boat, car, tank or carrier moves so: troops march and planes fly.")
    reach = field.figures[piece.kind].reach
    if not 0 < distance(move.start, move.to) <= reach:
        return counted_sentence(
            "A %(piece)s moves %(count)s square.",
            "A %(piece)s moves up to %(count)s squares.",
            reach,
            piece=sentence(NAMES[piece.kind]),
        )
    if reason := _bar_to_entering(field, piece.kind, move.to):
        return reason
    if move.to in routes(field, piece):
        return ""
    if distance(move.start, move.to) == 1:
        return _bar_to_step(field, move.start, move.to)
    return sentence("No clear way of %(reach)s squares leads there.", reach=reach)


def _bar_to_shift(field: Field, carrier: Piece, move: Move) -> str:
    if distance(move.start, move.to) != 1:
        return sentence("A carrier moves 1 square.")
    for at, to in zip(carrier.cells, shifted(carrier, move.start, move.to), strict=True):
        if not on_board(to):
            return sentence("The carrier would leave the board.")
        reason = "" if to in carrier.cells else _bar_to_entering(field, "carrier", to)
        if reason := reason or _bar_to_step(field, at, to, carrier.cells):
            return reason
    return ""


def bar_to_rotate(field: Field, piece: Piece, rotate: Rotate) -> str:
    if piece.kind != "carrier":
        return sentence("Only a carrier rotates.")
    [swinging] = (at for at in piece.cells if at != rotate.start)
    if rotate.to not in SIDES[rotate.start] or distance(swinging, rotate.to) != 1:
        return sentence("A carrier swings a quarter turn about one of its squares.")
    if rotate.to in field.squares or rotate.to not in field.land.water:
        return sentence("A carrier swings only onto empty water.")
    return ""


def bar_to_fly(field: Field, piece: Piece, flight: Fly) -> str:
    if flight.plane >= len(piece.payloads):
        return sentence("There is no such plane there.")
    reach, over = field.figures["plane"].reach, flight.bomb or flight.start
    if flight.bomb:
        target = field.squares.get(flight.bomb)
        if not piece.payloads[flight.plane]:
            return sentence("A bomb costs a troop, and the plane has none aboard.")
        if target is None or target.owner == piece.owner or target.kind != "troop":
            return sentence("A bomb hits only enemy troops on foot.")
    if distance(flight.start, over) + distance(over, flight.to) > reach:
        return sentence("A plane flies up to %(reach)s squares in all.", reach=reach)
    host = field.squares.get(flight.to)
    if host == piece:
        return "" if flight.bomb else sentence("The plane is already there.")
    if host and host.kind == "carrier" and host.owner == piece.owner:
        full = len(host.planes) == CARRIER_PLANES
        return (
            sentence("A carrier holds %(carrier_planes)s planes.", carrier_planes=CARRIER_PLANES)
            if full
            else ""
        )
    if host or flight.to in field.land.water:
        return sentence("A plane lands only on empty land or on your carrier.")
    return ""


def bar_to_terrain(field: Field, kind: Kind, at: Cell) -> str:
    if suits(field, kind, at):
        return ""
    if kind == "troop":
        return sentence("Troops need a ship to go on water.")
    name = sentence(NAMES[kind])
    return (
        sentence("A %(piece)s stays on water.", piece=name)
        if kind in SHIPS
        else sentence("A %(piece)s stays on land.", piece=name)
    )


def _bar_to_step(field: Field, start: Cell, to: Cell, vacated: Collection[Cell] = ()) -> str:
    between = field.land.steps[start].get(to)
    if between is None:
        return sentence("No move goes diagonally over a coastline.")
    return (
        ""
        if field.is_gap(between, vacated)
        else sentence("No move goes diagonally between two pieces.")
    )


def _bar_to_entering(field: Field, kind: Kind, to: Cell) -> str:
    host = field.squares.get(to)
    if host and host.owner == field.turn:
        return sentence("Nobody enters their own trap.") if host.kind == "trap" else TAKEN
    if host is None or host.kind == "trap":
        return bar_to_terrain(field, kind, to)
    if host.kind in FORTS:
        return sentence(
            "Bases and artillery cannot be attacked: besiege them, or close a ring round them."
        )
    return (
        ""
        if kind in ("troop", "boat")
        else sentence(
            "A %(piece)s only defends: troops and boats attack.", piece=sentence(NAMES[kind])
        )
    )
