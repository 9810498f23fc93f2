"""Making, saving and deleting works. A refusal leaves the stored work as it was."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePath
from random import Random
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from game import games
from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.editor import jobs, missions
from game.editor.models import LONGEST_SUMMARY, Version, Work
from game.engine import codec
from game.engine.errors import InputError, SetupError
from game.engine.jsonfile import decode_json
from game.engine.sentences import sentence
from game.games.editors import editor_for
from game.lobby.services.tickets import id_from
from game.matches import pool
from game.matches.errors import ConflictError
from game.matches.models import LONGEST_TITLE, Match
from game.matches.selectors import stored_state
from game.replays.services import practice

MOST_WORKS = 50
_FIRST_TURNS = 10

Kind = Work.Kind


class StaleError(ConflictError):
    """Another tab has saved since this one loaded."""


@dataclass(frozen=True)
class Contents:
    title: str
    summary: str
    data: object
    seats: int


def read(game: str, kind: str, document: object) -> Contents:
    """From the editor's document, which is the file's object with a title. Raises SetupError."""
    if not isinstance(document, Mapping):
        raise SetupError("", gettext("it is not a JSON object"))
    if kind == Kind.MISSION:
        title = _line(document.get("title"), LONGEST_TITLE) or gettext("Untitled mission")
        mission = missions.read_draft({**document, "title": title})
        if mission.seats not in games.ruleset_for(game).seats:
            raise SetupError("rivals", gettext("this game is not for that many players"))
        return Contents(title, mission.summary, codec.plain(mission), mission.seats)
    kit = editor_for(game)
    if kit is None:
        raise SetupError("", gettext("this game has no map files"))
    file = kit.read_draft(document)
    title = _line(document.get("title"), LONGEST_TITLE) or gettext("Untitled map")
    summary = _line(document.get("summary"), LONGEST_SUMMARY)
    return Contents(title, summary, file, kit.seats_on(file))


def document_of(version: Version) -> dict[str, Any]:
    return {**version.data, "title": version.title, "summary": version.summary}


def begun(game: str, kind: str, size: int | None, seats: int, *, generated: bool) -> Contents:
    """Raises SetupError."""
    kit = editor_for(game)
    assert kit is not None
    file = pool.run(kit.begin, size, seats, Random() if generated else None)
    return read(game, kind, kit.mission_on(file) if kind == Kind.MISSION else file)


def from_file(game: str, name: str, data: bytes) -> tuple[str, Contents]:
    """Its kind, which its keys tell, and its contents. Raises InputError."""
    raw = decoded(data)
    if isinstance(raw, dict) and {"goals", "rivals"} & raw.keys():
        contents = read(game, Kind.MISSION, raw)
        # Not every problem of a mission can be put right in the editor.
        missions.playable(game, contents.data)
        return Kind.MISSION, contents
    title = PurePath(name).stem.removesuffix(".map")
    return Kind.MAP, read(game, Kind.MAP, {"title": title} | raw if isinstance(raw, dict) else raw)


def decoded(data: bytes) -> object:
    try:
        return decode_json(data, settings.LARGEST_UPLOAD_BYTES, "")
    except InputError as error:
        raise InputError("", sentence("the file %(cause)s", cause=error.cause)) from None


def from_match(source: Match, after: int, seat: int, level: str) -> Contents:
    """It keeps no trace of the match or of who played it. Raises SetupError and ConflictError."""
    practice.check(source, after, seat)
    document = {
        "seat": seat,
        "rivals": [level] * (source.seats.count() - 1),
        # The position has the ground.
        "settings": {key: value for key, value in source.settings.items() if key != "map"},
        "position": pool.run(jobs.position_in, source.game, stored_state(source, after + 1)),
        "turns": _FIRST_TURNS,
        "to_the_end": True,
        "goals": [{"kind": "collect", "text": "", "figure": "lead", "count": 1}],
    }
    return read(source.game, Kind.MISSION, document)


@transaction.atomic
def create(user: User, ticket: UUID, game: str, kind: str, contents: Contents) -> Work:
    """The same ticket gives the same work. Raises ConflictError."""
    lock_accounts([user.pk])
    work, is_new = Work.objects.get_or_create(
        pk=id_from(ticket, user, kind),
        defaults={"author": user, "game": game, "kind": kind, **vars(contents)},
    )
    if is_new and user.works.count() > MOST_WORKS:
        refusal = gettext("You keep %(most)d maps and missions, the limit. Delete one first.")
        raise ConflictError(refusal % {"most": MOST_WORKS})
    return work


def save(work: Work, revision: int, ticket: str, document: object) -> int:
    """Gives the new revision, also to a repeat of the latest save. Raises SetupError too."""
    if not work.is_map and isinstance(document, Mapping):
        # A script cannot hold every seed exactly, and the editor offers no other.
        document = {**document, "seed": work.data.get("seed", 1)}
    changes = vars(read(work.game, work.kind, document))
    rows = Work.objects.filter(pk=work.pk)
    rows.filter(revision=revision).update(
        **changes, revision=revision + 1, ticket=ticket, saved_at=timezone.now()
    )
    if not rows.filter(revision=revision + 1, ticket=ticket).exists():
        raise StaleError(gettext("It has been changed in another tab or window."))
    return revision + 1


def _line(text: object, longest: int) -> str:
    words = unicodedata.normalize("NFC", text).split() if isinstance(text, str) else []
    shown = "".join(sign for sign in " ".join(words) if not _is_unstorable(sign))
    return shown[:longest]


def _is_unstorable(sign: str) -> bool:
    return sign < " " or "\ud800" <= sign <= "\udfff"
