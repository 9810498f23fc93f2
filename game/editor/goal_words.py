"""Words for a goal whose author wrote none."""

from typing import get_args

from django.utils.translation import gettext, ngettext
from msgspec.structs import replace

from game.boards.editing import Vocabulary
from game.engine.missions.format import Goal, GoalKind, Mission

_LONGEST = 120


def kinds() -> dict[str, str]:
    labels = {
        "reach": gettext("Reach a number, or a place"),
        "collect": gettext("Have at least"),
        "destroy": gettext("Destroy, down to"),
        "find": gettext("Find"),
        "hold": gettext("Hold for some turns"),
        "survive": gettext("Keep at least"),
        "avoid": gettext("Never have more than"),
        "within": gettext("Finish in time"),
        "win": gettext("Win by the game's rules"),
    }
    return {kind: labels[kind] for kind in get_args(GoalKind)}


def spelt_out(name: str) -> str:
    return name.replace("_", " ")


def owned(owner: str, what: str) -> str:
    sentence = {
        "me": gettext("Your %(what)s"),
        "rival": gettext("Rival %(what)s"),
        "any": gettext("Anyone's %(what)s"),
    }
    return sentence[owner] % {"what": what}


def filled_in(mission: Mission, labels: Vocabulary) -> Mission:
    def worded(goal: Goal) -> Goal:
        return goal if goal.text.strip() else replace(goal, text=text_of(mission, goal, labels))

    return replace(
        mission, goals=list(map(worded, mission.goals)), bonuses=list(map(worded, mission.bonuses))
    )


def text_of(mission: Mission, goal: Goal, labels: Vocabulary) -> str:
    place = mission.places.get(goal.pieces.at) if goal.pieces else None
    where = (place.label or gettext("a hidden place")) if place else ""
    turns = ngettext("%(count)d turn", "%(count)d turns", goal.turns) % {"count": goal.turns}
    parts = {
        "what": _subject(goal, labels),
        "where": where,
        "count": f"{goal.target:g}",
        "turns": turns,
    }
    if where and goal.kind == "reach" and goal.target == 1:
        return (gettext("%(what)s: reach %(where)s") % parts)[:_LONGEST]
    if where:
        parts["what"] = gettext("%(what)s at %(where)s") % parts
    return (_sentence(goal) % parts)[:_LONGEST]


def _subject(goal: Goal, labels: Vocabulary) -> str:
    if goal.pieces is None:
        return labels.figures.get(goal.figure, spelt_out(goal.figure).capitalize())
    tags = (labels.tags.get(tag, spelt_out(tag)) for tag in goal.pieces.kinds)
    return owned(goal.pieces.owner, ", ".join(tags) or gettext("pieces"))


def _sentence(goal: Goal) -> str:
    if goal.kind == "destroy" and not goal.target:
        return gettext("%(what)s: leave none")
    if goal.kind == "survive" and goal.turns:
        return gettext("%(what)s: keep at least %(count)s for %(turns)s")
    return {
        "reach": gettext("%(what)s: get to %(count)s"),
        "collect": gettext("%(what)s: have at least %(count)s"),
        "destroy": gettext("%(what)s: leave at most %(count)s"),
        "find": gettext("%(what)s: find %(count)s"),
        "hold": gettext("%(what)s: have at least %(count)s for %(turns)s in a row"),
        "survive": gettext("%(what)s: keep at least %(count)s"),
        "avoid": gettext("%(what)s: never more than %(count)s"),
        "within": gettext("Finish within %(turns)s"),
        "win": gettext("Win the game"),
    }[goal.kind]
