"""Changes of who holds a seat."""

from game.accounts.models import User
from game.matches import push
from game.matches.services import steps

STAND_IN_LEVEL = "normal"


def move_guest_seats(guest: User, account: User, **signal: object) -> list[str]:
    """Where the account already plays, a bot takes over, since the guest can never return."""
    notices = []
    for seat in guest.seats.select_related("match"):
        match = seat.match
        if account.seats.filter(match=match).exists():
            seat.user, seat.bot_level = None, STAND_IN_LEVEL
            notices.append(f"You already have a seat in “{match}”, so a bot has the guest's seat.")
        else:
            seat.user = account
        seat.save(update_fields=["user", "bot_level"])
        push.announce_match(match)
        steps.queue_due_work(match)
    return notices
