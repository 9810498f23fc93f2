"""Writes to accounts."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from game.accounts.models import User
from game.accounts.signals import guest_adopted

REPEATED_CLICK_WITHIN = timedelta(seconds=30)


@transaction.atomic
def admit_guest(arrival_key: UUID) -> User:
    """A new guest, or the one that this key has only just made."""
    User.objects.filter(
        arrival_key=arrival_key, date_joined__lt=timezone.now() - REPEATED_CLICK_WITHIN
    ).update(arrival_key=None)
    guest, created = User.objects.get_or_create(
        arrival_key=arrival_key,
        defaults={
            "username": secrets.token_hex(15),
            "password": make_password(None),
            "is_guest": True,
        },
    )
    if created:
        guest.username = f"Guest {guest.pk}"
        guest.save()
    return guest


@transaction.atomic
def adopt_guest(guest: User, account: User) -> list[str]:
    """Gives the account all that the guest has. Returns notices for the player."""
    answers = guest_adopted.send(User, guest=guest, account=account)
    guest.delete()
    return [notice for _, notices in answers for notice in notices or ()]
