from django.http import HttpRequest
from ninja import Router

from game import games
from game.api import schemas
from game.api.access import caller

router = Router(tags=["Site"])


@router.get("/me", response=schemas.Account)
def get_my_account(request: HttpRequest) -> schemas.Account:
    """The account that the token belongs to."""
    user = caller(request)
    return schemas.Account(name=user.username, program=user.is_program)


@router.get("/games", response=list[schemas.Game])
def list_games(request: HttpRequest) -> list[schemas.Game]:
    """The games that this site offers."""
    return [
        schemas.Game(
            key=game,
            title=ruleset.title,
            fewest_seats=ruleset.seats[0],
            most_seats=ruleset.seats[-1],
            takes_teams=ruleset.takes_teams,
            sequential=ruleset.sequential,
        )
        for game, ruleset in zip(games.GAMES, map(games.ruleset_for, games.GAMES), strict=True)
    ]
