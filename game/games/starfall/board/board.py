"""Starfall's board, as the site's match pages see it."""

from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext

from game.boards.board import STAGE, Board, Manual, Part, ScoreSheet
from game.engine.facts import Fact
from game.games.starfall.board import manual, stage
from game.games.starfall.board.achievements import ACHIEVEMENTS
from game.games.starfall.board.debrief import DEBRIEF
from game.games.starfall.board.edits import edit
from game.games.starfall.board.headlines import HEADLINES, headlines
from game.games.starfall.board.interruption import INTERRUPTIONS, interruption
from game.games.starfall.board.plans import plans
from game.games.starfall.board.quantum import quantum_effect
from game.games.starfall.board.settings_form import PRESETS, SettingsForm, describe_settings
from game.games.starfall.rules.events import Report
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.view import SeenPlayer, View


def period(view: View) -> Fact:
    if view.turn_limit:
        return Fact("turn_of", {"turn": view.turn, "turns": view.turn_limit})
    return Fact("turn", {"turn": view.turn})


def _fate(player: SeenPlayer) -> str:
    if player.alive:
        return pgettext("fate of an empire", "Survived")
    return (
        gettext("Fell in turn %(turn)s") % {"turn": player.eliminated_on}
        if player.eliminated_on
        else pgettext("fate of an empire", "Fell")
    )


def score_sheet(view: View) -> ScoreSheet:
    if view.mode != "survival":
        rows = [(_fate(player),) for player in view.players]
        return ScoreSheet(
            (gettext("Fate"),),
            rows,
            ngettext(
                "The game lasted %(count)s turn.", "The game lasted %(count)s turns.", view.turn - 1
            )
            % {"count": view.turn - 1},
        )
    longest = max(player.waves or 0 for player in view.players)
    return ScoreSheet(
        headings=(gettext("Turns survived"), gettext("Fate")),
        rows=[(str(player.waves or 0), _fate(player)) for player in view.players],
        summary=ngettext(
            "The run lasted %(count)s turn against the probes.",
            "The run lasted %(count)s turns against the probes.",
            longest,
        )
        % {"count": longest},
        verdict=gettext("The run is over"),
    )


BOARD: Board[View, Orders, Report] = Board(
    blurb=(
        gettext_lazy(
            "Scout the stars, settle the best of them and out-research your rivals, "
            "then win by fleet or by treaty. Or see how long an empire lasts against "
            "endless alien probes."
        )
    ),
    settings_form=SettingsForm,
    nullable_settings=("turn_limit",),
    describe_settings=describe_settings,
    period=period,
    phrases={
        **HEADLINES,
        **INTERRUPTIONS,
        "not_generated": gettext_lazy("Only a generated galaxy pays qubits."),
        "early_alliance": gettext_lazy("An alliance ended the game before turn %(turn)d."),
        "early_turn_limit": gettext_lazy("The turn limit ended the game before turn %(turn)d."),
    },
    debrief=DEBRIEF,
    achievements=ACHIEVEMENTS,
    page=Part("starfall/page.html", stage.context),
    manual=Manual("starfall/manual/page.html", manual.context),
    panels={STAGE: Part("starfall/stage.html", stage.context)},
    edit=edit,
    plans=plans,
    score_sheet=score_sheet,
    presets=PRESETS,
    headlines=headlines,
    quantum_effect=quantum_effect,
    interruption=interruption,
    sequel_label=gettext_lazy("Play on in survival"),
)
