"""The map as lists, the picked unit's moves as buttons, and the news to read out."""

from django.utils.translation import gettext

from game.boards.bearings import offset, runs, squares_apart
from game.boards.board import Context
from game.boards.squares import write_cell
from game.games.hotciv.board.chart import describe, key_towards, nearer_step, tags_of
from game.games.hotciv.board.chronicle import in_words
from game.games.hotciv.board.phrases import side_name, square_name, terrain_name
from game.games.hotciv.board.previews import Preview, enters_own_city
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules.land import Cell


def text_view(screen: Screen, previews: list[Preview]) -> Context:
    own = screen.seat or 0
    held = {at: it.owner for pieces in (screen.cities, screen.units) for at, it in pieces.items()}
    origin = screen.picked or next((at for at in held if held[at] == own), None)

    def squares_of(seat: int) -> list[Context]:
        cells = sorted(at for at in held if held[at] == seat)
        if origin and seat != own:
            cells.sort(key=lambda at: squares_apart(origin, at))
        return [_line(screen, origin, at) for at in cells]

    return {
        "origin": origin and square_name(origin),
        "moves": _moves(screen, previews),
        "lists": [
            *(
                (
                    gettext("%(side)s: units and cities") % {"side": side_name(seat)},
                    squares_of(seat),
                )
                for seat in (own, 1 - own)
            ),
            (gettext("Marked places"), screen.places.in_words(origin, square_name)),
        ],
        "rows": [
            gettext("Row %(row)s: %(ground)s")
            % {"row": row, "ground": runs([terrain_name(tile) for tile in tiles])}
            for row, tiles in enumerate(screen.view.map)
        ],
        "news": _news(screen),
    }


def _line(screen: Screen, origin: Cell | None, at: Cell) -> Context:
    return {
        "name": write_cell(at),
        "label": describe(screen, at),
        "offset": offset(origin, at),
        "tags": tags_of(screen, at, None),
        "picked": at == screen.picked,
    }


def _moves(screen: Screen, previews: list[Preview]) -> list[Context]:
    """The unit's card has its attacks, and its way into a city of its own."""
    nearer = nearer_step(screen, previews)
    return [
        vars(each)
        | {"name": write_cell(each.to), "tags": tags_of(screen, each.to, nearer)}
        | {"hotkey": key_towards(screen.picked, each.to)}
        for each in previews
        if screen.picked and each.kind != "attack" and not enters_own_city(screen, each)
    ]


def _news(screen: Screen) -> list[tuple[str, str]]:
    view = screen.view
    dated = [
        (f"{view.round - (seat > view.turn)} {seat} {index}", deed)
        for seat in (1 - view.turn, view.turn)
        for index, deed in enumerate(view.deeds[seat])
    ]
    harvest = [(f"{view.round} {index}", event) for index, event in enumerate(view.harvest)]
    return [
        (key, f"{side_name(event.seat)}: {in_words(event)} ({square_name(event.at)}).")
        for key, event in (*dated, *harvest)
    ]
