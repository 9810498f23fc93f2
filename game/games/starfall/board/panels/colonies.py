"""The table of an empire's colonies."""

from typing import NamedTuple

from django.http import QueryDict
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy

from game.boards.board import Context
from game.boards.wording import LazyText
from game.games.starfall.board.markup import explained, icon, query, tally
from game.games.starfall.board.panels.colony import QUEUE_LABELS, research_of
from game.games.starfall.board.phrases import number, title
from game.games.starfall.board.rallies import rally_choices, rally_of
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.breakdown import Figure
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import FOCUSES, POLICIES, SHIPS

_COLUMNS = {
    "name": gettext_lazy("Colony"),
    "population": gettext_lazy("People"),
    "factories": gettext_lazy("Factories"),
    "troops": gettext_lazy("Troops"),
    "industry": gettext_lazy("Industry"),
    "research": gettext_lazy("Research"),
    "supplies": gettext_lazy("Supplies"),
    "queue": pgettext_lazy("noun", "Queue"),
    "focus": gettext_lazy("Focus"),
    "policy": gettext_lazy("Policy"),
    "stimulate": gettext_lazy("Stimulated"),
    "rally": pgettext_lazy("where new ships go", "Rally"),
}


class _Cell(NamedTuple):
    order: float | str
    """Numbers are negated, so that the first sort puts the largest on top."""
    html: str


def _stock(name: str, amount: float, limit: Figure) -> _Cell:
    return _Cell(
        -amount,
        format_html(
            "{} / {}", number(amount), explained(gettext("%(name)s: limit") % {"name": name}, limit)
        ),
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
        "population": _stock(gettext("Population"), colony.population, forecast.limits.population),
        "factories": _stock(gettext("Factories"), colony.factories, forecast.limits.factories),
        "troops": _stock(gettext("Troops"), colony.troops, forecast.limits.troops),
        "industry": _output(gettext("Industry"), forecast.industry),
        "research": _output(gettext("Research"), research_of(forecast)),
        "supplies": _output(gettext("Supplies made"), forecast.supplies),
        "queue": _Cell(len(colony.queue), tally(queued) or pgettext("of a queue", "Empty")),
        "focus": _Cell(colony.focus, title(colony.focus)),
        "policy": _Cell(colony.policy, title(colony.policy)),
        "stimulate": _Cell(
            -colony.stimulate, gettext("Yes") if colony.stimulate else gettext("No")
        ),
        "rally": _Cell(rally, rally),
    }


def _trait(trait: str) -> SafeString:
    return format_html(
        '<span role="img" aria-label="{0}" title="{0}">{1}</span>', title(trait), icon(trait)
    )


def _changes(empire: Empire) -> list[tuple[str, list[tuple[str, LazyText]]]]:
    return [
        (pgettext("noun", "Queue"), [(f"add:{ship}", QUEUE_LABELS[ship]) for ship in SHIPS]),
        (pgettext("of a queue", "Clearing"), [("clear", gettext("Empty the queue"))]),
        (
            gettext("Focus"),
            [
                (f"focus:{focus}", gettext("Focus: %(focus)s") % {"focus": title(focus)})
                for focus in FOCUSES
            ],
        ),
        (
            gettext("Factories"),
            [
                (f"policy:{policy}", gettext("Policy: %(policy)s") % {"policy": title(policy)})
                for policy in POLICIES
            ],
        ),
        (
            gettext("Supplies"),
            [
                ("stimulate:on", gettext("Stimulate")),
                ("stimulate:off", gettext("Stop stimulating")),
            ],
        ),
        (
            gettext("Transports"),
            [
                ("repeat_transports:on", gettext("Repeat transports")),
                ("repeat_transports:off", gettext("Build each transport once")),
            ],
        ),
        (
            gettext("New ships"),
            [
                (f"rally:{k}", gettext("Rally: %(place)s") % {"place": name})
                for k, name in rally_choices(empire)
            ],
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
