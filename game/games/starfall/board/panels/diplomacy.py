"""Where an empire stands with each of the others."""

from django.http import QueryDict
from django.utils.translation import gettext

from game.boards.board import Context
from game.engine.teams import partners_of
from game.games.starfall.board.phrases import RELATION_NAMES, number, title
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.diplomacy import prevailing, stances_open
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import Relation


def _prospect(now: Relation, mine: Relation, theirs: Relation) -> str:
    coming = prevailing(mine, theirs)
    if coming == "alliance" != now:
        return gettext(
            "An alliance forms as the turn ends, unless either is fighting the other's ally."
        )
    if coming != now:
        return (
            gettext("War begins as the turn ends.")
            if coming == "war"
            else gettext("Peace begins as the turn ends.")
        )
    if mine != now:
        return (
            gettext("The offer of peace waits for their answer.")
            if mine == "peace"
            else gettext("The offer of alliance waits for their answer.")
        )
    if theirs != now:
        return (
            gettext("They offer peace. Choose it to agree.")
            if theirs == "peace"
            else gettext("They offer alliance. Choose it to agree.")
        )
    return ""


def _rival(screen: Screen, empire: Empire, seat: int) -> Context:
    other, player = screen.view.players[seat], empire.player
    relation = player.relations.get(seat)
    theirs = other.stance or (other.stances or {}).get(empire.seat)
    held = [star for star in screen.view.stars if screen.holder(star) == seat]
    return {
        "seat": seat,
        "who": screen.who(seat),
        "name": screen.name(seat),
        "alive": other.alive,
        "score": other.score is not None and number(other.score),
        "relation": relation,
        "relation_name": relation and RELATION_NAMES[relation],
        "is_partner": seat in partners_of(empire.teams, empire.seat),
        "stances": [(it, title(it)) for it in stances_open(empire.teams, empire.seat, seat)],
        "mine": player.stances.get(seat),
        "prospect": relation and theirs and _prospect(relation, player.stances[seat], theirs),
        "colonies": held and (len(held), screen.jump(held[0])),
    }


def context(screen: Screen, empire: Empire, _: QueryDict) -> Context:
    seats = [seat for seat in range(len(screen.view.players)) if seat != empire.seat]
    seats.sort(key=lambda s: (not screen.view.players[s].alive, s not in empire.player.relations))
    return {
        "rivals": [_rival(screen, empire, seat) for seat in seats],
        "has_teams": bool(screen.view.teams),
        "own": screen.who(empire.seat),
        "score": number(empire.player.score),
        "survival": screen.view.mode == "survival",
    }
