"""HotCiv's board, as the site's match pages see it."""

from django.http import QueryDict

from game.boards.board import STAGE, Board, Context, Part, ScoreSheet
from game.boards.hotciv.chart import chart
from game.boards.hotciv.chronicle import chronicle, headlines
from game.boards.hotciv.city_card import city_card
from game.boards.hotciv.desk import CivSitting, Desk
from game.boards.hotciv.landscape import landscape_of
from game.boards.hotciv.phrases import year_in_words
from game.boards.hotciv.progress import ending_in_words, progress, round_shown
from game.boards.hotciv.prospects import prospects_of
from game.boards.hotciv.settings_form import FORM_PRESETS, SettingsForm, describe_settings
from game.boards.hotciv.unit_card import unit_card
from game.boards.squares import read_action, write_cell
from game.rulesets.hotciv.events import Report
from game.rulesets.hotciv.orders import Action
from game.rulesets.hotciv.settings import SIDES
from game.rulesets.hotciv.victory import cities_of
from game.rulesets.hotciv.view import View


def stage(sitting: CivSitting, query: QueryDict) -> Context:
    desk = Desk(sitting, query)
    prospects = prospects_of(desk)
    return {
        "landscape": landscape_of(desk.view.map),
        "chart": chart(desk, prospects),
        "progress": progress(desk),
        "unit_card": unit_card(desk, prospects),
        "city_card": city_card(desk),
        "city_first": desk.picked is not None and desk.unit is None,
        "chronicle": chronicle(desk),
        "dice": desk.settings.combat == "dice",
        "playing": desk.playing,
        "ready": len(desk.ready),
        "others_ready": any(unit != desk.unit for unit in desk.ready),
        "next_unit": f"after={desk.commanded.id if desk.commanded else 0}",
        "same_pick": f"cell={write_cell(desk.picked)}" if desk.picked else "",
    }


def edit(view: View, draft: Action, posted: QueryDict) -> object:
    return read_action(posted, words=("action", "unit", "focus"), squares=("from", "to", "at"))


def score_sheet(view: View) -> ScoreSheet:
    cause = f" {ending_in_words(view.ending)}" if view.ending else ""
    return ScoreSheet(
        summary=f"The game ended in {year_in_words(view.year)}, round {round_shown(view)}.{cause}",
        headings=("Side", "Cities", "Attacks won"),
        rows=[
            (side, str(cities_of(view, seat)), str(view.attacks[seat]))
            for seat, side in enumerate(SIDES)
        ],
    )


BOARD: Board[View, Action, Report] = Board(
    blurb=(
        "Found cities, raise legions and pick your battles on a small map with nothing hidden. "
        "Two players take turns, under rules that you can mix."
    ),
    settings_form=SettingsForm,
    presets=FORM_PRESETS,
    describe_settings=describe_settings,
    heading=lambda view: f"Round {round_shown(view)}",
    page=Part("boards/hotciv/page.html", stage),
    panels={STAGE: Part("boards/hotciv/stage.html", stage)},
    edit=edit,
    score_sheet=score_sheet,
    headlines=headlines,
    palette="red-first",
)
