"""What the navigation bar of every page needs."""

from django.http import HttpRequest

from game.rulesets import GAMES


def navigation(request: HttpRequest) -> dict[str, str]:
    return {"manual_route": f"{GAMES[0]}:manual"}
