"""What the chat's drawer shows one player."""

from dataclasses import dataclass
from uuid import UUID

from game.accounts.models import User
from game.chat import selectors
from game.chat.models import Message

MESSAGES_A_PAGE = 100


@dataclass(frozen=True)
class Log:
    messages: list[Message]
    has_earlier: bool
    read_up_to: int
    unread: int
    others: list[tuple[int, str]]
    muted: list[User]


def log_of(user: User, match_id: UUID, before: int | None) -> Log:
    newest = list(selectors.newest_first(user, match_id, before)[: MESSAGES_A_PAGE + 1])
    up_to = selectors.read_up_to(user, match_id)
    others = selectors.people_at(match_id).exclude(user=user)
    return Log(
        messages=newest[:MESSAGES_A_PAGE][::-1],
        has_earlier=len(newest) > MESSAGES_A_PAGE,
        read_up_to=up_to,
        unread=selectors.count_unread(user, match_id, up_to),
        others=list(others.values_list("user", "user__username")),
        muted=list(selectors.muted_at(user, match_id)),
    )
