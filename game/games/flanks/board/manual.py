"""The players' manual. Its words are in the template, and its figures come from the rules."""

from fractions import Fraction
from random import Random

from django.http import QueryDict
from django.utils.translation import gettext

from game.boards.board import Context, Viewpoint
from game.games.flanks.board import stage
from game.games.flanks.board.focus import FlanksViewpoint
from game.games.flanks.board.phrases import (
    TERRAIN_NAMES,
    Effect,
    Formation,
    arm_name,
    side_name,
)
from game.games.flanks.rules import battle, orders, regions
from game.games.flanks.rules.figures import FIGURES
from game.games.flanks.rules.settings import Settings
from game.games.flanks.rules.state import start
from game.games.flanks.rules.troops import ARMS, SIZES, prey_of
from game.games.flanks.rules.view import view

_USUAL = Settings()


def context() -> Context:
    opening = view(start(Settings(clouds=0), len(regions.SEATS), Random()), None)
    viewpoint: FlanksViewpoint = Viewpoint(
        opening, None, False, [*map(side_name, regions.SEATS)], 0, lambda step: None
    )
    return {
        **stage.context(viewpoint, QueryDict()),
        "picture": True,
        "usual": _USUAL,
        "region_points": regions.REGION_POINTS,
        "town_points": regions.TOWN_POINTS,
        "most_rounds": battle.MOST_ROUNDS,
        "flanking": Effect(battle.FLANKING_FACTOR - 1),
        "restored": battle.RESTORED_PERCENT,
        "usual_retreat_at": orders.USUAL_RETREAT_AT,
        "highest_retreat_at": orders.HIGHEST_RETREAT_AT,
        "arms": [
            {
                "name": arm_name(arm),
                "symbols": [
                    Formation(seat, arm, FIGURES.most_firing[arm]) for seat in regions.SEATS
                ],
                "figures": (FIGURES.damage[arm], FIGURES.health[arm], FIGURES.most_firing[arm]),
                "prey": arm_name(prey_of(arm)),
            }
            for arm in ARMS
        ],
        "terrains": [
            {
                "key": terrain,
                "name": TERRAIN_NAMES[terrain],
                "effects": [
                    (Effect(Fraction(ground.combat_percent[arm], 100)), ground.march_turns[arm])
                    for arm in ARMS
                ],
            }
            for terrain, ground in FIGURES.grounds
        ],
        "sizes": [size._replace(name=gettext(size.name)) for size in SIZES],
    }
