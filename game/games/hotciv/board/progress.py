"""The victory condition in force, and how near each side is to it."""

from game.boards.board import Context
from game.boards.wording import counted
from game.games.hotciv.board.phrases import year_in_words
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules import victory
from game.games.hotciv.rules.events import Ending
from game.games.hotciv.rules.settings import SIDES
from game.games.hotciv.rules.victory import ATTACKS_TO_WIN, RED_YEAR, ROUND_LIMIT
from game.games.hotciv.rules.view import View

LIMIT_WARNING_ROUNDS = 30
MOST_PIPS = 5
_CAUSES = {
    "year": f"as the year {year_in_words(RED_YEAR)} arrives",
    "conquest": "by holding every city",
    "attacks": f"with {ATTACKS_TO_WIN} won attacks",
    "elimination": "as the last side standing",
    "limit": f"on cities and attacks after {ROUND_LIMIT} rounds",
}


def progress(screen: Screen) -> Context:
    view = screen.view
    return {
        "year": year_in_words(view.year),
        "round": round_shown(view),
        "goal": result_in_words(view) if screen.over else _goal_in_words(view),
        "sides": [_side(screen, seat) for seat in range(len(SIDES))],
    }


def round_shown(view: View) -> int:
    """The round being played, or the last one that was."""
    ended_with_round = view.ending is not None and view.actions == 0
    return view.round + (not ended_with_round)


def result_in_words(view: View) -> str:
    return ending_in_words(view.ending) if view.ending else "Play stopped before either side won."


def ending_in_words(ending: Ending) -> str:
    if ending.winner is None:
        return "The game is a tie."
    return f"{SIDES[ending.winner]} wins {_CAUSES[ending.cause]}."


def _goal_in_words(view: View) -> str:
    goal = victory.goal_of(view)
    if goal == "red":
        left = counted(victory.rounds_to_red_year(view), "round")
        return f"Red wins in {year_in_words(RED_YEAR)}, {left} from now, whatever happens."
    if goal == "attacks":
        words = f"The first to win {ATTACKS_TO_WIN} attacks wins."
    elif view.settings.victory == "switch":
        words = (
            f"Take every city by the end of round {victory.LAST_CONQUEST_ROUND + 1}. "
            f"After that, {ATTACKS_TO_WIN} won attacks win."
        )
    else:
        words = "Take every city to win."
    if (to_go := ROUND_LIMIT - view.round) <= LIMIT_WARNING_ROUNDS:
        words += f" In {counted(to_go, 'round')} the side with most cities wins."
    return words


def _side(screen: Screen, seat: int) -> Context:
    view = screen.view
    goal = victory.goal_of(view)
    if goal == "attacks":
        done, needed, noun = view.attacks[seat], ATTACKS_TO_WIN, "attacks"
    else:
        done, needed, noun = victory.cities_of(view, seat), len(view.cities), "cities"
    return {
        "seat": seat,
        "side": SIDES[seat],
        "name": "you" if seat == screen.you else screen.names[seat],
        "in_turn": seat == view.turn and not screen.over,
        "pips": [index < done for index in range(needed)] if needed <= MOST_PIPS else [],
        "tally": "" if goal == "red" else f"{done} of {needed}",
        "noun": noun,
    }
