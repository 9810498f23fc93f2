"""The players' manual, whose tables and figures come from the rules."""

from django.utils.translation import gettext

from game import quantum
from game.boards.board import Context
from game.games.starfall.board import phrases
from game.games.starfall.board.markup import icon
from game.games.starfall.board.panels.colony import FOCUS_HELP, POLICY_HELP
from game.games.starfall.board.phrases import number, title
from game.games.starfall.board.quantum import quantum_effect
from game.games.starfall.rules import figures, inventions, news, probes, scoring, witnessing
from game.games.starfall.rules.figures import DESIGNS, SHIPS
from game.quantum import BONUSES

_LEVELS_SHOWN = range(1, 11)
_WAVES_SHOWN = [figures.FIRST_WAVE_TURN + wave for wave in (0, 4, 9, 19, 29, 49)]


def context() -> Context:
    return {
        "figure": {
            name.lower(): number(value)
            for module in (figures, inventions, news, probes, scoring, witnessing)
            for name, value in vars(module).items()
            if name.isupper() and isinstance(value, int | float)
        },
        "growth": f"{figures.GROWTH_RATE:.0%}",
        "fund": f"{figures.FUND_SHARE:.0%}",
        "sortie": f"{probes.SORTIE_SHARE:.0%}",
        "surcharges": [inventions.surcharge(deals * inventions.HAND_SIZE) for deals in (0, 1)],
        "types": [
            (f"starfall/stars/{key}.svg", name, phrases.type_effect(key))
            for key, name in phrases.TYPE_NAMES.items()
        ],
        "traits": [
            (icon(trait), title(trait), phrases.trait_effect(trait))
            for trait in figures.TRAITS
            if trait != "normal"
        ],
        "settings": [
            (heading, [(title(key), text) for key, text in helps.items()])
            for heading, helps in (
                (gettext("Focus"), FOCUS_HELP),
                (gettext("Factories"), POLICY_HELP),
            )
        ],
        "ships": [
            {
                "icon": icon(ship),
                "name": title(ship),
                "role": phrases.SHIP_ROLES[ship],
                "cost": number(DESIGNS[ship].cost),
                "armed": ship in figures.WARSHIPS,
                "damage": [number(DESIGNS[ship].damage[target]) for target in SHIPS],
                "bombs": number(DESIGNS[ship].bombardment),
                "targets": ", ".join(title(each) for each in DESIGNS[ship].damage),
            }
            for ship in SHIPS
        ],
        "branches": [(icon(k), title(k), text) for k, text in phrases.BRANCH_EFFECTS.items()],
        "levels": [(level, number(figures.level_cost(level))) for level in _LEVELS_SHOWN],
        "inventions": [
            (
                f"{title(name)} {level}",
                phrases.invention_effect(name, level),
                phrases.levels_in_words(grade.requires),
            )
            for name, blueprint in inventions.INVENTIONS.items()
            for level, grade in enumerate(blueprint.grades, 1)
        ],
        "waves": [(turn, probes.wave_size(turn)) for turn in _WAVES_SHOWN],
        "bonuses": [
            (gettext(quantum.title_of(b)), quantum_effect(b, 1), quantum_effect(b, 5))
            for b in BONUSES
        ],
    }
