"""Runs inside `kisarra shell`: starts the match or matches on each line of stdin."""

import json
import sys
from uuid import uuid4

from django.conf import settings
from django.test import Client
from django.utils.module_loading import autodiscover_modules

from game.accounts.models import User
from game.engine import codec
from game.games import ruleset_for
from game.matches import jobs
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.matches.services.starting import Opening, start_match
from kisarra_site.celery import app
from tests.browser.seeded import SEED


def seat_players():
    for wanted in map(json.loads, sys.stdin):
        seated = list(map(seat, wanted)) if isinstance(wanted, list) else seat(wanted)
        print(json.dumps(seated), flush=True)


def seat_players_and_move_bots():
    """A lone server cannot hear this process's tasks, and finds them only at its next sweep."""
    autodiscover_modules("tasks")
    app.send_task = lambda name, args, **options: app.tasks[name](*args)
    seat_players()


def seat(wanted, opening=None):
    number = Match.objects.count() + 1
    players = [
        User.objects.create(username=f"{name}{number}") if name.istitle() else name
        for name in wanted["players"]
    ]
    opening = opening or opening_of(wanted)
    organizer = players[0] if isinstance(players[0], User) else None
    rules = HouseRules(organizer=organizer, **wanted["rules"])
    match = start_match(uuid4(), "Staged", opening, players, rules=rules)
    sessions = [session_of(player) if isinstance(player, User) else None for player in players]
    return {"path": match.get_absolute_url(), "sessions": sessions}


def opening_of(wanted):
    """With a fixed seed, so that the map, the dice and the bots are the same in every run."""
    game, seats, seed = wanted["game"], len(wanted["players"]), wanted.get("seed", SEED)
    chosen = codec.plain(ruleset_for(game).parse_settings(wanted["settings"], seats))
    return Opening(game, chosen, seed, jobs.start(game, chosen, seats, seed, wanted["position"]))


def session_of(user):
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value
