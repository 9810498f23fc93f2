"""A competition as CSV files."""

import csv
import io
from collections.abc import Iterable, Sequence

from game.clubs.selectors.competitions import Sheet, game_of


def standings(sheet: Sheet) -> bytes:
    head = ("place", "player", "points", "won", "drawn", "lost", "buchholz", "sonneborn_berger")
    rows = (
        (
            row.place,
            _as_text(sheet.entries[row.entrant].name),
            *(f"{figure:g}" for figure in (row.points, row.won, row.drawn, row.lost)),
            *(f"{figure:g}" for figure in (row.buchholz, row.sonneborn_berger)),
            "yes" if sheet.entries[row.entrant].withdrawn else "no",
        )
        for row in sheet.standings
    )
    return _file((*head, "withdrawn"), rows)


def results(sheet: Sheet) -> bytes:
    rows = []
    for fixture in sheet.fixtures:
        game = game_of(fixture)
        sides = (game.first, game.second)
        names = (_as_text(sheet.entries[side].name) if side else "" for side in sides)
        points = (f"{game.points_of(side):g}" if side and game.result else "" for side in sides)
        rows.append((game.round, *names, *points, "yes" if fixture.forfeit else "no"))
    return _file(("round", "first", "second", "first_points", "second_points", "forfeit"), rows)


def _as_text(name: str) -> str:
    """A spreadsheet would run "+1" as a formula, and read "007" as a number and "1-2" as a date."""
    return name if name[0].isalpha() else f"'{name}"


def _file(head: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([head, *rows])
    # Without the mark, Excel reads the names in a legacy encoding.
    return text.getvalue().encode("utf-8-sig")
