from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext


class ConflictError(Exception):
    """A request does not fit how things stand now. The message is for the player who made it."""


class SealedError(PermissionDenied):
    def __init__(self) -> None:
        super().__init__(
            gettext("This replay opens once you have finished the challenge, or its day is over.")
        )
