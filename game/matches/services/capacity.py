"""How many matches one account may play at a time."""

from collections.abc import Collection

from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.matches import selectors
from game.matches.errors import ConflictError

MOST_RUNNING_MATCHES = 50


def is_full(user: User) -> bool:
    playing = user.seats.filter(resigned=False, out=False, match__in=selectors.unfinished())
    return playing.count() >= MOST_RUNNING_MATCHES


def refusal(other: User | None = None) -> str:
    limit = f"in {MOST_RUNNING_MATCHES} running matches, which is the limit"
    if other:
        return f"{other} plays {limit}. They must finish or resign one first."
    return f"You play {limit}. Finish or resign one first."


def check_room(user: User) -> None:
    if is_full(user):
        raise ConflictError(refusal())


def reserve(people: Collection[User], asker: User | None = None) -> None:
    """Call it in the transaction that seats them, so that two requests share no last place."""
    lock_accounts(person.pk for person in people)
    for person in people:
        if is_full(person):
            raise ConflictError(refusal(person if asker and person != asker else None))
