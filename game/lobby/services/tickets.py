"""A form's ticket names what it creates, so that posting it twice creates one thing."""

from uuid import UUID, uuid5

from game.accounts.models import User


def id_from(ticket: UUID, user: User) -> UUID:
    """Mixes the user in, so that nobody can name another's table or match by their ticket."""
    return uuid5(ticket, str(user.pk))
