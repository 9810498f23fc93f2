"""The guided match's lessons, and the choice of the one that fits now."""

from dataclasses import dataclass

from django.http import QueryDict

from game.boards.board import Context
from game.games.kisarra.board.drafted import DraftedUnit
from game.games.kisarra.board.research_plan import drafted_queue
from game.games.kisarra.board.tutorial_progress import Progress
from game.games.kisarra.board.tutorial_scenario import DESIGN, RIVAL_ZONE
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.orders import AutoHarvest, Harvest


@dataclass(frozen=True)
class Lesson:
    title: str
    why: str
    task: str
    unit: DraftedUnit | None = None
    """The card offers to select it."""
    panel: str = ""
    """The card offers to open it."""


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view = viewpoint.view
    if not viewpoint.tutorial or view.me is None or view.over:
        return {}
    progress = Progress(view, view.me, draft_of(viewpoint))
    goals = {"Harvest": progress.harvested, "Design": progress.designed, "Frag": progress.fragged}
    return {"goals": goals, "lesson": lesson_for(progress) if viewpoint.editable else None}


def lesson_for(progress: Progress) -> Lesson:
    if progress.draft.surrender:
        why = "Sending these orders gives up the match, which ends the lesson."
        return Lesson("Surrender?", why, "Withdraw it under Rivals to go on.", panel="rivals")
    if progress.fragged:
        return _finish(progress)
    if not progress.harvested and (lesson := _harvest(progress)):
        return lesson
    return _hunt(progress) if progress.designed else _design(progress)


def _harvest(progress: Progress) -> Lesson | None:
    for harvester in progress.harvesters:
        if not isinstance(harvester.order, AutoHarvest | Harvest):
            return Lesson(
                "Put a Harvester to work",
                "The teal crystals are Betirium, which pays for units and fuel. "
                "A unit keeps its order until you change it.",
                f"Select {harvester.name} and choose Auto-Harvest.",
                unit=harvester,
            )
    if not progress.harvesters:
        return None
    return Lesson(
        "Play the turn",
        "A turn is ten hours that you can only watch. Rehearse shows what your orders "
        "would do, and changes nothing.",
        "Try Rehearse, then press Send orders.",
    )


def _design(progress: Progress) -> Lesson:
    if not progress.designing:
        return Lesson(
            "Design a fighter",
            "Betirium is only half of your score. The other half is frags, "
            "which you earn by damaging enemies.",
            _research_task(progress),
            panel="research",
        )
    for scout in progress.scouts:
        if scout.idle and not progress.found_rival:
            return Lesson(
                "Look into the fog",
                "You see only what your units see, and a Scout Bike sees far.",
                f"Select {scout.name}, choose Station and pick a spot {_target(progress)}.",
                unit=scout,
            )
    return Lesson(
        "Let the engineers work",
        "A finished design comes with a free prototype. While the turn plays, "
        "pause it and pick a unit to read what it is doing, and why.",
        "Press Send orders.",
    )


def _research_task(progress: Progress) -> str:
    if DESIGN not in drafted_queue(progress.me, progress.draft):
        return "Open Research and pick the Patrol Buggy."
    if progress.draft.research == "brainstorm":
        return "Brainstorm comes before the Patrol Buggy. In Research, press it to turn it off."
    return "Another project comes first. Under Queue in Research, press ↑ beside the Patrol Buggy."


def _hunt(progress: Progress) -> Lesson:
    if not progress.hunting and progress.buggies:
        buggy = progress.buggies[0]
        ready = progress.holds_rival(RIVAL_ZONE)
        zone = f"use {RIVAL_ZONE}" if ready else f"mark a zone {_target(progress)}"
        return Lesson(
            "Go hunting",
            "A Buggy on Move or Standby never shoots. On Patrol it combs a zone, attacks "
            "the targets that you allow, and goes home for fuel by itself.",
            f"Select {buggy.name}, choose Patrol and {zone}.",
            unit=buggy,
        )
    if len(progress.buggies) < 2 and progress.can_afford_buggy and not progress.building_buggy:
        return Lesson(
            "Build another",
            "Betirium spent on units no longer counts toward your score, "
            "so Build shows what each would cost you.",
            "Open Build and add one Patrol Buggy.",
            panel="build",
        )
    if not progress.hunting:
        why = "Your Buggy ran out of supplies. Your Harvesters can pay for a new one."
        return Lesson("Wait for a new Buggy", why, "Press Send orders.")
    return Lesson(
        "Open fire",
        "The rival's Harvesters are unarmed, and every hit earns frags. "
        "Your Buggy may need more than one turn to find them.",
        "Press Send orders, and watch.",
    )


def _finish(progress: Progress) -> Lesson:
    me = progress.me
    for buggy in progress.buggies:
        if buggy.idle:
            return Lesson(
                "Your first frags!",
                "A line in the turn's report takes you to that moment of the replay. "
                "One thing is left to try: a zone of your own.",
                f"Select {buggy.name}, choose Patrol, mark a zone's corners and press Done.",
                unit=buggy,
            )
    return Lesson(
        "Dig and fight",
        f"Your score is the lower of Betirium collected ({me.collected:.0f}) and frags "
        f"({me.frags:.0f}), so you need both. This rival has had enough.",
        "Press Send orders to take the win.",
        panel="score",
    )


def _target(progress: Progress) -> str:
    if progress.holds_rival(RIVAL_ZONE):
        return f"in the zone {RIVAL_ZONE}, south-east of your base"
    return "by the crystals four cells east and two south of your base"
