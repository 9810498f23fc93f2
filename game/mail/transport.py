"""Hands one mail to the server, and tells what came of it. It touches no database."""

import smtplib
import ssl
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends import smtp

from game.mail.models import Letter

ACKNOWLEDGEMENT_SECONDS = 120.0
"""A server may check a whole mail before it answers, so this is longer than EMAIL_TIMEOUT."""

_SEND_THE_BODY = 354
_FIRST_FINAL_CODE = 500


@dataclass(frozen=True)
class Outcome:
    kind: Literal["sent", "refused", "postponed"]
    cause: str = ""
    """Never the server's own words, which may quote the address or a link."""


class _UnacknowledgedError(Exception):
    """The server has the whole mail, and has said nothing."""


class _PatientSMTP(smtplib.SMTP):
    _last_code = 0

    def getreply(self) -> tuple[int, bytes]:
        after_body, self._last_code = self._last_code == _SEND_THE_BODY, 0
        if after_body and self.sock:
            self.sock.settimeout(ACKNOWLEDGEMENT_SECONDS)
        try:
            self._last_code, words = super().getreply()
        except smtplib.SMTPServerDisconnected as error:
            if after_body and isinstance(error.__context__, TimeoutError):
                raise _UnacknowledgedError from error
            raise
        if after_body and self.sock:
            self.sock.settimeout(self.timeout)
        return self._last_code, words


class _PatientSMTPSSL(_PatientSMTP, smtplib.SMTP_SSL):
    pass


class _PatientBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _PatientSMTPSSL if self.use_ssl else _PatientSMTP


def send(letter: Letter) -> Outcome:
    connection = get_connection()
    if isinstance(connection, smtp.EmailBackend):
        connection = _PatientBackend()
    headers = {"Auto-Submitted": "auto-generated", "Message-ID": letter.message_id}
    message = EmailMessage(
        letter.subject,
        letter.body,
        to=[letter.address],
        headers=headers | letter.headers,
        connection=connection,
    )
    try:
        # Opened here, so that a failure to say goodbye is not taken for a failure to send.
        connection.open()
        message.send()
    except _UnacknowledgedError:
        return Outcome("sent", "The server took the mail, and never acknowledged it.")
    except (OSError, ValueError) as error:
        return _failure(error)
    finally:
        with suppress(OSError):
            connection.close()
    return Outcome("sent")


def _failure(error: OSError | ValueError) -> Outcome:
    """Only a 5xx about this mail is final. One about the log-in or the sender is the site's."""
    match error:
        case smtplib.SMTPRecipientsRefused():
            return _reply(min(code for code, _ in error.recipients.values()), "the address")
        case smtplib.SMTPDataError():
            return _reply(error.smtp_code, "the mail")
        case smtplib.SMTPAuthenticationError():
            return Outcome("postponed", f"The server answered {error.smtp_code} to the log-in.")
        case smtplib.SMTPSenderRefused():
            return Outcome("postponed", f"The server answered {error.smtp_code} to the sender.")
        case smtplib.SMTPResponseException():
            return Outcome("postponed", f"The server answered {error.smtp_code}.")
        case ssl.SSLCertVerificationError():
            return Outcome("postponed", f"Its certificate is not trusted: {error.verify_message}.")
        case OSError():
            return Outcome("postponed", f"The mail server cannot be used: {error!r}")
        case _:
            return Outcome("postponed", "The sender, the address or the log-in is not well formed.")


def _reply(code: int, about: str) -> Outcome:
    cause = f"The server answered {code} to {about}."
    return Outcome("refused" if code >= _FIRST_FINAL_CODE else "postponed", cause)
