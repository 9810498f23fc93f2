"""What a battle cost the viewer, or with no fog everyone, and what dealt each loss."""

from collections.abc import Iterator

from django.utils.translation import gettext, gettext_lazy

from game.boards.wording import listed
from game.games.starfall.board.phrases import count_of, in_words
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.diplomacy import allies_of
from game.games.starfall.rules.events import Battle
from game.games.starfall.rules.figures import Owner

_FACTIONS = {
    "guardians": gettext_lazy("the guardians"),
    "neutral": gettext_lazy("neutral ships"),
    "probes": gettext_lazy("the probes"),
}
"""As they read within a sentence."""


def losses_in(screen: Screen, battle: Battle) -> Iterator[str]:
    def told(owner: Owner, sentence: str, **words: str) -> Iterator[str]:
        if screen.view.seat in (None, owner):
            yield sentence % {"who": screen.name(owner), **words}

    allies = allies_of(screen.mine.player) if screen.mine else []
    for side in battle.space:
        enemies = side.enemies or {each.owner for each in battle.space} - {side.owner, *allies}
        guns = [
            _force(screen, battle, each.owner) for each in battle.space if each.owner in enemies
        ]
        if side.lost:
            sentence = gettext("%(who)s lost %(ships)s to %(enemies)s.")
            yield from told(side.owner, sentence, ships=in_words(side.lost), enemies=listed(guns))
    for hit in battle.bombardments:
        if hit.destroyed:
            sentence = gettext("%(who)s lost the colony, bombarded by %(enemy)s.")
            yield from told(hit.defender, sentence, enemy=_force(screen, battle, hit.owner))
    for landing in battle.invasions:
        if landing.conquered:
            sentence = gettext("%(who)s lost the colony, invaded by %(enemy)s.")
            yield from told(landing.defender, sentence, enemy=screen.name(landing.owner))
        elif landing.transports_lost:
            sentence = gettext("%(who)s lost %(ships)s to the troops of %(enemy)s.")
            ships = count_of(landing.transports_lost, "transport")
            yield from told(
                landing.owner, sentence, ships=ships, enemy=screen.name(landing.defender)
            )


def _force(screen: Screen, battle: Battle, owner: Owner) -> str:
    """With its ships, if the battle lists them."""
    name = str(_FACTIONS[owner]) if isinstance(owner, str) else screen.name(owner)
    ships = next((side.ships for side in battle.space if side.owner == owner), None)
    return f"{name} ({in_words(ships)})" if ships else name
