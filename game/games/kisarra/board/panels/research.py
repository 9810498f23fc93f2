"""The laboratory: this turn's work, the queue, and the tree of all projects."""

from django.http import QueryDict
from django.utils.translation import gettext, ngettext, pgettext_lazy

from game.boards.board import Context
from game.boards.wording import number
from game.games.kisarra.board import research_tree
from game.games.kisarra.board.icons import icon_of
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.phrases import ROLES, needs_in_words
from game.games.kisarra.board.quantum import bonuses_in_words
from game.games.kisarra.board.research_plan import is_workable, turns_to_find
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.bonuses import improved
from game.games.kisarra.rules.designs import TYPE_OF
from game.games.kisarra.rules.projects import (
    DESIGN_OF,
    NEEDS,
    REVEALS,
    Project,
    brainstorm_turns,
    findable,
    is_unlocked,
    unfound,
)
from game.games.kisarra.rules.research import drafted_queue, this_turns_work
from game.games.kisarra.rules.scoring import whole
from game.games.kisarra.rules.view import Me, View

_LABELS = {
    "engines": pgettext_lazy("short name in the research tree", "Engine"),
    "optics": pgettext_lazy("short name in the research tree", "Optics"),
    "armor": pgettext_lazy("short name in the research tree", "Armor"),
    "extra_capacity_harvester": pgettext_lazy("short name in the research tree", "Extra-Capacity"),
    "far_sight_scout_bike": pgettext_lazy("short name in the research tree", "Far-Sight"),
    "high_speed_patrol_buggy": pgettext_lazy("short name in the research tree", "High-Speed"),
    "heavy_tank": pgettext_lazy("short name in the research tree", "Heavy"),
    "long_range_cannon": pgettext_lazy("short name in the research tree", "Long-Range"),
    "long_range_artillery": pgettext_lazy("short name in the research tree", "Long-Range"),
}


def work_in_words(work: str | None) -> str:
    if work == "brainstorm":
        return gettext("Brainstorm")
    return name_of(work) if work else gettext("Nothing")


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view, me, draft = viewpoint.view, viewpoint.view.me, draft_of(viewpoint)
    if me is None:
        return {}
    queue, work = drafted_queue(me, draft), this_turns_work(view, me, draft)
    nodes = {project: _node(view, me, project, queue) for project in research_tree.ROWS_OF}
    return {
        "work": work,
        "work_name": work_in_words(work),
        "by_default": draft.research is None and not queue,
        "chose_brainstorm": draft.research == "brainstorm",
        "unfound": len(unfound(me.found, me.completed)),
        "brainstorm_turns": brainstorm_turns(me.brainstorms, me.quantum) - me.brainstorm_progress,
        "odds": _odds(view, me),
        "bonuses": bonuses_in_words(me.quantum),
        "nodes": list(nodes.values()),
        "queue": [nodes[project] for project in queue],
        "found": [nodes[project] for project in me.found if project not in queue],
        "tree_height": research_tree.HEIGHT,
        "links": [
            {"path": path, "met": need in me.completed}
            for need, path in research_tree.links()
            if view.settings.tree == "standard"
        ],
    }


def _node(view: View, me: Me, project: Project, queue: list[Project]) -> Context:
    kind = DESIGN_OF.get(project)
    if kind is None:
        *most, last = [name_of(later) for later, needs in NEEDS.items() if project in needs]
        words = (
            gettext("Leads to the %(one)s and the %(project)s.")
            if most
            else gettext("Leads to the %(project)s.")
        )
        about = words % {"one": ", ".join(most), "project": last}
    elif TYPE_OF[kind] != kind:
        about = gettext("A better %(unit)s.") % {"unit": name_of(TYPE_OF[kind])}
    else:
        about = str(ROLES[kind])
    if kind:
        kg = number(improved(view.catalogue[kind], me.quantum).cost, None)
        about += " " + gettext("Each costs %(kg)s kg.") % {"kg": kg}
    return {
        "key": project,
        "name": name_of(project),
        "label": _LABELS.get(project) or name_of(project),
        "about": about,
        "icon": kind and icon_of(kind, view.seat),
        "turns": me.project_turns[project] - me.progress.get(project, 0),
        "place": queue.index(project) + 1 if project in queue else None,
        "straddles": len(research_tree.ROWS_OF[project]) > 1,
        **_standing(view, me, project),
    }


def _standing(view: View, me: Me, project: Project) -> dict[str, str]:
    if project in me.completed:
        return {"standing": "done", "obstacle": ""}
    if is_workable(view, me, project):
        return {"standing": "ready", "obstacle": ""}
    obstacles = []
    if project not in me.found:
        obstacles.append(gettext("Not found yet."))
    if not is_unlocked(project, me.completed, view.settings.tree):
        needs = needs_in_words(project, me.completed)
        obstacles.append(gettext("Locked: complete %(projects)s first.") % {"projects": needs})
    if project not in me.found:
        obstacles.append(_how_found(view, me, project))
    standing = "locked" if project in me.found else "unfound"
    return {"standing": standing, "obstacle": " ".join(obstacles)}


def _how_found(view: View, me: Me, project: Project) -> str:
    for earlier, revealed in REVEALS.items():
        if revealed == project:
            return gettext("Completing the %(project)s finds it.") % {"project": name_of(earlier)}
    if project not in findable(me.found, me.completed, view.settings.tree):
        return gettext("After that, a brainstorm can find it.")
    return _odds(view, me)


def _odds(view: View, me: Me) -> str:
    ends = turns_to_find(view, me)
    if not ends:
        return ""
    figures = {"count": len(ends), "least": ends[0], "most": ends[-1]}
    if len(ends) == 1:
        return (
            ngettext(
                "A brainstorm can find only one project now, and takes %(least)d turn.",
                "A brainstorm can find only one project now, and takes %(least)d turns.",
                ends[0],
            )
            % figures
        )
    return ngettext(
        "Each brainstorm finds one of %(count)d projects at random. To get a given one takes "
        "about %(usual)d turn, and at most %(most)d.",
        "Each brainstorm finds one of %(count)d projects at random. To get a given one takes "
        "about %(usual)d turns, and at most %(most)d.",
        usual := whole(sum(ends) / len(ends)),
    ) % (figures | {"usual": usual})
