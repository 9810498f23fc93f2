"""Runs inside `kisarra shell`: fills a site with four-player Kisarra matches in mid-game."""

import json
from dataclasses import replace
from itertools import islice

from django.conf import settings
from django.urls import reverse

from game.engine import codec
from game.games.kisarra.ruleset import RULESET
from game.headless.simulation import play_out
from game.matches import jobs
from game.matches.services.starting import Opening, prepare_opening
from tests.browser.seating import seat

PLAYERS = ["Ann", "Ben", "Cai", "Dee"]
TURNS_PLAYED = 15
SEED = 1


def mid_game() -> Opening:
    """What four `normal` bots have built and ordered by then."""
    opening = prepare_opening("kisarra", {}, len(PLAYERS))
    start = codec.unpack(
        jobs.start("kisarra", opening.settings, len(PLAYERS), SEED).state, RULESET.state_type
    )
    *_, last = islice(play_out(RULESET, start, ["normal"] * len(PLAYERS), SEED), TURNS_PLAYED)
    return replace(opening, result=replace(opening.result, state=codec.pack(last.resolution.state)))


def seed(matches: int) -> None:
    opening = mid_game()
    units = len(codec.unpack(opening.result.state, RULESET.state_type).units)
    seated = [seat({"players": PLAYERS, "rules": {}}, opening) for _ in range(matches)]
    site = {"cookie": settings.SESSION_COOKIE_NAME, "account_url": reverse("lobby:own_account")}
    seated = [match | site for match in seated]
    print(json.dumps({"units": units, "matches": seated}))
