"""A form's ticket names what it creates, so that posting it twice creates one thing."""

from uuid import UUID, uuid5

from game.accounts.models import User


def id_from(ticket: UUID, user: User, kind: str | UUID) -> UUID:
    """Nobody can name another's table or match by a ticket, nor their own table's future match."""
    return uuid5(ticket, f"{user.pk} {kind}")
