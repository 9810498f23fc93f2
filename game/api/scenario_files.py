"""A finished match, written as the scenario that plays it again."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO

import msgspec
from django.http import HttpResponseBase, StreamingHttpResponse
from django.utils.translation import gettext

from game.boards import responses
from game.engine import codec
from game.engine.jsonfile import MIB
from game.engine.ruleset import Outcome
from game.games import ruleset_for
from game.lobby.models import Table
from game.matches import jobs, selectors
from game.matches.errors import ConflictError
from game.matches.log import Event
from game.matches.models import Match, Orders
from game.scenarios import LARGEST_FILE_BYTES, MAX_STEPS

IN_MEMORY_BYTES = MIB
STEPS_PER_QUERY = 10


def download(match: Match) -> HttpResponseBase:
    """Raises ConflictError."""
    if not match.is_over:
        raise ConflictError("A scenario holds every secret of its match, so it comes at the end.")
    if match.practice and not match.mission:
        raise ConflictError(
            gettext("Practice begins inside another match, which a scenario cannot describe.")
        )
    seats = selectors.seats_of(match)
    sequel_table = Table.objects.filter(match=match).exclude(follows=None).first()
    recorded = Outcome([seat.rank or 0 for seat in seats], [seat.score or 0 for seat in seats])
    extras = {
        # An endless game and a mission can end before their rules do, with no cause on record.
        "cut_short": bool(match.cut_short or match.mission) or selectors.terms_of(match).endless,
        "resigned": selectors.conceded(seats),
    }
    # A mission's ranks come from its goals, which a scenario does not hold.
    keys = _without_blanks({"recorded": None if match.mission else recorded, **extras})
    return _file_of(_text_of(match, keys, sequel_table.follows if sequel_table else None), match)


def _file_of(text: Iterator[bytes], match: Match) -> HttpResponseBase:
    """A big one waits on disk, so that neither its size nor a slow reader swells the process."""
    with ExitStack() as unless_streamed:
        file = unless_streamed.enter_context(SpooledTemporaryFile(IN_MEMORY_BYTES))
        for piece in text:
            file.write(piece)
            if file.tell() > LARGEST_FILE_BYTES:
                raise _too_long(f"{LARGEST_FILE_BYTES // MIB} MiB")
        size = file.tell()
        file.seek(0)
        if size <= IN_MEMORY_BYTES:
            return responses.json_file(file.read(), match.name, "scenario")
        unless_streamed.pop_all()
    headers = {**responses.json_file(b"", match.name, "scenario").headers, "Content-Length": size}
    return StreamingHttpResponse(_parts_of(file), headers=headers)


async def _parts_of(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        while part := file.read(IN_MEMORY_BYTES):
            yield part


def _text_of(match: Match, keys: dict[str, object], follows: Match | None) -> Iterator[bytes]:
    position = selectors.mission_of(match.pk).position if match.mission else None
    extras = {"position": position, "reinstated": _reinstated(match)}
    start = {
        "game": match.game,
        "players": match.seats.count(),
        "seed": match.seed,
        "settings": match.settings,
        **_without_blanks(extras),
    }
    yield msgspec.json.encode(keys | start).removesuffix(b"}") + b',"steps":['
    for index, step in enumerate(_steps(match)):
        yield (b"," if index else b"") + msgspec.json.encode(step)
    yield b"]"
    if follows:
        yield b',"follows":'
        yield from _text_of(follows, {}, None)
    yield b"}"


def _steps(match: Match) -> Iterator[dict[int, object]]:
    """A seat that let its turn lapse with nothing saved is left out, and so plays the default."""
    if match.step - 1 > MAX_STEPS:
        raise _too_long(f"{MAX_STEPS:,} steps")
    for first in range(1, match.step, STEPS_PER_QUERY):
        numbers = range(first, min(first + STEPS_PER_QUERY, match.step))
        rows = Orders.objects.filter(seat__match=match, step__in=numbers).order_by("seat__number")
        saved = list(rows.exclude(data=None).values_list("step", "seat__number", "data", "lapsed"))
        for number in numbers:
            yield {
                seat: _played(match, step, seat, bytes(data), lapsed)
                for step, seat, data, lapsed in saved
                if step == number and data
            }


def _played(match: Match, step: int, seat: int, data: bytes, lapsed: bool) -> object:
    if not lapsed:
        return codec.unpack(data, msgspec.Raw)
    view = selectors.final_view(match, seat, step - 1)
    return jobs.draft_or_default(ruleset_for(match.game), view, data)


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
