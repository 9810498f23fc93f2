"""What becomes of an account's works when a guest logs in, or an account is deleted."""

import msgspec

from game.accounts.models import User
from game.editor import missions
from game.editor.models import Report, Work
from game.engine import codec
from game.engine.missions.format import Mission
from game.matches.models import Attempt
from game.matches.models.match import HOMEMADE


def move_guest(guest: User, account: User, **signal: object) -> None:
    Work.objects.filter(author=guest).update(author=account)
    reported = Report.objects.filter(reporter=account).values("release")
    Report.objects.filter(reporter=guest).exclude(release__in=reported).update(reporter=account)


def erase_works(user: User) -> None:
    """Others' matches of the user's missions stay, without the user's words.

    The caller holds those matches' locks, and has not yet taken the user's name off them."""
    copies = Attempt.objects.filter(match__named_by=user, match__mission__startswith=HOMEMADE)
    for match_id in list(copies.values_list("pk", flat=True)):
        copy = Attempt.objects.filter(pk=match_id)
        mission = msgspec.convert(copy.values_list("mission", flat=True).get(), Mission)
        copy.update(mission=codec.plain(missions.wordless(mission)))
    Report.objects.filter(reporter=user).delete()
    user.works.all().delete()
