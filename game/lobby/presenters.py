"""Tables and matches as the lobby's templates list them."""

from game import rulesets
from game.accounts.models import User
from game.boards import board_for
from game.engine import codec
from game.lobby.models import Table
from game.matches import selectors as matches
from game.rulesets import ruleset_for


def table_summary(table: Table, user: User | None) -> dict[str, object]:
    chairs = {chair.number: chair for chair in table.chairs.all()}
    return {
        "id": table.pk,
        "url": table.get_absolute_url(),
        "name": table.name,
        "game": ruleset_for(table.game).title,
        "host": table.host,
        "places": [(number, chairs.get(number)) for number in range(table.size)],
        "free": table.size - len(chairs),
        "seated": user is not None and any(chair.user == user for chair in chairs.values()),
        "hosting": table.host == user,
        "started": table.match_id is not None,
    }


def table_details(table: Table, user: User | None) -> dict[str, object]:
    board = board_for(table.game)
    return table_summary(table, user) | {
        "blurb": board.blurb,
        "settings": board.describe_settings(table.settings),
        "map": _map_details(table, user),
    }


def _map_details(table: Table, user: User | None) -> dict[str, object] | None:
    """Anyone may know that the host has seen a map, and only the host anything about it."""
    kit = board_for(table.game).maps
    if kit is None:
        return None
    details: dict[str, object] = {"seen": table.map is not None, "uploaded": table.map_uploaded}
    if table.host == user:
        details |= {"file_help": kit.file_help, "largest_bytes": kit.largest_file_bytes}
        if table.map is not None:
            facts = kit.describe(table.map, table.settings)
            details |= {"facts": facts, "version": codec.digest(table.map)[:12]}
    return details


def game_with_tutorial() -> str | None:
    return next((game for game in rulesets.GAMES if board_for(game).tutorial), None)


def match_summaries(user: User | None) -> list[dict[str, object]]:
    return [
        {
            "id": seat.match_id,
            "url": seat.match.get_absolute_url(),
            "name": seat.match.name,
            "game": ruleset_for(seat.match.game).title,
            "players": matches.player_names(list(seat.match.seats.all())),
            "step": seat.match.step,
            "awaited": getattr(seat, "awaited", False),
            "paused": seat.match.is_paused,
            "over": seat.match.is_over,
            "rank": seat.rank,
            "score": seat.score,
        }
        for seat in (matches.seats_held_by(user) if user else ())
    ]
