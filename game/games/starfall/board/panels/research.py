"""The research and inventions pages."""

from django.http import QueryDict
from django.utils.translation import gettext

from game import quantum
from game.boards.board import Context
from game.boards.wording import listed
from game.engine.sentences import gettext_noop
from game.games.starfall.board.markup import annotated, explained, icon
from game.games.starfall.board.phrases import (
    BRANCH_EFFECTS,
    invention_effect,
    number,
    title,
    turns_in_words,
)
from game.games.starfall.board.quantum import quantum_effect
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.breakdown import figure
from game.games.starfall.rules.economy import turns_to_level
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import BRANCHES, Branch, level_cost
from game.games.starfall.rules.state import Locked, Player
from game.quantum import BONUSES


def _levels_short(player: Player, card: Locked) -> int:
    return sum(max(0, level - player.tech[branch]) for branch, level in card.requires.items())


def _branch(screen: Screen, empire: Empire, branch: Branch, points: float) -> Context:
    player = empire.player
    level, progress = player.tech[branch], player.progress[branch]
    cost, turns = level_cost(level + 1), turns_to_level(empire, branch, points)
    working = [
        (gettext("Cost of level %(level)s") % {"level": level + 1}, number(cost)),
        (gettext("Progress"), f"− {number(progress)}"),
        (gettext("Research each turn"), f"÷ {number(points)}"),
    ]
    return {
        "key": branch,
        "name": title(branch),
        "icon": icon(branch),
        "level": level,
        "chosen": branch == player.research,
        "effect": BRANCH_EFFECTS[branch],
        "progress": f"{number(progress)} / {number(cost)}",
        "share": f"{progress / cost:.3f}",
        "turns": not screen.over
        and turns
        and annotated(gettext("Time to the next level"), turns_in_words(turns), working),
        "unlocks": listed(
            (
                title(name)
                for name, card in player.locked.items()
                if _levels_short(player, card) == 1 and card.requires.get(branch, 0) > level
            ),
            if_none="",
        ),
    }


def branches(screen: Screen, empire: Empire, _: QueryDict) -> Context:
    research, able = screen.forecast(empire).research, empire.abilities
    totals = (
        (gettext("Industry"), figure(gettext_noop("Base value"), 1.0, *able.industry), "×"),
        (gettext("Research"), figure(gettext_noop("Base value"), 1.0, *able.research), "×"),
        (gettext("Range"), able.range, ""),
        (gettext("Range between colonies"), able.gate_range, ""),
        (gettext("Speed between colonies"), able.lane_speed, "×"),
        (gettext("Bombardment taken"), able.shielding, "÷"),
        (gettext("Ground strength"), able.ground_strength, "×"),
    )
    return {
        "points": explained(gettext("Research this turn"), research),
        "branches": [_branch(screen, empire, branch, research.value) for branch in BRANCHES],
        "totals": [(name, explained(name, value, prefix)) for name, value, prefix in totals],
        "quantum": [
            (gettext(quantum.title_of(bonus)), level, quantum_effect(bonus, level))
            for bonus in BONUSES
            if (level := able.quantum.get(bonus))
        ],
    }


def inventions(screen: Screen, empire: Empire, _: QueryDict) -> Context:
    player = empire.player
    hand = sorted(player.locked.items(), key=lambda item: _levels_short(player, item[1]))
    return {
        "hand": [
            {
                "name": title(name),
                "level": card.level,
                "effect": invention_effect(name, card.level),
                "needs": [
                    (icon(branch), title(branch), player.tech[branch], level)
                    for branch, level in card.requires.items()
                ],
            }
            for name, card in hand
        ],
        "held": [
            (title(name), level, invention_effect(name, level))
            for name, level in player.inventions.items()
        ],
    }
