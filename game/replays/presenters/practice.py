"""What the form for playing on from a step offers."""

from django.utils.translation import gettext

from game.engine.ruleset import BOT_LEVELS
from game.games.boards import board_for
from game.matches import selectors as matches
from game.matches.models import Match
from game.replays import selectors


def starts_around(match: Match, step: int) -> dict[int, str]:
    """Labels, by the step after which practice would start. The first is the likeliest wish."""
    conclusions = selectors.conclusions_in(selectors.debrief_of(match))
    points = conclusions.turning_points if conclusions else []
    labels: dict[int, str] = {}
    for point in points:
        if point.step == step:
            labels[point.since] = gettext("Before this turning point: %(period)s")
    if step:
        labels[step] = gettext("From here, after this step: %(period)s")
    if len(labels) == 1:
        labels[step - 1] = gettext("Just before this step: %(period)s")
    labels.setdefault(0, gettext("The same map again: %(period)s"))
    board = board_for(match.game)
    return {
        after: label % {"period": board.heading(matches.common_view(match, after))}
        for after, label in labels.items()
        if selectors.playable_seats(match, after)
    }


def usual_level(match: Match, seat: int) -> str:
    """That of the bots which the seat faced, if it faced any."""
    bots = match.seats.filter(user=None, bot_level__in=BOT_LEVELS).exclude(number=seat)
    return bots.values_list("bot_level", flat=True).first() or "normal"
