"""A battle by phase, whether it was fought or is foreseen."""

from collections.abc import Collection
from dataclasses import replace as with_fields

from django.utils.translation import gettext, gettext_lazy
from msgspec.structs import replace

from game.boards.board import Context
from game.boards.wording import LazyText, listed
from game.games.starfall.board.markup import icon
from game.games.starfall.board.phrases import levels_in_words, number, title, when
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.diplomacy import allies_of
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.events import Battle, SpaceLosses
from game.games.starfall.rules.figures import Relation
from game.games.starfall.rules.guesswork import estimated_tech, guessed_state
from game.games.starfall.rules.odds import Odds, met_at, odds_at, odds_of, stops_of
from game.games.starfall.rules.ships import without
from game.games.starfall.rules.verdicts import InSpace, fought_by, in_space, on_ground

_IN_SPACE: dict[InSpace, tuple[str, LazyText]] = {
    "won": ("good", gettext_lazy("Victory")),
    "lost": ("bad", gettext_lazy("Fleet destroyed")),
    "both_lost": ("", gettext_lazy("Fleet and enemy destroyed")),
    "ahead": ("", gettext_lazy("Undecided, in your favour")),
    "behind": ("", gettext_lazy("Undecided, against you")),
    "level": ("", gettext_lazy("Undecided")),
}
_ON_GROUND = {
    "held": gettext_lazy("Colony held"),
    "repelled": gettext_lazy("Invasion repelled"),
    "taken": gettext_lazy("Colony taken"),
    "destroyed": gettext_lazy("Colony destroyed"),
    "bombed": gettext_lazy("Colony bombed"),
}
_BOMBARDMENT_FIGURES = ("damage", "population", "factories", "troops")
_INVASION_FIGURES = (
    "transports",
    "troops",
    "attack",
    "defence",
    "transports_lost",
    "troops_lost",
    "garrison",
)


def _side(screen: Screen, side: SpaceLosses) -> Context:
    left = without(side.ships, side.lost)
    return {
        "who": screen.who(side.owner),
        "groups": [
            (icon(ship), title(ship), number(count), number(left.get(ship, 0.0)))
            for ship, count in side.ships.items()
        ],
    }


def _verdict(screen: Screen, battle: Battle) -> tuple[str, LazyText]:
    """A tone and a few words, from the viewer's side."""
    me, allies = screen.view.seat, allies_of(screen.mine.player) if screen.mine else []
    space, ground = in_space(battle, me, screen.view.designs, allies), on_ground(battle)
    if space in ("ahead", "behind") and me != screen.viewpoint.you:
        space = "level"
    if ground is None:
        if space:
            return _IN_SPACE[space]
        names = [screen.name(side.owner) for side in battle.space]
        return "", gettext("%(one)s against %(other)s") % {
            "one": names[0],
            "other": names[1],
        } if len(names) == 2 else listed(names)
    fate, attackers, defender = ground
    words = _ON_GROUND["repelled" if fate == "held" and me != defender else fate]
    if me != defender and me not in attackers:
        tone = ""
    else:
        tone = "good" if (fate == "held") == (me == defender) else "bad"
    if space is None or fate in ("taken", "destroyed"):
        return tone, words
    space_tone, space_words = _IN_SPACE[space]
    if space == "won":
        space_words = gettext("Won in orbit")
    return tone if tone == space_tone else "", f"{space_words}. {words}"


def told(screen: Screen, battle: Battle) -> Context:
    tone, verdict = _verdict(screen, battle)
    return {
        "tone": tone,
        "verdict": verdict,
        "space": [_side(screen, side) for side in battle.space],
        "bombardments": [
            {"who": screen.who(hit.owner), "destroyed": hit.destroyed}
            | {key: number(getattr(hit, key)) for key in _BOMBARDMENT_FIGURES}
            for hit in battle.bombardments
        ],
        "invasions": [
            {"who": screen.who(landing.owner), "conquered": landing.conquered}
            | {key: number(getattr(landing, key)) for key in _INVASION_FIGURES}
            for landing in battle.invasions
        ],
    }


def foreseen(screen: Screen, empire: Empire, *, star: str = "", fleet: str = "") -> Context | None:
    """The next fight at a star or of a fleet.

    Where only peace or a missing mark keeps one from happening, that is supposed away."""
    if screen.over or not empire.player.alive:
        return None
    view = screen.view

    def first_fight(side: Empire) -> Odds | None:
        return odds_of(view, side, fleet) if fleet else odds_at(view, side, star)

    if odds := first_fight(empire):
        return _foretold(screen, odds)
    state, player = guessed_state(view, empire), empire.player
    if fleet in state.fleets:
        star = stops_of(state.fleets[fleet])[-1]
    met = met_at(state, [star]) - {empire.seat, *allies_of(player)}
    seats = [owner for owner in met if isinstance(owner, int)]
    if not seats:
        return None
    coming = (each for each in empire.fleets.values() if stops_of(each)[-1] == star)
    mark = "invade" if any("transport" in each.ships for each in coming) else "bombard"
    if not (odds := first_fight(_attacking(empire, seats, mark, star))):
        return None
    chosen = all("war" in (player.relations.get(s), player.stances.get(s)) for s in seats)
    supposed = gettext("if it came to war")
    if chosen:
        supposed = (
            gettext("if you chose to invade")
            if mark == "invade"
            else gettext("if you chose to bombard")
        )
    return _foretold(screen, odds) | {"supposed": supposed}


def _attacking(empire: Empire, seats: Collection[int], mark: str, star: str) -> Empire:
    player = empire.player
    contacts: dict[int, Relation] = dict.fromkeys(seats, "peace")
    wars: dict[int, Relation] = dict.fromkeys(seats, "war")
    changes = {
        "relations": contacts | player.relations,
        "stances": player.stances | wars,
        mark: [*getattr(player, mark), star],
    }
    return with_fields(empire, player=replace(player, **changes))


def _foretold(screen: Screen, odds: Odds) -> Context:
    view, battle = screen.view, odds.battle
    rivals = (seat for seat in range(len(view.players)) if seat not in screen.open_seats)
    colony = view.colonies.get(battle.star)
    return told(screen, battle) | {
        "star": view.stars[battle.star].name,
        "when": when(odds.turns),
        "guesses": [
            (screen.who(seat), levels_in_words(estimated_tech(view, seat)))
            for seat in rivals
            if fought_by(battle, seat)
        ],
        "unseen": battle.star not in view.in_sight,
        "colony_guessed": on_ground(battle) and (colony is None or colony.population is None),
    }
