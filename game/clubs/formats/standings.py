"""Who is ahead."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from game.clubs.formats import knockout
from game.clubs.formats.games import Entrant, Format, Game
from game.engine.ruleset import rank


@dataclass(frozen=True)
class Row:
    entrant: int
    place: int
    """Equals share one. Whoever has withdrawn comes after all who have not."""
    points: float
    won: int
    drawn: int
    lost: int
    buchholz: float
    """The points of all its opponents."""
    sonneborn_berger: float
    """The points of the opponents that it beat, and half those of the ones it drew with."""


def standings(format_: Format, entrants: Sequence[Entrant], games: Sequence[Game]) -> list[Row]:
    played = defaultdict[int | None, list[Game]](list)
    for game in games:
        if game.result:
            played[game.first].append(game)
            played[game.second].append(game)
    earned = {it.id: [game.points_of(it.id) for game in played[it.id]] for it in entrants}
    totals: dict[int | None, float] = {None: 0} | {id_: sum(own) for id_, own in earned.items()}
    by_id, figures, merits = {it.id: it for it in entrants}, [], list[tuple[float, ...]]()
    through = knockout.winners(entrants, games) if format_ == "knockout" else {}
    for entrant in entrants:
        own, points = earned[entrant.id], totals[entrant.id]
        opponents = [totals[game.opponent_of(entrant.id)] for game in played[entrant.id]]
        buchholz, berger = sum(opponents), sum(a * b for a, b in zip(own, opponents, strict=True))
        figures.append((points, own.count(1), own.count(0.5), own.count(0), buchholz, berger))
        if format_ == "knockout":
            ends = [through[game] == entrant.id for game in played[entrant.id]]
            merits.append((entrant.active, all(ends), sum(ends) if not all(ends) else 0))
        elif format_ == "swiss":
            merits.append((entrant.active, points, buchholz, berger, own.count(1)))
        else:
            merits.append((entrant.active, points, berger, own.count(1)))
    placed = zip(entrants, rank(merits), figures, strict=True)
    rows = [Row(entrant.id, place, *own) for entrant, place, own in placed]
    return sorted(rows, key=lambda row: (row.place, by_id[row.entrant].seed))
