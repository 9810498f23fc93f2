"""Maps as an organizer handles them: always a clean version 2 file's object."""

import json
from collections.abc import Mapping
from random import Random
from typing import Any

from game.games.kisarra.rules import mapgen
from game.games.kisarra.rules.mapfile import Layout, read_map
from game.games.kisarra.rules.settings import parse_settings

_DECIMALS = 2


def generate(settings: object, seats: int, rng: Random) -> object:
    layout = mapgen.generate(seats, parse_settings(settings, seats).cells_per_player, rng)
    content, regeneration = (
        [round(points, _DECIMALS) for points in values]
        for values in (layout.content, layout.regeneration)
    )
    return as_file(Layout(layout.rows, content, regeneration))


def read(raw: object, seats: int) -> object:
    return as_file(read_map(raw, seats))


def write(file: Mapping[str, Any]) -> str:
    """A line for each row of the map, so that the file is easy to edit by hand."""
    size = file["size"]
    lists = {"terrain": [json.dumps(row) for row in file["terrain"]]}
    for key in ("betirium_content", "betirium_regeneration_rate"):
        numbers = [json.dumps(points).removesuffix(".0") for points in file[key]]
        lists[key] = [", ".join(numbers[y * size : (y + 1) * size]) for y in range(size)]
    entries = [f'  "version": {file["version"]}', f'  "size": {size}']
    entries += [
        f'  "{key}": [\n    ' + ",\n    ".join(lines) + "\n  ]" for key, lines in lists.items()
    ]
    return "{\n" + ",\n".join(entries) + "\n}\n"


def as_file(layout: Layout) -> dict[str, object]:
    return {
        "version": 2,
        "size": len(layout.rows),
        "terrain": layout.rows,
        "betirium_content": layout.content,
        "betirium_regeneration_rate": layout.regeneration,
    }
