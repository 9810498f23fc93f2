"""A bot's research."""

from game.rulesets.kisarra.bots.doctrine import Doctrine
from game.rulesets.kisarra.bots.picture import Picture
from game.rulesets.kisarra.projects import is_unlocked, unfound
from game.rulesets.kisarra.research import Work

_BASICS = 7
"""While one of a doctrine's first projects is not found, brainstorms go before the later ones."""


def choose_research(picture: Picture, doctrine: Doctrine) -> Work | None:
    me, tree = picture.me, picture.view.settings.tree
    ready = [p for p in doctrine.projects if p in me.found and is_unlocked(p, me.completed, tree)]
    hidden = unfound(me.found, me.completed)
    missing_basics = [p for p in hidden if p in doctrine.projects[:_BASICS]]
    if ready and not (missing_basics and doctrine.projects.index(ready[0]) >= _BASICS):
        return ready[0]
    return "brainstorm" if hidden else None
