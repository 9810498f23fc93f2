"""Starts a match in two halves, so that its map is made outside any transaction."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID, uuid4

import msgspec
from django.db import transaction

from game.accounts.models import User
from game.engine import codec
from game.engine.missions.format import Mission
from game.engine.ruleset import BOT_LEVELS, Perks
from game.games import ruleset_for
from game.matches import jobs, pool, selectors
from game.matches.house_rules import HouseRules
from game.matches.models import SPARRING, Attempt, Match, Seat
from game.matches.services import capacity, storing


@dataclass(frozen=True)
class Opening:
    game: str
    settings: object
    seed: int
    result: jobs.Result


def prepare_opening(
    game: str, raw_settings: object, seats: int, position: object = None, seed: int | None = None
) -> Opening:
    """`position` is a scenario's, and replaces the generated start. Raises SetupError."""
    settings = codec.plain(ruleset_for(game).parse_settings(raw_settings, seats))
    seed = secrets.randbits(63) if seed is None else seed
    return Opening(
        game, settings, seed, pool.run(jobs.start, game, settings, seats, seed, position)
    )


def prepare_mission(game: str, mission: Mission) -> Opening:
    return prepare_opening(game, mission.settings, mission.seats, mission.position, mission.seed)


def prepare_from_state(game: str, settings: object, state: bytes) -> Opening:
    """From a packed state and the filled-in settings that it has. The seed is new, so whoever
    knows the state's own match cannot foresee a roll."""
    return Opening(game, settings, secrets.randbits(63), pool.run(jobs.resume, game, state))


def prepare_sequel(finished: Match, perks: Sequence[Perks]) -> Opening | None:
    """None if the rules let nothing follow that match."""
    state = selectors.stored_state(finished, finished.step)
    following = pool.run(jobs.sequel, finished.game, state, perks)
    return following and Opening(finished.game, following[0], secrets.randbits(63), following[1])


@transaction.atomic
def start_match(
    match_id: UUID,
    name: str,
    opening: Opening,
    players: Sequence[User | str],
    *,
    attempt: Attempt | None = None,
    map_seen_by: User | None = None,
    rules: HouseRules | None = None,
    fallen: Mapping[int, User] | None = None,
    owed: bool = False,
) -> Match:
    """`players` holds an account or a bot's level for each seat. An id starts only one match.

    Raises ConflictError if one of them has no room for another, unless the match is `owed`."""
    rules, fallen = rules or HouseRules(), fallen or {}
    columns = {key: value for key, value in vars(rules).items() if key != "audience"}
    match, created = Match.objects.get_or_create(
        pk=match_id,
        defaults={
            "typed_name": name,
            "game": opening.game,
            "settings": opening.settings,
            "seed": opening.seed,
            "by_invitation": rules.audience is not None,
            **columns,
        },
    )
    if created:
        if not owed:
            capacity.reserve([each for each in players if isinstance(each, User)], rules.organizer)
        if rules.audience:
            match.audience.set(rules.audience)
        Seat.objects.bulk_create(
            Seat(match=match, number=number, user=player, saw_map=player == map_seen_by)
            if isinstance(player, User)
            else Seat(match=match, number=number, bot_level=player, fallen=fallen.get(number))
            for number, player in enumerate(players)
        )
        if attempt:
            attempt.match = match
            attempt.save()
        storing.store_step(match, 0, opening.result)
    return match


def start_mission(
    user: User,
    key: str,
    mission: Mission,
    opening: Opening,
    *,
    ranked: bool = False,
    sealed_until: datetime | None = None,
    author: User | None = None,
) -> Match:
    players: list[User | str] = [it if it in BOT_LEVELS else SPARRING for it in mission.rivals]
    players.insert(mission.seat, user)
    rules = HouseRules(practice=True, mission=key, sealed_until=sealed_until, named_by=author)
    attempt = Attempt(mission=msgspec.to_builtins(mission), ranked=ranked)
    return start_match(uuid4(), mission.title, opening, players, rules=rules, attempt=attempt)
