"""The board of Shapes, as the site's match pages see it."""

from django.http import QueryDict

from game.boards.board import STAGE, Board, Context, Manual, Part, ScoreSheet
from game.boards.settings_lines import lines_of
from game.games.shapes.board import cards, manual
from game.games.shapes.board.chart import chart
from game.games.shapes.board.chronicle import headlines, other_turns, own_results
from game.games.shapes.board.desk import Desk, ShapesSitting, query_for
from game.games.shapes.board.fields import edit
from game.games.shapes.board.landscape import landscape_of
from game.games.shapes.board.prospects import prospects_of
from game.games.shapes.board.settings_form import PRESETS, SettingsForm
from game.games.shapes.board.sieges import alerts, sieges
from game.games.shapes.rules.events import Report
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.orders import Action
from game.games.shapes.rules.pieces import BASES
from game.games.shapes.rules.state import View


def stage(sitting: ShapesSitting, query: QueryDict) -> Context:
    desk = Desk(sitting, query)
    prospects = prospects_of(desk)
    threats = [] if desk.over else sieges(desk)
    return {
        "landscape": landscape_of(desk.view.map),
        "own_seat": desk.seat,
        "pick": query_for(desk.picked),
        "chart": chart(desk, prospects, threats),
        "alerts": alerts(desk, threats),
        "turn_card": cards.turn_card(desk),
        "claim_card": cards.claim_card(desk),
        "piece_card": cards.piece_card(desk, prospects),
        "own_results": own_results(desk),
        "other_turns": other_turns(desk),
        "scores": cards.scores_card(desk),
    }


def heading(view: View) -> str:
    rounds = view.settings.rounds
    return f"Round {min(view.round, rounds)} of {rounds}" if view.round else "Claiming zones"


def score_sheet(view: View) -> ScoreSheet:
    squares = list(Field(view).territory.values())
    bases = [piece.owner for piece in view.pieces if piece.kind in BASES]
    return ScoreSheet(
        headings=("Territory", "Bases"),
        rows=[(str(squares.count(s)), str(bases.count(s))) for s in range(len(view.points))],
    )


BOARD: Board[View, Action, Report] = Board(
    blurb=(
        "Spend your action points on troops, boats, tanks and planes, then surround a rival's "
        "home base and take all that they own. Two to four players, with dice and nothing hidden."
    ),
    settings_form=SettingsForm,
    presets=PRESETS,
    describe_settings=lines_of(SettingsForm),
    heading=heading,
    page=Part("shapes/page.html", stage),
    manual=Manual("shapes/manual.html", manual.context),
    panels={STAGE: Part("shapes/stage.html", stage)},
    edit=edit,
    score_sheet=score_sheet,
    headlines=headlines,
)
