"""The push about a new round."""

from django.utils.translation import gettext

from game.accounts.models import User
from game.clubs.models import Fixture
from game.devices.services.alerts import Words, raise_alert
from game.matches.models import Orders


def new_round(fixture: Fixture, user: User) -> None:
    """It takes the key of the match's first "Your turn", and so stands for that too."""
    raise_alert(user.pk, f"turn {fixture.match_key} 1", "round", fixture_id=fixture.pk)


def word_round(user: User, fixture_id: int) -> Words | None:
    fixture = Fixture.objects.filter(pk=fixture_id, result="").select_related("competition").first()
    if fixture is None or fixture.match is None:
        return None
    if (
        Orders.objects.filter(seat__match=fixture.match, seat__user=user)
        .exclude(data=None)
        .exists()
    ):
        return None
    title = gettext("Round %(number)d has begun") % {"number": fixture.round}
    return Words(title, fixture.competition.name, fixture.match.get_absolute_url())
