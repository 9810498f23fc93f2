from django import forms
from django.utils.translation import gettext_lazy

from game.boards.board import STAGE, Board, Headline, Part, ScoreSheet
from game.engine.facts import Fact


class SettingsForm(forms.Form):
    turns = forms.IntegerField(min_value=1, required=False)


def edit(view, draft, posted):
    return {
        "bid": int(posted.get("bid", draft.bid)),
        "note": posted.get("note", draft.note),
        "resign": "resign" in posted,
    }


def everything(viewpoint, query):
    """The most that any board could show."""
    reports = [viewpoint.report_of(step) for step in range(viewpoint.steps_played + 2)]
    return {"known": [viewpoint.view, viewpoint.draft, reports, query.dict()]}


BOARD = Board(
    blurb="The highest total wins.",
    settings_form=SettingsForm,
    describe_settings=lambda settings: [("Turns", str(settings["turns"]))],
    period=lambda view: Fact("turn_of", {"turn": view.turn, "turns": view.turns}),
    phrases={
        "left": gettext_lazy("{player} has left the auction."),
        "lack": gettext_lazy("No %(thing)s."),
        "last_turn": gettext_lazy("The last turn is here."),
    },
    page=Part("sealed_bids/page.html", everything),
    panels=dict.fromkeys(("all", STAGE), Part("sealed_bids/panel.html", everything)),
    edit=edit,
    scene=lambda viewpoint: {
        "view": viewpoint.view,
        "draft": viewpoint.draft,
        "editable": viewpoint.editable,
        "can": [viewpoint.can_undo, viewpoint.can_redo],
    },
    replay=lambda report: report,
    score_sheet=lambda view: ScoreSheet(["Turns played"], [[str(view.turns)]] * view.seats),
    presets={"Short": {"turns": 1}},
    headlines=lambda before, after, report: [
        Headline("resigned", Fact("left"), seat) for seat in after.gone if seat not in before.gone
    ],
    quantum_effect=lambda bonus, level: f"{level} extra",
    interruption=lambda view, report: Fact("last_turn") if view.turn == view.turns else None,
    sequel_label="Bid on",
)
