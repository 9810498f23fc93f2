"""Rings, sieges and raids, and the long march on a rival."""

from collections import Counter
from functools import partial

from game.games.shapes.bots.fighting import strike
from game.games.shapes.bots.roads import NUMBER
from game.games.shapes.bots.supply import Ring, Supply
from game.games.shapes.bots.transport import occupy
from game.games.shapes.bots.turn import Turn
from game.games.shapes.rules.capture import SIEGE, cramped_posts, grip
from game.games.shapes.rules.grid import NEIGHBOURS, Cell, distance
from game.games.shapes.rules.pieces import FORTS, GROUP, TANK_SHOTS, Piece

KEPT = 0.75
"""The chance that a captured base stays captured."""
GROWTH = 1.2
"""What a point would bring if it were spent in peace."""
TRIES = 3
MOST_ERRANDS = 12
POINTS_PER_KILL = 3.5
"""What a defender pays for each besieger that it destroys."""
MOST_BESIEGERS = 9
UNBROKEN, BREAKABLE, HOME_STAYS = 0.85, 0.15, 0.01
"""The chances that a siege takes a base."""
INTRUDER_STEPS = 3
RAID_GAIN = 0.3
"""The share of a kill that counts against making a base, since troops are soon replaced."""


def close_rings(turn: Turn, homes_only: bool = False) -> None:
    """The best bargain first. A captured base raises troops at once, for the next ring."""
    for _ in range(MOST_ERRANDS):
        supply, offers = Supply(turn, turn.turn), []
        prey = turn.foes("home") if homes_only else turn.foes(*FORTS, "troop")
        for piece in prey:
            most = min(turn.budget, turn.doctrine.daring * KEPT * turn.swing(piece))
            if ring := supply.best_ring(piece, most):
                gain = KEPT * sum(map(turn.swing, ring.captives))
                offers.append((gain / (ring.cost + 1), gain, piece.at, ring))
        offers.sort(key=lambda offer: -offer[0])
        if not any(
            turn.attempt(partial(_close, prey=at, ring=ring), gain)
            for _, gain, at, ring in offers[:TRIES]
        ):
            return


def _close(turn: Turn, prey: Cell, ring: Ring) -> bool:
    for at in ring.squares:
        if turn.troops_at(at):
            turn.post(at, 1)
    for at in ring.squares:
        while (guard := turn.squares.get(at)) and guard.owner != turn.turn:
            if not strike(turn, Supply(turn, turn.turn), guard, turn.budget, 0):
                return False
    # The far side goes first, while the way round is still open.
    raising = Supply(turn, turn.turn).raising
    for at in sorted(ring.squares, key=lambda at: -raising[NUMBER[at]]):
        if (taken := turn.squares.get(prey)) and taken.owner == turn.turn:
            break
        if not occupy(turn, at, 1, ring.squares):
            return False
    return prey in turn.squares and turn.squares[prey].owner == turn.turn


def hold_sieges(turn: Turn) -> None:
    for fort in turn.foes(*FORTS):
        if grip(turn, fort, turn.turn).held > 1:
            for at in NEIGHBOURS[fort.at]:
                if (piece := turn.squares.get(at)) and piece.owner == turn.turn and piece.captors:
                    turn.post(at, 0 if piece.kind == "boat" else piece.troops)


def lay_sieges(turn: Turn) -> None:
    done: set[Cell] = set()
    purses = {seat: turn.purses[seat] + turn.income(seat) for seat in turn.rivals}
    while turn.rounds_left and len(done) < MOST_ERRANDS:
        supply = Supply(turn, turn.turn)
        forts = (fort for fort in turn.foes(*FORTS) if fort.at not in done)
        offers = [
            offer for fort in forts if (offer := _siege(turn, supply, fort, purses[fort.owner]))
        ]
        if not offers:
            return
        _, gain, fort, posts = max(offers)
        done.add(fort)
        if turn.attempt(partial(_invest, fort=fort, posts=posts), gain):
            owner = turn.squares[fort].owner
            purses[owner] = max(0, purses.get(owner, 0) - round(POINTS_PER_KILL * len(posts) / 2))


def _siege(
    turn: Turn, supply: Supply, fort: Piece, purse: int
) -> tuple[float, float, Cell, list[Cell]] | None:
    """Its profit and gain, the fort, and a square for each besieger to add."""
    held, needed, _ = grip(turn, fort, turn.turn)
    if tight := cramped_posts(turn, fort):
        posts = [at for at in tight if at not in turn.squares]
        if posts and len(posts) == needed - held and (cost := supply.cost(posts)) <= turn.budget:
            gain = BREAKABLE * turn.swing(fort)
            return (gain - cost, gain, fort.at, posts) if gain > cost else None
    tanks = (gun for gun in turn.foes("tank") if distance(gun.at, fort.at) <= 2)
    shots = TANK_SHOTS * sum(gun.owner == fort.owner for gun in tanks)
    safe = min(MOST_BESIEGERS, SIEGE + shots + int(max(0, purse - shots) / POINTS_PER_KILL))
    posts, costs = supply.besiegers(fort.at, safe - held)
    on_foot, best = sum(map(turn.troops_at, NEIGHBOURS[fort.at])), None
    for count in {SIEGE - held + 1, SIEGE - held, safe - held, len(posts)}:
        kills = held + count - SIEGE + 1
        # The tanks that stand there would lift a smaller siege for a point a head, turn after turn.
        targets = count - sum(at in turn.land.water for at in posts[:count]) + on_foot
        futile = turn.doctrine.cunning and kills <= min(shots, targets)
        if 0 < count <= len(posts) and kills > 0 and not futile:
            spare = min(kills, shots) + max(0, kills - shots) * POINTS_PER_KILL
            chance = BREAKABLE + (UNBROKEN - BREAKABLE) * min(1, spare / (purse + 1)) ** 2
            if fort.kind == "home":
                chance = HOME_STAYS if purse >= turn.figures["home"].fare else chance**2
            gain = turn.doctrine.daring * chance * KEPT * turn.swing(fort)
            profit = gain + min(spare, purse) / 2 - GROWTH * sum(costs[:count])
            if profit > 0 and (best is None or profit > best[0]):
                best = profit, gain, fort.at, posts[:count]
    return best


def _invest(turn: Turn, fort: Cell, posts: list[Cell]) -> bool:
    for at in NEIGHBOURS[fort]:
        if turn.troops_at(at):
            turn.post(at, turn.troops_at(at))
    for at, count in Counter(posts).items():
        turn.attempt(
            partial(occupy, goal=at, count=turn.troops_at(at) + count, avoid=NEIGHBOURS[fort])
        )
    piece = turn.squares[fort]
    return piece.owner == turn.turn or grip(turn, piece, turn.turn).closed


def raid(turn: Turn, generosity: float = 1) -> None:
    """Strikes at troops that cost their owner more than that costs: intruders, and settlers."""
    forts = [fort.at for fort in turn.own(*FORTS)]
    supply, struck = Supply(turn, turn.turn), 0
    for at in [foe.at for foe in turn.foes("troop", "car", "boat", "tank")]:
        near = min(distance(at, fort) for fort in forts)
        while (foe := turn.squares.get(at)) and foe.owner != turn.turn and struck < MOST_ERRANDS:
            price = (
                turn.figures["troop"].cost + 2.0 * (near < INTRUDER_STEPS) + (foe.troops == GROUP)
            )
            if foe.kind == "car" and not foe.troops:
                break
            if near > INTRUDER_STEPS and (generosity == 1 or foe.troops < GROUP):
                break
            gain = price * (RAID_GAIN if turn.doctrine.cunning else 1)
            if not strike(turn, supply, foe, price * generosity, gain):
                break
            supply, struck = Supply(turn, turn.turn), struck + 1


def press_on(turn: Turn) -> None:
    """Sends troops to the nearest rival base, over as many turns as it takes."""
    supply = Supply(turn, turn.turn)
    ours = [piece.at for piece in turn.own("troop", "car", "boat") if piece.troops]

    def remoteness(fort: Piece) -> float:
        nearest = min((distance(at, fort.at) for at in ours), default=0)
        return float(supply.raising[NUMBER[fort.at]]) + nearest / 2 - 2 * (fort.kind == "home")

    for fort in sorted(turn.foes(*FORTS), key=remoteness)[:2]:
        posts = [at for at in supply.siege_posts(fort.at) if at not in turn.land.water]
        for at in dict.fromkeys(posts):
            if grip(turn, fort, turn.turn).held >= SIEGE + GROUP - 1 or turn.budget <= 0:
                break
            occupy(turn, at, GROUP, NEIGHBOURS[fort.at])
