"""Kisarra's board, as the site's match pages see it."""

from django.utils.translation import gettext, gettext_lazy

from game.boards.board import Board, Manual, MapKit, Part, ScoreSheet
from game.boards.wording import later, number
from game.engine.facts import Fact
from game.engine.jsonfile import MIB
from game.games.kisarra.board import manual, map_preview, mapfiles
from game.games.kisarra.board.achievements import ACHIEVEMENTS
from game.games.kisarra.board.debrief import DEBRIEF
from game.games.kisarra.board.edits import edit
from game.games.kisarra.board.headlines import HEADLINES, headlines
from game.games.kisarra.board.interruption import INTERRUPTIONS, interruption
from game.games.kisarra.board.panels.registry import PANELS, page
from game.games.kisarra.board.plans import plans
from game.games.kisarra.board.quantum import quantum_effect
from game.games.kisarra.board.scene import scene
from game.games.kisarra.board.settings_form import PRESETS, QUICK, SettingsForm, describe_settings
from game.games.kisarra.rules.mapfile import LARGEST_FILE_BYTES
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.published import publish_report
from game.games.kisarra.rules.report import Report
from game.games.kisarra.rules.scoring import whole
from game.games.kisarra.rules.view import View


def period(view: View) -> Fact:
    return Fact("turn_of", {"turn": view.turn, "turns": view.turns})


def score_sheet(view: View) -> ScoreSheet:
    return ScoreSheet(
        headings=(gettext("Betirium"), gettext("Frags")),
        rows=[
            tuple(number(whole(half), grouped=True) for half in (tally.collected, tally.frags))
            for tally in view.standings
        ],
    )


BOARD: Board[View, Orders, Report] = Board(
    blurb=later(
        lambda: gettext(
            "Dig Betirium from the desert, research an army and hunt your rivals through the fog. "
            "Everyone gives orders at once, then watches ten hours play out."
        )
    ),
    settings_form=SettingsForm,
    describe_settings=describe_settings,
    period=period,
    phrases={
        **HEADLINES,
        **INTERRUPTIONS,
        "early_surrender": gettext_lazy("Surrender ended the match in its first quarter."),
    },
    debrief=DEBRIEF,
    achievements=ACHIEVEMENTS,
    page=Part("kisarra/page.html", page),
    manual=Manual("kisarra/manual/page.html", manual.context),
    panels={
        name: Part(f"kisarra/panels/{name}.html", context, follows_draft=name != "news")
        for name, context in PANELS.items()
    },
    opening_parts=(
        "scene/",
        "panels/status/",
        "panels/news/?turn=",
        "panels/hint/",
        "panels/units/",
    ),
    edit=edit,
    scene=scene,
    plans=plans,
    # A report holds only what its viewer saw, in the form that the map animates.
    replay=lambda report: publish_report(report, gettext),
    score_sheet=score_sheet,
    presets=PRESETS,
    against_bots={"open_scores": True},
    short_match=QUICK,
    headlines=headlines,
    interruption=interruption,
    quantum_effect=quantum_effect,
    maps=MapKit(
        largest_file_bytes=LARGEST_FILE_BYTES,
        file_help=later(
            lambda: (
                gettext(
                    "JSON, version 1 or 2, up to %(size)d MiB, with one base for each seat. "
                    "A downloaded map is a good start for your own."
                )
                % {"size": LARGEST_FILE_BYTES // MIB}
            )
        ),
        generate=mapfiles.generate,
        read=mapfiles.read,
        write=mapfiles.write,
        draw=map_preview.draw,
        describe=map_preview.describe,
    ),
)
