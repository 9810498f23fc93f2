"""Bases, and the troops that they raise."""

from random import Random

from game.games.shapes.bots.picture import Ideas, Picture
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import Cell, distance
from game.games.shapes.rules.legality import free_sites
from game.games.shapes.rules.orders import Advance, Claim, End, Found, March, Paint, Produce
from game.games.shapes.rules.pieces import BASES, GROUP
from game.games.shapes.rules.resolving import MOST_CARRIED

SPACING = 2
LAST_ROUNDS = 2


def claim(field: Field, rng: Random) -> Claim:
    sites = free_sites(field)
    ports = [at for at in sites if field.land.is_shore(at)]
    return Claim(rng.choice(ports or sites))


def wants_base(picture: Picture) -> bool:
    return len(picture.own(*BASES)) < picture.doctrine.bases


def _is_safe(picture: Picture, at: Cell) -> bool:
    return picture.threat_to(at) <= picture.doctrine.daring


def settlers(picture: Picture) -> Cell | None:
    """A group that stands where a base should be, and so waits for the next turn."""
    if not wants_base(picture):
        return None
    bases = picture.own(*BASES)
    for group in picture.groups:
        apart = all(distance(group.at, base.at) >= SPACING for base in bases)
        if group.troops == GROUP and apart and _is_safe(picture, group.at):
            return group.at
    return None


def found(picture: Picture) -> Ideas:
    guarded = min(picture.spare_guards.values()) >= 0
    if not picture.state.acted and guarded and (at := settlers(picture)):
        yield Found(at)


def advance(picture: Picture) -> Ideas:
    if picture.doctrine.advances:
        safe = (base for base in picture.own("base") if _is_safe(picture, base.at))
        yield from (Advance(base.at) for base in safe)


def save(picture: Picture) -> Ideas:
    """Carries points over when the next turn could not pay for an advanced base without them."""
    short = picture.figures["advanced"].cost - picture.income(picture.turn)
    saving = picture.doctrine.advances and short > 0 and picture.points <= MOST_CARRIED
    if saving and picture.points >= short and picture.own("base") and not settlers(picture):
        yield End()


def paint(picture: Picture) -> Ideas:
    if not picture.doctrine.cunning or picture.rounds_left >= LAST_ROUNDS:
        return
    territory = picture.territory
    for group in filter(picture.spare, picture.groups):
        yield Paint(group.at)
    for group in filter(picture.spare, picture.groups):
        if territory.get(group.at) == picture.turn:
            for at in picture.land.steps[group.at]:
                if territory.get(at) != picture.turn and at not in picture.squares:
                    yield March(group.at, at, 1)


def muster(picture: Picture) -> Ideas:
    yield from (Produce(base, at, "troop") for base, at in picture.musters)
