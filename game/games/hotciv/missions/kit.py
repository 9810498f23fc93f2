"""What HotCiv's missions can count. `docs/formats/hotciv.md` lists the words."""

from game.engine.missions.survey import MissionKit, Piece, Survey
from game.engine.sentences import gettext_noop
from game.games.hotciv.missions.rivals import RIVALS
from game.games.hotciv.missions.skirmish import deal
from game.games.hotciv.rules.combat import chance_of
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import TERRAIN_NAMES
from game.games.hotciv.rules.orders import Action
from game.games.hotciv.rules.pieces import City, Unit
from game.games.hotciv.rules.state import Public, State
from game.games.hotciv.rules.view import View

GOOD_ODDS = 0.7


def survey(view: View, draft: Action | None) -> Survey:
    assert view.seat is not None
    sizes = [city.size for city in view.cities if city.owner == view.seat]
    figures = {
        "attacks": view.attacks[view.seat],
        "rival_attacks": view.attacks[1 - view.seat],
        "population": sum(sizes),
        "largest_city": max(sizes, default=0),
    }
    return Survey(view.round + 1, pieces(view), figures)


def pieces(game: Public) -> list[Piece]:
    field = Field(game)
    return [
        *(Piece(city.owner, _city_tags(field, city), city.at) for city in game.cities),
        *(Piece(unit.owner, unit_tags(field, unit), unit.at) for unit in game.units),
    ]


def _city_tags(field: Field, city: City) -> frozenset[str]:
    words = {"city", f"producing:{city.producing}", f"focus:{city.focus}"}
    return frozenset(words | {"manned"} if city.at in field.units else words)


def unit_tags(field: Field, unit: Unit) -> frozenset[str]:
    near = (field.units.get(at) for at in field.land.exits[unit.at])
    foes = [other for other in near if other and other.owner != unit.owner]
    facts = {
        "ready": unit.moves,
        "fortified": unit.fortified,
        "in_contact": foes,
        "favoured": any(chance_of(field, unit, foe) >= GOOD_ODDS for foe in foes),
    }
    ground = "city" if unit.at in field.cities else TERRAIN_NAMES[field.land.terrain[unit.at]]
    words = {"unit", f"#{unit.id}", unit.type, f"on:{ground}"}
    return frozenset(words | {word for word, is_so in facts.items() if is_so})


KIT: MissionKit[State, View, Action] = MissionKit(
    survey=survey,
    pieces=pieces,
    rivals=RIVALS,
    tags={
        "city": gettext_noop("cities"),
        "manned": gettext_noop("garrisoned cities"),
        "unit": gettext_noop("units"),
        "archer": gettext_noop("archers"),
        "legion": gettext_noop("legions"),
        "settler": gettext_noop("settlers"),
        "fortified": gettext_noop("fortified archers"),
        "ready": gettext_noop("units that can move"),
    },
    figures={
        "attacks": gettext_noop("Attacks won"),
        "rival_attacks": gettext_noop("Attacks that the rival has won"),
        "population": gettext_noop("Population"),
        "largest_city": gettext_noop("Size of the largest city"),
    },
    rival_labels={
        "sentry": gettext_noop("Sentry"),
        "horde": gettext_noop("Horde"),
    },
    deal=deal,
)
