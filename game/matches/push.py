"""Tells open pages that something changed, and never what."""

from game.matches.models import Match, Orders, Seat
from game.realtime.push import send_on_commit

LOBBY = "lobby"


def match_group(match_id: object) -> str:
    return f"match.{match_id}"


def seat_group(seat_id: int) -> str:
    return f"seat.{seat_id}"


def account_group(user_id: int) -> str:
    return f"account.{user_id}"


def announce(*groups: str, topic: str = "changed") -> None:
    """The topic is a fixed word that says which part of a page should fetch again."""
    send_on_commit(groups, {"type": "changed", "topic": topic})


def announce_moment(group: str, step: int, revision: int = 0) -> None:
    """For a change that most pages already show, and need not fetch again."""
    announce(group, topic=_moment(step, revision))


def announce_match(match: Match) -> None:
    announce(*_audience(match))


def announce_sending(match: Match, orders: Orders) -> None:
    """The sender's own sockets hear only the moment, since the page that sent has its answer."""
    own = {seat_group(orders.seat_id): _moment(orders.step, orders.revision)}
    send_on_commit(_audience(match), {"type": "changed", "topic": "changed", "instead": own})


def announce_plans(seat: Seat) -> None:
    """Tells the seat's partners, and nobody else, that its orders have changed."""
    if seat.team is not None:
        partners = Seat.objects.filter(match=seat.match_id, team=seat.team).exclude(pk=seat.pk)
        announce(*map(seat_group, partners.values_list("pk", flat=True)), topic="team")


def _moment(step: int, revision: int) -> str:
    return f"reached {step} {revision}"


def _audience(match: Match) -> list[str]:
    players = match.seats.values_list("user_id", flat=True)
    return [match_group(match.pk), *(account_group(player) for player in players if player)]
