"""Runs inside `kisarra shell`: starts a match from the position on stdin, for two new accounts."""

import json
import sys
from uuid import uuid4

from django.conf import settings
from django.test import Client

from game.accounts.models import User
from game.matches.models import Match
from game.matches.services.starting import prepare_opening, start_match


def seat_players():
    wanted = json.load(sys.stdin)
    number = Match.objects.count() + 1
    users = [User.objects.create(username=f"{side}{number}") for side in ("North", "South")]
    opening = prepare_opening("kisarra", wanted["settings"], len(users), wanted["position"])
    match = start_match(uuid4(), "Staged", opening, users)
    sessions = []
    for user in users:
        client = Client()
        client.force_login(user)
        sessions.append(client.cookies[settings.SESSION_COOKIE_NAME].value)
    print(json.dumps({"path": match.get_absolute_url(), "sessions": sessions}))
