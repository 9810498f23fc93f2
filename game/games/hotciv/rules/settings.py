"""The options, and the variants that preset them."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.engine.ruleset import Terms
from game.engine.sentences import gettext_noop, sentence

RED, BLUE = 0, 1
SIDES = (gettext_noop("Red"), gettext_noop("Blue"))
SEATS = range(2, 3)

Variant = Literal["semi", "alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta"]
WorldName = Literal["alpha", "delta"]
Ageing = Literal["linear", "slowing"]
Victory = Literal["red", "attacks", "conquest", "switch"]
Combat = Literal["attacker", "dice"]
Economy = Literal["fixed", "workforce"]


class Settings(Struct, frozen=True):
    variant: Variant
    """Only a label once the options are filled in. No rule reads it."""
    world: WorldName = "alpha"
    ageing: Ageing = "linear"
    victory: Victory = "red"
    combat: Combat = "attacker"
    unit_actions: bool = False
    economy: Economy = "fixed"


DEFAULT_VARIANT: Variant = "semi"
PRESETS = {
    preset.variant: preset
    for preset in (
        Settings("semi", "delta", "slowing", "attacks", "dice", True, "workforce"),
        Settings("alpha"),
        Settings("beta", ageing="slowing", victory="conquest"),
        Settings("gamma", unit_actions=True),
        Settings("delta", world="delta"),
        Settings("epsilon", victory="attacks", combat="dice"),
        Settings("zeta", victory="switch"),
        Settings("eta", economy="workforce"),
    )
}


class _Chosen(Struct, forbid_unknown_fields=True):
    variant: Variant = DEFAULT_VARIANT
    world: WorldName | None = None
    ageing: Ageing | None = None
    victory: Victory | None = None
    combat: Combat | None = None
    unit_actions: bool | None = None
    economy: Economy | None = None


def parse_settings(raw: object, seats: int) -> Settings:
    if seats not in SEATS:
        raise SetupError("players", sentence("HotCiv is for %(seats)s players", seats=SEATS[0]))
    chosen = parse(raw, _Chosen, SetupError, "settings")
    overrides = {name: value for name, value in asdict(chosen).items() if value is not None}
    return replace(PRESETS[chosen.variant], **overrides)


def red_wins_by_force(settings: Settings) -> bool:
    """Red's settler kills Blue's only unit, and Red's archer is in the city a round later."""
    return settings.world == "alpha" and settings.combat == "attacker"


def terms(settings: Settings) -> Terms:
    return Terms(contest=settings.victory != "red" and not red_wins_by_force(settings))
