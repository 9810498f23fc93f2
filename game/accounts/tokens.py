"""Personal tokens, by which a program acts for an account."""

import hashlib
import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from game.accounts.models import Token, User

MOST_TOKENS = 10
PREFIX = "kisarra_"
NOTE_USE_EVERY = timedelta(hours=1)


@transaction.atomic
def issue(user: User, name: str) -> str:
    """Gives the secret, which is stored nowhere. Raises ValidationError."""
    members = User.objects.select_for_update().filter(is_active=True, is_guest=False)
    if members.filter(pk=user.pk).first() is None:
        raise ValidationError(gettext("Tokens are for players with an account."))
    if user.tokens.filter(name=name).exists():
        raise ValidationError(
            gettext("You have a token of that name. Revoke it, or choose another name.")
        )
    if user.tokens.count() >= MOST_TOKENS:
        raise ValidationError(
            gettext("You have %(most)d tokens, which is the limit. Revoke one.")
            % {"most": MOST_TOKENS}
        )
    secret = PREFIX + secrets.token_urlsafe(32)
    user.tokens.create(name=name, digest=_digest(secret))
    return secret


def revoke(user: User, token_id: int) -> None:
    user.tokens.filter(pk=token_id).delete()


def revoke_on_new_password(instance: User, **signal: object) -> None:
    """Whoever knew the old password may have made a token.

    Django holds a password that was set, on any page or by a command, until it is saved. It holds
    none when it only hashes the same password afresh."""
    if getattr(instance, "_password", None) is not None:
        instance.tokens.all().delete()


def redeem(secret: str) -> User | None:
    """The account that this secret stands for, unless it is suspended or deleted."""
    live = Token.objects.filter(user__is_active=True).select_related("user")
    token, now = live.filter(digest=_digest(secret)).first(), timezone.now()
    if token and (token.used_at is None or now - token.used_at >= NOTE_USE_EVERY):
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token.user if token else None


def _digest(secret: str) -> str:
    """A secret has 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
