"""What is worth stopping for, when a player ends turn after turn.

Only what is new in the turn counts, so that pressing Skip ahead again gets further.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from game.boards.phrases import Phrases
from game.engine.facts import Fact
from game.games.kisarra.board.drafted import drafted_units
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.research_plan import is_workable
from game.games.kisarra.rules.designs import ARMED, HARVESTERS
from game.games.kisarra.rules.measures import index_of
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.report import Report
from game.games.kisarra.rules.view import Me, View


def _naming(sentence: Promise) -> Callable[..., str]:
    return lambda name: str(sentence) % {"name": name_of(name)}


INTERRUPTIONS: Phrases = {
    "unit_lost": _naming(gettext_lazy("Your %(name)s was destroyed.")),
    "unit_hit": _naming(gettext_lazy("Your %(name)s is under fire.")),
    "enemy_sighted": _naming(gettext_lazy("An enemy %(name)s has come into sight.")),
    "base_found": gettext_lazy("You have found a rival's base."),
    "unit_stranded": _naming(gettext_lazy("Your %(name)s is out of supplies.")),
    "unit_idle": _naming(gettext_lazy("Your %(name)s needs an order.")),
    "research_idle": _naming(gettext_lazy("Research needs a choice: %(name)s is ready to start.")),
    "rich_field": gettext_lazy("You have found a Rich Field."),
    "diplomacy": gettext_lazy("There is diplomatic news."),
    "can_build": _naming(gettext_lazy("Nothing is queued, and the stock buys one %(name)s.")),
    "queue_built": gettext_lazy("Everything that you ordered has been built."),
}


def interruption(view: View, report: Report) -> Fact | None:
    if view.me is None or view.me.surrendered:
        return None
    reasons = (
        *_fighting(view, view.me, report),
        *_jobless(view, report),
        *_news(view, report),
        *_engineering(view, view.me, report),
    )
    return reasons[0] if reasons else Fact("last_turn") if view.turn == view.turns else None


def _fighting(view: View, me: Me, report: Report) -> Iterator[Fact]:
    for wreck in report.wrecks:
        if wreck.owner == view.seat:
            yield Fact("unit_lost", {"name": wreck.kind})
    for track in report.tracks:
        if track.owner == view.seat and any(b[-1] < a[-1] for a, b in pairwise(track.poses)):
            yield Fact("unit_hit", {"name": track.kind})
    known = {track.unit for track in report.tracks if track.poses[0][0] == 0}
    for id_, unit in view.units.items():
        if unit.kind in ARMED and unit.owner not in (view.seat, *me.peace) and id_ not in known:
            yield Fact("enemy_sighted", {"name": unit.kind})


def _jobless(view: View, report: Report) -> Iterator[Fact]:
    changed = {t.unit for t in report.tracks if t.activities and t.activities[-1][0] > 1}
    changed |= {arrival.unit for arrival in report.arrivals}
    for own in drafted_units(view, Orders()).values():
        if own.id in changed and own.stranded and own.unit.kind != "depot":
            yield Fact("unit_stranded", {"name": own.unit.kind})
        elif own.id in changed and own.idle:
            yield Fact("unit_idle", {"name": own.unit.kind})


def _news(view: View, report: Report) -> Iterator[Fact]:
    discovered = {cell for change in report.sight for cell in change.discovered}
    if any(index_of(base, len(view.map)) in discovered for base in view.bases.values()):
        yield Fact("base_found")
    if report.rich_fields:
        yield Fact("rich_field")
    if any(note.kind in ("peace_began", "peace_ended", "surrendered") for note in report.notes):
        yield Fact("diplomacy")


def _engineering(view: View, me: Me, report: Report) -> Iterator[Fact]:
    completed = any(note.kind == "completed" for note in report.notes)
    found = {note.project for note in report.notes if note.kind == "found"}
    for project in () if me.research_queue else me.found:
        if (completed or project in found) and is_workable(view, me, project):
            yield Fact("research_idle", {"name": project})
    if me.build_queue:
        return
    own = view.own_units
    if any(new.unit in own and not own[new.unit].prototype for new in report.arrivals):
        yield Fact("queue_built")
    before = report.figures[0][1] if report.figures else 0
    costs = [(stats.cost, kind) for kind, stats in me.designs.items() if kind in ARMED | HARVESTERS]
    if costs and before < max(costs)[0] <= me.stock:
        yield Fact("can_build", {"name": max(costs)[1]})
