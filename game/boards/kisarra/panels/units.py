"""The roster: every unit of the player's, grouped by type."""

from django.http import QueryDict

from game.boards.board import Context
from game.boards.kisarra.drafted import drafted_units
from game.boards.kisarra.icons import icon_of
from game.boards.kisarra.phrases import order_in_words
from game.boards.kisarra.sitting import KisarraSitting, draft_of
from game.rulesets.kisarra.designs import KINDS, TYPE_OF
from game.rulesets.kisarra.projects import NAMES


def context(sitting: KisarraSitting, query: QueryDict) -> Context:
    units = drafted_units(sitting.view, draft_of(sitting)).values()
    groups = [
        {
            "name": NAMES[type_],
            "ids": ",".join(own.id for own in members),
            "rows": [
                {
                    "own": own,
                    "icon": icon_of(own.unit.kind, own.unit.owner),
                    "order": order_in_words(own.order),
                }
                for own in members
            ],
        }
        for type_ in KINDS
        if (members := [own for own in units if TYPE_OF[own.unit.kind] == type_])
    ]
    return {"groups": groups}
