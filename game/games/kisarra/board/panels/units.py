"""The roster: every unit of the player's, grouped by type."""

from collections.abc import Sequence
from typing import NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext

from game.boards.board import Context
from game.games.kisarra.board.drafted import DraftedUnit, drafted_units
from game.games.kisarra.board.icons import Icon, icon_of
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.board.phrases import order_in_words
from game.games.kisarra.board.squares import square_at
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.designs import KINDS, TYPE_OF
from game.games.kisarra.rules.view import View

_MOST_ROWS = 15
"""Of one type. The rest share a row for each kind of order, to keep the panel small."""


class Row(NamedTuple):
    """All that a unit's row shows. An edit changes few rows, and the rest are not drawn again."""

    id: str
    name: str
    icon: Icon
    square: str
    order: str
    order_is_new: bool
    activity: str
    idle: bool
    stranded: bool
    repairing: bool
    health: float
    max_health: float
    supplies: float
    supply_tank: float
    cargo: float
    cargo_tank: float


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    units = drafted_units(viewpoint.view, draft_of(viewpoint)).values()
    groups = [
        _group(viewpoint.view, name_of(type_), members)
        for type_ in KINDS
        if (members := [own for own in units if TYPE_OF[own.unit.kind] == type_])
    ]
    return {"groups": groups}


def _group(view: View, name: str, members: Sequence[DraftedUnit]) -> Context:
    neediest = sorted(members, key=lambda own: not (own.idle or own.stranded))
    listed = {own.id for own in neediest[:_MOST_ROWS]}
    rest: dict[str, list[str]] = {}
    for own in neediest[_MOST_ROWS:]:
        job = gettext("Out of supplies") if own.stranded else str(COMMANDS[own.order.kind].label)
        rest.setdefault(job, []).append(own.id)
    return {
        "name": name,
        "count": len(members),
        "ids": ",".join(own.id for own in members),
        "rows": [_row(view, own) for own in members if own.id in listed],
        "rest": [
            {"job": job, "count": len(ids), "ids": ",".join(ids)} for job, ids in rest.items()
        ],
    }


def _row(view: View, own: DraftedUnit) -> Row:
    unit = own.unit
    return Row(
        id=own.id,
        name=own.name,
        icon=icon_of(unit.kind, unit.owner),
        square=square_at(view, unit.position),
        order=order_in_words(own.order),
        order_is_new=own.order_is_new,
        activity=own.activity,
        idle=own.idle,
        stranded=own.stranded,
        repairing=unit.repairing,
        health=unit.health,
        max_health=unit.stats.max_health,
        supplies=unit.supplies,
        supply_tank=unit.stats.supply_tank,
        cargo=unit.cargo,
        cargo_tank=unit.stats.cargo_tank,
    )
