"""Games, tables and matches as the lobby's templates list them."""

from django.urls import reverse
from django.utils.translation import gettext

from game import games
from game.accounts.models import User
from game.engine import codec
from game.engine.teams import teams_in
from game.games import ruleset_for
from game.games.boards import board_for, manual_url
from game.lobby import selectors
from game.lobby.models import PACES, Search, Table
from game.matches import clocks, delays
from game.matches import selectors as matches
from game.matches.models import Match


def game_cards() -> list[dict[str, object]]:
    return [
        {
            "key": game,
            "title": ruleset_for(game).title,
            "blurb": board_for(game).blurb,
            "fewest": ruleset_for(game).seats[0],
            "most": ruleset_for(game).seats[-1],
            "sequential": ruleset_for(game).sequential,
            "takes_levels": selectors.takes_levels(game),
            "emblem": f"{game}/emblem.svg",
            "manual_url": manual_url(game),
        }
        for game in games.GAMES
    ]


def table_summary(table: Table, user: User | None) -> dict[str, object]:
    chairs = {chair.number: chair for chair in table.chairs.all()}
    return {
        "id": table.pk,
        "url": table.get_absolute_url(),
        "name": table.name,
        "key": table.game,
        "game": ruleset_for(table.game).title,
        "palette": board_for(table.game).palette,
        "host": table.host,
        "places": [(number, chairs.get(number)) for number in range(table.size)],
        "free": table.size - len(chairs),
        "seated": user is not None and any(chair.user == user for chair in chairs.values()),
        "hosting": table.host == user,
        "started": table.match_id is not None,
        "visibility": table.visibility,
        "rated": table.rated,
        "bonuses": table.bonuses,
        "spectators": table.spectators,
        "spectator_delay": table.spectator_delay,
        "pace": PACES[clocks.kind_of(table.clock)],
        "starts_itself": table.starts_itself,
        "is_live": clocks.kind_of(table.clock) == "live",
        "goes_on": table.follows_id is not None,
    }


def table_details(table: Table, user: User | None) -> dict[str, object]:
    board = board_for(table.game)
    waiting = table.invitations.exclude(user__chairs__table=table).select_related("user")
    invited = [invitation.user for invitation in waiting]
    return table_summary(table, user) | {
        "sides": _sides(table, user),
        "blurb": board.blurb,
        "manual_url": manual_url(table.game),
        "settings": [*_house_rules(table), *board.describe_settings(table.settings)],
        "map": _map_details(table, user),
        "invited": invited if table.host == user else [],
        "is_invited": user in invited,
        "removed": user is not None and table.barred.contains(user),
    }


def _sides(table: Table, user: User | None) -> list[dict[str, object]]:
    """The places, by team."""
    teams = teams_in(table.settings)
    if not teams:
        return []
    chairs = {chair.number: chair for chair in table.chairs.all()}
    people = {number: chair.user for number, chair in chairs.items() if chair.user}
    own = next((number for number, person in people.items() if person == user), None)
    return [
        {
            "team": number,
            "next_team": (number + 1) % len(teams),
            "places": [(seat, chairs.get(seat)) for seat in team],
            "may_join": own is not None and own not in team and not people.keys() >= set(team),
        }
        for number, team in enumerate(teams)
    ]


def _house_rules(table: Table) -> list[tuple[str, str]]:
    watchers = (
        gettext("Only the invited")
        if table.visibility == Table.Visibility.INVITATION
        else gettext("Allowed")
    )
    sight = (gettext("Spectators see"), delays.describe(table.spectator_delay))
    return [
        (gettext("Who can join"), table.get_visibility_display().partition(":")[0]),
        (gettext("Clock"), clocks.describe(table.clock)),
        (gettext("Rated"), gettext("Yes") if table.rated else gettext("No")),
        (gettext("Quantum bonuses"), gettext("On") if table.bonuses else gettext("Off")),
        (gettext("Spectators"), watchers if table.spectators else gettext("No")),
        *([sight] if table.spectator_delay else []),
    ]


def _map_details(table: Table, user: User | None) -> dict[str, object] | None:
    """Anyone may know that the host has seen a map, and only the host anything about it."""
    kit = board_for(table.game).maps
    if kit is None or table.rated:
        return None
    details: dict[str, object] = {"seen": table.map is not None, "uploaded": table.map_uploaded}
    if table.host == user:
        details |= {"file_help": kit.file_help, "largest_bytes": kit.largest_file_bytes}
        if table.map is not None:
            facts = kit.describe(table.map, table.settings)
            details |= {"facts": facts, "version": codec.digest(table.map)[:12]}
    return details


def match_summary(match: Match) -> dict[str, object]:
    return {
        "id": match.pk,
        "url": match.get_absolute_url(),
        "name": match.name,
        "game": ruleset_for(match.game).title,
        "palette": board_for(match.game).palette,
        "players": matches.player_names(list(match.seats.all())),
        "paused": match.is_paused,
        "over": match.is_over,
        "deadline": match.deadline,
    }


def match_summaries(user: User | None) -> list[dict[str, object]]:
    """The user's running matches come before the finished ones."""
    held = [
        match_summary(seat.match)
        | {
            "awaited": getattr(seat, "awaited", False) and not seat.match.is_paused,
            "kept": seat.is_kept,
            "out": seat.out,
            "resigned": seat.resigned,
            "rank": seat.rank,
            "score": seat.score,
        }
        for seat in (matches.seats_held_by(user) if user else ())
    ]
    organized = [
        match_summary(match) | {"label": gettext("You organize")}
        for match in selectors.matches_only_organized_by(user)
    ]
    asked_for = [
        match_summary(candidacy.seat.match)
        | {
            "label": gettext("You asked for a seat"),
            "url": reverse("play:substitute", args=[candidacy.seat.invitation]),
        }
        for candidacy in selectors.candidacies_of(user)
    ]
    return sorted([*asked_for, *held, *organized], key=lambda summary: bool(summary["over"]))


def call_to(search: Search | None) -> dict[str, object] | None:
    """What every open page says to somebody for whom an opponent has been found."""
    if search is None or search.offer is None:
        return None
    if search.match_id:
        url = reverse("play:match", args=[search.match_id])
        return {"url": url, "text": gettext("Your match has begun. Go to it"), "once": True}
    text = gettext("An opponent is ready. See who")
    return None if search.confirmed else {"url": reverse("lobby:find"), "text": text}


def search_details(search: Search) -> dict[str, object]:
    paired = Search.objects.filter(offer=search.offer).exclude(pk=search.pk).exclude(offer=None)
    return {
        "search": search,
        "game": ruleset_for(search.game).title,
        "clock": clocks.describe(search.terms.clock),
        "ends_at": search.began_at + search.terms.lasts,
        "rival": paired.select_related("user").first(),
    }
