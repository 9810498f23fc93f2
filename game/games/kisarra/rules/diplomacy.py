"""Offers, peace and war."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.state import Player

Pair = tuple[int, int]


def negotiate(players: Sequence[Player], orders: Mapping[int, Orders]) -> list[Pair]:
    """Before the ticks. Gives the pairs whose peace begins."""
    for seat, sent in orders.items():
        player = players[seat]
        offered = set(player.offered)
        for other, stance in sent.diplomacy.items():
            if stance == "peace" and other not in player.peace:
                offered.add(other)
            else:
                offered.discard(other)
        player.offered = sorted(offered)
    agreed = [
        (a, b)
        for a, b in combinations(range(len(players)), 2)
        if b in players[a].offered and a in players[b].offered
    ]
    for pair in agreed:
        for seat, other in (pair, pair[::-1]):
            players[seat].offered.remove(other)
            players[seat].peace = sorted([*players[seat].peace, other])
    return agreed


def declare_wars(players: Sequence[Player], orders: Mapping[int, Orders]) -> list[Pair]:
    """After the ticks. Gives the pairs whose peace ends."""
    broken = []
    for seat, sent in orders.items():
        for other, stance in sorted(sent.diplomacy.items()):
            if stance == "war" and other in players[seat].peace:
                players[seat].peace.remove(other)
                players[other].peace.remove(seat)
                broken.append((seat, other))
    return broken
