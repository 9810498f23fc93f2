"""A bot's research."""

from game.rulesets.kisarra.bots.doctrine import Doctrine
from game.rulesets.kisarra.bots.picture import Picture
from game.rulesets.kisarra.projects import is_unlocked, unfound
from game.rulesets.kisarra.research import Work

_PRESSING = 9
"""A project this high on a doctrine's list is worth more than a quick brainstorm."""


def choose_research(picture: Picture, doctrine: Doctrine) -> Work | None:
    me, tree = picture.me, picture.view.settings.tree
    ready = [p for p in doctrine.projects if p in me.found and is_unlocked(p, me.completed, tree)]
    hidden = unfound(me.found, me.completed)
    missing_arms = [p for p in hidden if p in doctrine.army_mix]
    if ready and not (missing_arms and doctrine.projects.index(ready[0]) >= _PRESSING):
        return ready[0]
    return "brainstorm" if hidden else None
