"""Ledger entries and the notes on rewards, in words."""

from django.utils.translation import gettext, gettext_lazy

from game.boards.phrases import Phrases, say
from game.engine.facts import Fact
from game.games import ruleset_for
from game.games.boards import board_for
from game.matches.models import LEVEL_CHOICES
from game.progression import achievements, emblems
from game.progression.models import Entry
from game.quantum import Bonus, title_of


def _by_the_rules(game: str, why: str, **arguments: int | float | str) -> str:
    return board_for(game).say(Fact(why, arguments))


def _placed(game: str, place: int, seats: int) -> str:
    sentence = gettext("%(game)s: place %(place)d of %(seats)d.")
    return sentence % {"game": ruleset_for(game).title, "place": place, "seats": seats}


def _survived(game: str, turns: int) -> str:
    sentence = gettext("%(game)s: survived to a new best of %(turns)d.")
    return sentence % {"game": ruleset_for(game).title, "turns": turns}


def _bought(bonus: Bonus, level: int) -> str:
    return gettext("%(research)s, level %(level)d") % {
        "research": gettext(title_of(bonus)),
        "level": level,
    }


def _medal(mission: str, medal: int) -> str:
    sentences = {
        1: gettext("Bronze medal in %(mission)s."),
        2: gettext("Silver medal in %(mission)s."),
        3: gettext("Gold medal in %(mission)s."),
    }
    return sentences[medal] % {"mission": gettext(mission)}


def _first_win(game: str, level: str) -> str:
    sentence = gettext("%(game)s: first win against the %(level)s bot.")
    return sentence % {
        "game": ruleset_for(game).title,
        "level": dict(LEVEL_CHOICES)[level],
    }


def _achieved(group: str, key: str) -> str:
    return gettext("Achievement: %(title)s.") % {"title": achievements.of_group(group)[key].title}


PHRASES: Phrases = {
    "first_win": _first_win,
    "achievement": _achieved,
    "emblem": lambda key: gettext("Emblem: %(title)s") % {"title": emblems.TITLES[key]},
    "medal": _medal,
    "placed": _placed,
    "survived": _survived,
    "bought": _bought,
    "guest_logged_in": gettext_lazy("The guest logged in to an account."),
    "earned_as_guest": gettext_lazy("Earned as a guest."),
    "no_contest": gettext_lazy("These settings fix the winner in advance."),
    "cut_short": gettext_lazy("The match was cut short too early to count."),
    "by_the_rules": _by_the_rules,
    "resigned": gettext_lazy("Resigning pays nothing."),
    "surrendered": gettext_lazy("Surrendering pays nothing."),
    "bot_played": gettext_lazy("A bot was playing your seat when the match ended."),
    "joined_late": gettext_lazy("A run counts only for whoever played it from its start."),
    "tied": gettext_lazy("A tie pays for the lowest place that it spans, here place %(place)d."),
    "paid_often": gettext_lazy(
        "You have had %(matches)d paid matches with the same person within %(days)d days, "
        "so this one pays at most %(qubits)d."
    ),
    "day_is_full": gettext_lazy(
        "Places pay at most %(qubits)d qubits a day, counted from midnight UTC."
    ),
    "past_best": gettext_lazy("A run pays for the turns past your best, which stood at %(best)d."),
    "guest": gettext_lazy("Guests have no rating."),
    "no_rival": gettext_lazy(
        "A rating needs an opponent with an account: bots and guests do not count."
    ),
    "rated_often": gettext_lazy(
        "Only %(matches)d matches against the same person within %(days)d days are rated."
    ),
}


def in_words(fact: Fact | None) -> str:
    return say(fact, PHRASES) if fact else ""


def reason_for(entry: Entry) -> str:
    return entry.reason or " ".join(in_words(fact) for fact in (entry.fact, entry.note) if fact)
