"""How a game ends, and who is ahead until then."""

from itertools import count
from typing import Literal

from game.engine.ruleset import Outcome, Standing
from game.games.hotciv.rules.ageing import year_after
from game.games.hotciv.rules.events import Ending
from game.games.hotciv.rules.settings import BLUE, RED
from game.games.hotciv.rules.state import Public

RED_YEAR = -3000
ATTACKS_TO_WIN = 3
LAST_CONQUEST_ROUND = 20
ROUND_LIMIT = 200

Goal = Literal["red", "attacks", "conquest"]


def goal_of(game: Public) -> Goal:
    """The victory condition now in force."""
    if game.settings.victory == "switch":
        return "conquest" if game.round <= LAST_CONQUEST_ROUND else "attacks"
    return game.settings.victory


def counts_attacks(game: Public) -> bool:
    return game.settings.victory != "switch" or goal_of(game) == "attacks"


def cities_of(game: Public, seat: int) -> int:
    return sum(city.owner == seat for city in game.cities)


def rounds_to_red_year(game: Public) -> int:
    ageing = game.settings.ageing
    return next(n for n in count() if year_after(game.round + n, ageing) >= RED_YEAR)


def ending_of(game: Public, *, captured: bool = False, round_ended: bool = False) -> Ending | None:
    goal = goal_of(game)
    if goal == "red":
        return None if rounds_to_red_year(game) else Ending(RED, "year")
    if goal == "conquest" and captured and len({city.owner for city in game.cities}) == 1:
        return Ending(game.cities[0].owner, "conquest")
    if goal == "attacks" and max(game.attacks) >= ATTACKS_TO_WIN:
        return Ending(game.attacks.index(max(game.attacks)), "attacks")
    if round_ended:
        alive = {city.owner for city in game.cities} | {unit.owner for unit in game.units}
        if alive != {RED, BLUE}:
            return Ending(min(alive, default=None), "elimination")
    return Ending(_leader(game), "limit") if game.round >= ROUND_LIMIT else None


def _leader(game: Public) -> int | None:
    red, blue = ((cities_of(game, seat), game.attacks[seat]) for seat in (RED, BLUE))
    if red == blue:
        return None
    return RED if red > blue else BLUE


def _won_by(winner: int | None) -> Outcome:
    return Outcome(
        ranks=[1 if winner in (seat, None) else 2 for seat in (RED, BLUE)],
        scores=[int(seat == winner) for seat in (RED, BLUE)],
    )


def outcome(game: Public) -> Outcome | None:
    return _won_by(game.ending.winner) if game.ending else None


def standing(game: Public) -> Standing:
    ahead = RED if goal_of(game) == "red" else _leader(game)
    return Standing(outcome=outcome(game) or _won_by(ahead), early=game.round < ROUND_LIMIT / 4)


def waiting_on(game: Public) -> list[int]:
    return [] if game.ending else [game.turn]
