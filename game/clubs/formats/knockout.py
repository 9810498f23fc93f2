"""A seeded bracket, in which the best seeds meet last."""

from collections.abc import Mapping, Sequence

from game.clubs.formats.games import Entrant, Game, Pair, Seating


def rounds_for(entrants: int) -> int:
    return (entrants - 1).bit_length()


def pairs(entrants: Sequence[Entrant], games: Sequence[Game], number: int) -> list[Pair]:
    """`games` are in the order of their boards, as the pairs are."""
    line: Sequence[int | None]
    if number == 1:
        holders = {entrant.seed: entrant.id for entrant in entrants}
        line = [holders.get(seed) for seed in _bracket(rounds_for(len(entrants)))]
    else:
        by_id = {entrant.id: entrant for entrant in entrants}
        line = [winner_of(game, by_id) for game in games if game.round == number - 1]
    seating, found = Seating(games), list[Pair]()
    for board, (one, other) in enumerate(zip(line[::2], line[1::2], strict=True)):
        assert one is not None
        found.append((one, None) if other is None else seating.pair(one, other, board))
    return found


def winners(entrants: Sequence[Entrant], games: Sequence[Game]) -> dict[Game, int]:
    """Of the games that are over. Whoever has gone on stays the winner if they withdraw later."""
    by_id = {entrant.id: entrant for entrant in entrants}
    went_on = {(game.round - 1, side) for game in games for side in (game.first, game.second)}
    return {
        game: next(
            (
                side
                for side in (game.first, game.second)
                if side is not None and (game.round, side) in went_on
            ),
            winner_of(game, by_id),
        )
        for game in games
        if game.result
    }


def winner_of(game: Game, entrants: Mapping[int, Entrant]) -> int:
    """After a tie or a double forfeit, the better seed goes through, unless it has withdrawn."""
    if game.second is None or game.result == "first":
        return game.first
    if game.result == "second":
        return game.second
    both = entrants[game.first], entrants[game.second]
    return min(both, key=lambda entrant: (not entrant.active, entrant.seed)).id


def _bracket(rounds: int) -> list[int]:
    seeds = [0]
    for _ in range(rounds):
        seeds = [seed for top in seeds for seed in (top, 2 * len(seeds) - 1 - top)]
    return seeds
