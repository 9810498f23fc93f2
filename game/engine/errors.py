"""Refusals of input. Each names a place and a cause, and is fit to show to its sender."""


class InputError(ValueError):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        # Plain text, since a cause may be a Sentence, which msgspec does not encode.
        return f"{self.place}: {self.cause}" if self.place else str(self.cause)


class SetupError(InputError):
    """No game can start from these settings, seats or position."""


class OrdersError(InputError):
    """A seat's orders are refused."""


class MalformedOrdersError(OrdersError):
    """The data does not have the shape of orders."""


class IllegalOrdersError(OrdersError):
    """The orders are well formed, but the rules forbid them now."""
