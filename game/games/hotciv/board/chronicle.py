"""The latest turns in words, for the side panel."""

from django.utils.translation import gettext

from game.boards.board import Context
from game.boards.squares import write_cell
from game.boards.wording import percent, with_article
from game.games.hotciv.board.phrases import city_name, direction
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules import events
from game.games.hotciv.rules.combat import dice_odds
from game.games.hotciv.rules.settings import SIDES
from game.games.hotciv.rules.view import View


def chronicle(screen: Screen) -> Context:
    view = screen.view
    latest_first = (view.turn, 1 - view.turn)
    deeds = [deed for seat in latest_first for deed in reversed(view.deeds[seat])]
    return {
        "battles": [_battle(screen, deed) for deed in deeds if isinstance(deed, events.Fought)],
        "turns": [
            {
                "title": _title(view, seat),
                "lines": [_line(deed) for deed in view.deeds[seat]],
            }
            for seat in latest_first
            if (seat != screen.seat or screen.reviewing) and (view.round or seat <= view.turn)
        ],
        "harvest": [_line(event) for event in view.harvest],
    }


def _title(view: View, seat: int) -> str:
    playing = seat == view.turn and not view.ending
    return f"{SIDES[seat]}'s {'turn so far' if playing else 'last turn'}"


def _loss(fight: events.Fought) -> str:
    if fight.won:
        words = gettext("%(defending)s lost the %(defender)s to an attack from the %(source)s")
    else:
        words = gettext("%(attacking)s lost the %(attacker)s in an attack to the %(goal)s")
    return words % {
        "attacking": SIDES[fight.seat],
        "defending": SIDES[1 - fight.seat],
        "attacker": fight.attacker,
        "defender": fight.defender,
        "source": direction(fight.at, fight.start),
        "goal": direction(fight.start, fight.at),
    }


def _battle(screen: Screen, fight: events.Fought) -> Context:
    view, loser = screen.view, 1 - fight.seat if fight.won else fight.seat
    round_fought = view.round - (fight.seat > view.turn)
    battle: Context = {
        "fight": fight,
        "side": SIDES[fight.seat],
        "defender": 1 - fight.seat,
        "loss": {"seat": loser, "cell": write_cell(fight.at), "text": _loss(fight)},
        "cue": "loss" if loser == screen.seat else "shot",
        "key": f"{round_fought} {write_cell(fight.start)} {write_cell(fight.at)}",
    }
    if fight.rolls:
        ours, theirs = fight.rolls
        battle["totals"] = (fight.attack * ours, fight.defence * theirs)
        battle["odds"] = percent(dice_odds(fight.attack, fight.defence))
    return battle


def _line(event: events.Deed | events.Harvest) -> Context:
    return {"seat": event.seat, "cell": write_cell(event.at), "text": _in_words(event)}


def _in_words(event: events.Deed | events.Harvest) -> str:
    match event:
        case events.Moved():
            return f"{event.unit.capitalize()} moved {direction(event.start, event.at)}"
        case events.Fought():
            attack = f"{event.attacker.capitalize()} attacked {with_article(event.defender)}"
            return f"{attack} and {'won' if event.won else 'fell'}"
        case events.Captured():
            return f"Took {city_name(event.at)}"
        case events.Founded():
            return f"Founded {city_name(event.at)}"
        case events.Fortified():
            return "Archer fortified" if event.fortified else "Archer broke camp"
        case events.Built():
            return f"{city_name(event.city)} built {with_article(event.unit)}"
        case events.Grew():
            return f"{city_name(event.at)} grew to size {event.size}"
