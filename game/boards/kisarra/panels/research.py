"""The laboratory: what can be worked on this turn, what is locked, and what is done."""

from django.http import QueryDict

from game.boards.kisarra.icons import icon_of
from game.boards.kisarra.phrases import ROLES, needs_in_words
from game.boards.kisarra.sitting import Context, KisarraSitting, draft_of
from game.rulesets.kisarra.designs import TYPE_OF
from game.rulesets.kisarra.projects import (
    DESIGN_OF,
    NAMES,
    NEEDS,
    Project,
    brainstorm_turns,
    is_unlocked,
    unfound,
)
from game.rulesets.kisarra.view import Me, View


def work_in_words(work: str | None) -> str:
    return NAMES.get(work, "Brainstorm") if work else "Nothing"


def context(sitting: KisarraSitting, query: QueryDict) -> Context:
    view, me = sitting.view, sitting.view.me
    if me is None:
        return {}
    hidden = unfound(me.found, me.completed)
    brainstorm: Context = {
        "key": "brainstorm",
        "name": "Brainstorm",
        "about": f"Finds one new project at random. Left to find: {len(hidden)}.",
        "done": me.brainstorm_progress,
        "turns": brainstorm_turns(me.brainstorms),
    }
    chosen = draft_of(sitting).research
    return {
        "chosen": chosen,
        "working_on": chosen or me.default_research,
        "default": work_in_words(me.default_research),
        "projects": [_project(view, me, name) for name in me.found] + [brainstorm] * bool(hidden),
        "completed": [NAMES[project] for project in me.completed],
        "unfound": [NAMES[project] for project in hidden],
    }


def _project(view: View, me: Me, project: Project) -> Context:
    kind = DESIGN_OF.get(project)
    if kind is None:
        opens = [NAMES[later] for later, needs in NEEDS.items() if project in needs]
        about = f"Leads to the {' and the '.join(opens)}."
    elif TYPE_OF[kind] != kind:
        about = f"A better {NAMES[TYPE_OF[kind]]}."
    else:
        about = ROLES[kind]
    unlocked = is_unlocked(project, me.completed, view.settings.tree)
    return {
        "key": project,
        "name": NAMES[project],
        "about": about,
        "icon": kind and icon_of(kind, view.seat),
        "cost": kind and view.catalogue[kind].cost,
        "done": me.progress.get(project, 0),
        "turns": me.project_turns[project],
        "needs": "" if unlocked else needs_in_words(project, me.completed),
    }
