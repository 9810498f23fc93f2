"""Writes and sends the site's mail. Only workers send, so no request waits for a mail server."""

import logging
from collections.abc import Mapping
from smtplib import SMTPDataError, SMTPRecipientsRefused

from celery import current_app
from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string

logger = logging.getLogger(__name__)

SEND_MAIL = "accounts.send_mail"


def link(path: str) -> str:
    """A request's own host would let whoever asks for a password reset choose where it leads."""
    return f"{settings.SITE_URL}{path}"


def queue(address: str, subject: str, template: str, context: Mapping[str, object]) -> None:
    body = render_to_string(template, context)

    def enqueue() -> None:
        current_app.send_task(SEND_MAIL, args=[address, subject, body])

    transaction.on_commit(enqueue, robust=True)


def send(address: str, subject: str, body: str, headers: Mapping[str, str] | None = None) -> bool:
    """False if the mail server is out of order, so that a later try may succeed."""
    one_line = " ".join(subject.split())
    headers = {"Auto-Submitted": "auto-generated", **(headers or {})}
    try:
        EmailMessage(one_line, body, to=[address], headers=headers).send()
    except (SMTPRecipientsRefused, SMTPDataError, ValueError) as error:
        logger.warning("A mail was refused, and is dropped: %r", error)
    except OSError as error:
        logger.warning("The mail server cannot be used: %r", error)
        return False
    return True
