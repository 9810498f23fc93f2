"""A map file's object as a picture and a few figures, for the organizer who chose it."""

import math
import re
from collections.abc import Mapping
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext, ngettext

from game.boards.wording import number
from game.games.kisarra.rules.mapfile import bases_of
from game.games.kisarra.rules.measures import CELL_KM, MOUNTAIN

_FAINTEST_POINTS = 1.0
_FULL_POINTS = 100.0
_CELLS_PER_BASE_MARK = 24
"""On a larger map a base is drawn larger than its cell, so that it stays easy to find."""


def draw(file: Mapping[str, Any]) -> str:
    size, rows = file["size"], file["terrain"]
    ridges = (
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(f"{MOUNTAIN}+", row)
    )
    peaks = (
        f"M{x + 0.2:g} {y + 0.75:g}l.3-.5.3.5z"
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter == MOUNTAIN
    )
    amounts = map(max, file["betirium_content"], file["betirium_regeneration_rate"])
    crystals = (
        _diamond(index % size, index // size, 0.05 + 0.55 * math.sqrt(points / _FULL_POINTS))
        for index, points in enumerate(amounts)
        if points >= _FAINTEST_POINTS
    )
    context = {
        "title": gettext("Sand, mountains, Betirium in teal, and the bases as rings"),
        "size": size,
        "ridges": "".join(ridges),
        "peaks": "".join(peaks),
        "crystals": "".join(crystals),
        "bases": bases_of(rows),
        "base_scale": f"{max(1, size / _CELLS_PER_BASE_MARK):.2f}",
    }
    return render_to_string("kisarra/map_preview.svg", context)


def describe(file: Mapping[str, Any], settings: Mapping[str, Any]) -> list[tuple[str, str]]:
    size = file["size"]
    mountains = sum(row.count(MOUNTAIN) for row in file["terrain"])
    across = {"cells": size, "km": number(size * CELL_KM, grouped=True)}
    kg = number(sum(file["betirium_content"]) * settings["richness"], grouped=True)
    return [
        (
            gettext("Size"),
            ngettext(
                "%(cells)d × %(cells)d cell, %(km)s km",
                "%(cells)d × %(cells)d cells, %(km)s km",
                size,
            )
            % across,
        ),
        (
            gettext("Bases"),
            gettext("%(bases)d, dealt at random") % {"bases": len(bases_of(file["terrain"]))},
        ),
        (gettext("Mountains"), f"{mountains / size**2:.0%}"),
        (gettext("Betirium"), gettext("%(kg)s kg") % {"kg": kg}),
    ]


def _diamond(x: int, y: int, radius: float) -> str:
    r = f"{radius:.2f}"
    return f"M{x + 0.5} {y + 0.5 - radius:.2f}l{r} {r}-{r} {r}-{r}-{r}z"
