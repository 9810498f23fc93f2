from datetime import datetime
from typing import Literal
from uuid import UUID

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from game.accounts import limits
from game.api.access import caller
from game.api.errors import RefusalError
from game.api.schemas import AnySettings
from game.clubs import models
from game.clubs.formats.games import Format, Result
from game.clubs.selectors import competitions as selectors
from game.clubs.services import competitions

router = Router(tags=["Competitions"])

LISTED = 100


class CompetitionSummary(BaseModel):
    id: UUID
    name: str
    club: str | None = Field(description="Null if it is open to the whole site.")
    game: str
    format: Format
    status: Literal["open", "running", "finished", "cancelled"]
    places: int
    rated: bool
    starts_at: datetime | None = Field(description="Null if it starts when it is full.")
    round: int = Field(description="0 before the start.")
    rounds: int
    entered: bool = Field(description="Whether I am in it, and have not withdrawn.")


class Competitions(BaseModel):
    competitions: list[CompetitionSummary]


class Standing(BaseModel):
    entry: int
    name: str
    place: int
    points: float
    buchholz: float
    sonneborn_berger: float
    withdrawn: bool


class Fixture(BaseModel):
    round: int
    first: int = Field(description="The `entry` in seat 0.")
    second: int | None = Field(description="Null for a bye.")
    match: UUID | None = Field(description="Null until it starts, and if it needs no playing.")
    result: Result = Field(description="Who won. Empty until that is known.")
    forfeit: bool


class Competition(CompetitionSummary):
    settings: AnySettings
    my_entry: int | None
    standings: list[Standing]
    fixtures: list[Fixture]


@router.get("/competitions", response=Competitions)
def list_competitions(request: HttpRequest) -> Competitions:
    """Up to 100 of the site's and of my clubs'. Unfinished ones come first."""
    user = caller(request)
    listed = selectors.for_a_list(selectors.open_to(user), user)[:LISTED]
    summaries = [_summary(it, getattr(it, "is_mine", False)) for it in listed]
    return Competitions(competitions=summaries)


@router.get("/competitions/{uuid:competition_id}", response=Competition)
def get_competition(request: HttpRequest, competition_id: UUID) -> Competition:
    """With its standings and fixtures. My matches in it are also listed by `/matches`."""
    sheet = selectors.sheet_of(_found(request, competition_id))
    own = next((it for it in sheet.entries.values() if it.user == caller(request)), None)
    return Competition(
        **dict(_summary(sheet.competition, own is not None and not own.withdrawn)),
        settings=AnySettings(sheet.competition.settings),
        my_entry=own.pk if own else None,
        standings=[
            Standing(
                entry=row.entrant,
                name=sheet.entries[row.entrant].name,
                withdrawn=sheet.entries[row.entrant].withdrawn,
                **vars(row),
            )
            for row in sheet.standings
        ],
        fixtures=[
            Fixture(**game._asdict(), match=fixture.match_id, forfeit=fixture.forfeit)
            for game, fixture in zip(sheet.games, sheet.fixtures, strict=True)
        ],
    )


@router.post("/competitions/{uuid:competition_id}/enter", response=Competition)
def enter_competition(request: HttpRequest, competition_id: UUID) -> Competition:
    """Entering again changes nothing. A club's competition is for its members."""
    competitions.enter(_to_change(request, competition_id).pk, caller(request))
    return get_competition(request, competition_id)


@router.post("/competitions/{uuid:competition_id}/withdraw", response={204: None})
def withdraw_from_competition(request: HttpRequest, competition_id: UUID) -> None:
    """Once it has begun this is final, and my remaining matches are forfeits."""
    chosen = models.Competition.objects.filter(pk=_to_change(request, competition_id).pk)
    competitions.withdraw_from(chosen, caller(request))


def _found(request: HttpRequest, competition_id: UUID) -> models.Competition:
    found = selectors.find(competition_id, caller(request))
    if found is None:
        cause = "No competition with that id is open to you."
        raise RefusalError("not_found", "competition_id", cause)
    return found


def _to_change(request: HttpRequest, competition_id: UUID) -> models.Competition:
    if not limits.allows(request, "club_act"):
        raise RefusalError("rate_limited", "request", "That is a lot of changes. Wait a minute.")
    return _found(request, competition_id)


def _summary(competition: models.Competition, entered: bool) -> CompetitionSummary:
    club = competition.club.name if competition.club else None
    return CompetitionSummary.model_validate(vars(competition) | {"club": club, "entered": entered})
