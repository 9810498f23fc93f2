"""The deployment table: the flanks as columns, and a row for each arm that is present."""

from urllib.parse import urlencode

from django.utils.translation import gettext

from game.boards.board import Context
from game.games.flanks.board.edits import SPLITS, split
from game.games.flanks.board.focus import FlanksViewpoint, Focus
from game.games.flanks.board.ground import flanks_of
from game.games.flanks.board.hexes import forces_in
from game.games.flanks.board.phrases import (
    Formation,
    arm_name,
    place_name,
)
from game.games.flanks.rules.orders import HIGHEST_RETREAT_AT, default_orders
from game.games.flanks.rules.regions import HEADQUARTERS, enemy_of
from game.games.flanks.rules.resolving import refuge
from game.games.flanks.rules.troops import ARMS, prey_of
from game.games.flanks.rules.view import View


def battles_by_size(view: View) -> list[str]:
    """A headquarters first, then by the viewer's own troops: the enemy's may be hidden."""
    return sorted(
        view.battles,
        key=lambda name: (name not in HEADQUARTERS, -view.figures.health_of(view.own[name])),
    )


def unopened_battles(viewpoint: FlanksViewpoint, focus: Focus) -> list[str]:
    """Those that the viewer has neither looked at nor changed."""
    if not (viewpoint.editable and viewpoint.draft):
        return []
    usual = default_orders(viewpoint.view).battles
    return [
        name
        for name in battles_by_size(viewpoint.view)
        if name not in focus.opened and viewpoint.draft.battles.get(name) == usual[name]
    ]


def _refuge(view: View, seat: int, region: str, *, victor: int) -> str | None:
    """Retreats follow all of a turn's battles. Here `victor` wins every other one."""
    return refuge(view.owners | dict.fromkeys(view.battles, victor), seat, region)


def _title(view: View, region: str) -> str:
    owner, place = view.owners[region], place_name(region)
    if owner is None:
        return gettext("You fight for %(place)s") % {"place": place}
    return (
        gettext("You defend %(place)s") % {"place": place}
        if owner == view.seat
        else gettext("You attack %(place)s") % {"place": place}
    )


def deployment_table(viewpoint: FlanksViewpoint, focus: Focus) -> Context | None:
    view, region = viewpoint.view, focus.region
    if viewpoint.draft is None or region not in viewpoint.draft.battles:
        return None
    assert view.seat is not None
    plan, troops, owner = viewpoint.draft.battles[region], view.own[region], view.owners[region]
    figures, battles = view.figures, battles_by_size(view)
    later = battles[battles.index(region) + 1 :]
    flanks = flanks_of(figures, region, defending=owner == view.seat)
    return {
        "region": region,
        "title": _title(view, region),
        "battles": [(name, focus.link(region=name)) for name in battles],
        "next": next(((name, focus.link(region=name)) for name in later), None),
        "enemy": forces_in(view, region)[enemy_of(view.seat)],
        "flanks": flanks,
        "splits": [
            (
                label,
                urlencode({"do": "split", "battle": region, "how": how}),
                split(view, region, how) == plan.flanks,
            )
            for how, label in SPLITS.items()
        ],
        "rows": [
            {
                "whole": Formation(view.seat, arm, troops[arm]),
                "prey": arm_name(prey_of(arm)),
                "most_firing": figures.most_firing[arm],
                "cells": [
                    (flank, flank.effects[arm], Formation(view.seat, arm, placed[arm]))
                    for flank, placed in zip(flanks, plan.flanks, strict=True)
                ],
            }
            for arm in ARMS
            if troops[arm]
        ],
        "totals": [
            (
                round(
                    sum(figures.fire(arm, placed[arm], flank.effects[arm].share) for arm in ARMS)
                ),
                figures.health_of(placed),
            )
            for flank, placed in zip(flanks, plan.flanks, strict=True)
        ],
        "retreat_at": plan.retreat_at,
        "highest_retreat_at": HIGHEST_RETREAT_AT,
        "refuge": _refuge(view, view.seat, region, victor=enemy_of(view.seat)),
        "best_refuge": _refuge(view, view.seat, region, victor=view.seat),
        "last_stand": region == HEADQUARTERS[view.seat],
    }
