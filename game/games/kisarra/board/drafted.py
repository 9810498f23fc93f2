"""A player's zones and units as they will stand once the draft is sent."""

from dataclasses import dataclass
from typing import TypeVar

from django.utils.translation import gettext

from game.games.kisarra.board.names import name_of
from game.games.kisarra.rules.measures import Polygon, cell_of
from game.games.kisarra.rules.orders import DeletedZone, Feed, Order, Orders, Standby, UnitOrders
from game.games.kisarra.rules.rezoning import order_after, renamed_zones, zones_after
from game.games.kisarra.rules.view import OwnUnit, View
from game.games.kisarra.rules.wording import sentence_for

_Setting = TypeVar("_Setting", bool, float)


@dataclass(frozen=True)
class DraftedUnit:
    id: str
    name: str
    unit: OwnUnit
    order: Order
    order_is_new: bool
    changed: bool
    receive_supply: bool
    repairs_itself: bool
    retreat_below: float
    stranded: bool

    @property
    def idle(self) -> bool:
        """It awaits a job. A depot needs none, nor a unit under repair or just told to stand by."""
        busy = self.order_is_new or self.unit.memory.retreated_from is not None
        return isinstance(self.order, Standby) and not (busy or self.unit.kind == "depot")

    @property
    def activity(self) -> str:
        return sentence_for(self.unit.activity, gettext)


def drafted_zones(view: View, draft: Orders) -> dict[str, Polygon]:
    return zones_after(view.me.zones if view.me else {}, draft)


def deleted_zones(view: View, draft: Orders) -> dict[str, DeletedZone]:
    """A draft from the API may delete a zone and keep no record of it."""
    standing = renamed_zones(view.me.zones if view.me else {}, draft)
    gone = {name: DeletedZone(standing[name]) for name, new in draft.zones.items() if new is None}
    kept = drafted_zones(view, draft)
    return {name: was for name, was in (gone | draft.deleted_zones).items() if name not in kept}


def drafted_units(view: View, draft: Orders) -> dict[str, DraftedUnit]:
    zones = drafted_zones(view, draft)
    units = {}
    for id_, unit in view.own_units.items():
        change = draft.units.get(id_, UnitOrders())
        order = change.order or order_after(unit.order, draft, zones)
        if isinstance(order, Feed) and order.source not in view.units:
            # The depot is gone, and a repeated order that named it would be refused.
            order = Feed(order.point)
        units[id_] = DraftedUnit(
            id=id_,
            name=f"{name_of(unit.kind)} {unit.serial}",
            unit=unit,
            order=order,
            order_is_new=change.order is not None,
            changed=change != UnitOrders(),
            receive_supply=_either(change.receive_supply, unit.receive_supply),
            repairs_itself=_either(change.repairs_itself, unit.repairs_itself),
            retreat_below=_either(change.retreat_below, unit.retreat_below),
            stranded=_is_stranded(view, unit),
        )
    return units


def _is_stranded(view: View, unit: OwnUnit) -> bool:
    """New units arrive empty too, but at the base, where they fill up at once."""
    at_base = view.me is not None and cell_of(unit.position, len(view.map)) == view.me.base
    return unit.supplies <= 0 and not at_base


def _either(drafted: _Setting | None, standing: _Setting) -> _Setting:
    return standing if drafted is None else drafted
