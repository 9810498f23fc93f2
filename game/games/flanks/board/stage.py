"""The whole stage, put together from the map and the cards beside it."""

from dataclasses import replace

from django.http import QueryDict
from django.utils.translation import gettext_lazy

from game.boards.board import Context, wants_text
from game.boards.wording import listed
from game.games.flanks.board.arrows import arrows, tracks
from game.games.flanks.board.deployment import battles_by_size, deployment_table, unopened_battles
from game.games.flanks.board.dispatches import dispatches, turn_around
from game.games.flanks.board.focus import FlanksViewpoint, focus_of, name_of
from game.games.flanks.board.hexes import hexes
from game.games.flanks.board.march_cards import home_warning, march_editor, march_list, region_card
from game.games.flanks.board.phrases import (
    side_name,
    told_of,
)
from game.games.flanks.board.scenery import art, centre_of
from game.games.flanks.board.text_view import text_view
from game.games.flanks.rules.events import Battle
from game.games.flanks.rules.regions import SEATS
from game.games.flanks.rules.resolving import clouds_move_on
from game.games.flanks.rules.scoring import income

_WINS = {
    "headquarters": gettext_lazy("{player} won by taking the enemy headquarters."),
    "annihilation": gettext_lazy("{player} won by leaving the enemy no troops."),
    "points": gettext_lazy("{player} won on points."),
}
_TIES = {
    "headquarters": gettext_lazy("A tie: each side took the enemy headquarters."),
    "annihilation": gettext_lazy("A tie: neither side has troops left."),
    "points": gettext_lazy("A tie on points."),
}


def context(viewpoint: FlanksViewpoint, query: QueryDict) -> Context:
    view, focus = viewpoint.view, focus_of(viewpoint, query)
    if wants_text(query):
        focus = replace(focus, as_text=True, showing=0)
    if view.battles and viewpoint.draft and not (focus.region or focus.log):
        focus = replace(focus, region=battles_by_size(view)[0])
    if focus.region in view.battles and focus.region not in focus.opened:
        focus = replace(focus, opened=(*focus.opened, focus.region))
    latest = turn_around(viewpoint, focus.step)
    events = latest.events if latest else []
    opened = turn_around(viewpoint, focus.log) if focus.log else latest
    table, editor = deployment_table(viewpoint, focus), march_editor(viewpoint, focus)
    marching = viewpoint.draft if view.phase == "march" else None
    regions = hexes(viewpoint, focus)
    warning = home_warning(view, marching.marches) if marching else ""
    return {
        "text": focus.as_text and text_view(viewpoint, focus, regions, latest, warning),
        "art": art,
        "view": view,
        "focus": focus,
        "overview": focus.link(),
        "hexes": regions,
        "arrows": arrows(viewpoint, focus, regions),
        "tracks": tracks(viewpoint, events),
        "clouds": [centre_of(name) for name in view.clouds],
        "fought": [event.region for event in events if isinstance(event, Battle)],
        "score": _score(viewpoint),
        "battles": listed(view.battles, if_none=""),
        "unopened": listed(unopened_battles(viewpoint, focus), if_none=""),
        "warning": warning,
        "marches": march_list(viewpoint, focus),
        "table": table,
        "editor": editor,
        "region": focus.region and not (table or editor) and region_card(viewpoint, focus),
        "dispatches": opened
        and (table or not focus.region)
        and dispatches(viewpoint, focus, opened),
    }


def _score(viewpoint: FlanksViewpoint) -> Context:
    view = viewpoint.view
    turns_left = view.turns - view.turn + 1
    return {
        "sides": [
            {
                "seat": seat,
                "side": side_name(seat),
                "name": name_of(viewpoint, seat),
                "points": view.points[seat],
                "income": income(view.owners, seat),
                "heading_for": view.points[seat] + turns_left * income(view.owners, seat),
            }
            for seat in SEATS
        ],
        "turns_left": 0 if viewpoint.over or view.verdict else turns_left,
        "clouds_move": clouds_move_on(view.turn + 1),
        "verdict": _verdict(viewpoint),
    }


def _verdict(viewpoint: FlanksViewpoint) -> str:
    verdict = viewpoint.view.verdict
    if verdict is None:
        return ""
    if verdict.winner is None:
        return str(_TIES[verdict.by])
    return told_of(name_of(viewpoint, verdict.winner), str(_WINS[verdict.by]))
