"""The choices that the lobby remembers for a person."""

from game.accounts.models import User
from game.lobby.models import LastRules
from game.lobby.services import searching


def remember_rules(user: User, game: str, values: dict[str, dict[str, object]]) -> None:
    LastRules.objects.update_or_create(user=user, game=game, defaults={"values": values})


def move_guest_choices(guest: User, account: User, **signal: object) -> None:
    searching.stop(guest)
    guest.last_rules.exclude(game__in=account.last_rules.values("game")).update(user=account)


def forget_choices(user: User) -> None:
    searching.stop(user)
    user.last_rules.all().delete()
