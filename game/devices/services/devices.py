"""The devices that an account has."""

from uuid import UUID

from django.db import transaction

from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.devices.models import Alert, Device

MOST_DEVICES = 10


@transaction.atomic
def add(user: User, endpoint: str, p256dh: str, auth: str) -> Device:
    """A browser is the device of whoever asked last. One too many drops the oldest."""
    lock_accounts([user.pk])
    details = {"user": user, "p256dh": p256dh, "auth": auth, "log_in": user.get_session_auth_hash()}
    device, _ = Device.objects.update_or_create(endpoint=endpoint, defaults=details)
    others = user.devices.exclude(pk=device.pk)
    others.exclude(pk__in=others.order_by("-added_at").values("pk")[: MOST_DEVICES - 1]).delete()
    return device


def remove(user: User, device_id: UUID) -> None:
    user.devices.filter(pk=device_id).delete()


def move_guest(guest: User, account: User, **signal: object) -> None:
    guest.devices.update(user=account, log_in=account.get_session_auth_hash())


def forget(user: User) -> None:
    user.devices.all().delete()
    Alert.objects.filter(user=user).delete()
