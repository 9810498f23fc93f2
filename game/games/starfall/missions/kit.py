"""What Starfall's missions can count. `docs/formats/starfall.md` lists the words."""

from collections.abc import Iterator, Mapping

from game.engine.missions.survey import MissionKit, Piece, Survey
from game.engine.sentences import gettext_noop
from game.games.starfall.missions.rivals import RIVALS
from game.games.starfall.rules.empire import MARKS, Empire, empire_of
from game.games.starfall.rules.figures import WARSHIPS, Owner
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.ships import hulls
from game.games.starfall.rules.state import Colony, Fleet, State
from game.games.starfall.rules.view import View

_FACTION = -1
"""Guardians, probes and neutral ships have no seat, and count as a rival's."""


def survey(view: View, draft: Orders | None) -> Survey:
    mine = empire_of(view, draft)
    holders = {star: each.owner for star, each in view.claims.items()}
    holders |= {star: each.owner for star, each in view.colonies.items()}
    known = [
        *(_colony(star, owner, mine.colonies.get(star)) for star, owner in holders.items()),
        *_ships(view.fleets | mine.fleets),
        *_stars(mine),
    ]
    return Survey(view.turn, known, _figures(mine))


def pieces(state: State) -> list[Piece]:
    colonies = (_colony(star, each.owner, each) for star, each in state.colonies.items())
    return [*colonies, *_ships(state.fleets)]


def _seat(owner: Owner) -> tuple[int, str]:
    return (_FACTION, owner) if isinstance(owner, str) else (owner, f"seat:{owner}")


def _colony(star: str, owner: int, colony: Colony | None) -> Piece:
    tags = {"colony", f"seat:{owner}"}
    if colony:
        tags |= {f"policy:{colony.policy}", f"focus:{colony.focus}"}
        tags |= {f"queued:{ship}" for ship in colony.queue}
        facts = {"building": colony.queue, "stimulated": colony.stimulate, "rallying": colony.rally}
        tags |= {word for word, is_so in facts.items() if is_so}
    return Piece(owner, frozenset(tags), place=star)


def _ships(fleets: Mapping[str, Fleet]) -> Iterator[Piece]:
    """Ships that have a route are placed where it ends."""
    for fleet in fleets.values():
        seat, side = _seat(fleet.owner)
        place = fleet.waypoints[-1] if fleet.waypoints else fleet.star or ""
        for ship, hit_points in fleet.ships.items():
            tags = {"ship", ship, side, "bound" if fleet.waypoints else "idle"}
            tags |= {"warship"} if ship in WARSHIPS else set()
            yield Piece(seat, frozenset(tags), place=place, count=hulls(hit_points))


def _stars(mine: Empire) -> Iterator[Piece]:
    for id_ in mine.sky:
        tags = {"star", *(f"marked:{mark}" for mark in MARKS if id_ in getattr(mine.player, mark))}
        if star := mine.stars.get(id_):
            tags |= {"scouted", f"trait:{star.trait}"}
        yield Piece(None, frozenset(tags), place=id_)


def _figures(mine: Empire) -> dict[str, float]:
    player, colonies = mine.player, mine.colonies.values()
    return {
        "population": sum(colony.population for colony in colonies),
        "factories": sum(colony.factories for colony in colonies),
        "supplies": player.supplies,
        "scouted": len(player.scouted),
        "exploring": len(player.explorers),
        **{str(branch): level for branch, level in player.tech.items()},
        f"researching:{player.research}": 1,
        **{f"{relation}:{seat}": 1 for seat, relation in player.relations.items()},
        **{f"choosing_{stance}:{seat}": 1 for seat, stance in player.stances.items()},
    }


KIT: MissionKit[State, View, Orders] = MissionKit(
    survey=survey,
    pieces=pieces,
    rivals=RIVALS,
    tags={
        "colony": gettext_noop("colonies"),
        "ship": gettext_noop("ships"),
        "warship": gettext_noop("warships"),
        "destroyer": gettext_noop("destroyers"),
        "cruiser": gettext_noop("cruisers"),
        "battleship": gettext_noop("battleships"),
        "colony_ship": gettext_noop("colony ships"),
        "transport": gettext_noop("transports"),
        "idle": gettext_noop("idle ships"),
        "bound": gettext_noop("ships under way"),
        "guardians": gettext_noop("guardians"),
    },
    figures={
        "population": gettext_noop("Population"),
        "factories": gettext_noop("Factories"),
        "supplies": gettext_noop("Supplies"),
        "scouted": gettext_noop("Stars scouted"),
        "exploring": gettext_noop("Fleets exploring"),
        "chemistry": gettext_noop("Chemistry"),
        "mathematics": gettext_noop("Mathematics"),
        "physics": gettext_noop("Physics"),
        "sociology": gettext_noop("Sociology"),
    },
    rival_labels={
        "agreeable": gettext_noop("Agreeable"),
        "bully": gettext_noop("Bully"),
    },
)
