"""Every route and socket against every role. The answers expected are in `access_table.py`."""

import json
from copy import deepcopy
from itertools import cycle, product
from typing import NamedTuple
from uuid import uuid4

import pytest
import time_machine
from allauth.account.utils import user_pk_to_url_str
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator
from django.contrib.contenttypes.models import ContentType
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from game.accounts import tokens
from game.accounts.models import Token, User
from game.accounts.selectors import confirmation_key
from game.clubs.models import Club
from game.lobby.models import Table
from game.matches.models import Match
from game.notices.selectors import unsubscribe_key
from kisarra_site import sockets
from tests.devices.service import Subscriber
from tests.kisarra_site.access_table import API, LINKS, PAGES, ROLES, SOCKETS, rows_of
from tests.kisarra_site.world import MAP_FILE, OPEN_MAP, World
from tests.players import text_of
from tests.realtime.test_sockets import is_let_in

PASSWORD = "a long password"
ROWS = rows_of(PAGES) | rows_of(LINKS) | rows_of(API)


class Route(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    view: object


def walk(patterns, prefix="", parameters=()):
    for pattern in patterns:
        found = (*parameters, *pattern.pattern.regex.groupindex)
        if isinstance(pattern, URLResolver):
            inner = f"{prefix}{pattern.namespace}:" if pattern.namespace else prefix
            yield from walk(pattern.url_patterns, inner, found)
        else:
            yield Route(f"{prefix}{pattern.name or pattern.pattern}", found, pattern.callback)


def routes():
    return {route.name: route for route in walk(get_resolver().url_patterns)}


def stored(tables):
    with connection.cursor() as cursor:
        return [
            sorted(map(repr, (cursor.execute(f'SELECT * FROM "{table}"'), cursor.fetchall())[1]))
            for table in tables
        ]


class Visitors:
    """Makes each request as a role, notes the secrets in its answer, and undoes what it did."""

    def __init__(self, world):
        self.world, self.seen, self.leaks = world, set(), []
        self.tables = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
        self.tables.remove("django_session")
        users = {"player": world.player, "organizer": world.organizer}
        for role in ("stranger", "spectator", "admin"):
            rights = dict.fromkeys(("is_staff", "is_superuser"), role == "admin")
            users[role] = User.objects.create(username=role, **rights)
        User.objects.update(password=make_password(PASSWORD))
        User.objects.filter(pk=world.rival.pk).update(mail_turns=True)
        world.rival.refresh_from_db()
        self.clients, self.bearers = {role: Client() for role in ROLES}, {"anonymous": {}}
        for role, user in users.items():
            user.refresh_from_db()
            self.clients[role].force_login(user)
            secret = tokens.issue(user, f"token-of-{role}")
            self.bearers[role] = {"Authorization": f"Bearer {secret}"}
            world.secrets |= {secret: set(), f"token-of-{role}": {role}}
        # A token's first use is recorded, whatever it asks for.
        Token.objects.update(used_at=timezone.now())
        User.objects.update(is_program=True)
        world.token_id = world.player.tokens.get().pk

    def open_doors_for(self, role):
        is_open = role in ("anonymous", "spectator")
        Match.objects.update(spectators=is_open)
        Table.objects.update(visibility="public" if is_open else "invitation")
        Club.objects.update(public=is_open)

    def ask(self, role, method, path, data=None, **options):
        client, written = self.clients[role], set()

        def note_writes(execute, sql, *details):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")):
                written.add(sql.split('"')[1])
            return execute(sql, *details)

        cookies = deepcopy(client.cookies)
        cache.clear()
        with transaction.atomic():
            with connection.execute_wrapper(note_writes):
                response = getattr(client, method.lower())(path, data, **options)
            after = stored(tables := sorted(written & self.tables))
            has_ended = tables and Match.objects.get(pk=self.world.match.pk).is_over
            transaction.set_rollback(True)
        client.cookies = cookies

        text = text_of(response) + response.get("Location", "")
        for secret, readers in self.world.secrets.items():
            if secret in text and secret not in path and not has_ended:
                self.seen.add(secret)
                if role not in readers:
                    self.leaks.append(f"{method} {path} shows {secret} to the {role}")
        to_login = response.get("Location", "").startswith(("/accounts/login/", "/admin/login/"))
        return f"{'login' if to_login else response.status_code}{'*' * (after != stored(tables))}"


@pytest.fixture
def visitors(platform, worker):
    # The world's rehearsal lasts only a minute.
    with time_machine.travel(timezone.now(), tick=False):
        visitors = Visitors(World(worker))
        yield visitors
    assert visitors.leaks == []


def url_of(route, world, **changes):
    name, rival = route.name, world.rival
    keys = {
        "replays:map": world.mapped.watch_key,
        "account_confirm_email": confirmation_key(rival),
        "account_reset_password_from_key": default_token_generator.make_token(rival),
        "notices:unsubscribe": unsubscribe_key(rival),
        "clubs:by_link": world.club.join_key,
    }
    cups = {"clubs:correct": world.cup, "editor:for_competition": world.mapped_cup}
    is_over = name in ("lobby:rematch", "lobby:sequel")
    is_full = name in ("lobby:start", "api-v1:start_match") or name.endswith(("_map", "for_table"))
    values = {
        "match_id": (world.finished if is_over else world.match).pk,
        "table_id": (world.full_table if is_full else world.table).pk,
        "key": keys.get(name, world.finished.watch_key),
        "room_id": world.match.pk,
        "club_id": world.club.pk,
        "competition_id": cups.get(name, world.league).pk,
        "work_id": world.work.pk,
        "fixture_id": world.fixture.pk,
        "uidb36": user_pk_to_url_str(rival),
        "user_id": world.player.pk,
        "invitation": world.invitation,
        "rehearsal_id": world.rehearsal,
        "game": "sealed_bids" if name == "campaign:start" else "kisarra",
        "name": "first-bid" if name == "campaign:start" else "all",
        "day": timezone.now().date(),
        "side": "all",
        "language": "es",
        "step": 2 if name == "api-v1:send_orders" else 1,
        "device_id": world.device.pk,
        "token_id": world.token_id,
    } | changes
    return reverse(name, kwargs={parameter: values[parameter] for parameter in route.parameters})


def fields_of(route, world):
    """What makes a POST succeed for whoever may make it."""
    moment = {"step": 2, "revision": 1, "turn": 2, "seat": 0}
    passwords = {"password1": "another password", "password2": "another password"}
    competition = {"name": "Cup", "format": "swiss", "places": 4}
    particular = {
        "lobby:new_table": {"name": "Duel", "seats": 2},
        "lobby:add_bot": {"seat": 3, "level": "easy"},
        "lobby:remove_bot": {"seat": 2},
        "lobby:change_side": {"team": 1},
        "chat:ping": {"x": 1, "y": 1, "ticket": uuid4()},
        "lobby:invite": {"name": world.rival.username},
        "lobby:upload_map": {"file": SimpleUploadedFile("map.json", json.dumps(OPEN_MAP).encode())},
        "lobby:find": {"game": "kisarra", "clock": "day"},
        "lobby:confirm": {"offer": world.offer},
        "clubs:new": {"name": "Another"},
        "clubs:settings": {"name": "Another"},
        "clubs:new_rules": {"name": "Duel", "seats": 2},
        "clubs:new_competition": competition,
        "clubs:new_club_competition": competition,
        "clubs:announce": {"text": "Hello"},
        "clubs:discard": {"item": world.rules.pk},
        "clubs:open_table": {"item": world.rules.pk},
        "clubs:set_role": {"person": world.rival.pk, "role": "removed"},
        "clubs:remove": {"entry": world.entry.pk},
        "clubs:correct": {"result": "neither"},
        "editor:mine": {"game": "kisarra", "kind": "map", "start": "blank", "seats": 2},
        "editor:upload": {"game": "kisarra", "file": SimpleUploadedFile("map.json", MAP_FILE)},
        "editor:save": {"ticket": "second", "document": json.dumps(OPEN_MAP)},
        "editor:share": {"audience": "gallery"},
        "editor:for_table": {"work": world.work.pk},
        "editor:for_competition": {"work": world.work.pk},
        "editor:from_match": {"step": 0, "level": "easy"},
        "replays:practice": {"step": 0, "level": "easy"},
        "play:draft": {"bid": 3},
        "play:vacation": {"days": 1},
        "play:extend": {"minutes": 60},
        "play:reinstate": {"seat": 3},
        "play:revoke": {"seat": 2},
        "chat:say": {"text": "Hello", "ticket": uuid4()},
        "progression:buy": {"bonus": "stargate", "level": 1},
        "progression:wear": {"emblem": "dune"},
        "account_signup": {"username": "Newcomer", **passwords},
        "account_login": {"login": world.rival.username, "password": "a wrong guess"},
        "account_change_password": {"oldpassword": PASSWORD, **passwords},
        "choose_language": {"language": "ru"},
        "account_settings": {"time_zone": "Asia/Tokyo"},
        "api:tokens": {"name": "Another"},
        "devices:this_browser": Subscriber("https://web.push.apple.com/new").as_fields(),
        "privacy:delete": {"understood": "on"},
    }
    subjects = {"player": world.player.pk, "message": world.message.pk, "candidacy": 1}
    account = {"password": PASSWORD, "email": "new@example.com"}
    return moment | subjects | account | particular.get(route.name, {})


def request_of(method, route, world):
    """The arguments of the test client's method."""
    request = {"path": url_of(route, world)}
    if method == "GET":
        return request | {"data": {"seat": 2, "viewer": 2}}
    if (method, route.name) in rows_of(API):
        bodies = {"api-v1:create_table": {"game": "sealed_bids"}, "api-v1:add_bot": {"seat": 3}}
        bodies["api-v1:change_side"] = {"team": 1}
        bodies["api-v1:start_practice"] = {"step": 0, "seat": 0}
        return request | {"data": bodies.get(route.name, {}), "content_type": "application/json"}
    return request | {"data": fields_of(route, world)}


def test_every_route_and_socket_has_its_row():
    outside_the_admin = {name for name in routes() if not name.startswith("admin:")}
    assert outside_the_admin == {name for _, name in ROWS}
    patterns = {str(route.pattern) or "(any-other)" for route in sockets.routes}
    assert patterns == {pattern for _, pattern in rows_of(SOCKETS)}


def test_every_route_answers_each_role_as_the_table_says(visitors):
    world, wrong = visitors.world, []
    cases = [
        (method, route, answers)
        for route in routes().values()
        for (method, name), answers in ROWS.items()
        if name == route.name
    ]
    for role in ROLES:
        visitors.open_doors_for(role)
        for method, route, answers in cases:
            request = request_of(method, route, world)
            answer = visitors.ask(role, method, headers=visitors.bearers[role], **request)
            if answer != answers[role]:
                wrong.append(f"{method} {route.name} answers the {role} with {answer}")
    assert wrong == []
    shown_to_their_owners = {key for key, readers in world.secrets.items() if readers & set(ROLES)}
    assert visitors.seen == shown_to_their_owners


def test_only_a_post_with_a_csrf_token_changes_anything(visitors):
    world = visitors.world
    assert not any("*" in "".join(ROWS[row].values()) for row in ROWS if row[0] == "GET")
    for route in routes().values():
        name = route.name
        if name.startswith(("admin:", "api-v1:")):
            continue
        url, fields = url_of(route, world), fields_of(route, world)
        for method in ("GET", "POST"):
            if (method, name) not in ROWS:
                assert visitors.ask("organizer", method, url) == "405", (method, name)
        if ("POST", name) in ROWS and name != "notices:unsubscribe":
            visitors.clients["organizer"].handler.enforce_csrf_checks = True
            assert visitors.ask("organizer", "POST", url, fields) == "403", name
            visitors.clients["organizer"].handler.enforce_csrf_checks = False


def test_a_session_opens_nothing_of_the_api_and_a_token_nothing_else(visitors):
    world, by_name = visitors.world, routes()
    for method, name in rows_of(API):
        request = request_of(method, by_name[name], world)
        assert visitors.ask("organizer", method, **request) == "401", name
    for method, name in (
        ("GET", "play:scene"),
        ("POST", "api:tokens"),
        ("POST", "lobby:cancel"),
    ):
        request = request_of(method, by_name[name], world)
        answer = visitors.ask("anonymous", method, headers=visitors.bearers["organizer"], **request)
        assert answer == ROWS[method, name]["anonymous"]


def test_a_wrong_key_or_that_of_a_running_match_opens_no_link(visitors):
    world, by_name = visitors.world, routes()
    for method, name in rows_of(LINKS):
        url = url_of(by_name[name], world, key=world.match.watch_key, invitation=uuid4())
        # That page says in its text that the link is bad.
        refusal = "200" if name == "account_reset_password_from_key" else "404"
        for role in ("anonymous", "organizer", "admin"):
            fields = {"password1": "another password", "password2": "another password"}
            assert visitors.ask(role, method, url, fields) == refusal, (name, role)


def admin_urls(world):
    """One for each of the admin's routes, about a row of its model."""
    for route in walk(admin.site.get_urls(), "admin:"):
        model_admin = getattr(route.view, "model_admin", None)
        row = model_admin.model.objects.earliest("pk") if model_admin else world.rival
        values = {
            "object_id": world.match.pk if isinstance(row, Match) else row.pk,
            "id": world.rival.pk,
            "content_type_id": ContentType.objects.get_for_model(row).pk,
            "app_label": "matches",
        }
        if route.name.startswith("admin:<path:object_id>"):
            continue
        if route.parameters == ("url",):
            yield "/admin/anything/else/"
        else:
            yield reverse(route.name, kwargs={name: values[name] for name in route.parameters})


def test_the_admin_is_for_admins_and_shows_them_no_secret_of_play(visitors):
    """One guard serves the whole family, so the other roles take its routes in turn."""
    others = cycle(product(ROLES[:-1], ("GET", "POST")))
    for url, (role, method) in zip(admin_urls(visitors.world), others, strict=False):
        assert visitors.ask(role, method, url) in ("login", "302", "403"), (url, role)
        assert visitors.ask("admin", "GET", url) in ("200", "302", "403", "404", "405"), url


def test_every_socket_answers_each_role_as_the_table_says_and_no_other_site(visitors):
    world = visitors.world
    for role in ROLES:
        visitors.open_doors_for(role)
        for (_, pattern), answers in rows_of(SOCKETS).items():
            path = f"/{pattern}".replace("<uuid:table_id>", str(world.table.pk))
            path = path.replace("<uuid:match_id>", str(world.match.pk))
            path = path.replace("<uuid:room_id>", str(world.table.pk))
            path = path.replace("<uuid:club_id>", str(world.club.pk))
            path = path.replace("<uuid:competition_id>", str(world.league.pk))
            client = visitors.clients[role]
            assert is_let_in(path, client) == (answers[role] == "open"), (pattern, role)
            if role == "organizer":
                for origin in ("http://elsewhere.example", "http://localhost:9999", "null", ""):
                    assert not is_let_in(path, client, origin), (pattern, origin)
