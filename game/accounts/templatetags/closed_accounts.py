"""Tells a visitor why they are no longer logged in."""

from datetime import timedelta

from django.contrib.auth import SESSION_KEY
from django.template import Context, Library
from django.utils import timezone

from game.accounts.models import User

DELETION_SHOWN_FOR = timedelta(days=1)

register = Library()


@register.inclusion_tag("account/_closed.html", takes_context=True)
def closed_account_notice(context: Context) -> dict[str, object]:
    """Django leaves the id in the session of an account that is not active."""
    request = context.get("request")
    if request is None or not hasattr(request, "user") or request.user.is_authenticated:
        return {}
    user_id = request.session.get(SESSION_KEY)
    closed = User.objects.filter(pk=user_id, is_active=False).first() if user_id else None
    if closed is None or closed.erased_at is None:
        return {"suspended": closed}
    return {"deleted": timezone.now() - closed.erased_at < DELETION_SHOWN_FOR}
