"""What stands on the map, what is marked on it, and where it can be clicked."""

from collections.abc import Mapping
from math import atan2, degrees, hypot

from django.utils.translation import gettext

from game.boards.board import Context
from game.boards.coast import border_path
from game.boards.squares import CELL, place, write_cell
from game.games.shapes.board.fields import fields_of
from game.games.shapes.board.phrases import (
    piece_name,
    square_name,
    zone_name,
)
from game.games.shapes.board.previews import Preview
from game.games.shapes.board.screen import Screen, query_for
from game.games.shapes.board.sieges import Siege
from game.games.shapes.board.tokens import token
from game.games.shapes.rules.events import Event
from game.games.shapes.rules.grid import (
    CELLS,
    NEIGHBOURS,
    SIDES,
    Cell,
    area_of,
    within,
    zone_of,
)
from game.games.shapes.rules.orders import Claim

HARM = ("fought", "shot", "bombed", "trapped", "ringed", "besieged")
GROWTH = ("produced", "founded", "upgraded", "painted", "rotated")
ARROW_GAP = 20


def chart(screen: Screen, previews: dict[Cell, Preview], sieges: list[Siege]) -> Context:
    others = [
        e for seat, deeds in enumerate(screen.view.deeds) if seat != screen.seat for e in deeds
    ]
    own = screen.view.deeds[screen.turn] if screen.turn == screen.seat else ()
    harmed = {event.at: None for event in (*others, *own) if event.at and event.kind in HARM}
    return {
        "realms": _realms(screen, screen.territory),
        "places": screen.places.marks,
        "tokens": [token(piece) for piece in screen.view.pieces],
        "picked": [place(at) for at in (screen.picked, screen.via) if at],
        "previews": [(place(at), each) for at, each in previews.items() if each.kind != "barred"],
        "trails": [
            _trail(event, event.start, event.at) for event in others if event.start and event.at
        ],
        "fresh": sorted({(place(e.at), e.seat) for e in others if e.at and e.kind in GROWTH}),
        "clashes": [place(at) for at in harmed],
        "sieges": [(place(fort.at), grip, falls) for fort, _, grip, falls in sieges],
        "sites": [(place(site), screen.land.is_shore(site)) for site in screen.sites],
        "plan": _plan(screen),
        "squares": _squares(screen, previews),
    }


def _realms(screen: Screen, owners: Mapping[Cell, int]) -> list[tuple[int, str]]:
    """Each runs on under the water, which is drawn over it, and so ends at the drawn coast."""
    shallows = {x: owners[at] for at in owners for x in NEIGHBOURS[at] if x in screen.land.water}
    held: dict[int, set[Cell]] = {}
    for at, owner in (*owners.items(), *shallows.items()):
        held.setdefault(owner, set()).add(at)
    return [(owner, border_path(cells)) for owner, cells in sorted(held.items())]


def _trail(event: Event, start: Cell, end: Cell) -> Context:
    down, east = end[0] - start[0], end[1] - start[1]
    return {
        "place": f"{place(start)} rotate({degrees(atan2(down, east)):.0f})",
        "length": round(hypot(down, east) * CELL) - ARROW_GAP,
        "owner": event.seat,
        "shot": event.kind in ("shot", "bombed"),
    }


def _plan(screen: Screen) -> Context | None:
    """The land that a claim or a new base would bring, before it is confirmed."""
    at = screen.picked
    if at and at in screen.sites:
        return {
            "land": border_path({x for x in CELLS if zone_of(x) == zone_of(at)}),
            "area": border_path({x for x in CELLS if area_of(x) == area_of(at)}),
            "pieces": [("home", place(at)), *(("troop-1", place(side)) for side in SIDES[at])],
        }
    founding = screen.tool and screen.tool.face.key == "found" and not screen.tool.obstacle
    if at and founding and screen.territory.get(at) != screen.seat:
        return {"land": border_path(set(within(at, 1)))}
    return None


def _squares(screen: Screen, previews: dict[Cell, Preview]) -> list[Context]:
    squares: dict[Cell, Context] = {}
    for at, piece in screen.squares.items():
        label = piece_label(screen, at)
        home = piece.kind == "home" and piece.owner == screen.seat
        squares[at] = {"label": label, "then": query_for(at), "home": home}
    for site in screen.sites:
        squares[site] = {"label": site_label(site), "then": query_for(site)}
    if screen.picked and screen.picked in squares:
        claim = fields_of(Claim(screen.picked)) if screen.picked in screen.sites else ""
        squares[screen.picked] |= {"play": claim, "then": ""}
    for at, each in previews.items():
        squares[at] = {"label": each.label, "play": each.play, "then": each.then, "kind": each.kind}
    nearer = nearer_step(screen, previews)
    return [
        square
        | {"x": at[1] * CELL, "y": at[0] * CELL, "name": write_cell(at)}
        | {"picked": at == screen.picked, "tags": tags_of(screen, at, nearer)}
        for at, square in sorted(squares.items())
    ]


def piece_label(screen: Screen, at: Cell) -> str:
    piece = screen.squares[at]
    return f"{square_name(at)}, {screen.owned(piece.owner, piece_name(piece))}"


def site_label(site: Cell) -> str:
    return gettext("%(square)s, a site in the %(direction)s zone") % {
        "square": square_name(site),
        "direction": zone_name(site),
    }


def nearer_step(screen: Screen, previews: dict[Cell, Preview]) -> Cell | None:
    moves = (at for at, each in previews.items() if each.kind in ("move", "join"))
    return screen.picked and screen.places.best_step(screen.picked, moves, screen.squares)


def tags_of(screen: Screen, at: Cell, nearer: Cell | None) -> str:
    """What a mission's hints find the square by."""
    piece = screen.squares.get(at)
    words: list[str] = [piece.kind] if piece and piece.owner == screen.seat else []
    facts = {"marked": at in screen.places.cells, "nearer": at == nearer}
    return " ".join(words + [word for word, is_so in facts.items() if is_so])
