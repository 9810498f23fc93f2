"""Writes an account's mail. Only workers send, so no request waits for a mail server."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.functional import Promise

from game.mail import services as outbox


def link(path: str) -> str:
    """A request's own host would let whoever asks for a password reset choose where it leads."""
    return f"{settings.SITE_URL}{path}"


def queue(address: str, subject: Promise, template: str, context: Mapping[str, Any]) -> None:
    """The context names the `user`, and the `days` that its link lasts if that is not one."""
    lasts = timedelta(days=context.get("days", 1))
    with translation.override(context["user"].language):
        body = render_to_string(template, context)
        outbox.post(context["user"].pk, address, str(subject), body, lasts)
