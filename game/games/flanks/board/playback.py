"""A battle's report as frames: the two lines as deployed, then after each round."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from game.boards.board import Context
from game.engine.ruleset import Seat
from game.games.flanks.board.focus import FlanksViewpoint, name_of
from game.games.flanks.board.ground import flanks_of
from game.games.flanks.board.phrases import (
    FLANK_TITLES,
    Formation,
    formations,
    in_words,
    place_name,
    slashed,
    told_of,
)
from game.games.flanks.board.scenery import TILE_WIDTH
from game.games.flanks.rules.battle import MOST_ROUNDS, count_of, full_health
from game.games.flanks.rules.events import Battle, Volley
from game.games.flanks.rules.figures import ByArm, Figures
from game.games.flanks.rules.regions import FLANKS, SEATS, WEST, enemy_of
from game.games.flanks.rules.troops import less, total

_SYMBOL_SPACING = 48
_LINE_Y, _MUZZLE_Y = 84, 26

Healths = Sequence[Sequence[ByArm]]
"""By seat and flank."""


class Stack(NamedTuple):
    formation: Formation
    x: int
    y: int
    lost: int


class Strength(NamedTuple):
    seat: Seat
    name: str
    percent: int
    retreat_at: int
    words: str


class Frame(NamedTuple):
    stacks: list[Stack]
    shots: list[tuple[Seat, str, bool]]
    """Whose, its path, and whether it has turned on another flank."""
    strengths: list[Strength]


def _flank_x(flank: int) -> int:
    return TILE_WIDTH * (flank - 1)


class _Theatre:
    def __init__(self, viewpoint: FlanksViewpoint, battle: Battle, near: Seat) -> None:
        self.figures, self.battle, self.near = viewpoint.view.figures, battle, near
        self.names = [name_of(viewpoint, seat) for seat in SEATS]
        self.deployed = [
            [full_health(self.figures, troops) for troops in side.flanks] for side in battle.sides
        ]

    def frames(self) -> list[Frame]:
        frames = [self._frame(self.deployed, self.deployed, [])]
        before: Healths = self.deployed
        for each in self.battle.rounds:
            frames.append(self._frame(before, each.health, each.volleys))
            before = each.health
        return frames

    def _frame(self, before: Healths, after: Healths, volleys: list[Volley]) -> Frame:
        return Frame(
            [
                stack
                for seat in SEATS
                for flank in FLANKS
                for stack in self._stacks(seat, flank, before[seat][flank], after[seat][flank])
            ],
            [(each.seat, self._path(each), each.target != each.flank) for each in volleys],
            [self._strength(seat, after[seat]) for seat in (enemy_of(self.near), self.near)],
        )

    def _south(self, seat: Seat) -> int:
        return 1 if seat == self.near else -1

    def _stacks(self, seat: Seat, flank: int, before: ByArm, after: ByArm) -> list[Stack]:
        left = count_of(self.figures, after)
        lost = less(count_of(self.figures, before), left)
        return [
            Stack(
                first._replace(units=left[first.arm]),
                _flank_x(flank) + first.x,
                self._south(seat) * _LINE_Y,
                lost[first.arm],
            )
            for first in formations(seat, self.battle.sides[seat].flanks[flank], _SYMBOL_SPACING)
            if before[first.arm]
        ]

    def _path(self, volley: Volley) -> str:
        south = self._south(volley.seat)
        start = _flank_x(volley.flank) + 12 * south
        end = _flank_x(volley.target) + 12 * south + 26 * (volley.flank - volley.target)
        y = _MUZZLE_Y * south
        return f"M{start} {y}C{start} {-y // 3} {end} {y // 2} {end} {-y + 5 * south}"

    def _strength(self, seat: Seat, health: Sequence[ByArm]) -> Strength:
        # Rounded up, a share is at or under the threshold exactly when the side breaks.
        percent = ceil(100 * sum(total(health)) / sum(total(self.deployed[seat])))
        words = "; ".join(
            f"{FLANK_TITLES[flank]}: {in_words(count_of(self.figures, health[flank]))}"
            for flank in FLANKS
        )
        return Strength(seat, self.names[seat], percent, self.battle.sides[seat].retreat_at, words)


def _decider(figures: Figures, battle: Battle) -> str:
    west, east = (
        Fraction(sum(total(left)), sum(full_health(figures, total(side.flanks))))
        for side, left in zip(battle.sides, battle.rounds[-1].health, strict=True)
    )
    if west != east:
        return gettext("The winner kept the larger share of its health.")
    if battle.defender is None:
        return gettext("They had equal shares of health left, so it went by lot.")
    return gettext("They had equal shares of health left, so it went to the defender.")


def _ending(figures: Figures, battle: Battle) -> str:
    winner, loser = battle.sides[battle.winner], battle.sides[enemy_of(battle.winner)]
    rounds = len(battle.rounds)
    if winner.broke:
        return (
            gettext("Both sides broke in round %(round)s.") % {"round": rounds}
            + " "
            + _decider(figures, battle)
        )
    if not loser.broke:
        return (
            ngettext(
                "Neither side broke in %(count)s round.",
                "Neither side broke in %(count)s rounds.",
                MOST_ROUNDS,
            )
            % {"count": MOST_ROUNDS}
            + " "
            + _decider(figures, battle)
        )
    if any(loser.survivors):
        return gettext("The loser broke in round %(round)s.") % {"round": rounds}
    return gettext("The loser was wiped out in round %(round)s.") % {"round": rounds}


def outcome_of(battle: Battle) -> str:
    place = place_name(battle.region)
    return (
        gettext("{player} held %(place)s.") % {"place": place}
        if battle.winner == battle.defender
        else gettext("{player} won %(place)s.") % {"place": place}
    )


def battle_report(viewpoint: FlanksViewpoint, battle: Battle) -> Context:
    figures, near = viewpoint.view.figures, WEST if viewpoint.seat is None else viewpoint.seat
    flanks = flanks_of(figures, battle.region, defending=False)
    return {
        "region": battle.region,
        "outcome": told_of(name_of(viewpoint, battle.winner), outcome_of(battle)),
        "ending": _ending(figures, battle),
        "flanks": [(_flank_x(flank), flanks[flank]) for flank in FLANKS],
        "frames": _Theatre(viewpoint, battle, near).frames(),
        "sides": [
            {
                "seat": seat,
                "name": name_of(viewpoint, seat),
                "restored_percent": side.restored_percent,
                "counts": [
                    slashed(troops) for troops in (total(side.flanks), side.survivors, side.troops)
                ],
            }
            for seat in (enemy_of(near), near)
            for side in [battle.sides[seat]]
        ],
    }
