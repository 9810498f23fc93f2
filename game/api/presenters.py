"""Tables and matches in the API's shapes."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django.db.models import prefetch_related_objects

from game.accounts.models import User
from game.api import schemas
from game.api.planning import offered_settings
from game.engine.teams import SETTING
from game.lobby.models import Chair, Table
from game.matches.clocks.clock import clock_of
from game.matches.models import Match, Orders, Seat


def tables_of(tables: Collection[Table], user: User) -> list[schemas.Table]:
    """The lobby's lists come without their settings."""
    wanted = Table.objects.filter(pk__in=[table.pk for table in tables])
    settings = dict(wanted.values_list("pk", "settings"))
    return [table_of(each, settings[each.pk], user) for each in tables if each.pk in settings]


def table_of(table: Table, stored: Mapping[str, Any], user: User) -> schemas.Table:
    chairs, clock, offered = table.chairs.all(), clock_of(table.clock), offered_settings(table.game)
    settings = {key: value for key, value in stored.items() if key in offered}
    return schemas.Table(
        id=table.pk,
        name=table.name,
        game=table.game,
        seats=table.size,
        players=[_player(chair) for chair in chairs],
        teams=stored.get(SETTING, []),
        my_seat=next((chair.number for chair in chairs if chair.user == user), None),
        hosting=table.host_id == user.pk,
        started=table.match_id is not None,
        rated=table.rated,
        bonuses=table.bonuses,
        spectators=table.spectators,
        spectator_delay=table.spectator_delay,
        pace=clock.kind,
        turn_minutes=clock.seconds // 60 or None,
        settings=schemas.AnySettings(settings),
    )


def matches_of(matches: Sequence[Match], user: User) -> list[schemas.Match]:
    prefetch_related_objects(matches, "seats__user", "named_by")
    rows = Orders.objects.filter(seat__match__in=matches, sent_at=None)
    unsent = set(rows.values_list("seat", "step"))
    return [_match(match, unsent, user) for match in matches]


def _match(match: Match, unsent: Collection[tuple[int, int]], user: User) -> schemas.Match:
    seats = match.seats.all()
    awaited = {seat.number for seat in seats if (seat.pk, match.step) in unsent}
    me = next((seat for seat in seats if seat.user_id == user.pk), None)
    may_move = me is not None and me.is_present and not (match.is_paused or me.turns_to_skip)
    return schemas.Match(
        id=match.pk,
        name=match.name,
        game=match.game,
        status="finished" if match.is_over else "paused" if match.is_paused else "running",
        step=match.step,
        my_seat=me.number if me else None,
        my_turn=me is not None and may_move and me.number in awaited,
        away=me is not None and me.is_kept and not match.is_over,
        deadline=match.deadline,
        practice=match.practice,
        spectator_delay=match.spectator_delay,
        players=[
            schemas.MatchPlayer(
                **dict(_player(seat)),
                team=seat.team,
                awaited=seat.number in awaited,
                resigned=seat.resigned,
                rank=seat.rank,
                score=seat.score,
            )
            for seat in seats
        ],
    )


def _player(place: Chair | Seat) -> schemas.Player:
    person = place.user or place.fallen
    return schemas.Player(
        seat=place.number,
        name=person.username if person else None,
        program=place.user.is_program if place.user else False,
        bot_level=None if place.fallen else place.bot_level or None,
    )
