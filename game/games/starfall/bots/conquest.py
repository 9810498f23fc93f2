"""What it takes to land on a colony, or to bomb it bare."""

from game.games.starfall.bots.picture import Picture
from game.games.starfall.rules.figures import Ships

TROOP_MARGIN = 1.15
_LONGEST_SIEGE = 8


def garrison(picture: Picture, star: str) -> float:
    """A colony's garrison, in the bot's own transports."""
    seen, size = picture.view.colonies.get(star), picture.empire.stars[star].size
    troops = size
    if seen is not None and seen.troops is not None:
        troops = max(seen.troops, min(size, seen.troops + 1))
    theirs = picture.abilities(picture.owners[star]).ground_strength.value
    return troops * theirs / picture.empire.abilities.ground_strength.value


def bombs_needed(picture: Picture, star: str) -> float:
    seen = picture.view.colonies.get(star)
    people = (seen and seen.population) or picture.empire.stars[star].size
    return people * picture.abilities(picture.owners[star]).shielding.value


def can_take(picture: Picture, ships: Ships, star: str) -> bool:
    """By landing, or by bombing it bare."""
    bombs = sum(count * picture.bombing[ship] for ship, count in ships.items())
    lands = ships.get("transport", 0.0) >= TROOP_MARGIN * garrison(picture, star) > 0
    return lands or bombs * _LONGEST_SIEGE >= bombs_needed(picture, star)
