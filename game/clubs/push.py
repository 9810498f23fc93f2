"""Tells a club's or a competition's open pages that something changed."""

from game.clubs.models import Competition
from game.matches import push


def club_group(club_id: object) -> str:
    return f"club.{club_id}"


def competition_group(competition_id: object) -> str:
    return f"competition.{competition_id}"


def announce_club(club_id: object) -> None:
    push.announce(club_group(club_id))


def announce_competition(competition: Competition) -> None:
    above = club_group(competition.club_id) if competition.club_id else push.LOBBY
    push.announce(competition_group(competition.pk), above)
