from typing import Annotated
from uuid import UUID, uuid4

from django.http import HttpRequest
from ninja import Router
from ninja.params.functions import Query

from game.accounts import limits
from game.api import planning, presenters, schemas, waiting
from game.api.access import caller, check_hosting, table_for
from game.api.errors import RefusalError
from game.games import ruleset_for
from game.lobby import selectors
from game.lobby.groups import table_group
from game.lobby.services import launch, seating, sides, tables

router = Router(tags=["Tables"])


@router.get("/tables", response=schemas.Tables)
def list_tables(
    request: HttpRequest,
    game: Annotated[str, Query("", description="A game's key, to narrow `public`.")] = "",
    page: Annotated[int, Query(1, ge=1)] = 1,
) -> schemas.Tables:
    """The tables whose match has not started."""
    user, game = caller(request), game.strip().lower()
    if game:
        ruleset_for(game)
    public = selectors.public_tables(user, {"game": game, "page": page})
    return schemas.Tables(
        mine=presenters.tables_of(selectors.own_tables(user), user),
        public=presenters.tables_of(list(public) if public.number == page else [], user),
        pages=public.paginator.num_pages,
    )


@router.post("/tables", response={201: schemas.Table})
def create_table(request: HttpRequest, asked: schemas.NewTable) -> schemas.Table:
    """Opens a table, with me as its host and in seat 0."""
    user = caller(request)
    plan = planning.plan_of(asked)
    tables.columns_of(plan, user)
    if not limits.allows(request, "new_table"):
        raise RefusalError("rate_limited", "request", "That is a lot of tables. Wait a minute.")
    return _shown(request, tables.create_table(user, asked.ticket or uuid4(), plan).pk)


@router.get("/tables/{uuid:table_id}", response=schemas.Table)
def get_table(request: HttpRequest, table_id: UUID, wait: waiting.Seconds = 0) -> schemas.Table:
    """With `wait`, the answer is held until the match starts or, for the host, the table fills."""
    table = _shown(request, table_id)
    if not (table.started or (table.hosting and len(table.players) == table.seats)):
        waiting.hold(request, table_group(table_id), wait)
    return table


@router.post("/tables/{uuid:table_id}/join", response=schemas.Table)
def join_table(request: HttpRequest, table_id: UUID) -> schemas.Table:
    """Takes a free seat. Joining again changes nothing."""
    seating.join(table_for(request, table_id).pk, caller(request))
    return _shown(request, table_id)


@router.post("/tables/{uuid:table_id}/leave", response={204: None})
def leave_table(request: HttpRequest, table_id: UUID) -> None:
    """Also declines an invitation. A host's table passes to the next player, or closes."""
    tables.leave(table_for(request, table_id).pk, caller(request))


@router.post("/tables/{uuid:table_id}/bots", response=schemas.Table)
def add_bot(request: HttpRequest, table_id: UUID, bot: schemas.NewBot) -> schemas.Table:
    """Puts one of the site's bots in a free seat. For the host."""
    check_hosting(request, table_id)
    seating.add_bot(table_id, caller(request), bot.seat, bot.level)
    return _shown(request, table_id)


@router.post("/tables/{uuid:table_id}/side", response=schemas.Table)
def change_side(request: HttpRequest, table_id: UUID, side: schemas.NewSide) -> schemas.Table:
    """My seat changes teams with a free seat, or else a bot's. With `seat`, the host moves that
    one alone, which changes the teams' sizes.
    """
    table_for(request, table_id)
    if side.seat is not None:
        check_hosting(request, table_id)
    sides.change(table_id, caller(request), side.team, side.seat)
    return _shown(request, table_id)


@router.post("/tables/{uuid:table_id}/start", response=schemas.Match)
def start_match(request: HttpRequest, table_id: UUID) -> schemas.Match:
    """Starts a full table's match. For the host. Starting again gives the same match."""
    check_hosting(request, table_id)
    match = launch.start(table_id, caller(request))
    return presenters.matches_of([match], caller(request))[0]


def _shown(request: HttpRequest, table_id: UUID) -> schemas.Table:
    table = table_for(request, table_id)
    return presenters.table_of(table, table.settings, caller(request))
