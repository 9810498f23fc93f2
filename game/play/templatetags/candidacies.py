"""Shows a match's players who has asked to be a substitute."""

from uuid import UUID

from django.template import Library

from game.matches.models import Candidacy
from game.play.presenters import Shell

register = Library()


@register.inclusion_tag("play/_candidacies.html")
def candidacies(shell: Shell) -> dict[str, object]:
    if shell.me is None or not any(player.offered for player in shell.players):
        return {}
    waiting = Candidacy.objects.filter(seat__match=UUID(shell.match_id), seat__out=False)
    rows = []
    for candidacy in waiting.select_related("user", "seat__match").order_by("pk"):
        own = candidacy.seat.match.seats.get(number=shell.me.number)
        rows.append(
            {
                "id": candidacy.pk,
                "name": candidacy.user.shown_name,
                "replaces": shell.players[candidacy.seat.number].name,
                "until": candidacy.until,
                "asked": own.is_playing and own.user_id != candidacy.seat.match.organizer_id,
                "agreed": own.number in candidacy.agreed,
            }
        )
    return {"match_id": shell.match_id, "candidacies": rows}
