"""One seat at a small Kisarra match, with no site around it."""

from random import Random
from urllib.parse import urlencode

from django.http import QueryDict
from django.template.loader import render_to_string

from game.boards.board import Viewpoint
from game.games.kisarra.board.board import BOARD
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.viewing import unfog
from game.games.kisarra.ruleset import RULESET

MAP = ["b" + "s" * 11, *["s" * 12] * 10, "s" * 11 + "b"]
SQUARE = ["40,40", "80,40", "80,80", "40,80"]
FIELD = [[100, 20], [140, 20], [140, 60]]


def unit(kind, owner=0, at=(30, 30), **more):
    return {"kind": kind, "owner": owner, "position": list(at), **more}


def query(fields):
    return QueryDict(urlencode(fields, doseq=True))


def panel_of(viewpoint, name, **fields):
    part = BOARD.panels[name]
    context = {**part.context(viewpoint, query(fields)), "viewpoint": viewpoint}
    return render_to_string(part.template, context)


class Driver:
    def __init__(
        self, units=None, settings=None, names=("Ann", "Ben"), rows=MAP, betirium=None, **me
    ):
        position = {"map": rows, "units": units or {}, "players": [me, {}]}
        position["betirium"] = betirium or {}
        parsed = RULESET.parse_settings(settings or {}, 2)
        self.state = RULESET.from_position(parsed, 2, position, Random(1))
        self.names = names
        self.draft = Orders()
        self.reports, self.records = {}, {}

    @property
    def view(self):
        return RULESET.view(self.state, 0)

    @property
    def report(self):
        return self.reports[len(self.reports)]

    def viewpoint(self, editable=True):
        played = len(self.reports)
        return Viewpoint(
            self.view, self.draft, editable, self.names, played, self.reports.get, seat=0
        )

    def review(self, fog):
        view, reports = (self.view, self.reports) if fog else (unfog(self.state), self.records)
        return Viewpoint(view, None, False, self.names, len(reports), reports.get, reviewing=True)

    def edit(self, do, **fields):
        raw = BOARD.edit(self.view, self.draft, query({"do": do, **fields}))
        self.draft = RULESET.parse_orders(self.view, raw)

    def order_of(self, id_):
        return self.draft.units[id_].order

    def play(self, rival=None):
        resolution = RULESET.resolve(self.state, {0: self.draft, 1: rival or Orders()}, Random(2))
        turn = len(self.reports) + 1
        self.reports[turn], self.records[turn] = resolution.reports[0], resolution.record
        self.state, self.draft = resolution.state, Orders()

    def panel(self, name, editable=True, **fields):
        return panel_of(self.viewpoint(editable), name, **fields)

    def scene(self):
        return BOARD.scene(self.viewpoint())
