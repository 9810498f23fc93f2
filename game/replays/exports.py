"""What debriefs say to an account, as JSON data."""

from game.accounts.models import User
from game.replays import selectors
from game.replays.models import Debrief
from game.replays.wording import Wording


def export_of(user: User) -> list[dict[str, object]]:
    seats = {row[0]: row[1:] for row in user.seats.values_list("match", "match__game", "number")}
    debriefs = Debrief.objects.filter(match__seats__user=user).order_by("match__finished_at")
    exported: list[dict[str, object]] = []
    for debrief in debriefs.iterator(20):
        if debrief.pk in seats and (conclusions := selectors.conclusions_in(debrief)):
            game, seat = seats[debrief.pk]
            toll = conclusions.tolls[seat]
            advice = [Wording(game).say(fact) for fact in conclusions.advice[seat]]
            figures = {"destroyed": toll.destroyed, "lost": toll.lost, "advice": advice}
            exported.append({"match": str(debrief.pk), **figures})
    return exported
