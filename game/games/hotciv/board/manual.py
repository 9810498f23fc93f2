"""The players' manual. Its words are in the template, and every figure comes from the rules."""

from django.utils.translation import gettext

from game.boards.board import Context
from game.boards.wording import percent
from game.games.hotciv.board.landscape import SCENERY
from game.games.hotciv.board.phrases import unit_name, year_in_words
from game.games.hotciv.board.settings_form import OPTIONS, VARIANTS
from game.games.hotciv.rules import combat, economy, victory
from game.games.hotciv.rules.ageing import FIRST_YEAR
from game.games.hotciv.rules.land import IMPASSABLE, TERRAIN_NAMES
from game.games.hotciv.rules.orders import ACTIONS_PER_TURN
from game.games.hotciv.rules.pieces import FIGURES
from game.games.hotciv.rules.settings import PRESETS, terms

_STRENGTHS = (2, 3, 4, 6, 9, 12, 18)


def context() -> Context:
    return {
        "figure": {
            "first_year": year_in_words(FIRST_YEAR),
            "red_year": year_in_words(victory.RED_YEAR),
            "attacks": victory.ATTACKS_TO_WIN,
            "conquest_rounds": victory.LAST_CONQUEST_ROUND + 1,
            "rounds": victory.ROUND_LIMIT,
            "actions": ACTIONS_PER_TURN,
            "city_factor": combat.CITY_FACTOR,
            "fortified_factor": combat.FORTIFIED_FACTOR,
            "fixed": economy.FIXED_YIELD,
            "centre": economy.CENTRE_YIELD,
            "largest_city": economy.LARGEST_CITY,
        },
        "units": [(kind, unit_name(kind), figures) for kind, figures in FIGURES.items()],
        "terrains": [
            {
                "key": name,
                "name": gettext(name),
                "drawing": SCENERY[tile][0],
                "open": tile not in IMPASSABLE,
                "factor": combat.TERRAIN_FACTORS.get(tile, 1),
                "yields": economy.YIELDS[tile],
            }
            for tile, name in TERRAIN_NAMES.items()
        ],
        "strengths": _STRENGTHS,
        "odds": [
            (attack, [percent(combat.dice_odds(attack, defence)) for defence in _STRENGTHS])
            for attack in _STRENGTHS
        ],
        "growth": [(size, economy.granary(size) + 1) for size in range(1, economy.LARGEST_CITY)],
        "options": [label for label, _ in OPTIONS.values()],
        "variants": [
            {
                "title": title,
                "contest": terms(PRESETS[key]).contest,
                "values": [
                    words[getattr(PRESETS[key], name)] for name, (_, words) in OPTIONS.items()
                ],
            }
            for key, (title, _) in VARIANTS.items()
        ],
    }
