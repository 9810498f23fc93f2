"""Reads of accounts."""

from datetime import timedelta

from django.core import signing
from django.db.models import QuerySet

from game.accounts.models import User
from game.accounts.names import fold

CONFIRMATION_DAYS = 3
_CONFIRMATION_SALT = "accounts.confirm_email"


def reachable() -> QuerySet[User]:
    """The accounts that may be sent mail."""
    return User.objects.filter(is_active=True, email_confirmed=True)


def named(name: str) -> User | None:
    """However the name is typed: no two accounts have names that fold alike."""
    return User.objects.filter(folded_name=fold(name)).first()


def confirmation_key(user: User) -> str:
    return signing.dumps([user.pk, user.email], salt=_CONFIRMATION_SALT)


def owner_of_confirmation(key: str) -> User | None:
    """None for a key that is forged, too old, or for an address that has been replaced."""
    try:
        life = timedelta(days=CONFIRMATION_DAYS)
        user_id, address = signing.loads(key, salt=_CONFIRMATION_SALT, max_age=life)
    except signing.BadSignature:
        return None
    return User.objects.filter(pk=user_id, email=address, is_active=True).first()


def export_of(user: User) -> dict[str, object]:
    return {
        "name": user.username,
        "guest": user.is_guest,
        "email": user.email,
        "email_confirmed": user.email_confirmed,
        "time_zone": user.time_zone,
        "chosen_language": user.chosen_language,
        "browser_language": user.browser_language,
        "emblem": user.emblem,
        "mail_turns": user.mail_turns,
        "mail_deadlines": user.mail_deadlines,
        "joined": user.date_joined,
        "last_login": user.last_login,
        "last_seen": user.last_seen,
        "program": user.is_program,
        "tokens": list(user.tokens.values("name", "created_at", "used_at")),
    }
