import json
from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core import serializers
from django.test import Client
from django.utils import timezone

from game.accounts.models import User
from game.chat.models import Message
from game.lobby.models import Table
from game.matches.models import Match
from tests.accounts.test_accounts import PASSWORD, enter, sign_up
from tests.chat.talking import talkers
from tests.players import Tab, text_of
from tests.privacy.downloading import downloaded

pytestmark = pytest.mark.usefixtures("platform")

DOWNLOAD, DELETE = "/accounts/data/download/", "/accounts/data/delete/"
ACCOUNTS = "/admin/accounts/user/"
CLEAN_UP = ("privacy.clean_up", [])


def whole_database():
    rows = (row for model in apps.get_models() for row in model._base_manager.all())
    return serializers.serialize("json", rows)


def test_a_download_holds_ones_own_data_and_nobody_elses(start_match, worker):
    match, *tabs = start_match("Жанна", "Ben", "Cat")
    User.objects.filter(username="Ben").update(email="ben@example.com")
    own, ben, cat = talkers(match, *tabs)
    own.say('שלום "👩\u200d🚀"')
    ben.say("Ben to her", to=own)
    ben.say("Ben to Cat", to=cat)
    own.client.post("/tables/new/", {"name": "Her table", "seats": 2})
    for tab, note in zip(tabs, ("her plan", "Ben's plan", "Cat's plan"), strict=True):
        tab.edit(note=note)
        tab.send()
    worker.run_all()

    text = downloaded(own.client, worker)
    data = json.loads(text)
    assert data["account"]["name"] == "Жанна"
    assert [said["text"] for said in data["chat"]["messages"]] == [
        'שלום "👩\u200d🚀"',
        "Ben to her",
    ]
    assert [(table["name"], table["hosted"]) for table in data["tables"]] == [("Her table", True)]
    assert "her plan" in json.dumps(data["matches"])
    assert data["progression"]["balance"] == 0
    rivals_secret = tabs[1].get("scene/").json()["view"]["secret"]
    for hidden in ("Ben's plan", "Ben to Cat", "ben@example", rivals_secret, str(match.seed)):
        assert hidden not in text


def test_downloads_need_a_session_and_are_limited(log_in):
    assert Client().post(DOWNLOAD).url.startswith("/accounts/login/")
    ann = log_in("Ann")
    assert [ann.post(DOWNLOAD).status_code for _ in range(4)] == [302, 302, 302, 429]


def test_deleting_needs_the_password_and_a_tick(client):
    sign_up(client, "Ann")
    assert "cannot be undone" in text_of(client.get(DELETE))
    assert "Tick this box" in text_of(client.post(DELETE, {"password": PASSWORD}))
    assert "not your" in text_of(client.post(DELETE, {"password": "a guess", "understood": "on"}))
    assert User.objects.get().is_active


@pytest.mark.parametrize("by", ["its owner", "an admin", "an admin, in bulk"])
def test_a_deleted_account_leaves_no_trace_and_the_others_play_on(start_match, log_in, worker, by):
    sign_up(Client(), "Annabel")
    User.objects.update(email="bel@example.com", email_confirmed=True, time_zone="Asia/Tokyo")
    match, *tabs = start_match("Annabel", "Ben", "Cat", turns=1)
    Match.objects.update(typed_name="Annabel's table")
    ann, ben, _ = talkers(match, *tabs)
    ann.say("Her words")
    ben.post("report", message=Message.objects.get().pk)
    ben.say("His words", to=ann)
    table = ann.client.post("/tables/new/", {"name": "Annabel's table", "seats": 3}).url
    ben.client.post(f"{table}join/")
    for tab in tabs[1:]:
        tab.send()
    traces, stored = ["nnabel", "bel@example", "Tokyo", "Her words"], whole_database()
    assert [trace for trace in traces if trace in stored] == traces

    admin = log_in("Root", is_staff=True, is_superuser=True)
    if by == "its owner":
        ann.client.post(DELETE, {"password": PASSWORD, "understood": "on"})
    elif by == "an admin":
        assert "resigns" in text_of(admin.get(f"{ACCOUNTS}{ann.user.pk}/delete/"))
        admin.post(f"{ACCOUNTS}{ann.user.pk}/delete/", {"post": "yes"})
    else:
        chosen = {"action": "delete_selected", "_selected_action": ann.user.pk, "post": "yes"}
        admin.post(ACCOUNTS, chosen)
    worker.run_all()

    stored = whole_database()
    assert [trace for trace in traces if trace in stored] == []
    assert Match.objects.get().is_over
    assert f"Former player #{ann.user.pk}" in tabs[1].refresh().text
    assert ben.sees() == ["His words"]
    assert Table.objects.get().host == ben.user
    assert ann.client.get("/accounts/settings/").status_code == 302
    assert "not correct" in text_of(enter(Client(), "Annabel"))
    assert sign_up(Client(), "Annabel").status_code == 302


def test_a_deleted_account_cannot_be_revived_or_imitated(client, log_in):
    client.post("/play/")
    client.post(DELETE, {"understood": "on"})
    gone = User.objects.get()
    admin = log_in("Root", is_staff=True, is_superuser=True)
    admin.post(ACCOUNTS, {"action": "lift_suspension", "_selected_action": gone.pk})
    assert admin.get(f"{ACCOUNTS}{gone.pk}/password/").status_code == 403
    assert admin.post(f"{ACCOUNTS}{admin.user.pk}/delete/", {"post": "yes"}).status_code == 403
    for name in (gone.username, gone.username.replace("#", "")):
        assert sign_up(Client(), name).status_code == 200
    assert User.objects.get(is_active=True) == admin.user


def test_idle_guests_are_cleaned_up_unless_a_match_is_running(start_match, log_in, worker):
    def guest(name):
        return log_in(name, is_guest=True)

    guest("Idle").post("/tables/new/", {"name": "Nobody came", "seats": 2})
    visitor, _, _ = guest("Visitor"), guest("Playing"), guest("Played")
    start_match("Playing", "easy")
    finished, *tabs = start_match("Played", "Member", turns=1)
    for tab in tabs:
        tab.send()
    worker.run_all()
    played = tabs[0].client.user.pk

    def names():
        worker.do(CLEAN_UP)
        return set(User.objects.values_list("username", flat=True))

    with time_machine.travel(timezone.now() + timedelta(days=59)) as clock:
        visitor.get("/lobby/")
        assert len(names()) == 5
        clock.shift(timedelta(days=2))
        assert names() == {"Visitor", "Playing", "Member", f"Former player #{played}"}
        assert not Table.objects.exists()
        assert "Former player" in Tab(tabs[1].client, finished.get_absolute_url()).text
        assert Session.objects.exists()
        clock.shift(timedelta(days=366))
        names()
        assert not Session.objects.exists()
