"""The cards of a march step: the list of marches, a region's facts and a march's editor."""

from urllib.parse import urlencode

from django.utils.translation import gettext, pgettext

from game.boards.board import Context
from game.boards.wording import listed
from game.games.flanks.board.arrows import drafted_columns
from game.games.flanks.board.focus import FlanksViewpoint, Focus, name_of
from game.games.flanks.board.ground import flanks_of
from game.games.flanks.board.hexes import forces_in, is_aiming, march_click
from game.games.flanks.board.phrases import (
    Formation,
    arm_name,
    formations,
    in_words,
    landmark_name,
    turns_in_words,
)
from game.games.flanks.board.routes import Route, by_pace, half_of, routes_from, staying, unsplit
from game.games.flanks.rules.marching import gives_way, health_on
from game.games.flanks.rules.orders import March
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, REGIONS, enemy_of
from game.games.flanks.rules.state import Column
from game.games.flanks.rules.troops import ARM_NAMES, ARMS, NOBODY, Troops, only
from game.games.flanks.rules.view import View


def _order(origin: str, goal: str, **fields: object) -> str:
    return urlencode({"do": "march", "from": origin, "to": goal, **fields})


def _order_all(origin: str, goal: str, troops: Troops) -> str:
    return _order(origin, goal, **dict(zip(ARM_NAMES, troops, strict=True)))


def _arrival(view: View, turn: int) -> str:
    if turn > view.turns:
        return gettext("after the game ends")
    return (
        gettext("this turn") if turn == view.turn else gettext("on turn %(turn)s") % {"turn": turn}
    )


def _pace(view: View, arm: int, goal: str) -> str:
    return turns_in_words(view.figures.pace(arm, goal))


def march_list(viewpoint: FlanksViewpoint, focus: Focus) -> list[Context]:
    view, columns = viewpoint.view, _columns(viewpoint)

    def row(column: Column, editable: bool) -> Context:
        origin, goal = column.origin, column.goal
        called_off = {ARM_NAMES[arm]: 0 for arm in ARMS if column.troops[arm]}
        turned = gives_way(view.figures, columns, column)
        return {
            "column": column,
            "who": name_of(viewpoint, column.seat),
            "formations": formations(column.seat, column.troops),
            "arrival": gettext("turned back") if turned else _arrival(view, column.arrives),
            "link": editable and focus.link(region=origin, to=goal),
            "cancel": editable and _order(origin, goal, **called_off),
        }

    rows = [(column, viewpoint.editable) for column in drafted_columns(viewpoint)]
    rows += [(column, False) for column in viewpoint.view.marches]
    return [row(*each) for each in rows if focus.region in ("", each[0].origin, each[0].goal)]


def home_warning(view: View, marches: list[March]) -> str:
    if view.seat is None:
        return ""
    home, enemy = HEADQUARTERS[view.seat], enemy_of(view.seat)
    coming = [each.arrives for each in view.marches if (each.seat, each.goal) == (enemy, home)]
    near = [
        name
        for name in NEIGHBOURS[home]
        if any(force.seat == enemy for force in forces_in(view, name))
    ]
    guard = staying(view, marches, home)
    if coming:
        danger = gettext("The enemy reaches your headquarters %(when)s.") % {
            "when": _arrival(view, min(coming))
        }
    elif near:
        danger = gettext("The enemy can strike your headquarters from %(regions)s.") % {
            "regions": listed(near)
        }
    else:
        return (
            "" if any(guard) else gettext("Your headquarters is unguarded. If it falls, you lose.")
        )
    return danger + " " + gettext("It keeps %(troops)s.") % {"troops": in_words(guard)}


def region_card(viewpoint: FlanksViewpoint, focus: Focus) -> Context:
    view, name = viewpoint.view, focus.region
    owner, aiming = view.owners[name], is_aiming(viewpoint, focus)
    defending = owner is not None and owner == view.seat
    flanks = flanks_of(view.figures, name, defending=defending)
    return {
        "name": name,
        "landmark": landmark_name(name),
        "owner": owner,
        "owner_name": owner is not None and name_of(viewpoint, owner),
        "points": REGIONS[name].points,
        "clouded": name in view.clouds,
        "forces": [(name_of(viewpoint, force.seat), force) for force in forces_in(view, name)],
        "flanks": flanks,
        "defending": defending,
        "arms": [
            (arm_name(arm), _pace(view, arm, name), [flank.effects[arm] for flank in flanks])
            for arm in ARMS
        ],
        "goals": aiming
        and [(goal, march_click(viewpoint, focus, goal)) for goal in NEIGHBOURS[name]],
    }


def _columns(viewpoint: FlanksViewpoint) -> list[Column]:
    return [*drafted_columns(viewpoint), *viewpoint.view.marches]


def _crossing(viewpoint: FlanksViewpoint, origin: str, goal: str) -> Context | None:
    """What becomes of a march if the enemy is seen to be coming the other way."""
    view, columns = viewpoint.view, _columns(viewpoint)
    ours = next(
        (c for c in drafted_columns(viewpoint) if (c.origin, c.goal) == (origin, goal)), None
    )
    if ours is None:
        return None
    enemy = enemy_of(ours.seat)
    theirs = next((c for c in columns if (c.seat, c.origin, c.goal) == (enemy, goal, origin)), None)
    if theirs is None:
        return None
    return {
        "our_health": health_on(view.figures, columns, ours.seat, origin, goal),
        "their_health": health_on(view.figures, columns, enemy, goal, origin),
        "we_turn": gives_way(view.figures, columns, ours),
        "they_turn": gives_way(view.figures, columns, theirs),
    }


def march_editor(viewpoint: FlanksViewpoint, focus: Focus) -> Context | None:
    view, origin, goal = viewpoint.view, focus.region, focus.goal
    if not (viewpoint.editable and viewpoint.draft and goal and origin in view.own):
        return None
    assert view.seat is not None
    marches, whole = viewpoint.draft.marches, view.own[origin]
    routes = routes_from(marches, origin)
    route = routes.get(goal, Route())
    free = only(whole, *unsplit(marches, origin, but_to=goal))
    arms = [arm for arm in ARMS if whole[arm]]
    choices = {
        pgettext("of the troops", "All"): free,
        pgettext("of the troops", "Half"): half_of(free),
    }
    if len(arms) > 1:
        choices |= {
            gettext("Only %(arm)s") % {"arm": arm_name(arm)}: only(free, arm) for arm in arms
        }
    paces = [view.arrival(part, goal) for part in by_pace(view, route.troops, goal)]
    return {
        "origin": origin,
        "goal": goal,
        "choices": [
            (label, _order_all(origin, goal, troops), troops == route.troops)
            for label, troops in choices.items()
            if any(troops)
        ],
        "rows": [
            {
                "formation": Formation(view.seat, arm, route.troops[arm]),
                "whole": whole[arm],
                "turns": _pace(view, arm, goal),
                "choices": [
                    (label, _order(origin, goal, **{ARM_NAMES[arm]: troops[arm]}))
                    for label, troops in (
                        (pgettext("of the troops", "None"), NOBODY),
                        (pgettext("of the troops", "Half"), half_of(free)),
                        (pgettext("of the troops", "All"), whole),
                    )
                    if troops[arm] or troops is NOBODY
                ],
            }
            for arm in arms
        ],
        "arrival": paces and _arrival(view, paces[-1]),
        "first_arrival": len(paces) > 1 and _arrival(view, paces[0]),
        "apart": route.apart,
        "crossing": _crossing(viewpoint, origin, goal),
        "together_order": _order(origin, goal, pace="together"),
        "apart_order": _order(origin, goal, pace="apart"),
        "staying": in_words(staying(view, marches, origin)),
        "elsewhere": [(to, in_words(other.troops)) for to, other in routes.items() if to != goal],
        "cancel": _order_all(origin, goal, NOBODY),
        "split_link": focus.link(region=origin),
    }
