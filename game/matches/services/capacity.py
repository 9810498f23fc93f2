"""How many matches one account may play at a time."""

from collections.abc import Collection

from django.utils.translation import gettext

from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.matches import selectors
from game.matches.errors import ConflictError

MOST_RUNNING_MATCHES = 50


def is_full(user: User) -> bool:
    playing = user.seats.filter(resigned=False, out=False, match__in=selectors.unfinished())
    return playing.count() >= MOST_RUNNING_MATCHES


def refusal(other: User | None = None) -> str:
    if other:
        return gettext(
            "%(name)s plays in %(most)d running matches, which is the limit. "
            "They must finish or resign one first."
        ) % {"name": other, "most": MOST_RUNNING_MATCHES}
    return gettext(
        "You play in %(most)d running matches, which is the limit. Finish or resign one first."
    ) % {"most": MOST_RUNNING_MATCHES}


def check_room(user: User) -> None:
    if is_full(user):
        raise ConflictError(refusal())


def reserve(people: Collection[User], asker: User | None = None) -> None:
    """Call it in the transaction that seats them, so that two requests share no last place."""
    lock_accounts(person.pk for person in people)
    for person in people:
        if is_full(person):
            raise ConflictError(refusal(person if asker and person != asker else None))
