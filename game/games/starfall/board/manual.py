"""The players' manual, whose tables and figures come from the rules."""

from game.boards.board import Context
from game.boards.wording import listed
from game.games.starfall.board import phrases
from game.games.starfall.board.markup import icon
from game.games.starfall.board.panels.colony import FOCUS_HELP, POLICY_HELP
from game.games.starfall.board.phrases import number
from game.games.starfall.rules import figures, inventions, news, probes, scoring, witnessing
from game.games.starfall.rules.abilities import quantum_effect
from game.games.starfall.rules.figures import DESIGNS, SHIPS, title_of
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
            (icon(trait), title_of(trait), phrases.trait_effect(trait))
            for trait in figures.TRAITS
            if trait != "normal"
        ],
        "settings": [("Focus", FOCUS_HELP), ("Factories", POLICY_HELP)],
        "ships": [
            {
                "icon": icon(ship),
                "name": title_of(ship),
                "role": phrases.SHIP_ROLES[ship],
                "cost": number(DESIGNS[ship].cost),
                "armed": ship in figures.WARSHIPS,
                "damage": [number(DESIGNS[ship].damage[target]) for target in SHIPS],
                "bombs": number(DESIGNS[ship].bombardment),
                "targets": ", ".join(title_of(each).lower() for each in DESIGNS[ship].damage),
            }
            for ship in SHIPS
        ],
        "branches": [(icon(k), title_of(k), text) for k, text in phrases.BRANCH_EFFECTS.items()],
        "levels": [(level, number(figures.level_cost(level))) for level in _LEVELS_SHOWN],
        "inventions": [
            (
                f"{title_of(name)} {level}",
                phrases.invention_effect(name, level),
                listed(f"{branch} {need}" for branch, need in grade.requires.items()),
            )
            for name, blueprint in inventions.INVENTIONS.items()
            for level, grade in enumerate(blueprint.grades, 1)
        ],
        "waves": [(turn, probes.wave_size(turn)) for turn in _WAVES_SHOWN],
        "bonuses": [(title_of(b), quantum_effect(b, 1), quantum_effect(b, 5)) for b in BONUSES],
    }
