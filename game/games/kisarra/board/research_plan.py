"""What a player can add to the research queue, and how long brainstorms would take."""

from itertools import accumulate

from game.games.kisarra.rules.projects import (
    NEEDS,
    NEEDS_ONLY_ONE,
    Project,
    brainstorm_turns,
    findable,
    is_unlocked,
)
from game.games.kisarra.rules.view import Me, View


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
