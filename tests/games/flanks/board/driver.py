"""One viewer's place at a Three Flanks board, with no site around it."""

import html
import re

from django.http import QueryDict
from django.template.loader import render_to_string

from game.boards.board import STAGE, Viewpoint
from game.games.flanks.board.board import BOARD
from game.games.flanks.ruleset import RULESET

NAMES = ("Ann", "<i>Bo</i>")


class Driver:
    def __init__(self, field, seat=0, *, view=None, editable=True):
        self.field, self.seat, self.view = field, seat, view or field.view(seat)
        awaited = seat in RULESET.waiting_on(field.state)
        self.draft = RULESET.default_orders(self.view) if awaited else None
        self.editable = editable and awaited

    def edit(self, fields):
        raw = BOARD.edit(self.view, self.draft, QueryDict(fields))
        self.draft = RULESET.parse_orders(self.view, raw)
        return self

    @property
    def marches(self):
        return ", ".join(
            f"{march.origin} {march.goal} {'/'.join(map(str, march.troops))}"
            for march in self.draft.marches
        )

    def stage(self, query=""):
        steps, part = self.field.steps, BOARD.panels[STAGE]
        viewpoint = Viewpoint(
            view=self.view,
            draft=self.draft,
            editable=self.editable,
            names=NAMES,
            steps_played=len(steps),
            report_of=lambda step: steps[step - 1].reports[self.seat],
            seat=self.seat,
        )
        fields = QueryDict(query if "at_step" in query else f"at_step={len(steps)}&{query}")
        return render_to_string(
            part.template, {**part.context(viewpoint, fields), "viewpoint": viewpoint}
        )

    def text(self, query=""):
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", self.stage(query))).split())

    def offered_edits(self, query=""):
        return [html.unescape(each) for each in re.findall(r'data-edit="(.*?)"', self.stage(query))]
