"""A finished match, written as the scenario that plays it again."""

from collections import defaultdict
from collections.abc import Mapping

import msgspec
from django.http import HttpResponse

from game.boards import board_for
from game.engine import codec
from game.engine.jsonfile import MIB
from game.engine.ruleset import Outcome
from game.lobby.models import Table
from game.matches import jobs, responses, selectors
from game.matches.errors import ConflictError
from game.matches.log import Event
from game.matches.models import Match, Orders
from game.rulesets import ruleset_for
from game.scenarios import LARGEST_FILE_BYTES, MAX_STEPS


def download(match: Match) -> HttpResponse:
    """Raises ConflictError."""
    if not match.is_over:
        raise ConflictError("A scenario holds every secret of its match, so it comes at the end.")
    seats = selectors.seats_of(match)
    sequel_table = Table.objects.filter(match=match).exclude(follows=None).first()
    recorded = Outcome([seat.rank or 0 for seat in seats], [seat.score or 0 for seat in seats])
    extras = {
        "follows": sequel_table and sequel_table.follows and _game_of(sequel_table.follows),
        # An endless game is cut short by its last player's defeat, with no cause on record.
        "cut_short": bool(match.cut_short) or selectors.terms_of(match).endless,
        "resigned": [seat.number for seat in seats if seat.resigned],
    }
    scenario = {"recorded": recorded} | _game_of(match) | _without_blanks(extras)
    text = msgspec.json.encode(scenario)
    if len(text) > LARGEST_FILE_BYTES:
        raise _too_long(f"{LARGEST_FILE_BYTES // MIB} MiB")
    return responses.json_file(text, match.name, "scenario")


def _game_of(match: Match) -> dict[str, object]:
    tutorial = board_for(match.game).tutorial if match.tutorial else None
    extras = {"position": tutorial and tutorial.position, "reinstated": _reinstated(match)}
    return {
        "game": match.game,
        "players": match.seats.count(),
        "seed": match.seed,
        "settings": match.settings,
        **_without_blanks(extras),
        "steps": _steps(match),
    }


def _steps(match: Match) -> list[dict[int, object]]:
    """A seat that let its turn lapse with nothing saved is left out, and so plays the default."""
    if match.step - 1 > MAX_STEPS:
        raise _too_long(f"{MAX_STEPS:,} steps")
    ruleset = ruleset_for(match.game)
    steps: list[dict[int, object]] = [{} for _ in range(1, match.step)]
    rows = Orders.objects.filter(seat__match=match, step__lt=match.step).order_by("seat__number")
    for step, seat, data, lapsed in rows.values_list("step", "seat__number", "data", "lapsed"):
        if data and lapsed:
            view = selectors.final_view(match, seat, step - 1)
            steps[step - 1][seat] = jobs.draft_or_default(ruleset, view, bytes(data))
        elif data:
            steps[step - 1][seat] = codec.unpack(data, msgspec.Raw)
    return steps


def _reinstated(match: Match) -> dict[int, list[int | None]]:
    """Each amendment is one cancelled surrender, and the log names its seat."""
    steps = match.amendments.order_by("pk").values_list("step", flat=True)
    entries = match.log.filter(event=Event.REINSTATED.name).order_by("pk")
    seats = defaultdict(list)
    for step, entry in zip(steps, entries, strict=True):
        seats[step - 1].append(entry.seat)
    return seats


def _without_blanks(keys: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in keys.items() if value}


def _too_long(limit: str) -> ConflictError:
    return ConflictError(f"This match is too long for a scenario, which holds up to {limit}.")
