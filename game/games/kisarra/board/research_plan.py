"""The research queue as it will stand once the draft is sent, and the work that follows from it."""

from itertools import accumulate

from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.projects import (
    NEEDS,
    NEEDS_ONLY_ONE,
    Project,
    brainstorm_turns,
    findable,
    is_unlocked,
)
from game.games.kisarra.rules.research import Work, default_work
from game.games.kisarra.rules.state import Research
from game.games.kisarra.rules.view import Me, View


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


def turns_to_find(view: View, me: Me) -> list[int]:
    """When each brainstorm would end, if they followed one another until no project was left."""
    count = len(findable(me.found, me.completed, view.settings.tree))
    lengths = (brainstorm_turns(me.brainstorms + done, me.quantum) for done in range(count))
    return [turns - me.brainstorm_progress for turns in accumulate(lengths)]


def is_workable(view: View, me: Me, project: Project) -> bool:
    return project in me.found and is_unlocked(project, me.completed, view.settings.tree)


def with_project(view: View, me: Me, queue: list[Project], project: Project) -> list[Project]:
    """Adds it after whatever it needs. Of two that would each do, a found one is preferred."""
    if project in queue or project in me.completed:
        return queue
    while not is_unlocked(project, [*me.completed, *queue], view.settings.tree):
        missing = [need for need in NEEDS[project] if need not in (*me.completed, *queue)]
        if project in NEEDS_ONLY_ONE:
            missing.sort(key=lambda need: need not in me.found)
        queue = with_project(view, me, queue, missing[0])
    return [*queue, project]
