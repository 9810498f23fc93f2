"""A bot's research."""

from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.picture import Picture
from game.games.kisarra.rules.projects import (
    QUICK_BRAINSTORMS,
    Project,
    brainstorm_turns,
    is_unlocked,
    unfound,
)
from game.games.kisarra.rules.research import Work

_ARMS: tuple[Project, ...] = ("patrol_buggy", "cannon", "tank")
_TIERS = (7, 13)
"""While one of a doctrine's first so many projects can be found, brainstorms go before the rest."""
_RICH_CELL_KG = 35.0
"""For each point of richness. Once such a cell is known, the Scout Bike can wait."""
_SCOUTING_TURN = 4
"""A Scout Bike begun later would miss the first Rich Fields."""
_UNHURRIED_TURNS = 25
_THREATENED_KM = 170.0
_STOPGAPS: tuple[Project, ...] = ("patrol_buggy", "tank")
_OUTRANGING: tuple[Project, ...] = (
    "scout_bike",
    "artillery",
    "long_range_cannon",
    "supply_truck",
    "long_range_artillery",
    "ballistics",
)


def choose_research(picture: Picture, doctrine: Doctrine) -> Work | None:
    me, tree = picture.me, picture.view.settings.tree
    ready = [p for p in doctrine.projects if p in me.found and is_unlocked(p, me.completed, tree)]
    hidden = unfound(me.found, me.completed)
    findable = [p for p in hidden if is_unlocked(p, me.completed, tree)]
    if doctrine.plans_ahead and (work := _toward_longer_range(picture, ready, findable)):
        return work
    tiers = (doctrine.projects[:size] for size in _TIERS)
    wanted = next((tier for tier in tiers if set(tier).intersection(findable)), None)
    if wanted and doctrine.reads_the_enemy and _brainstorms_first(picture, ready):
        return "brainstorm"
    if ready and (wanted is None or ready[0] in wanted):
        return ready[0]
    return "brainstorm" if hidden else None


def _toward_longer_range(
    picture: Picture, ready: list[Project], findable: list[Project]
) -> Work | None:
    """It draws for the Cannon with one lesser weapon in hand, then takes whatever outranges."""
    completed = picture.me.completed
    if "cannon" in ready:
        return "cannon"
    if "cannon" in findable and "scout_bike" not in completed:
        # The Scout Bike would add Optics to the last of the quick draws.
        last_quick = picture.view.turn == QUICK_BRAINSTORMS and not _has_no_field(picture)
        return "brainstorm" if last_quick else None
    if "cannon" in findable:
        if picture.guns_near(picture.home, _THREATENED_KM):
            return None
        unarmed = set(_STOPGAPS).isdisjoint(completed)
        return next(
            (project for project in _STOPGAPS if unarmed and project in ready), "brainstorm"
        )
    if "cannon" not in completed:
        return None
    if "supply_truck" in findable or "artillery" in findable:
        # Ballistics would add to the draw, and these two matter sooner.
        ready = [project for project in ready if project != "ballistics"]
    if project := next((project for project in _OUTRANGING if project in ready), None):
        return project
    raided = "tank" in ready and sum(foe.type == "patrol_buggy" for foe in picture.guns) > 2
    # Any lesser project would take turns, and then add its successors to the draw.
    return None if raided or set(_OUTRANGING).isdisjoint(findable) else "brainstorm"


def _brainstorms_first(picture: Picture, ready: list[Project]) -> bool:
    """A completed project adds its successors to the draw, which makes weapons harder to find."""
    me, view = picture.me, picture.view
    if brainstorm_turns(me.brainstorms, me.quantum) > 1 or "harvester" not in me.completed:
        return False
    hurried = picture.guns or picture.turns_left < _UNHURRIED_TURNS
    if "cannon" in ready or (hurried and any(project in _ARMS for project in ready)):
        return False
    lost = view.turn > 1 and _has_no_field(picture)
    return not ("scout_bike" in ready and (lost or view.turn >= _SCOUTING_TURN))


def _has_no_field(picture: Picture) -> bool:
    return bool(picture.betirium.max() < _RICH_CELL_KG * picture.view.settings.richness)
