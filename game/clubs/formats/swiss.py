"""Like scores meet, as a maximum-weight matching."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import rustworkx

from game.clubs.formats.games import Entrant, Game, Pair, Seating

# A half point between two scores outweighs any clash of seats, which outweighs the seeding.
SCORE_COST, SEAT_COST = 10**6, 10**3


def pairs(entrants: Sequence[Entrant], games: Sequence[Game]) -> list[Pair]:
    """Empty if no round can be made without a repeated pairing or somebody's second bye."""
    half_points: Counter[int] = Counter()
    for game in games:
        for entrant in (game.first, game.second):
            if entrant is not None:
                half_points[entrant] += round(2 * game.points_of(entrant))
    active = (entrant for entrant in entrants if entrant.active)
    field = [it.id for it in sorted(active, key=lambda it: (-half_points[it.id], it.seed))]
    met = {frozenset((game.first, game.second)) for game in games}
    seating, groups = Seating(games), Counter(half_points[entrant] for entrant in field)
    costs = {}
    for (high, one), (low, other) in combinations(enumerate(field), 2):
        if frozenset((one, other)) not in met:
            clash = max(0, seating.balance[one] * seating.balance[other])
            # Within a group of like scores, its top half meets its bottom half.
            stray = abs(low - high - groups[half_points[one]] // 2)
            gap = half_points[one] - half_points[other]
            costs[high, low] = SCORE_COST * gap**2 + SEAT_COST * clash + stray
    bye = len(field)
    for place, entrant in enumerate(field if len(field) % 2 else ()):
        if frozenset((entrant, None)) not in met:
            costs[place, bye] = SCORE_COST * (half_points[entrant] + 1) ** 2 + bye - place
    matched = _cheapest_matching(costs)
    if len(field) < 2 or 2 * len(matched) < len(field):
        return []
    matched.sort(key=lambda places: (places[1] == bye, places))
    return [
        (field[high], None) if low == bye else seating.pair(field[high], field[low], board)
        for board, (high, low) in enumerate(matched)
    ]


def _cheapest_matching(costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    ceiling = max(costs.values(), default=0) + 1
    graph.extend_from_weighted_edge_list([(*ends, ceiling - cost) for ends, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(min(ends), max(ends)) for ends in matching]
