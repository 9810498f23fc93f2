"""Keeping bases: lifting sieges, spoiling rings, and moving a home that cannot be held."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.games.shapes.bots.attacking import KEPT, POINTS_PER_KILL
from game.games.shapes.bots.fighting import strike, under_fire
from game.games.shapes.bots.roads import NUMBER, ON_THE_EDGE
from game.games.shapes.bots.supply import Supply
from game.games.shapes.bots.transport import bring
from game.games.shapes.bots.turn import GAME_WORTH, Turn
from game.games.shapes.rules.capture import SIEGE, besiegers, grip
from game.games.shapes.rules.grid import NEIGHBOURS, SIDES, Cell, distance
from game.games.shapes.rules.orders import MakeArtillery, MoveHome, Produce, Trap
from game.games.shapes.rules.pieces import BASES, FORTS, GROUP, TANK_SHOTS, Piece

HOME_MARGIN = 1.3
"""A rival may manage more than the estimates say, by this factor."""
RINGED = 0.6
"""The chance that a rival closes a ring that it can afford."""
BEACHHEAD = 1.3
"""A lost base costs this many times its worth, since the rival raises troops from it."""
BRACED = 0.4
MOST_FOR_A_GUARD = 5
MOST_TRAPS = 6


def threats(turn: Turn) -> list[Supply]:
    return [Supply(turn, seat) for seat in turn.threats]


def _home(turn: Turn) -> Piece:
    return turn.own("home")[0]


def _tanks_near(turn: Turn, fort: Cell) -> int:
    return sum(distance(tank.at, fort) <= 2 for tank in turn.own("tank"))


def _besiegers_of(turn: Turn, fort: Piece) -> tuple[int, list[Piece]]:
    """How many must be destroyed to save the fort, and the pieces to choose from."""
    for seat in turn.threats:
        hold = grip(turn, fort, seat)
        if hold.closed:
            near = (turn.squares.get(at) for at in NEIGHBOURS[fort.at])
            pieces = [each for each in near if each and each.owner == seat and each.captors]
            return hold.held - hold.needed + 1, pieces
    return 0, []


def _relieve(turn: Turn, fort: Cell, sure: bool = False) -> bool:
    while True:
        excess, pieces = _besiegers_of(turn, turn.squares[fort])
        if not excess:
            return True
        supply = None if sure else Supply(turn, turn.turn)
        pieces.sort(key=lambda piece: (piece.kind == "boat", abs(piece.troops - excess)))
        if not any(
            strike(turn, supply, piece, price, 0)
            for price in (POINTS_PER_KILL, turn.budget)
            for piece in pieces
        ):
            return False


def save_home(turn: Turn) -> None:
    """By shots if it can, since besiegers that live go on to other bases. Dice come last.

    A home that is pinned moves instead.
    """
    home = _home(turn)
    if _besiegers_of(turn, home)[0]:
        relieve = partial(_relieve, fort=home.at)
        ways: list[Callable[[Turn], bool]] = []
        if turn.doctrine.arms:
            ways += [partial(relieve, sure=True), _flee]
        if turn.doctrine.cunning and _is_pinned(turn, home):
            ways.reverse()
        ways.append(relieve)
        any(turn.attempt(way, GAME_WORTH) for way in ways)


def _is_pinned(turn: Turn, home: Piece) -> bool:
    """A rival could renew the siege in every turn, and so keep a new base from being made."""
    waiting = any(group.troops == GROUP for group in turn.own("troop"))
    close = any(distance(base.at, home.at) <= 2 for base in turn.foes(*BASES))
    # With less income, it could not move again from its new square.
    return waiting and close and turn.income(turn.turn) >= turn.figures["home"].fare


def _flee(turn: Turn) -> bool:
    """To the board's edge if it can, where no ring closes."""
    foes = [foe.at for foe in turn.foes("troop", "car", "boat", *FORTS)]

    def safety(at: Cell) -> tuple[bool, float]:
        room = sum(near not in turn.squares for near in NEIGHBOURS[at])
        apart = min(distance(at, foe) for foe in foes)
        return apart > 1 and room >= SIEGE, apart + 6 * ON_THE_EDGE[NUMBER[at]]

    free = [
        at for at, seat in turn.territory.items() if seat == turn.turn and at not in turn.squares
    ]
    return bool(free) and turn.do(MoveHome(_home(turn).at, max(free, key=safety)))


def guard_home(turn: Turn) -> None:
    """Against a ring in the rivals' next turns, and against a siege that it could not flee."""
    rivals, home = threats(turn), _home(turn)

    def is_open(margin: float = HOME_MARGIN) -> bool:
        return any(rival.best_ring(home, margin * rival.purse) for rival in rivals)

    if is_open(2 * HOME_MARGIN):
        for at in SIDES[home.at]:
            if turn.troops_at(at):
                turn.post(at, turn.troops_at(at) if is_open() else 1)
                if not is_open():
                    break
    if is_open() and not (turn.doctrine.arms and turn.attempt(_flee, GAME_WORTH)):
        for troops in range(1, GROUP + 1):
            for at in SIDES[home.at]:
                if turn.is_open(at) and turn.troops_at(at) < troops and is_open():
                    turn.attempt(partial(bring, goal=at, troops=troops), GAME_WORTH)
                    rivals = threats(turn)
    short = turn.figures["home"].fare - turn.income(turn.turn)
    at = _home(turn).at
    if short > 0 and turn.doctrine.arms:
        shots = TANK_SHOTS * _tanks_near(turn, at) * turn.doctrine.cunning
        for rival in rivals:
            coming = besiegers(turn, at, rival.seat) + len(rival.besiegers(at, 2 * SIEGE)[0])
            if coming > SIEGE:
                turn.reserve = min(short, turn.points)
            # Behind tanks it dares to make a base, or a standing threat would stop it for good.
            if coming > SIEGE + shots:
                turn.gained += GAME_WORTH


def lift_sieges(turn: Turn) -> None:
    for fort in sorted(turn.own("advanced", "base", "artillery"), key=turn.swing, reverse=True):
        excess, _ = _besiegers_of(turn, fort)
        if 0 < excess <= turn.budget:
            relieve, gain = partial(_relieve, fort=fort.at), BEACHHEAD * turn.swing(fort)
            if not turn.attempt(partial(relieve, sure=True), gain) and excess <= turn.budget / 2:
                turn.attempt(relieve, gain)


def spike(turn: Turn) -> None:
    """A base that will fall becomes artillery, from which its captor can raise no troops."""
    for fort in turn.own("advanced", "base"):
        denied = BEACHHEAD * turn.worth(fort) - turn.worth(replace(fort, kind="artillery"))
        pays = denied / len(turn.rivals) > turn.figures["artillery"].cost
        if pays and _besiegers_of(turn, fort)[0] and turn.do(MakeArtillery(fort.at)):
            turn.gained += denied
            turn.attempt(partial(_relieve, fort=fort.at, sure=True))


def brace(turn: Turn) -> None:
    """Builds a tank now, where a rival could lay a siege that one turn's points would not lift."""
    rivals = threats(turn)
    for fort in turn.own("advanced", "home") if turn.rounds_left > 1 else ():
        tanks = _tanks_near(turn, fort.at)
        kills = TANK_SHOTS * tanks + int(turn.income(turn.turn) / POINTS_PER_KILL) - 1
        for rival in rivals if tanks < 2 else ():
            short = SIEGE + kills - besiegers(turn, fort.at, rival.seat)
            posts, _ = rival.besiegers(fort.at, short)
            if posts and len(posts) >= short:
                beside = (at for at in NEIGHBOURS[fort.at] if at not in posts)
                stands = sorted(beside, key=lambda at: distance(at, posts[0]))
                if any(turn.do(Produce(fort.at, at, "tank")) for at in stands):
                    turn.gained += (
                        turn.doctrine.wariness * BRACED * turn.worth(replace(fort, kind="advanced"))
                    )
                break


def spoil_rings(turn: Turn, margin: float = 1) -> None:
    """Guards the sides of each base that a rival could ring, until that costs it too much."""
    rivals, supply = threats(turn), Supply(turn, turn.turn)
    for fort in sorted(turn.own("advanced", "base", "artillery"), key=turn.swing, reverse=True):
        at_stake = KEPT * turn.swing(fort)

        def is_open(fort: Piece = fort, most: float = at_stake) -> bool:
            return any(each.best_ring(fort, margin * min(each.purse, most)) for each in rivals)

        if not turn.budget or not is_open():
            continue
        gain = turn.doctrine.wariness * RINGED * at_stake
        for at in _guard_posts(fort.at):
            if at not in turn.squares and gain > turn.figures["trap"].cost and is_open():
                turn.attempt(partial(_guard, at=at, supply=supply), gain)
                gain /= 2


def is_exposed(turn: Turn, site: Cell) -> bool:
    """Whether a rival could ring a base made here, before the bot's next turn."""
    base = Piece("base", turn.turn, site)
    ringable = not ON_THE_EDGE[NUMBER[site]]
    return ringable and any(rival.best_ring(base, rival.purse) for rival in threats(turn))


def escort(turn: Turn, site: Cell) -> bool:
    """Guards a base before it is made, since that takes the whole turn. False if it cannot."""
    posts = _guard_posts(site)
    for at in filter(turn.troops_at, posts):
        turn.post(at, 1)
    exposed = is_exposed(turn, site)
    for at in posts:
        if exposed and at not in turn.squares:
            turn.attempt(partial(_guard, at=at, supply=Supply(turn, turn.turn)))
            exposed = is_exposed(turn, site)
    return not exposed


def _guard_posts(fort: Cell) -> list[Cell]:
    """Opposite sides come first, since guards there do not fit in one ring."""
    north_to_south = SIDES[fort]
    return [] if ON_THE_EDGE[NUMBER[fort]] else [north_to_south[index] for index in (0, 3, 1, 2)]


def _guard(turn: Turn, at: Cell, supply: Supply) -> bool:
    """A trap goes where a troop cannot stand, or would be shot."""
    if at in turn.land.water or at in under_fire(turn):
        return turn.do(Trap(at))
    return turn.is_open(at) and supply.cost([at]) <= MOST_FOR_A_GUARD and bring(turn, at, 1)


def keep_guards(turn: Turn) -> None:
    """A troop stays beside a base that a rival could ring if it left."""
    rivals = threats(turn)
    for fort in turn.own("advanced", "base", "artillery"):
        guards = [at for at in SIDES[fort.at] if turn.troops_at(at)]
        ringable = guards and not ON_THE_EDGE[NUMBER[fort.at]]
        if ringable and any(rival.cost(SIDES[fort.at]) <= rival.purse for rival in rivals):
            for at in guards:
                turn.post(at, 1)


def fortify(turn: Turn) -> None:
    """Fills the squares that besiegers would want: a carrier takes two of water, a trap any one."""
    for rival in threats(turn):
        for fort in sorted(
            turn.own("advanced", "home"), key=lambda each: rival.raising[NUMBER[each.at]]
        ):
            if len(rival.besiegers(fort.at, SIEGE)[0]) < SIEGE:
                break
            posts = [
                at for at in dict.fromkeys(rival.siege_posts(fort.at)) if at not in turn.squares
            ]
            berths = [at for at in posts if at in turn.land.water]
            for bow in berths if not turn.own("carrier") else ():
                sterns = (at for at in SIDES[bow] if at in berths)
                if any(turn.do(Produce(fort.at, bow, "carrier", stern)) for stern in sterns):
                    break
            if len(posts) > SIEGE and len(turn.own("trap")) < MOST_TRAPS:
                turn.do(Trap(posts[0]))
