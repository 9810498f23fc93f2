"""A map before play, and the reader of map files' objects."""

from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct

from game.engine.errors import SetupError
from game.engine.jsonfile import MIB
from game.engine.parsing import parse
from game.engine.sentences import counted_sentence, sentence
from game.games.kisarra.rules.arrays import mask_of
from game.games.kisarra.rules.measures import (
    BASE,
    MAX_MAP_SIDE,
    MOUNTAIN,
    SAND,
    Cell,
    cell_at,
    index_of,
)
from game.games.kisarra.rules.roads import Roads

MIN_SIZE, MAX_SIZE = 4, MAX_MAP_SIDE
LARGEST_FILE_BYTES = 2 * MIB

_Values = list[Annotated[float, Meta(ge=0, le=100)]]


class Layout(Struct, frozen=True):
    """Betirium is in map points, row-major: a game's richness turns them into kg."""

    rows: list[str]
    content: list[float]
    regeneration: list[float]


class _MapFile(Struct):
    version: Literal[1, 2]
    size: Annotated[int, Meta(ge=MIN_SIZE, le=MAX_SIZE)]
    terrain: list[str]
    betirium: _Values | None = None
    betirium_content: _Values | None = None
    betirium_regeneration_rate: _Values | None = None


def bases_of(rows: Sequence[str]) -> list[Cell]:
    """In reading order."""
    return [cell_at(index, len(rows)) for index in np.flatnonzero(mask_of(rows, BASE)).tolist()]


# Programs read these refusals, so a count of one keeps the plural in English.
def read_terrain(raw_rows: Sequence[str], seats: int | None, place: str) -> list[str]:
    rows = [row.strip().lower() for row in raw_rows]
    if not MIN_SIZE <= len(rows) <= MAX_SIZE:
        raise SetupError(
            place,
            sentence(
                "a map has %(fewest)d to %(most)d rows, not %(rows)d",
                fewest=MIN_SIZE,
                most=MAX_SIZE,
                rows=len(rows),
            ),
        )
    for y, row in enumerate(rows):
        if len(row) != len(rows):
            raise SetupError(
                f"{place}[{y}]",
                counted_sentence(
                    "the row has %(count)d cells, and a square map needs %(size)d",
                    "the row has %(count)d cells, and a square map needs %(size)d",
                    len(row),
                    size=len(rows),
                ),
            )
        for x, letter in enumerate(row):
            if letter not in (BASE, MOUNTAIN, SAND):
                raise SetupError(
                    f"{place}[{y}]",
                    sentence(
                        "%(letter)r in column %(column)d is not b, m or s", letter=letter, column=x
                    ),
                )
    bases = len(bases_of(rows))
    if seats is not None and bases != seats:
        raise SetupError(
            place,
            counted_sentence(
                "%(count)d player needs %(count)d base, and the map has %(bases)d",
                "%(count)d players need %(count)d bases, and the map has %(bases)d",
                seats,
                bases=bases,
            ),
        )
    return rows


def read_map(raw: object, seats: int | None, place: str = "") -> Layout:
    """With None for `seats`, any number of bases from two is accepted."""
    layout = read_layout(raw, seats, place)
    _check_bases(layout.rows, f"{place}.terrain".lstrip("."))
    return layout


def read_layout(raw: object, seats: int | None = None, place: str = "") -> Layout:
    """A map that may still lack bases, or roads between them."""
    file = parse(raw, _MapFile, SetupError, place)

    def at(key: str) -> str:
        return f"{place}.{key}".lstrip(".")

    if len(file.terrain) != file.size:
        raise SetupError(
            at("terrain"),
            counted_sentence(
                "has %(count)d rows, and size is %(size)d",
                "has %(count)d rows, and size is %(size)d",
                len(file.terrain),
                size=file.size,
            ),
        )
    rows = read_terrain(file.terrain, seats, at("terrain"))
    sand = mask_of(rows, SAND)

    def values(key: str) -> list[float]:
        numbers = getattr(file, key)
        if numbers is None:
            raise SetupError(
                at(key),
                sentence(
                    "is missing, and a version %(version)d map needs it", version=file.version
                ),
            )
        if len(numbers) != len(sand):
            raise SetupError(
                at(key),
                counted_sentence(
                    "has %(count)d numbers for %(cells)d cells",
                    "has %(count)d numbers for %(cells)d cells",
                    len(numbers),
                    cells=len(sand),
                ),
            )
        on_sand: list[float] = (np.array(numbers) * sand).tolist()
        return on_sand

    if file.version == 1:
        return Layout(rows, values("betirium"), values("betirium"))
    return Layout(rows, values("betirium_content"), values("betirium_regeneration_rate"))


def _check_bases(rows: list[str], place: str) -> None:
    bases = bases_of(rows)
    if len(bases) < 2:
        raise SetupError(
            place,
            sentence("a map needs at least 2 bases, and this has %(bases)d", bases=len(bases)),
        )
    for base in cut_off_from(bases[0], rows):
        raise SetupError(
            place,
            sentence(
                "mountains cut the base at %(cell)s off from the one at %(other)s",
                cell=list(base),
                other=list(bases[0]),
            ),
        )


def cut_off_from(cell: Cell, rows: Sequence[str]) -> list[Cell]:
    """The bases that no road joins to it."""
    size = len(rows)
    regions = Roads(mask_of(rows, MOUNTAIN), size).regions
    own = regions[index_of(cell, size)]
    return [base for base in bases_of(rows) if regions[index_of(base, size)] != own]
