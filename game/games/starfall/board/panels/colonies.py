"""The table of an empire's colonies."""

from typing import NamedTuple

from django.http import QueryDict
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from game.boards.board import Context
from game.games.starfall.board.markup import explained, icon, query, tally
from game.games.starfall.board.panels.colony import research_of
from game.games.starfall.board.phrases import number
from game.games.starfall.board.rallies import rally_choices, rally_of
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.breakdown import Figure
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import FOCUSES, POLICIES, SHIPS, title_of

_COLUMNS = {
    "name": "Colony",
    "population": "People",
    "factories": "Factories",
    "troops": "Troops",
    "industry": "Industry",
    "research": "Research",
    "supplies": "Supplies",
    "queue": "Queue",
    "focus": "Focus",
    "policy": "Policy",
    "stimulate": "Stimulated",
    "rally": "Rally",
}


class _Cell(NamedTuple):
    order: float | str
    """Numbers are negated, so that the first sort puts the largest on top."""
    html: str


def _stock(name: str, amount: float, limit: Figure) -> _Cell:
    return _Cell(
        -amount, format_html("{} / {}", number(amount), explained(f"{name}: limit", limit))
    )


def _output(name: str, output: Figure) -> _Cell:
    return _Cell(-output.value, explained(name, output))


def _cells(screen: Screen, empire: Empire, id_: str) -> dict[str, _Cell]:
    colony, star = empire.colonies[id_], empire.stars[id_]
    forecast = screen.forecast(empire).colonies[id_]
    trait = "" if star.trait == "normal" else _trait(star.trait)
    queued = {ship: colony.queue.count(ship) for ship in colony.queue}
    rally = rally_of(empire, id_).label
    return {
        "name": _Cell(star.name, format_html("{} {}", screen.jump(id_), trait)),
        "population": _stock("Population", colony.population, forecast.limits.population),
        "factories": _stock("Factories", colony.factories, forecast.limits.factories),
        "troops": _stock("Troops", colony.troops, forecast.limits.troops),
        "industry": _output("Industry", forecast.industry),
        "research": _output("Research", research_of(forecast)),
        "supplies": _output("Supplies made", forecast.supplies),
        "queue": _Cell(len(colony.queue), tally(queued) or "Empty"),
        "focus": _Cell(colony.focus, title_of(colony.focus)),
        "policy": _Cell(colony.policy, title_of(colony.policy)),
        "stimulate": _Cell(-colony.stimulate, "Yes" if colony.stimulate else "No"),
        "rally": _Cell(rally, rally),
    }


def _trait(trait: str) -> SafeString:
    return format_html(
        '<span role="img" aria-label="{0}" title="{0}">{1}</span>', trait, icon(trait)
    )


def _changes(empire: Empire) -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        ("Queue", [(f"add:{ship}", f"Queue a {title_of(ship).lower()}") for ship in SHIPS]),
        ("Clearing", [("clear", "Empty the queue")]),
        ("Focus", [(f"focus:{focus}", f"Focus on {focus}") for focus in FOCUSES]),
        ("Factories", [(f"policy:{policy}", f"Policy: {policy}") for policy in POLICIES]),
        ("Supplies", [("stimulate:on", "Stimulate"), ("stimulate:off", "Stop stimulating")]),
        (
            "Transports",
            [
                ("repeat_transports:on", "Repeat transports"),
                ("repeat_transports:off", "Build each transport once"),
            ],
        ),
        (
            "New ships",
            [(f"rally:{k}", f"Rally: {name}") for k, name in rally_choices(empire)],
        ),
    ]


def context(screen: Screen, empire: Empire, fields: QueryDict) -> Context:
    asked = str(fields.get("sort", ""))
    column = asked.removeprefix("-") if asked.removeprefix("-") in _COLUMNS else "name"
    rows = {id_: _cells(screen, empire, id_) for id_ in sorted(empire.colonies)}
    backwards = asked == f"-{column}"
    ordered = sorted(rows, key=lambda id_: rows[id_][column].order, reverse=backwards)
    largest_first = column in ("stimulate", *list(_COLUMNS)[1:7])
    return {
        "columns": [
            {
                "name": name,
                "sort": key == column
                and ("descending" if backwards != largest_first else "ascending"),
                "show": query(
                    page="colonies",
                    side=empire.seat,
                    sort=f"-{key}" if key == column and not backwards else key,
                ),
            }
            for key, name in _COLUMNS.items()
        ],
        "rows": [
            {
                "id": id_,
                "name": empire.stars[id_].name,
                "heading": rows[id_]["name"].html,
                "cells": format_html_join(
                    "", "<td>{}</td>", ((c.html,) for c in [*rows[id_].values()][1:])
                ),
            }
            for id_ in ordered
        ],
        "changes": _changes(empire),
    }
