"""Reads of devices."""

from django.db.models import QuerySet

from game.accounts.models import User
from game.devices.models import Device


def of(user: User) -> QuerySet[Device]:
    """Those that are still logged in. A new password or a suspension logs all of them out."""
    devices = user.devices.filter(log_in=user.get_session_auth_hash(), user__is_active=True)
    return devices.order_by("added_at")


def export_of(user: User) -> list[dict[str, object]]:
    """Without addresses and keys, with which anyone could write to them."""
    return [{"service": each.service, "added_at": each.added_at} for each in of(user)]
