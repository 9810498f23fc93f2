"""Runs inside `kisarra shell`: fills a site with four-player Kisarra matches in mid-game."""

import json
from dataclasses import replace
from pathlib import Path

from django.conf import settings
from django.urls import reverse

from game.engine import codec
from game.games.kisarra.ruleset import RULESET
from game.matches.services.starting import Opening, prepare_opening
from tests.browser.seating import seat

PLAYERS = ["Ann", "Ben", "Cai", "Dee"]
# What four `normal` bots had after 15 turns. Stored, so that better bots change no figure.
MID_GAME = Path(__file__).with_name("mid_game.state")


def mid_game() -> Opening:
    opening = prepare_opening("kisarra", {}, len(PLAYERS))
    state = codec.pack(codec.unpack(MID_GAME.read_bytes(), RULESET.state_type))
    return replace(opening, result=replace(opening.result, state=state))


def seed(matches: int) -> None:
    opening = mid_game()
    units = len(codec.unpack(opening.result.state, RULESET.state_type).units)
    seated = [seat({"players": PLAYERS, "rules": {}}, opening) for _ in range(matches)]
    site = {"cookie": settings.SESSION_COOKIE_NAME, "account_url": reverse("lobby:own_account")}
    seated = [match | site | {"encloses_parts": True} for match in seated]
    print(json.dumps({"units": units, "matches": seated}))
