"""The whole stage, put together from the map and the cards beside it."""

from dataclasses import replace

from django.http import QueryDict

from game.boards.board import Context
from game.boards.wording import listed
from game.games.flanks.board.arrows import arrows, tracks
from game.games.flanks.board.deployment import battles_by_size, deployment_table, unopened_battles
from game.games.flanks.board.dispatches import dispatches, turn_around
from game.games.flanks.board.focus import FlanksViewpoint, focus_of, name_of
from game.games.flanks.board.hexes import hexes
from game.games.flanks.board.march_cards import home_warning, march_editor, march_list, region_card
from game.games.flanks.board.scenery import art, centre_of
from game.games.flanks.rules.events import Battle
from game.games.flanks.rules.regions import SEATS, SIDE_NAMES
from game.games.flanks.rules.resolving import clouds_move_on
from game.games.flanks.rules.scoring import income

_ENDINGS = {
    "headquarters": "by taking the enemy headquarters",
    "annihilation": "by leaving the enemy no troops",
    "points": "on points",
}


def context(viewpoint: FlanksViewpoint, query: QueryDict) -> Context:
    view, focus = viewpoint.view, focus_of(viewpoint, query)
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
    return {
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
        "warning": marching and home_warning(view, marching.marches),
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
    winner = view.verdict.winner if view.verdict else None
    return {
        "sides": [
            {
                "seat": seat,
                "side": SIDE_NAMES[seat],
                "name": name_of(viewpoint, seat),
                "points": view.points[seat],
                "income": income(view.owners, seat),
                "heading_for": view.points[seat] + turns_left * income(view.owners, seat),
            }
            for seat in SEATS
        ],
        "turns_left": 0 if viewpoint.over or view.verdict else turns_left,
        "clouds_move": clouds_move_on(view.turn + 1),
        "winner": winner is not None and name_of(viewpoint, winner),
        "ending": view.verdict and _ENDINGS[view.verdict.by],
    }
