"""The board of Three Flanks, as the site's match pages see it."""

from django.utils.translation import gettext, gettext_lazy

from game.boards.board import STAGE, Board, Manual, Part, ScoreSheet
from game.boards.settings_lines import lines_of
from game.boards.wording import number
from game.engine.facts import Fact
from game.games.flanks.board import manual, stage
from game.games.flanks.board.achievements import ACHIEVEMENTS
from game.games.flanks.board.debrief import DEBRIEF
from game.games.flanks.board.edits import edit
from game.games.flanks.board.headlines import HEADLINES, headlines
from game.games.flanks.board.settings_form import PRESETS, SettingsForm
from game.games.flanks.rules.events import Report
from game.games.flanks.rules.orders import Orders
from game.games.flanks.rules.regions import SEATS, TOWNS
from game.games.flanks.rules.view import View


def period(view: View) -> Fact:
    if view.battles:
        return Fact("deploying", {"turn": view.turn})
    return Fact("turn_of", {"turn": view.turn, "turns": view.turns})


def score_sheet(view: View) -> ScoreSheet:
    held = [[name for name, owner in view.owners.items() if owner == seat] for seat in SEATS]
    return ScoreSheet(
        headings=(gettext("Regions"), gettext("Towns"), gettext("Units lost")),
        rows=[
            (
                str(len(held[seat])),
                str(sum(name in TOWNS for name in held[seat])),
                number(sum(view.losses[seat]), grouped=True),
            )
            for seat in SEATS
        ],
    )


BOARD: Board[View, Orders, Report] = Board(
    blurb=(
        gettext_lazy(
            "March infantry, helicopters and armor under drifting clouds. When armies "
            "meet, both sides secretly deploy on three flanks, and the better guess "
            "wins the ground."
        )
    ),
    settings_form=SettingsForm,
    presets=PRESETS,
    describe_settings=lines_of(SettingsForm),
    period=period,
    phrases={**HEADLINES, "deploying": gettext_lazy("Turn %(turn)d: deploy")},
    debrief=DEBRIEF,
    achievements=ACHIEVEMENTS,
    page=Part("flanks/page.html", stage.context),
    manual=Manual("flanks/manual.html", manual.context),
    panels={STAGE: Part("flanks/stage.html", stage.context)},
    edit=edit,
    score_sheet=score_sheet,
    headlines=headlines,
)
