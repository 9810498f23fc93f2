"""Who is asking, and what they may reach. Only a token counts, and never a session."""

from typing import cast
from uuid import UUID

from django.http import HttpRequest
from ninja.security import HttpBearer

from game.accounts import services, tokens
from game.accounts.models import User
from game.api.errors import RefusalError
from game.lobby.models import Table
from game.lobby.selectors import find_table
from game.lobby.services.tables import CLOSED
from game.matches.models import Seat
from game.matches.selectors import Visit, visit_of


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        user = tokens.redeem(token.strip())
        if user:
            # Rate limits are counted against `request.user`.
            request.user = user
            # The mark comes first, so that nobody sees a program's act under an unmarked name.
            if request.method != "GET":
                services.mark_as_program(user)
        return user


def caller(request: HttpRequest) -> User:
    return cast(User, request.user)


def table_for(request: HttpRequest, table_id: UUID) -> Table:
    table = find_table(table_id, caller(request))
    if table is None:
        raise RefusalError("not_found", "table_id", str(CLOSED))
    return table


def check_hosting(request: HttpRequest, table_id: UUID) -> None:
    if table_for(request, table_id).host_id != caller(request).pk:
        raise RefusalError("forbidden", "table_id", "Only the table's host can do that.")


def visit_for(request: HttpRequest, match_id: UUID) -> Visit:
    visit = visit_of(caller(request), match_id)
    if visit is None:
        raise RefusalError("not_found", "match_id", "No match with that id is open to you.")
    return visit


def seat_for(request: HttpRequest, match_id: UUID) -> Seat:
    seat = visit_for(request, match_id).seat
    if seat is None:
        raise RefusalError("forbidden", "match_id", "You have no seat in this match.")
    return seat
