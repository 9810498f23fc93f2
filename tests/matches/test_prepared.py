"""A prepared query leans on Django's compiler, so it is held against the ORM on both databases."""

from functools import partial
from uuid import uuid4

import pytest
from django.db import OperationalError, connection, transaction
from django.db.models import CharField, IntegerField, UUIDField

from game.matches.models import Match, Seat
from game.matches.services.orders import lock
from game.prepared import Blank, Prepared
from tests.players import at_once

SEATS = Seat.objects.select_related("match", "user").defer("match__settings").order_by("number")
FROM_NUMBER = Prepared(
    SEATS.filter(
        match=Blank("match", UUIDField), resigned=False, number__gte=Blank("least", IntegerField)
    )
)


def loaded(seat):
    return [
        row and {name: value for name, value in vars(row).items() if name != "_state"}
        for row in (seat, seat.match, seat.user)
    ]


def test_it_gives_the_rows_that_the_orm_gives(start_match, django_assert_num_queries):
    matches = [start_match("Ann", "easy", "Ben")[0], start_match("Cai", "Dee")[0]]
    counts = []
    for match in matches:
        for least in range(4):
            with django_assert_num_queries(1):
                got = [loaded(seat) for seat in FROM_NUMBER.all(match=match.pk, least=least)]
            expected = SEATS.filter(match=match, resigned=False, number__gte=least)
            assert got == [loaded(seat) for seat in expected]
            counts.append(len(got))
    assert counts == [3, 2, 1, 0, 2, 1, 0, 0]


def test_it_keeps_no_rows_from_one_call_to_the_next(start_match):
    match, _, _ = start_match("Ann", "Ben")
    first = partial(FROM_NUMBER.first, match=match.pk, least=0)
    assert first().number == 0
    match.seats.filter(number=0).update(resigned=True)
    assert first().number == 1
    match.seats.update(resigned=True)
    assert first() is None


def test_text_stays_a_value(start_match):
    name = "100%s' OR ''='"
    match, _ = (start_match("Ann", "Ben")[0] for _ in range(2))
    Match.objects.filter(pk=match.pk).update(typed_name=name)
    assert Prepared(Match.objects.filter(typed_name=Blank("name", CharField))).all(name=name) == [
        match
    ]


def test_threads_get_only_the_rows_that_they_asked_for(start_match):
    ids = [start_match("Ann", "Ben")[0].pk for _ in range(4)]

    def ask(match_id):
        return {FROM_NUMBER.first(match=match_id, least=0).match_id for _ in range(50)}

    assert at_once(*(partial(ask, each) for each in ids)) == [{each} for each in ids]


def test_a_locked_match_is_nobody_elses(start_match):
    match, _, _ = start_match("Ann", "Ben")

    def rename():
        with connection.cursor() as cursor:
            on_sqlite = connection.vendor == "sqlite"
            cursor.execute("PRAGMA busy_timeout = 1" if on_sqlite else "SET lock_timeout = 1")
            try:
                return Match.objects.filter(pk=match.pk).update(typed_name="Taken")
            except OperationalError:
                return 0
            finally:
                if not on_sqlite:
                    cursor.execute("RESET lock_timeout")

    with transaction.atomic():
        assert lock(match.pk) == match
        assert at_once(rename) == [0]
        with pytest.raises(Match.DoesNotExist):
            lock(uuid4())
    assert at_once(rename) == [1]
