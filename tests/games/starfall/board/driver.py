"""One seat at a small Starfall match, with no site around it."""

import html
import json
import re
from random import Random
from urllib.parse import urlencode

from django.http import QueryDict
from django.template.loader import render_to_string

from game.boards.board import STAGE, Viewpoint
from game.games.starfall.board.board import BOARD
from game.games.starfall.rules.orders import Orders
from game.games.starfall.ruleset import RULESET

# home ── near ── rival ── beyond        lost, out of everyone's range
STARS = {
    "home": {"x": 0, "y": 0, "name": "Home"},
    "near": {"x": 1.6, "y": 0, "name": "Near", "size": 8, "trait": "rich"},
    "rival": {"x": 3.2, "y": 0, "name": "Rival"},
    "beyond": {"x": 4.8, "y": 0, "name": "Beyond"},
    "lost": {"x": 0, "y": 9, "name": "Lost"},
}
FULL = {"population": 10, "factories": 10}


def fleet(star="home", owner=0, waypoints=(), **ships):
    return {"owner": owner, "star": star, "ships": ships, "waypoints": list(waypoints)}


def query(fields):
    return QueryDict(urlencode(fields, doseq=True))


def stage_of(viewpoint, **fields):
    part = BOARD.panels[STAGE]
    context = {**part.context(viewpoint, query(fields)), "viewpoint": viewpoint}
    return render_to_string(part.template, context)


def words(markup):
    visible = re.sub(r"<script.*?</script>|<[^>]+>", " ", markup, flags=re.S)
    return re.sub(r" ([.,:])", r"\1", " ".join(html.unescape(visible).split()))


def terms(markup, title):
    found = re.search(rf'title="{re.escape(title)}" data-terms="([^"]*)"', markup)
    return dict(json.loads(html.unescape(found[1])))


class Driver:
    def __init__(self, fleets=None, colonies=None, relation=None, settings=None, turn=1, **me):
        players = [{"relations": {str(1 - seat): relation} if relation else {}} for seat in (0, 1)]
        position = {
            "turn": turn,
            "stars": STARS,
            "colonies": {"home": {"owner": 0, **FULL}, "rival": {"owner": 1, **FULL}}
            | (colonies or {}),
            "fleets": fleets or {},
            "players": [players[0] | me, players[1]],
        }
        parsed = RULESET.parse_settings(settings or {}, 2)
        self.state = RULESET.from_position(parsed, 2, position, Random(1))
        self.names, self.draft, self.played = ["Ann", "Ben"], Orders(), []

    @property
    def view(self):
        return RULESET.view(self.state, 0)

    def report(self, viewer=0):
        return self.played[-1].reports[viewer]

    def viewpoint(self, editable=True):
        def report_of(step):
            return self.played[step - 1].reports[0]

        steps = len(self.played)
        return Viewpoint(self.view, self.draft, editable, self.names, steps, report_of, seat=0)

    def edit(self, do, **fields):
        raw = BOARD.edit(self.view, self.draft, query({"do": do, **fields}))
        self.draft = RULESET.parse_orders(self.view, raw)

    def play(self, **rival):
        orders = {0: self.draft, 1: RULESET.parse_orders(RULESET.view(self.state, 1), rival)}
        self.played.append(RULESET.resolve(self.state, orders, Random(2)))
        self.state, self.draft = self.played[-1].state, Orders()

    def stage(self, **fields):
        return stage_of(self.viewpoint(), **fields)

    def says(self, **fields):
        return words(self.stage(**fields))

    def scene(self, **fields):
        return BOARD.panels[STAGE].context(self.viewpoint(), query(fields))["scene"]
