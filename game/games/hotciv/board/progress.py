"""The victory condition in force, and how near each side is to it."""

from django.utils.translation import gettext, ngettext

from game.boards.board import Context
from game.games.hotciv.board.phrases import (
    side_name,
    year_in_words,
)
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules import victory
from game.games.hotciv.rules.events import Ending
from game.games.hotciv.rules.settings import SIDES
from game.games.hotciv.rules.victory import ATTACKS_TO_WIN, RED_YEAR, ROUND_LIMIT
from game.games.hotciv.rules.view import View

LIMIT_WARNING_ROUNDS = 30
MOST_PIPS = 5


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
    return (
        ending_in_words(view.ending)
        if view.ending
        else gettext("Play stopped before either side won.")
    )


def ending_in_words(ending: Ending) -> str:
    if ending.winner is None:
        return gettext("The game is a tie.")
    side = side_name(ending.winner)
    return {
        "year": gettext("%(side)s wins as the year %(year)s arrives.")
        % {"side": side, "year": year_in_words(RED_YEAR)},
        "conquest": gettext("%(side)s wins by holding every city.") % {"side": side},
        "attacks": ngettext(
            "%(side)s wins with %(count)s won attack.",
            "%(side)s wins with %(count)s won attacks.",
            ATTACKS_TO_WIN,
        )
        % {"count": ATTACKS_TO_WIN, "side": side},
        "elimination": gettext("%(side)s wins as the last side standing.") % {"side": side},
        "limit": ngettext(
            "%(side)s wins on cities and attacks after %(count)s round.",
            "%(side)s wins on cities and attacks after %(count)s rounds.",
            ROUND_LIMIT,
        )
        % {"count": ROUND_LIMIT, "side": side},
    }[ending.cause]


def _goal_in_words(view: View) -> str:
    goal = victory.goal_of(view)
    if goal == "red":
        left, year = victory.rounds_to_red_year(view), year_in_words(RED_YEAR)
        return ngettext(
            "Red wins in %(year)s, %(count)s round from now, whatever happens.",
            "Red wins in %(year)s, %(count)s rounds from now, whatever happens.",
            left,
        ) % {"count": left, "year": year}
    if goal == "attacks":
        words = ngettext(
            "The first to win %(count)s attack wins.",
            "The first to win %(count)s attacks wins.",
            ATTACKS_TO_WIN,
        ) % {"count": ATTACKS_TO_WIN}
    elif view.settings.victory == "switch":
        last = victory.LAST_CONQUEST_ROUND + 1
        words = ngettext(
            "Take every city by the end of round %(round)s. After that, %(count)s won attack wins.",
            "Take every city by the end of round %(round)s. After that, %(count)s won attacks win.",
            ATTACKS_TO_WIN,
        ) % {"count": ATTACKS_TO_WIN, "round": last}
    else:
        words = gettext("Take every city to win.")
    if (to_go := ROUND_LIMIT - view.round) <= LIMIT_WARNING_ROUNDS:
        words += " " + ngettext(
            "In %(count)s round the side with most cities wins.",
            "In %(count)s rounds the side with most cities wins.",
            to_go,
        ) % {"count": to_go}
    return words


def _side(screen: Screen, seat: int) -> Context:
    view = screen.view
    goal = victory.goal_of(view)
    if goal == "attacks":
        done, needed, noun = view.attacks[seat], ATTACKS_TO_WIN, gettext("Attacks won")
    else:
        done, needed, noun = victory.cities_of(view, seat), len(view.cities), gettext("Cities held")
    return {
        "seat": seat,
        "side": side_name(seat),
        "name": gettext("you") if seat == screen.you else screen.names[seat],
        "in_turn": seat == view.turn and not screen.over,
        "pips": [index < done for index in range(needed)] if needed <= MOST_PIPS else [],
        "tally": ""
        if goal == "red"
        else gettext("%(done)s of %(needed)s") % {"done": done, "needed": needed},
        "noun": noun,
    }
