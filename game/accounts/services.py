"""Writes to accounts."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from itertools import count
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.hashers import make_password
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.accounts import following, mail, selectors
from game.accounts.models import User
from game.accounts.names import neutral_name
from game.accounts.signals import (
    account_changed,
    account_suspended,
    adoption_begun,
    guest_adopted,
)
from game.mail import services as outbox
from game.realtime import push

REPEATED_CLICK_WITHIN = timedelta(seconds=30)
NOTE_VISITS_EVERY = timedelta(days=1)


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


def name_guest(guest: User, name: str) -> None:
    """The mark after it keeps a guest from taking an account's name, or passing for it."""
    for number in count(1):
        guest.username = f"{name} (guest {number})" if number > 1 else f"{name} (guest)"
        if not guest.has_look_alike():
            with suppress(IntegrityError), transaction.atomic():
                guest.save(update_fields=["username", "folded_name", "name_outline"])
                announce_name(guest)
                return


@transaction.atomic
def adopt_guest(guest: User, account: User) -> list[str]:
    """Gives the account all that the guest has. Returns notices for the player."""
    answers = adoption_begun.send(User, guest=guest, account=account)
    answers += guest_adopted.send(User, guest=guest, account=account)
    following.tell_pages(guest.pk)
    guest.delete()
    announce_name(account)
    return [notice for _, notices in answers for notice in notices or ()]


def announce_name(user: User) -> None:
    following.tell_pages(user.pk)
    account_changed.send(User, user=user)


def lock_accounts(ids: Iterable[int]) -> None:
    """An account's row guards its qubits, ratings and limits. One order rules out a deadlock."""
    list(User.objects.select_for_update(no_key=True).filter(pk__in=ids).order_by("pk").only("pk"))


def note_visit(user: User) -> None:
    now = timezone.now()
    if now - user.last_seen >= NOTE_VISITS_EVERY:
        user.last_seen = now
        User.objects.filter(pk=user.pk).update(last_seen=now)


def note_browser_language(user: User, language: str) -> None:
    if language != user.browser_language:
        user.browser_language = language
        User.objects.filter(pk=user.pk).update(browser_language=language)


def choose_language(user: User, language: str) -> None:
    _update(user, chosen_language=language)


def set_email(user: User, address: str) -> None:
    """Asks the address's owner to confirm it. An empty one removes the account's address."""
    if user.email_confirmed and address == user.email:
        return
    user.email, user.email_confirmed = address, False
    _update(user, email=address, email_confirmed=False)
    if address:
        path = reverse("account_confirm_email", args=[selectors.confirmation_key(user)])
        context = {"user": user, "link": mail.link(path), "days": selectors.CONFIRMATION_DAYS}
        mail.queue(
            address, _("Confirm your address for Kisarra"), "account/mail/confirm.txt", context
        )


def confirm_email(user: User) -> None:
    User.objects.filter(pk=user.pk, email=user.email).update(email_confirmed=True)


def set_preferences(user: User, *, time_zone: str, mail_turns: bool, mail_deadlines: bool) -> None:
    _update(user, time_zone=time_zone, mail_turns=mail_turns, mail_deadlines=mail_deadlines)


def mark_as_program(user: User) -> None:
    if not user.is_program:
        user.is_program = True
        _update(user, is_program=True)
        announce_name(user)


def stop_reminders(user_id: int) -> None:
    User.objects.filter(pk=user_id).update(mail_turns=False, mail_deadlines=False)


def suspend(user: User) -> bool:
    """Logs the account out everywhere. False if it was not active."""
    # A guest's session is their only way back, so it works again once the suspension is lifted.
    epoch = F("session_epoch") + (0 if user.is_guest else 1)
    suspended = _update(user, is_active=False, session_epoch=epoch)
    user.tokens.all().delete()
    push.close_sockets(user.pk)
    account_suspended.send(User, user=user)
    return suspended


def lift_suspension(user: User) -> bool:
    """False if the account is not suspended. A deleted one stays deleted."""
    suspended = User.objects.filter(pk=user.pk, is_active=False, erased_at=None)
    return bool(suspended.update(is_active=True))


@transaction.atomic
def anonymise(user: User) -> None:
    """Keeps only the row's id and age, which other people's matches refer to."""
    blank = User(
        pk=user.pk,
        username=neutral_name(user.pk),
        password=make_password(None),
        is_active=False,
        is_guest=user.is_guest,
        date_joined=user.date_joined,
        erased_at=timezone.now(),
    )
    blank.save()
    blank.tokens.all().delete()
    blank.groups.clear()
    blank.user_permissions.clear()
    account_type = ContentType.objects.get_for_model(User)
    admins_log = LogEntry.objects.filter(content_type=account_type, object_id=str(user.pk))
    admins_log.update(object_repr=blank.username)
    outbox.forget(user.pk)
    if not user.is_guest:
        _empty_sessions(user)
    account_changed.send(User, user=blank)
    push.close_sockets(user.pk)


def _empty_sessions(user: User) -> None:
    """allauth notes there the name that was typed to log in. The id stays, to say what happened."""
    for session in Session.objects.iterator():
        if session.get_decoded().get(SESSION_KEY) == str(user.pk):
            emptied = Session.objects.encode({SESSION_KEY: str(user.pk)})
            Session.objects.filter(pk=session.pk).update(session_data=emptied)


def _update(user: User, **fields: object) -> bool:
    """A request that was under way must not write to an account that has since been closed."""
    return bool(User.objects.filter(pk=user.pk, is_active=True).update(**fields))
