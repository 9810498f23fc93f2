"""What a club's page shows one visitor."""

from game.accounts.models import User
from game.clubs.models import Club, Membership, SavedRules
from game.clubs.selectors import clubs, competitions
from game.games import ruleset_for
from game.lobby.presenters import match_summary, table_summary
from game.matches import clocks
from game.matches.models import Match

LISTED = 20


def club_page(club: Club, user: User | None) -> dict[str, object]:
    """An outsider sees a public club's announcements and competitions, and no more."""
    role = clubs.role_of(user, club.pk)
    shown: dict[str, object] = {
        "club": club,
        "role": role,
        "is_inside": role in Membership.INSIDE,
        "organizes": role in Membership.ORGANIZING,
        "size": club.memberships.filter(role__in=Membership.INSIDE).count(),
        "notices": club.notices.select_related("author").order_by("-posted_at"),
        "competitions": competitions.for_a_list(club.competitions.all(), user)[:LISTED],
    }
    if user is None or role not in Membership.INSIDE:
        return shown
    return shown | {
        "applicants": club.memberships.filter(role=Membership.Role.APPLICANT).count(),
        "rules": [_rules(saved) for saved in club.saved_rules.order_by("name", "pk")],
        "tables": [table_summary(table, user) for table in clubs.open_tables(club)[:LISTED]],
        "matches": [_match(match, user) for match in clubs.matches_of(club)[:LISTED]],
    }


def _rules(saved: SavedRules) -> dict[str, object]:
    plan = saved.plan
    return {
        "id": saved.pk,
        "name": saved.name,
        "game": ruleset_for(plan["game"]).title,
        "size": plan["size"],
        "clock": clocks.describe(plan["clock"]),
    }


def _match(match: Match, user: User) -> dict[str, object]:
    seats, summary = list(match.seats.all()), match_summary(match)
    names = summary["players"]
    assert isinstance(names, list)
    may_open = match.spectators or any(seat.user == user for seat in seats)
    return summary | {
        "url": summary["url"] if may_open else "",
        "winners": [name for name, seat in zip(names, seats, strict=True) if seat.rank == 1],
    }
