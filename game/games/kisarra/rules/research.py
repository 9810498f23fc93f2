"""Brainstorms and projects."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.projects import (
    ADVANCED,
    BASIC,
    QUICK_ADVANCED_PROJECTS,
    REVEALS,
    Project,
    Tree,
    brainstorm_turns,
    findable,
    is_unlocked,
    unfound,
)
from game.games.kisarra.rules.report import Note
from game.games.kisarra.rules.state import Player, Research
from game.games.kisarra.rules.view import Me, View

Work = Project | Literal["brainstorm"]


def begin_research(found: Sequence[Project], completed: Sequence[Project], rng: Random) -> Research:
    quick = (*BASIC, *rng.sample(ADVANCED, QUICK_ADVANCED_PROJECTS))
    given = [*found, *(REVEALS[project] for project in completed if project in REVEALS)]
    return Research(
        found=[project for project in dict.fromkeys(given) if project not in completed],
        completed=list(dict.fromkeys(completed)),
        project_turns={project: 1 if project in quick else 2 for project in (*BASIC, *ADVANCED)},
    )


def default_work(research: Research, tree: Tree) -> Work | None:
    """The first queued project that can be worked on, else a brainstorm to find a queued one."""
    can_brainstorm = bool(unfound(research.found, research.completed))
    for project in research.queue:
        if project in research.found and is_unlocked(project, research.completed, tree):
            return project
    if any(project not in research.found for project in research.queue):
        return "brainstorm"
    if research.brainstorm_progress and can_brainstorm:
        return "brainstorm"
    if research.progress:
        return next(reversed(research.progress))
    return "brainstorm" if can_brainstorm else None


def work_on(player: Player, work: Work | None, tree: Tree, rng: Random) -> list[Note]:
    research = player.research
    work = work or default_work(research, tree)
    if work is None:
        return []
    return _brainstorm(player, tree, rng) if work == "brainstorm" else _advance(research, work)


def _brainstorm(player: Player, tree: Tree, rng: Random) -> list[Note]:
    research = player.research
    research.brainstorm_progress += 1
    if research.brainstorm_progress < brainstorm_turns(research.brainstorms, player.quantum):
        return []
    research.brainstorms += 1
    research.brainstorm_progress = 0
    project = rng.choice(findable(research.found, research.completed, tree))
    research.found.append(project)
    return [Note("found", project)]


def _advance(research: Research, project: Project) -> list[Note]:
    turns_spent = research.progress.pop(project, 0) + 1
    if turns_spent < research.project_turns[project]:
        research.progress[project] = turns_spent
        return []
    research.found.remove(project)
    research.completed.append(project)
    research.queue = [queued for queued in research.queue if queued != project]
    notes = [Note("completed", project)]
    if project in REVEALS and REVEALS[project] in unfound(research.found, research.completed):
        research.found.append(REVEALS[project])
        notes.append(Note("found", REVEALS[project]))
    return notes


def drafted_queue(me: Me, draft: Orders) -> list[Project]:
    return list(me.research_queue if draft.research_queue is None else draft.research_queue)


def this_turns_work(view: View, me: Me, draft: Orders) -> Work | None:
    research = Research(
        found=me.found,
        completed=me.completed,
        project_turns=me.project_turns,
        progress=me.progress,
        queue=drafted_queue(me, draft),
        brainstorms=me.brainstorms,
        brainstorm_progress=me.brainstorm_progress,
    )
    return draft.research or default_work(research, view.settings.tree)
