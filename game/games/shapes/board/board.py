"""The board of Shapes, as the site's match pages see it."""

from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from game.boards.board import STAGE, Board, Context, Manual, Part, ScoreSheet, wants_text
from game.boards.settings_lines import lines_of
from game.engine.facts import Fact
from game.games.shapes.board import cards, manual
from game.games.shapes.board.achievements import ACHIEVEMENTS
from game.games.shapes.board.chart import chart
from game.games.shapes.board.chronicle import other_turns, own_results
from game.games.shapes.board.debrief import DEBRIEF
from game.games.shapes.board.fields import edit
from game.games.shapes.board.headlines import HEADLINES, headlines
from game.games.shapes.board.landscape import landscape_of
from game.games.shapes.board.previews import previews_of
from game.games.shapes.board.screen import Screen, ShapesViewpoint, query_for
from game.games.shapes.board.settings_form import PRESETS, SettingsForm
from game.games.shapes.board.sieges import alerts, sieges
from game.games.shapes.board.text_view import text_view
from game.games.shapes.rules.events import Report
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.orders import Action
from game.games.shapes.rules.pieces import BASES
from game.games.shapes.rules.state import View


def stage(viewpoint: ShapesViewpoint, query: QueryDict) -> Context:
    screen = Screen(viewpoint, query)
    previews = previews_of(screen)
    threats = [] if screen.over else sieges(screen)
    return {
        "landscape": landscape_of(screen.view.map),
        "own_seat": screen.seat,
        "pick": query_for(screen.picked),
        "chart": chart(screen, previews, threats),
        "text": wants_text(query) and text_view(screen, previews, threats),
        "alerts": [] if viewpoint.reviewing else alerts(screen, threats),
        "period": viewpoint.reviewing and BOARD.heading(screen.view),
        "turn_card": cards.turn_card(screen),
        "claim_card": cards.claim_card(screen),
        "piece_card": cards.piece_card(screen, previews),
        "own_results": own_results(screen),
        "other_turns": other_turns(screen),
        "scores": cards.scores_card(screen),
    }


def period(view: View) -> Fact:
    if not view.round:
        return Fact("claiming")
    rounds = view.settings.rounds
    return Fact("round_of", {"round": min(view.round, rounds), "rounds": rounds})


def score_sheet(view: View) -> ScoreSheet:
    squares = list(Field(view).territory.values())
    bases = [piece.owner for piece in view.pieces if piece.kind in BASES]
    return ScoreSheet(
        headings=(gettext("Territory"), gettext("Bases")),
        rows=[(str(squares.count(s)), str(bases.count(s))) for s in range(len(view.points))],
    )


BOARD: Board[View, Action, Report] = Board(
    blurb=(
        gettext_lazy(
            "Spend your action points on troops, boats, tanks and planes, then "
            "surround a rival's home base and take all that they own. Two to four "
            "players, with dice and nothing hidden."
        )
    ),
    settings_form=SettingsForm,
    presets=PRESETS,
    describe_settings=lines_of(SettingsForm),
    period=period,
    phrases={**HEADLINES, "claiming": gettext_lazy("Claiming zones")},
    debrief=DEBRIEF,
    achievements=ACHIEVEMENTS,
    page=Part("shapes/page.html", stage),
    manual=Manual("shapes/manual.html", manual.context),
    panels={STAGE: Part("shapes/stage.html", stage)},
    edit=edit,
    score_sheet=score_sheet,
    headlines=headlines,
)
