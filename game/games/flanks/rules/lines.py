"""Ready ways to spread troops over the three flanks."""

from collections.abc import Iterable, Sequence

from game.games.flanks.rules.figures import Figures
from game.games.flanks.rules.regions import FLANKS
from game.games.flanks.rules.state import Line
from game.games.flanks.rules.troops import ARMS, Troops, less, total, troops_of


def line_of(by_arm: Iterable[Sequence[int]]) -> Line:
    left, centre, right = map(troops_of, zip(*by_arm, strict=True))
    return left, centre, right


def shared_out(count: int, weights: Sequence[float]) -> list[int]:
    """The heaviest weight takes the remainder."""
    shares = [int(count * weight / sum(weights)) for weight in weights]
    shares[weights.index(max(weights))] += count - sum(shares)
    return shares


def in_thirds(troops: Troops) -> Line:
    wing = troops_of(count // 3 for count in troops)
    return wing, less(troops, total([wing, wing])), wing


def with_pickets(line: Line) -> Line:
    """Mans each empty flank with one soldier, if any can be spared, to draw a round of fire."""
    infantry, *others = (list(counts) for counts in zip(*line, strict=True))
    for flank in FLANKS:
        if not any(line[flank]) and max(infantry) > 1:
            infantry[infantry.index(max(infantry))] -= 1
            infantry[flank] = 1
    return line_of([infantry, *others])


def massed(troops: Troops, flank: int) -> Line:
    return with_pickets(line_of([count * (each == flank) for each in FLANKS] for count in troops))


def on_best_ground(figures: Figures, region: str, troops: Troops, *, defending: bool) -> Line:
    """Each arm fills its best flank with as many as can fire, then its next best."""

    def placed(arm: int) -> list[int]:
        modifiers = [figures.modifier(region, flank, arm, defending=defending) for flank in FLANKS]
        firing = min(troops[arm], len(FLANKS) * figures.most_firing[arm])
        counts = shared_out(troops[arm] - firing, [1] * len(FLANKS))
        for flank in sorted(FLANKS, key=lambda flank: -modifiers[flank]):
            taken = min(firing, figures.most_firing[arm])
            counts[flank] += taken
            firing -= taken
        return counts

    return with_pickets(line_of(placed(arm) for arm in ARMS))
