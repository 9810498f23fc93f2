"""The map's regions: who is in each, and what a click on it does."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext

from game.engine.ruleset import Seat
from game.games.flanks.board.focus import FlanksViewpoint, Focus
from game.games.flanks.board.phrases import (
    Formation,
    formations,
    in_words,
    landmark_name,
    landmark_of,
    side_name,
    turns_in_words,
)
from game.games.flanks.board.routes import on_offer, routes_from, staying
from game.games.flanks.board.scenery import centre_of
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, REGIONS, SEATS
from game.games.flanks.rules.troops import NOBODY, Troops
from game.games.flanks.rules.view import View

_SYMBOL_SPACING = 44


class Force(NamedTuple):
    seat: Seat
    troops: Troops | None
    """None where a cloud hides whatever is there."""

    @property
    def formations(self) -> list[Formation]:
        return formations(self.seat, self.troops or NOBODY, _SYMBOL_SPACING)

    @property
    def half_width(self) -> int:
        return max(1, len(self.formations)) * _SYMBOL_SPACING // 2 + 3

    @property
    def words(self) -> str:
        return gettext("troops hidden by cloud") if self.troops is None else in_words(self.troops)


class Click(NamedTuple):
    show: str
    edit: str = ""
    offer: str = ""
    """How long the march that it orders would take."""


class Hex(NamedTuple):
    name: str
    x: int
    y: int
    owner: Seat | None
    landmark: str
    forces: list[Force]
    label: str
    about: str
    click: Click
    chosen: bool
    contested: bool
    home: bool
    marked_as: str
    """The label of the mission's place that it belongs to."""


def forces_in(view: View, region: str) -> list[Force]:
    """Whether a hidden force is drawn depends on public facts alone."""
    return [
        Force(seat, None if view.hides(seat, region) else view.troops[seat][region])
        for seat in SEATS
        if region in view.troops[seat]
        or (view.hides(seat, region) and (view.owners[region] == seat or region in view.battles))
    ]


def hexes(viewpoint: FlanksViewpoint, focus: Focus) -> list[Hex]:
    return [_hex(viewpoint, focus, name) for name in REGIONS]


def _hex(viewpoint: FlanksViewpoint, focus: Focus, name: str) -> Hex:
    view, marches = viewpoint.view, viewpoint.draft.marches if viewpoint.draft else []
    present = [
        Force(force.seat, staying(view, marches, name)) if force.seat == view.seat else force
        for force in forces_in(view, name)
    ]
    forces = [force for force in present if force.troops != NOBODY]
    click, owner = _click(viewpoint, focus, name), view.owners[name]
    marked_as = next((place.label for place in viewpoint.places if name in place.names), "")
    facts = [
        marked_as,
        landmark_name(name),
        gettext("neutral")
        if owner is None
        else gettext("held by %(side)s") % {"side": side_name(owner)},
        gettext("under cloud") if name in view.clouds else "",
        gettext("battle") if name in view.battles else "",
        *(f"{side_name(force.seat)}: {force.words}" for force in forces),
    ]
    first = (
        gettext("March to %(region)s, %(turns)s") % {"region": name, "turns": click.offer}
        if click.offer
        else name
    )
    return Hex(
        name,
        *centre_of(name),
        owner=owner,
        landmark=landmark_of(name),
        forces=forces,
        label=", ".join(filter(None, [first, *facts])),
        about=", ".join(filter(None, facts)),
        click=click,
        chosen=name == focus.region,
        contested=name in view.battles,
        home=name == HEADQUARTERS[view.seat or 0],
        marked_as=marked_as,
    )


def is_aiming(viewpoint: FlanksViewpoint, focus: Focus) -> bool:
    """Whether a click on a neighbour of the chosen region orders a march."""
    view = viewpoint.view
    return (
        viewpoint.editable and view.phase == "march" and focus.region in view.own and not focus.goal
    )


def _click(viewpoint: FlanksViewpoint, focus: Focus, name: str) -> Click:
    if name == focus.region and not focus.goal:
        return Click(focus.link())
    if is_aiming(viewpoint, focus) and name in NEIGHBOURS[focus.region]:
        return march_click(viewpoint, focus, name)
    return Click(focus.link(region=name))


def march_click(viewpoint: FlanksViewpoint, focus: Focus, goal: str) -> Click:
    view, origin = viewpoint.view, focus.region
    marches = viewpoint.draft.marches if viewpoint.draft else []
    editor = focus.link(region=origin, to=goal)
    offered = on_offer(view, marches, origin)
    if goal in routes_from(marches, origin) or not any(offered):
        return Click(editor)
    order = urlencode({"do": "send", "from": origin, "to": goal})
    return Click(editor, order, turns_in_words(view.figures.march_turns(offered, goal)))
