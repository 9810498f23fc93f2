"""One star: what is known of it, its marks, its fleets and its colony."""

from django.utils.translation import gettext, gettext_lazy

from game.boards.board import Context
from game.games.starfall.board.idleness import gatherable
from game.games.starfall.board.markup import icon, query
from game.games.starfall.board.panels import battles, colony, fleets
from game.games.starfall.board.phrases import (
    RELATION_NAMES,
    TYPE_NAMES,
    number,
    title,
    trait_effect,
    type_effect,
)
from game.games.starfall.board.scene import timetable
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.empire import Empire

_MARK_NAMES = {
    "colonize": gettext_lazy("Colonize"),
    "bombard": gettext_lazy("Bombard"),
    "invade": gettext_lazy("Invade"),
    "rally_points": gettext_lazy("Rally point"),
}


def facts(screen: Screen, id_: str) -> Context:
    view, owner = screen.view, screen.holder(id_)
    star, claim, trait = view.stars[id_], view.claims.get(id_), view.stars[id_].trait
    relations = screen.mine.player.relations if screen.mine else {}
    relation = None if owner is None else relations.get(owner)
    return {
        "id": id_,
        "name": star.name,
        "picture": f"starfall/stars/{'ancient' if trait == 'ancient' else star.type}.svg",
        "type": TYPE_NAMES[star.type],
        "type_effect": star.type != "normal" and type_effect(star.type),
        "size": star.size and number(star.size),
        "trait": trait and trait != "normal" and (icon(trait), title(trait), trait_effect(trait)),
        "owner": owner is not None and screen.who(owner),
        "relation": relation,
        "relation_name": relation and RELATION_NAMES[relation],
        "remembered": claim and claim.turn,
        "guarded": id_ in view.guarded,
    }


def _marks(screen: Screen, empire: Empire, id_: str) -> list[Context]:
    """A mark that is set stays on offer, so that it can be lifted."""
    owner = screen.holder(id_)
    unknown = id_ not in empire.stars and "war" in empire.player.stances.values()
    foreign = unknown or owner not in (None, empire.seat)
    apt = {"colonize": owner is None, "bombard": foreign, "invade": foreign, "rally_points": True}
    marks: list[Context] = []
    for mark, name in _MARK_NAMES.items():
        on = id_ in getattr(empire.player, mark)
        if on or apt[mark]:
            change = query(do="mark", star=id_, mark=mark, state="off" if on else "on")
            marks.append({"icon": icon(mark), "name": name, "on": on, "edit": change})
    return marks


def context(screen: Screen, id_: str) -> Context:
    view, mine, seen = screen.view, screen.mine, screen.view.colonies.get(id_)
    known = screen.fleets | {key: sighting.fleet for key, sighting in view.last_seen.items()}
    here = [key for key, fleet in known.items() if fleet.star == id_]
    coming = [key for key, fleet in known.items() if fleet.waypoints[-1:] == [id_]]
    coming.sort(key=lambda key: [turns for _, turns in timetable(screen, known[key])[-1:]])
    shown: Context = {
        "star": facts(screen, id_),
        "here": fleets.lines(screen, here),
        "coming": fleets.lines(screen, coming),
    }
    if seen and (empire := screen.empire(seen.owner)):
        shown["colony"] = colony.context(screen, empire, id_)
    elif seen and seen.population is not None:
        figures = {
            gettext("Population"): seen.population,
            gettext("Factories"): seen.factories,
            gettext("Troops"): seen.troops,
        }
        shown["census"] = [(name, number(value or 0.0)) for name, value in figures.items()]
    if mine and mine.player.alive:
        shown["marks"] = _marks(screen, mine, id_)
        shown["odds"] = battles.foreseen(screen, mine, star=id_)
        shown["gather"] = screen.editable and len(gatherable(view, mine, id_))
    return shown
