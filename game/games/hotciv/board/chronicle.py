"""The latest turns in words, for the side panel."""

from django.utils.text import capfirst
from django.utils.translation import gettext

from game.boards.board import Context
from game.boards.squares import write_cell
from game.boards.wording import percent
from game.games.hotciv.board.phrases import (
    city_name,
    direction,
    side_name,
    unit_name,
)
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules import events
from game.games.hotciv.rules.combat import dice_odds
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
    side = side_name(seat)
    return (
        gettext("%(side)s's turn so far") % {"side": side}
        if playing
        else gettext("%(side)s's last turn") % {"side": side}
    )


def _loss(fight: events.Fought) -> str:
    if fight.won:
        words = gettext("%(defending)s lost the %(defender)s to an attack from the %(source)s")
    else:
        words = gettext("%(attacking)s lost the %(attacker)s in an attack to the %(goal)s")
    return words % {
        "attacking": side_name(fight.seat),
        "defending": side_name(1 - fight.seat),
        "attacker": unit_name(fight.attacker),
        "defender": unit_name(fight.defender),
        "source": direction(fight.at, fight.start),
        "goal": direction(fight.start, fight.at),
    }


def _outcome(fight: events.Fought) -> str:
    side = side_name(fight.seat)
    attacker, defender = unit_name(fight.attacker), unit_name(fight.defender)
    if fight.won:
        return gettext("%(side)s %(attacker)s beat the %(defender)s") % {
            "side": side,
            "attacker": attacker,
            "defender": defender,
        }
    return gettext("%(side)s %(attacker)s fell to the %(defender)s") % {
        "side": side,
        "attacker": attacker,
        "defender": defender,
    }


def _battle(screen: Screen, fight: events.Fought) -> Context:
    view, loser = screen.view, 1 - fight.seat if fight.won else fight.seat
    round_fought = view.round - (fight.seat > view.turn)
    battle: Context = {
        "fight": fight,
        "outcome": _outcome(fight),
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
    return {"seat": event.seat, "cell": write_cell(event.at), "text": capfirst(in_words(event))}


def in_words(event: events.Deed | events.Harvest) -> str:
    match event:
        case events.Moved():
            return gettext("%(unit)s moved %(direction)s") % {
                "unit": unit_name(event.unit),
                "direction": direction(event.start, event.at),
            }
        case events.Fought():
            attacker, defender = unit_name(event.attacker), unit_name(event.defender)
            if event.won:
                return gettext("%(attacker)s attacked the %(defender)s and won") % {
                    "attacker": attacker,
                    "defender": defender,
                }
            return gettext("%(attacker)s attacked the %(defender)s and fell") % {
                "attacker": attacker,
                "defender": defender,
            }
        case events.Captured():
            return gettext("Took %(city)s") % {"city": city_name(event.at)}
        case events.Founded():
            return gettext("Founded %(city)s") % {"city": city_name(event.at)}
        case events.Fortified():
            return gettext("Archer fortified") if event.fortified else gettext("Archer broke camp")
        case events.Built():
            return gettext("%(city)s built a new %(unit)s") % {
                "city": city_name(event.city),
                "unit": unit_name(event.unit),
            }
        case events.Grew():
            return gettext("%(city)s grew to size %(size)s") % {
                "city": city_name(event.at),
                "size": event.size,
            }
