"""Runs inside `kisarra shell` on a restored site. Prints its sentences, then the games seen."""

import json
import zlib
from datetime import timedelta

import time_machine
from django.test import Client

from game.clubs.models import Club, Competition
from game.editor.models import Work
from game.engine import codec
from game.games import ruleset_for
from game.games.boards import board_for
from game.lobby.models import Table
from game.matches import selectors
from game.matches.models import Match
from game.matches.selectors import history
from game.news.models import Item
from game.progression.models import Entry, Reward
from game.progression.phrases import in_words, reason_for
from kisarra_site.celery import app
from tests.players import Tab, Worker


def browser_of(user):
    client = Client(headers={"Host": "localhost"})
    client.force_login(user)
    return client


def open_every_page(match, client, url):
    panels = set(board_for(match.game).panels) - {"preview"}
    replays = [f"replays/{step}/" for step in {1, match.step - 1} if match.step > 1]
    for route in ("", "scene/", *replays, *(f"panels/{name}/" for name in panels)):
        assert client.get(url + route).status_code == 200, url + route


def read_the_same_reasons(match, client, url):
    """Version 1 holds the very sentences that its release showed."""

    def reasons(report):
        return [track.get("activities") for track in report["tracks"]]

    for number, record in match.steps.filter(number__gt=0).values_list("number", "record"):
        if record[0] == 1:
            stored = reasons(json.loads(zlib.decompress(record[1:])))
            assert any(stored)
            assert reasons(client.get(f"{url}replays/{number}/").json()) == stored


def play_on(match, worker):
    before = match.step
    for seat in match.seats.exclude(user=None):
        if orders := selectors.orders_of(seat):
            assert not selectors.draft_is_refused(seat, orders)
            Tab(browser_of(seat.user), match.get_absolute_url()).send()
    worker.sweep()
    worker.run_all()
    match.refresh_from_db()
    assert match.step > before, match.failure


def sentences():
    """In the order of `STORED_SENTENCES`."""
    items, entries, rewards = (model.objects.order_by("pk") for model in (Item, Entry, Reward))
    facts = [(item.match, fact) for item in items for fact in (item.period, item.fact)]
    notes = [note for reward in rewards for note in (reward.note, reward.rating_note)]
    everything = [*(fact for _, fact in facts), *notes, *(entry.fact for entry in entries)]
    assert "verbatim" not in {fact.kind for fact in everything if fact}
    return [
        *(board_for(match.game).say(fact) for match, fact in facts),
        *map(reason_for, entries),
        *map(in_words, notes),
    ]


def visit():
    """On the day of the backup, because the sweeps clear out guests who have long been idle."""
    print(json.dumps(sentences()))
    with time_machine.travel(Match.objects.latest("started_at").started_at + timedelta(hours=1)):
        see_everything()


def see_everything():
    app.loader.import_default_modules()
    worker = Worker(app)
    app.send_task = worker.send_task
    seen = {True: set(), False: set()}
    for match in Match.objects.all():
        seen[match.is_over].add(match.game)
        for _, state, _ in history.states_and_records(match, 0):
            codec.unpack(state, ruleset_for(match.game).state_type)
        client = browser_of(match.seats.exclude(user=None).first().user)
        open_every_page(match, client, match.get_absolute_url())
        if match.is_over:
            open_every_page(match, client, f"/watch/{match.watch_key}/all/")
            if match.game == "kisarra":
                read_the_same_reasons(match, client, f"/watch/{match.watch_key}/all/")
        else:
            play_on(match, worker)
            open_every_page(match, client, match.get_absolute_url())
    for table in Table.objects.filter(match=None):
        assert "/matches/" in browser_of(table.host).post(f"{table.get_absolute_url()}start/").url
    owned = [
        *((club, club.memberships.earliest("pk").user) for club in Club.objects.all()),
        *((it, it.entries.earliest("pk").user) for it in Competition.objects.all()),
        *((work, work.author) for work in Work.objects.all()),
    ]
    for thing, user in owned:
        assert browser_of(user).get(thing.get_absolute_url()).status_code == 200, thing
    print(*sorted(seen[True] & seen[False]))
