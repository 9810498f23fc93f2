"""The goal of the game and a sensible next step, for the first turns of a match."""

from dataclasses import dataclass

from django.http import QueryDict
from django.utils.translation import gettext

from game.boards.board import Context
from game.games.kisarra.board.build_plan import drafted_build_queue
from game.games.kisarra.board.drafted import drafted_units
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.designs import ARMED, HARVESTERS, SCOUTS
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.projects import DESIGN_OF, Project, is_unlocked
from game.games.kisarra.rules.research import drafted_queue
from game.games.kisarra.rules.view import Me, View

_LAST_TURN = 8


@dataclass(frozen=True)
class Step:
    text: str
    button: str = ""
    action: str = ""
    target: str = ""
    """The panel to open, or the unit to select."""


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view, me, draft = viewpoint.view, viewpoint.view.me, draft_of(viewpoint)
    if (
        me is None
        or me.frags
        or view.turn > _LAST_TURN
        or not viewpoint.editable
        or draft.surrender
    ):
        return {}
    return {"opening": view.turn == 1, "step": _next_step(view, me, draft)}


def _next_step(view: View, me: Me, draft: Orders) -> Step:
    units = drafted_units(view, draft).values()
    for own in units:
        if own.idle and own.unit.kind in SCOUTS | ARMED:
            if own.unit.kind in SCOUTS:
                text = gettext("%(unit)s has no job. Select it and press Explore.")
            else:
                text = gettext("%(unit)s has no job. Select it and send it toward the enemy.")
            return Step(text % {"unit": own.name}, gettext("Select it"), "select", own.id)
    planned = draft.research or drafted_queue(me, draft)
    if not planned and (project := _worth_researching(view, me)):
        text = gettext("Research the %(project)s: a finished design comes with one free unit.")
        return Step(
            text % {"project": name_of(project)}, gettext("Open Research"), "open", "research"
        )
    costs = [stats.cost for kind, stats in me.designs.items() if kind in HARVESTERS | ARMED]
    building = draft.build or drafted_build_queue(me, draft)
    if not building and any(cost <= me.stock for cost in costs):
        return Step(
            gettext("You have the Betirium for a new unit."), gettext("Open Build"), "open", "build"
        )
    return Step(gettext("Press Send orders, then watch the turn play out."))


def _worth_researching(view: View, me: Me) -> Project | None:
    for project in me.found:
        useful = DESIGN_OF.get(project) in SCOUTS | ARMED | HARVESTERS
        if useful and is_unlocked(project, me.completed, view.settings.tree):
            return project
    return None
