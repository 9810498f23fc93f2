"""Kisarra matches that start with no trip through the lobby."""

from tests.browser.kisarra_page import MatchPage
from tests.browser.staging import Staged

# A wall of mountains, east of the first base, with open ground to the north and south.
MAP = [
    "".join(
        "b" if (x, y) in ((4, 7), (14, 14)) else "m" if x == 7 and 5 <= y <= 9 else "s"
        for x in range(16)
    )
    for y in range(16)
]
BASE = (90, 150)


def unit(kind, at, owner=0, **more):
    return {"kind": kind, "owner": owner, "position": list(at), **more}


def position(units, betirium=None, **me):
    players = [{"explored": True, "stock": 300} | me, {}]
    return {"map": MAP, "units": units, "players": players, "betirium": betirium or {}}


class StagedMatch(Staged):
    """Starts from a chosen position, against a rival who only ever passes."""

    def __init__(self, server, start, **settings):
        settings = {"rich_fields": False} | settings
        super().__init__(server, "kisarra", ["North", "South"], position=start, **settings)

    def join(self, page, touch=False):
        return MatchPage(self.open(page), touch)


def facing_a_bot(server, page, touch=False):
    """On a generated map. Unlike the lobby's way in, it spends none of the limit on new guests."""
    return MatchPage(Staged(server, "kisarra", ["North", "easy"], turns=5).open(page), touch)
