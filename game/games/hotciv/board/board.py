"""HotCiv's board, as the site's match pages see it."""

from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from game.boards.board import STAGE, Board, Context, Manual, Part, ScoreSheet, wants_text
from game.boards.squares import read_action, write_cell
from game.engine.facts import Fact
from game.games.hotciv.board import manual
from game.games.hotciv.board.achievements import ACHIEVEMENTS
from game.games.hotciv.board.chart import chart
from game.games.hotciv.board.chronicle import chronicle
from game.games.hotciv.board.city_card import city_card
from game.games.hotciv.board.debrief import DEBRIEF
from game.games.hotciv.board.headlines import HEADLINES, headlines
from game.games.hotciv.board.landscape import landscape_of
from game.games.hotciv.board.phrases import (
    side_name,
    year_in_words,
)
from game.games.hotciv.board.previews import previews_of
from game.games.hotciv.board.progress import ending_in_words, progress, round_shown
from game.games.hotciv.board.screen import CivViewpoint, Screen
from game.games.hotciv.board.settings_form import FORM_PRESETS, SettingsForm, describe_settings
from game.games.hotciv.board.text_view import text_view
from game.games.hotciv.board.unit_card import unit_card
from game.games.hotciv.rules.events import Report
from game.games.hotciv.rules.orders import Action
from game.games.hotciv.rules.settings import SIDES
from game.games.hotciv.rules.victory import cities_of
from game.games.hotciv.rules.view import View


def stage(viewpoint: CivViewpoint, query: QueryDict) -> Context:
    screen = Screen(viewpoint, query)
    previews = previews_of(screen)
    return {
        "landscape": landscape_of(screen.view.map),
        "chart": chart(screen, previews),
        "text": wants_text(query) and text_view(screen, previews),
        "progress": progress(screen),
        "unit_card": unit_card(screen, previews),
        "city_card": city_card(screen),
        "city_first": screen.picked is not None and screen.unit is None,
        "chronicle": chronicle(screen),
        "dice": screen.settings.combat == "dice",
        "playing": screen.playing,
        "ready": len(screen.ready),
        "others_ready": any(unit != screen.unit for unit in screen.ready),
        "next_unit": f"after={screen.commanded.id if screen.commanded else 0}",
        "same_pick": f"cell={write_cell(screen.picked)}" if screen.picked else "",
    }


def edit(view: View, draft: Action, posted: QueryDict) -> object:
    return read_action(posted, words=("action", "unit", "focus"), squares=("from", "to", "at"))


def score_sheet(view: View) -> ScoreSheet:
    cause = f" {ending_in_words(view.ending)}" if view.ending else ""
    return ScoreSheet(
        summary=gettext("The game ended in %(year)s, round %(round)s.")
        % {"year": year_in_words(view.year), "round": round_shown(view)}
        + cause,
        headings=(gettext("Side"), gettext("Cities"), gettext("Attacks won")),
        rows=[
            (side_name(seat), str(cities_of(view, seat)), str(view.attacks[seat]))
            for seat in range(len(SIDES))
        ],
    )


BOARD: Board[View, Action, Report] = Board(
    blurb=(
        gettext_lazy(
            "Found cities, raise legions and pick your battles on a small map with "
            "nothing hidden. Two players take turns, under rules that you can mix."
        )
    ),
    settings_form=SettingsForm,
    presets=FORM_PRESETS,
    describe_settings=describe_settings,
    period=lambda view: Fact("round", {"round": round_shown(view)}),
    phrases=HEADLINES,
    debrief=DEBRIEF,
    achievements=ACHIEVEMENTS,
    page=Part("hotciv/page.html", stage),
    manual=Manual("hotciv/manual.html", manual.context),
    panels={STAGE: Part("hotciv/stage.html", stage)},
    edit=edit,
    score_sheet=score_sheet,
    headlines=headlines,
    palette="red-first",
)
