"""A bot's research."""

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.picture import Picture
from game.games.kisarra.rules.projects import Project, brainstorm_turns, is_unlocked, unfound
from game.games.kisarra.rules.research import Work

_FIRST_ARMS: tuple[Project, ...] = ("patrol_buggy", "cannon", "tank")
_BASICS = 7
"""While one of a doctrine's first projects is not found, brainstorms go before the later ones."""


def choose_research(picture: Picture, doctrine: Doctrine) -> Work | None:
    me, tree = picture.me, picture.view.settings.tree
    ready = [p for p in doctrine.projects if p in me.found and is_unlocked(p, me.completed, tree)]
    hidden = unfound(me.found, me.completed)
    pressing = len(doctrine.projects)
    if any(project in hidden for project in doctrine.projects[:_BASICS]):
        pressing = _BASICS
    if (
        brainstorm_turns(me.brainstorms, me.quantum) == 1
        and sum(p in hidden for p in _FIRST_ARMS) > 1
    ):
        pressing = 1 + max(
            n for n, project in enumerate(doctrine.projects) if project in _FIRST_ARMS
        )
    if ready and doctrine.projects.index(ready[0]) < pressing:
        return ready[0]
    return "brainstorm" if hidden else None
