"""What a room's chat shows one person."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from game.accounts.models import User
from game.chat import selectors
from game.chat.models import Message
from game.chat.rooms import Room
from game.matches.models import Seat

MESSAGES_A_PAGE = 100


@dataclass(frozen=True)
class Log:
    messages: list[Message]
    has_earlier: bool
    read_up_to: int
    unread: int
    others: list[tuple[int, str]]
    has_partners: bool
    muted: list[User]
    in_match: bool


def log_of(user: User, room: Room, before: int | None) -> Log:
    newest = list(selectors.newest_first(user, room.id, before)[: MESSAGES_A_PAGE + 1])
    up_to = selectors.read_up_to(user, room.id)
    others = room.people.exclude(pk=user.pk) if room.is_match else User.objects.none()
    seats = Seat.objects.filter(match=room.id)
    in_team = seats.filter(team__in=seats.filter(user=user).values("team"), user=OuterRef("pk"))
    rows = list(others.order_by("folded_name").values_list("pk", "username", Exists(in_team)))
    return Log(
        messages=newest[:MESSAGES_A_PAGE][::-1],
        has_earlier=len(newest) > MESSAGES_A_PAGE,
        read_up_to=up_to,
        unread=selectors.count_unread(user, room.id, up_to),
        others=[(pk, name) for pk, name, _ in rows],
        has_partners=any(is_partner for *_, is_partner in rows),
        muted=list(selectors.muted_at(user, room)),
        in_match=room.is_match,
    )
