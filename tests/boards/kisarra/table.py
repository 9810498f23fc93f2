"""One seat at a small Kisarra match, with no site around it."""

from random import Random
from urllib.parse import urlencode

from django.http import QueryDict
from django.template.loader import render_to_string

from game.boards.board import Sitting
from game.boards.kisarra.board import BOARD
from game.rulesets.kisarra.orders import Orders
from game.rulesets.kisarra.ruleset import RULESET

MAP = ["b" + "s" * 11, *["s" * 12] * 10, "s" * 11 + "b"]
SQUARE = ["40,40", "80,40", "80,80", "40,80"]
FIELD = [[100, 20], [140, 20], [140, 60]]


def unit(kind, owner=0, at=(30, 30), **more):
    return {"kind": kind, "owner": owner, "position": list(at), **more}


def query(fields):
    return QueryDict(urlencode(fields, doseq=True))


class Table:
    def __init__(
        self, units=None, settings=None, names=("Ann", "Ben"), rows=MAP, betirium=None, **me
    ):
        position = {"map": rows, "units": units or {}, "players": [me, {}]}
        position["betirium"] = betirium or {}
        parsed = RULESET.parse_settings(settings or {}, 2)
        self.state = RULESET.from_position(parsed, 2, position, Random(1))
        self.names = names
        self.draft = Orders()
        self.report = None

    @property
    def view(self):
        return RULESET.view(self.state, 0)

    def sitting(self, editable=True):
        return Sitting(self.view, self.draft, editable, self.names, lambda: self.report)

    def edit(self, do, **fields):
        raw = BOARD.edit(self.view, self.draft, query({"do": do, **fields}))
        self.draft = RULESET.parse_orders(self.view, raw)

    def order_of(self, id_):
        return self.draft.units[id_].order

    def play(self, rival=None):
        resolution = RULESET.resolve(self.state, {0: self.draft, 1: rival or Orders()}, Random(2))
        self.state, self.report, self.draft = resolution.state, resolution.reports[0], Orders()

    def panel(self, name, editable=True, **fields):
        part, sitting = BOARD.panels[name], self.sitting(editable)
        context = {**part.context(sitting, query(fields)), "sitting": sitting}
        return render_to_string(part.template, context)

    def scene(self):
        return BOARD.scene(self.sitting())
