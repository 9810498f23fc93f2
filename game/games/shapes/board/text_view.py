"""The map as lists, the squares that the tool in hand can act on, and the news to read out."""

from django.utils.translation import gettext, ngettext, pgettext

from game.boards.bearings import offset, runs, squares_apart
from game.boards.board import Context
from game.boards.squares import write_cell
from game.games.shapes.board.chart import nearer_step, piece_label, site_label, tags_of
from game.games.shapes.board.chronicle import in_words, merged_deeds
from game.games.shapes.board.phrases import square_name
from game.games.shapes.board.previews import Preview
from game.games.shapes.board.screen import Screen
from game.games.shapes.board.sieges import Siege
from game.games.shapes.rules.grid import SIZE, Cell


def text_view(screen: Screen, previews: dict[Cell, Preview], sieges: list[Siege]) -> Context:
    homes = (it.at for it in screen.view.pieces if it.kind == "home" and it.owner == screen.seat)
    origin = screen.picked or next(homes, None)
    grips = {siege.fort.at: siege.grip for siege in sieges}

    def line(at: Cell, *facts: str) -> Context:
        return {
            "name": write_cell(at),
            "label": ", ".join(facts),
            "offset": offset(origin, at),
            "tags": tags_of(screen, at, None),
            "picked": at == screen.picked,
        }

    def pieces_of(seat: int) -> list[Context]:
        cells = sorted(at for at, piece in screen.squares.items() if piece.owner == seat)
        if origin and seat != screen.seat:
            cells.sort(key=lambda at: squares_apart(origin, at))
        return [
            line(
                at,
                piece_label(screen, at),
                gettext("besiegers: %(held)s of %(needed)s")
                % {"held": grips[at].held, "needed": grips[at].needed},
            )
            if at in grips
            else line(at, piece_label(screen, at))
            for at in cells
        ]

    seats = sorted(range(len(screen.names)), key=lambda seat: seat != screen.seat)
    sites = [
        line(
            at,
            site_label(at),
            pgettext("by the water", "port") if screen.land.is_shore(at) else gettext("inland"),
        )
        for at in screen.sites
    ]
    return {
        "origin": origin and square_name(origin),
        "moves": _moves(screen, previews, origin),
        "lists": [
            (gettext("Free sites"), sites),
            *((_heading(screen, seat), pieces_of(seat)) for seat in seats),
            (gettext("Marked places"), screen.places.in_words(origin, square_name)),
        ],
        "rows": _rows(screen),
        "news": _news(screen),
    }


def _heading(screen: Screen, seat: int) -> str:
    return (
        gettext("Your pieces")
        if seat == screen.you
        else gettext("Pieces of %(player)s") % {"player": screen.name(seat)}
    )


def _moves(screen: Screen, previews: dict[Cell, Preview], origin: Cell | None) -> list[Context]:
    """The nearest first, with only the neighbours' refusals. Attacks are on the piece's card."""
    nearer = nearer_step(screen, previews)

    def away(at: Cell) -> int:
        return squares_apart(origin or at, at)

    return [
        vars(each)
        | {
            "name": write_cell(at),
            "offset": offset(origin, at),
            "tags": tags_of(screen, at, nearer),
        }
        for at, each in sorted(
            previews.items(), key=lambda it: (it[1].kind == "barred", away(it[0]))
        )
        if each.kind != "attack" and (each.kind != "barred" or away(at) == 1)
    ]


def _rows(screen: Screen) -> list[str]:
    def ground(at: Cell) -> str:
        if at in screen.land.water:
            return gettext("water")
        owner = screen.territory.get(at)
        return gettext("free land") if owner is None else screen.owned(owner, gettext("land"))

    def row_of(row: int) -> str:
        grounds = [ground((row, column)) for column in range(SIZE)]
        return runs(grounds, lambda column: square_name((row, column))[0])

    return [
        gettext("Row %(row)s: %(ground)s") % {"row": row + 1, "ground": row_of(row)}
        for row in range(SIZE)
    ]


def _news(screen: Screen) -> list[tuple[str, str]]:
    seats = len(screen.names)
    news = [
        (
            f"{screen.round - (seat > screen.turn)} {seat} {index}",
            ("" if seat == screen.you else f"{screen.name(seat)}: ")
            + f"{in_words(screen, event, square_name(event.at))}.",
        )
        for seat in ((screen.turn + 1 + later) % seats for later in range(seats))
        for index, event in enumerate(merged_deeds(screen.view.deeds[seat]))
        if event.at
    ]
    if screen.commanding:
        news.append(
            (
                "points",
                ngettext("%(count)s point left.", "%(count)s points left.", screen.points)
                % {"count": screen.points},
            )
        )
    return news
