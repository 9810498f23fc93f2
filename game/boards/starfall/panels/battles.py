"""A battle by phase, whether it was fought or is foreseen."""

from collections.abc import Mapping
from dataclasses import replace as with_fields

from msgspec.structs import replace

from game.boards.board import Context
from game.boards.starfall.desk import Desk
from game.boards.starfall.markup import icon
from game.boards.starfall.phrases import number
from game.boards.wording import listed
from game.rulesets.starfall.empire import Empire
from game.rulesets.starfall.events import Battle, SpaceLosses
from game.rulesets.starfall.figures import Owner, Ships, title_of
from game.rulesets.starfall.odds import estimated_tech, forces_at, odds
from game.rulesets.starfall.ships import without, worth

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


def _side(desk: Desk, side: SpaceLosses) -> Context:
    left = without(side.ships, side.lost)
    return {
        "who": desk.who(side.owner),
        "groups": [
            (icon(ship), title_of(ship), number(count), number(left.get(ship, 0.0)))
            for ship, count in side.ships.items()
        ],
    }


def _verdict(desk: Desk, battle: Battle) -> tuple[str, str]:
    """A tone and a few words, from the viewer's side."""
    me, designs = desk.view.seat, desk.view.designs
    falls: list[tuple[Owner, int, str]] = [
        (each.owner, each.defender, "taken") for each in battle.invasions if each.conquered
    ]
    falls += [
        (hit.owner, hit.defender, "destroyed") for hit in battle.bombardments if hit.destroyed
    ]
    for attacker, defender, fate in falls:
        return "bad" if defender == me else "good" if attacker == me else "", f"Colony {fate}"
    mine = next((side for side in battle.space if side.owner == me), None)
    others = [side for side in battle.space if side is not mine]
    if mine is None:
        for invasion in battle.invasions:
            tone = "good" if invasion.defender == me else "bad" if invasion.owner == me else ""
            return tone, "Invasion repelled"
        for hit in battle.bombardments:
            return "bad" if hit.defender == me else "", "Colony bombed"
        return "", " against ".join(desk.name(side.owner) for side in others)
    survives = bool(without(mine.ships, mine.lost))
    if not any(without(side.ships, side.lost) for side in others):
        return ("good", "Victory") if survives else ("", "Both fleets destroyed")
    if not survives:
        return "bad", "Fleet destroyed"
    ahead = sum(worth(side.lost, designs) for side in others) - worth(mine.lost, designs)
    return "", "Undecided" + (", in your favour" if ahead > 0 else ", against you" if ahead else "")


def told(desk: Desk, battle: Battle) -> Context:
    tone, verdict = _verdict(desk, battle)
    return {
        "tone": tone,
        "verdict": verdict,
        "space": [_side(desk, side) for side in battle.space],
        "bombardments": [
            {"who": desk.who(hit.owner), "destroyed": hit.destroyed}
            | {key: number(getattr(hit, key)) for key in _BOMBARDMENT_FIGURES}
            for hit in battle.bombardments
        ],
        "invasions": [
            {"who": desk.who(landing.owner), "conquered": landing.conquered}
            | {key: number(getattr(landing, key)) for key in _INVASION_FIGURES}
            for landing in battle.invasions
        ],
    }


def foreseen(
    desk: Desk,
    star: str,
    ships: Ships,
    marks: Mapping[str, bool] | None = None,
    against: Mapping[Owner, Ships] | None = None,
) -> Context | None:
    """Where only peace or a missing mark keeps a fight from happening, it is supposed away."""
    view, empire, marks = desk.view, desk.mine, marks or {}
    if empire is None:
        return None
    present = {*(forces_at(view, star) if against is None else against), desk.holder(star)}
    others = sorted((owner for owner in present if owner not in (None, empire.seat)), key=str)

    def fight(side: Empire, wishes: Mapping[str, bool]) -> Battle | None:
        bombard, invade = wishes.get("bombard"), wishes.get("invade")
        return odds(view, side, star, ships, bombard=bombard, invade=invade, against=against)

    battle, player, supposed = fight(empire, marks), empire.player, ""
    seats = [s for s in others if isinstance(s, int) and player.relations.get(s) != "alliance"]
    if battle is None:
        mark = "invade" if "transport" in ships else "bombard"
        warring = replace(player, stances=dict.fromkeys(seats, "war"))
        battle = fight(with_fields(empire, player=warring), {**marks, mark: True})
        at_war = all(player.relations.get(seat) == "war" for seat in seats)
        supposed = f"if you chose to {mark}" if at_war else "if it came to war"
    if battle is None:
        return None
    guesses = [
        (desk.who(seat), listed(f"{b} {n}" for b, n in estimated_tech(view, seat).items()))
        for seat in seats
    ]
    colony = view.colonies.get(star)
    on_ground = bool(battle.bombardments or battle.invasions)
    return told(desk, battle) | {
        "supposed": supposed,
        "guesses": guesses,
        "unseen": star not in view.in_sight,
        "colony_guessed": on_ground and (colony is None or colony.population is None),
    }
