"""Shots, attacks, captures, and the defence of bases."""

from game.games.shapes.bots.picture import Ideas, Picture
from game.games.shapes.rules.capture import RINGABLE, SIEGE, besiegers
from game.games.shapes.rules.dice import odds
from game.games.shapes.rules.grid import NEIGHBOURS, SIDES, Cell, distance, within
from game.games.shapes.rules.orders import March, Move, MoveHome, Produce, Shoot
from game.games.shapes.rules.pieces import ARTILLERY_RANGE, BASES, FORTS, GROUP, TANK_SHOTS, Piece

DESPERATE_ODDS = 0.25
TANK_ERRAND = 3


def close_ring(picture: Picture) -> Ideas:
    if not picture.doctrine.cunning:
        return
    held = {piece.at for piece in picture.ours if piece.captors}
    for foe in picture.theirs:
        sides = SIDES[foe.at]
        gaps = [side for side in sides if side not in held]
        if foe.kind in RINGABLE and len(sides) - len(gaps) == 3 and len(gaps) == 1:
            if gaps[0] in picture.squares:
                continue
            for group in picture.groups:
                if distance(group.at, gaps[0]) == 1 and group.troops > (group.at in sides):
                    yield March(group.at, gaps[0], 1)
            yield from (Produce(base, at, "troop") for base, at in picture.musters if at in gaps)


def _siege_of(picture: Picture, base: Piece) -> list[Piece]:
    """The pieces that will take the base unless some are destroyed, the weakest first."""
    near = [foe for at in NEIGHBOURS[base.at] if (foe := picture.foe_at(at)) and foe.captors]
    enough = [foe for foe in near if besiegers(picture, base.at, foe.owner) >= SIEGE]
    return sorted(enough, key=lambda foe: foe.fighters)


def flee(picture: Picture) -> Ideas:
    siege = _siege_of(picture, picture.home) if picture.doctrine.cunning else []
    if sum(foe.captors for foe in siege) >= SIEGE + TANK_SHOTS:
        ours = (at for at, owner in picture.territory.items() if owner == picture.turn)
        foes = [foe.at for foe in picture.theirs]
        for at in sorted(ours, key=lambda at: -min(distance(at, foe) for foe in foes)):
            yield MoveHome(picture.home.at, at)


def shoot(picture: Picture) -> Ideas:
    for gun in picture.own("tank", "artillery"):
        marks = NEIGHBOURS[gun.at] if gun.kind == "tank" else within(gun.at, ARTILLERY_RANGE)
        for at in sorted(filter(picture.foe_at, marks), key=lambda x: distance(x, picture.home.at)):
            yield Shoot(gun.at, at)


def lift_siege(picture: Picture) -> Ideas:
    for base in (picture.home, *picture.own("advanced", "base")):
        siege = _siege_of(picture, base)
        if not siege:
            continue
        marks = [foe.at for foe in siege]
        yield from _tanks_against(picture, [foe.at for foe in siege if foe.kind == "troop"])
        yield from _attacks(picture, picture.doctrine.least_odds, marks)
        for mark in marks:
            posts = [pair for pair in picture.musters if mark in picture.land.steps[pair[1]]]
            for source, at in sorted(posts, key=lambda pair: -picture.troops_at(pair[1])):
                troops = picture.troops_at(at)
                if picture.points > picture.figures["troop"].cost + troops:
                    yield Produce(source, at, "troop")
                    break
            yield from _attacks(picture, 0 if base.kind == "home" else DESPERATE_ODDS, [mark])


def attack(picture: Picture) -> Ideas:
    return _attacks(picture, picture.doctrine.least_odds)


def storm(picture: Picture) -> Ideas:
    """Poor odds are better than points that go to waste."""
    yield from _attacks(picture, DESPERATE_ODDS)
    for group in picture.groups:
        for at in picture.land.steps[group.at]:
            foe = picture.foe_at(at)
            if foe and foe.kind == "trap" and picture.ahead[at] <= picture.ahead[group.at]:
                yield March(group.at, at, 1)


def _attacks(picture: Picture, least_odds: float, marks: list[Cell] | None = None) -> Ideas:
    options: list[tuple[float, March | Move]] = []
    for piece in picture.own("troop", "boat", "car"):
        if marks is None and _holds_siege(picture, piece):
            continue
        for at in picture.land.steps[piece.at]:
            foe = picture.foe_at(at)
            if foe is None or foe.kind in (*FORTS, "trap") or (marks and at not in marks):
                continue
            if piece.kind == "boat":
                options.append((odds(piece.fighters, foe.fighters), Move(piece.at, at)))
            elif troops := min(piece.troops, picture.points):
                options.append((odds(troops, foe.fighters), March(piece.at, at, troops)))
    options.sort(key=lambda option: -option[0])
    yield from (action for chance, action in options if chance >= least_odds)


def _holds_siege(picture: Picture, piece: Piece) -> bool:
    near = (goal for goal in picture.goals if goal in NEIGHBOURS[piece.at])
    return any(besiegers(picture, goal, picture.turn) >= SIEGE for goal in near)


def use_tanks(picture: Picture) -> Ideas:
    if not picture.doctrine.tanks:
        return
    marks = [foe.at for foe in picture.theirs if foe.kind == "troop"]
    for tank in picture.own("tank"):
        near = [at for at in marks if distance(at, tank.at) <= TANK_ERRAND]
        if near and not tank.shots and picture.points >= picture.figures["tank"].fare + TANK_SHOTS:
            gaps = {at: min(distance(at, mark) for mark in near) for at in NEIGHBOURS[tank.at]}
            now = min(distance(tank.at, mark) for mark in near)
            closer = (at for at, gap in gaps.items() if gap < now and at not in picture.squares)
            yield from (Move(tank.at, at) for at in closer)
    yield from _tanks_against(picture, [at for at in marks if picture.squares[at].troops > 1])


def _tanks_against(picture: Picture, marks: list[Cell]) -> Ideas:
    if picture.doctrine.tanks and picture.points >= picture.figures["tank"].cost + TANK_SHOTS:
        for base in picture.own("home", "advanced"):
            near = {at for x in marks if distance(x, base.at) <= 2 for at in NEIGHBOURS[x]}
            yield from (Produce(base.at, at, "tank") for at in NEIGHBOURS[base.at] if at in near)


def besiege(picture: Picture) -> Ideas:
    """Brings a siege up to strength, with a margin for the defender's reply."""
    for goal in sorted(picture.goals, key=lambda at: picture.squares[at].kind != "home"):
        if not 0 < besiegers(picture, goal, picture.turn) < SIEGE + GROUP - 1:
            continue
        posts = NEIGHBOURS[goal]
        for group in picture.groups:
            troops = min(picture.spare(group), picture.points)
            if troops and distance(group.at, goal) == 2:
                open_posts = (at for at in posts if picture.has_room(at, troops))
                yield from (March(group.at, at, troops) for at in open_posts)
        for base in picture.own(*BASES):
            for at in posts if distance(base.at, goal) <= 2 else ():
                yield Produce(base.at, at, "boat" if at in picture.land.water else "troop")


def guard(picture: Picture) -> Ideas:
    if not picture.sentries:
        rear = sorted(SIDES[picture.home.at], key=picture.ahead.__getitem__, reverse=True)
        yield from (Produce(picture.home.at, at, "troop") for at in rear)
    for base, spare in picture.spare_guards.items():
        if spare < 0:
            posts = sorted(NEIGHBOURS[base], key=picture.ahead.__getitem__)
            posts.sort(key=picture.troops_at, reverse=True)
            yield from (Produce(base, at, "troop") for at in posts)
