"""How a battle went for one of those in it."""

from collections.abc import Collection
from typing import Literal

from game.games.starfall.rules.events import Battle, SpaceLosses
from game.games.starfall.rules.figures import EPSILON, Designs, Owner
from game.games.starfall.rules.ships import without, worth

InSpace = Literal["won", "lost", "both_lost", "ahead", "behind", "level"]
OnGround = Literal["taken", "destroyed", "held", "bombed"]


def fought_by(battle: Battle, owner: Owner | None) -> bool:
    return (
        any(side.owner == owner for side in battle.space)
        or any(owner in (hit.owner, hit.defender) for hit in battle.bombardments)
        or any(owner in (landing.owner, landing.defender) for landing in battle.invasions)
    )


def in_space(
    battle: Battle, owner: Owner | None, designs: Designs, allies: Collection[Owner] = ()
) -> InSpace | None:
    """In a stored battle that names no enemies, they are all but the `allies`."""
    mine = next((side for side in battle.space if side.owner == owner), None)
    if mine is None:
        return None
    enemies = mine.enemies or {side.owner for side in battle.space} - {owner, *allies}
    theirs = [side for side in battle.space if side.owner in enemies]
    if not any(map(_survives, theirs)):
        return "won" if _survives(mine) else "both_lost"
    if not _survives(mine):
        return "lost"
    lead = sum(worth(side.lost, designs) * (1 if side in theirs else -1) for side in battle.space)
    return "ahead" if lead > EPSILON else "behind" if lead < -EPSILON else "level"


def _survives(side: SpaceLosses) -> bool:
    return bool(without(side.ships, side.lost))


def on_ground(battle: Battle) -> tuple[OnGround, Collection[Owner], Owner] | None:
    """The colony's fate, those who brought it about or tried to, and whose colony it was."""
    hits, landings = battle.bombardments, battle.invasions
    if conquests := [landing for landing in landings if landing.conquered]:
        captor, first_owner = conquests[-1].owner, landings[0].defender
        if captor != first_owner:
            return "taken", [captor], first_owner
    if landings:
        return "held", [landing.owner for landing in landings], landings[0].defender
    if hits:
        bombers = [hit.owner for hit in hits]
        return "destroyed" if hits[-1].destroyed else "bombed", bombers, hits[0].defender
    return None
