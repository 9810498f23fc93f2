"""A mail server on loopback that answers as a test tells it to."""

import asyncio
import socket
from email import message_from_bytes

from aiosmtpd.controller import Controller


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class MockServer:
    def __init__(self, port, **options):
        self.mails = []
        self.replies = {}
        """By command: what the next one is answered."""
        self.slow_until = {}
        """By subject: what must be true before that mail is acknowledged."""
        self.controller = Controller(
            self, hostname="127.0.0.1", port=port, server_hostname="mock", **options
        )

    @property
    def subjects(self):
        return [mail["Subject"] for mail in self.mails]

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return self.replies.pop("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.replies.pop("RCPT", "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if "DATA" in self.replies:
            return self.replies.pop("DATA")
        self.mails.append(mail := message_from_bytes(envelope.content))
        ready = self.slow_until.get(mail["Subject"], lambda: True)
        for _ in range(1000):
            if ready():
                return "250 OK"
            await asyncio.sleep(0.01)
        return "451 Gave up"

    async def handle_QUIT(self, server, session, envelope):
        return self.replies.pop("QUIT", "221 Bye")
