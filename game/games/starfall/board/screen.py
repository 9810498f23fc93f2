"""One viewer's knowledge with the draft applied, worked out once for the chart and all panels."""

from functools import cached_property

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

from game.boards.board import Viewpoint
from game.games.starfall.board.idleness import idle_fleets
from game.games.starfall.board.markup import icon, link
from game.games.starfall.rules.economy import EmpireForecast, forecast_empire
from game.games.starfall.rules.empire import Empire, empire_of
from game.games.starfall.rules.events import Report
from game.games.starfall.rules.figures import Owner
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.threats import Threat, threats
from game.games.starfall.rules.view import View

StarfallViewpoint = Viewpoint[View, Orders, Report]

_FACTIONS = {
    "guardians": gettext_lazy("The guardians"),
    "neutral": gettext_lazy("Neutral ships"),
    "probes": gettext_lazy("The probes"),
}


class Screen:
    def __init__(self, viewpoint: StarfallViewpoint) -> None:
        self.viewpoint = viewpoint
        self.view = view = viewpoint.view
        self.draft = viewpoint.draft or Orders()
        self.editable = viewpoint.editable
        self.over = viewpoint.over or view.ending is not None
        self.mine = None if view.seat is None else empire_of(view, self.draft)
        self.fleets = view.fleets | (self.mine.fleets if self.mine else {})
        self.open_seats = [seat for seat, each in enumerate(view.players) if each.tech is not None]
        """Those whose affairs the viewer knows: its own, or all in a replay with no fog."""
        self._empires: dict[Owner, Empire] = {self.mine.seat: self.mine} if self.mine else {}
        self._forecasts: dict[int, EmpireForecast] = {}

    def empire(self, owner: Owner | None) -> Empire | None:
        if not isinstance(owner, int) or owner not in self.open_seats:
            return None
        if owner not in self._empires:
            self._empires[owner] = empire_of(self.view, seat=owner)
        return self._empires[owner]

    def forecast(self, empire: Empire) -> EmpireForecast:
        if empire.seat not in self._forecasts:
            self._forecasts[empire.seat] = forecast_empire(empire)
        return self._forecasts[empire.seat]

    @cached_property
    def threats(self) -> list[Threat]:
        return [] if self.over else threats(self.view)

    @cached_property
    def idle(self) -> list[str]:
        return idle_fleets(self.view, self.mine) if self.mine else []

    def holder(self, star: str) -> int | None:
        """Whose colony the star has, or had when it was last in sight."""
        known = self.view.colonies.get(star) or self.view.claims.get(star)
        return known.owner if known else None

    def is_viewer(self, owner: Owner) -> bool:
        """Whoever watches a replay from a side may be anyone."""
        return owner == self.view.seat and not self.viewpoint.reviewing

    def name(self, owner: Owner) -> str:
        if isinstance(owner, str):
            return str(_FACTIONS[owner])
        return gettext("You") if self.is_viewer(owner) else self.viewpoint.names[owner]

    def who(self, owner: Owner) -> SafeString:
        mark = icon(f"owner-{owner}")
        return format_html('<span class="who">{}<bdi>{}</bdi></span>', mark, self.name(owner))

    def jump(self, star: str) -> SafeString:
        return link(self.view.stars[star].name, star=star)
