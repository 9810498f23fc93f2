"""After an account has used every feature and gone, its name is nowhere in the database."""

import json
import zlib
from contextlib import suppress
from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from game.accounts import tokens
from game.accounts.mentions import without_name
from game.accounts.models import Token, User
from game.accounts.names import outline
from game.chat.models import Message
from game.engine import codec
from game.lobby.models import Table
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.matches.selectors import history
from game.notices.models import Announcement
from game.privacy.services import erase
from game.progression.models import Entry
from tests.accounts.test_accounts import PASSWORD, enter, sign_up
from tests.chat.talking import talkers
from tests.lobby.tables import act, open_table
from tests.organizing.test_substitutes import invite
from tests.players import Tab, text_of
from tests.privacy.downloading import downloaded, saved_file

OLD_NAME, NAME = "Quenby", "Zenobia"
SQUARE = [[10, 10], [50, 10], [50, 50]]


def texts_in(value):
    if isinstance(value, bytes | memoryview):
        with suppress(zlib.error):
            return zlib.decompress(value).decode()
        return "" if codec.is_difference(value) else codec.opened(value).json.decode()
    return str(value)


def tables_holding(*words):
    texts = {"django_session": [row.get_decoded() for row in Session.objects.all()]}
    texts["matches_step"] = [
        data.json.decode()
        for match in Match.objects.all()
        for start in range(0, match.step, history.RUN_OF_STEPS)
        for _, parts in history.run_up_to(match, start + history.RUN_OF_STEPS - 1)
        for data in parts.values()
    ]
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            texts.setdefault(table, []).extend(
                texts_in(v) for row in cursor.fetchall() for v in row
            )
    return {
        table
        for table, values in texts.items()
        if any(word.lower() in " ".join(map(str, values)).lower() for word in words)
    }


def draw_zone(tab, name):
    """Through the API, whose orders are plain JSON."""
    bearer = {
        "Authorization": f"Bearer {tokens.issue(tab.client.user, f'{name} {uuid4().hex[:4]}')}"
    }
    path = f"/api/v1{tab.url}orders/{tab.refresh().step}"
    body = json.dumps({"zones": {name: SQUARE, "North": SQUARE}})
    assert Client().put(path, body, "application/json", headers=bearer).status_code == 200


def test_no_table_holds_the_name_of_a_deleted_account(log_in, worker):
    admin, ben, cat = log_in("Root", is_staff=True, is_superuser=True), log_in("Ben"), log_in("Cat")
    own = Client()
    open_table(own, name="")
    sign_up(own, OLD_NAME)
    own.user = User.objects.get(username=OLD_NAME)
    admin.post(f"/admin/accounts/user/{own.user.pk}/change/", {"username": NAME})
    enter(Client(), NAME)
    grant = {"account": NAME, "amount": 9, "reason": f"Well done, {NAME}", "form_key": uuid4()}
    admin.post("/admin/progression/entry/add/", grant)
    own.post("/store/buy/", {"bonus": "stargate", "level": 1})
    spam = open_table(own, name=f"{NAME} was here").split("/")[2]
    admin.post(f"/admin/lobby/table/{spam}/delete/", {"post": "yes"})
    act(own, open_table(ben, name=f"Ben v {NAME}"), "join")

    table = own.post(
        "/tables/new/?game=kisarra", {"name": f"{NAME}'s table, Friday", "seats": 2}
    ).url
    act(ben, table, "join")
    url = own.post(f"{table}start/").url
    match, hers, his = Match.objects.get(), Tab(own, url), Tab(ben, url)
    draw_zone(hers, f"Fort {NAME}")
    draw_zone(his, f"{NAME}'s base")
    ben.user.tokens.all().delete()
    worker.run_all()
    she, he = talkers(match, hers, his)
    she.say(f"I am {NAME}")
    he.say(f"Good luck, {NAME}!")
    she.post("report", message=Message.objects.latest("pk").pk, reason=f"Rude to {NAME}")
    he.post("report", message=Message.objects.earliest("pk").pk, reason=f"{NAME} is rude")
    he.post("mute", message=Message.objects.earliest("pk").pk)
    cat.post(invite(hers, 1))
    hers.post("end/")
    worker.run_all()
    ben.post(f"/tables/rematch/{match.pk}/")
    for client in (own, ben):
        downloaded(client, worker)
    own.post("/accounts/settings/email/", {"email": f"{NAME}@example.com", "password": PASSWORD})
    assert tables_holding(NAME) >= {
        *("accounts_user", "accounts_token", "django_session", "django_admin_log"),
        *("lobby_table", "matches_match", "matches_step", "matches_orders", "chat_message"),
        *("chat_report", "progression_entry", "privacy_piece"),
    }

    own.post("/accounts/data/delete/", {"password": PASSWORD, "understood": "on"})
    worker.run_all()

    assert tables_holding(NAME, OLD_NAME, outline(NAME)) == set()
    assert he.sees() == ["Good luck, …!"]
    assert {table.name for table in Table.objects.all()} == {"Kisarra table", "Ben's table"}
    watch = f"/watch/{match.watch_key}/"
    for route in ("1/", "0/scene/", "1/scene/", "all/replays/1/", "scenario.json"):
        answer = Client().get(watch + route)
        assert answer.status_code == 200
        assert NAME not in answer.getvalue().decode() + str(answer.headers)
    assert "North" in text_of(Client().get(f"{watch}1/scene/"))
    assert NAME not in saved_file(ben)


def test_a_zone_in_a_running_match_is_renamed_when_the_match_ends(start_match, worker):
    _, *tabs = start_match(NAME, "Ben", "Cat", game="kisarra")
    for tab, zone in zip(tabs, ("West", f"{NAME}'s base", f"{NAME}land"), strict=True):
        draw_zone(tab, zone)
    Token.objects.all().delete()
    worker.run_all()
    erase(tabs[0].client.user)
    worker.run_all()
    assert tabs[1].refresh().send().status_code == 200

    assert "matches_step" in tables_holding(f"{NAME}'s")
    tabs[1].post("resign/")
    worker.run_all()

    assert tables_holding(f"{NAME}'s") == set()
    assert f"{NAME}land" in text_of(tabs[2].get("scene/"))


@pytest.mark.parametrize(
    ("text", "name", "left"),
    [
        ("Al, Alice and Al", "Al", "…, Alice and …"),
        ("gg alice, ALICE and malice", "Alice", "gg …, … and malice"),
        ("ЖЕНЯ и женя", "Женя", "… и …"),
        ("οδυσσευς!", "ΟΔΥΣΣΕΥΣ", "…!"),
        ("Maß: STRAUSS, strauß.", "Strauß", "Maß: …, …."),
        ("RENE\u0301, René, Rene", "René", "…, …, Rene"),
        ("René, e\u0301rene", "Rene", "René, e\u0301rene"),
        ("\uff41\uff4c or a\u200dl", "Al", "… or …"),
        ("ann \n lee won", "Ann Lee", "… won"),
        ("한 하", "하", "한 …"),
        ("", "Al", ""),
        ("你好小明再见", "小明", "你好…再见"),
        ("Guest 1 or Guest 12", "Guest 1", "… or Guest 12"),
    ],
)
def test_a_name_goes_from_a_text_only_where_it_stands_alone(text, name, left):
    assert without_name(text, name) == left


def test_an_organizer_who_never_played_leaves_the_chat_too(start_match, log_in):
    organizer = log_in(NAME).user
    ben, _ = talkers(*start_match("Ben", "Cat", rules=HouseRules(organizer=organizer)))
    ben.say(f"Thanks, {NAME}")

    erase(organizer)

    assert tables_holding(NAME) == set()


@pytest.mark.parametrize(("name", "typed"), [(NAME, "zenobia"), ("Женя Strauß", "жЕНЯ STRAUSS")])
def test_a_name_goes_in_whatever_case_it_was_typed(start_match, log_in, worker, name, typed):
    match, hers, his = start_match(name, "Ben", game="kisarra")
    Match.objects.update(typed_name=f"ben v {typed}", named_by=his.client.user)
    draw_zone(his, f"fort {typed}")
    Token.objects.all().delete()
    worker.run_all()
    she, he = talkers(match, hers, his)
    he.say(f"gg {typed}")
    she.say("gg")
    admin = log_in("Root", is_staff=True, is_superuser=True)
    grant = {"account": "Ben", "amount": 9, "reason": f"Beat {typed}", "form_key": uuid4()}
    admin.post("/admin/progression/entry/add/", grant)
    admin.post("/admin/notices/announcement/add/", {"text": f"Well played, {typed}!"})
    hers.send()
    worker.run_all()
    assert typed in str(his.get("scene/").json())

    erase(hers.client.user)
    worker.run_all()

    assert tables_holding(typed) == set()
    assert typed not in str(his.get("scene/").json())
    assert he.sees() == ["gg …"]
    assert Entry.objects.get(kind="adjustment").reason == "Beat …"
    assert Announcement.objects.get().text == "Well played, …!"


def test_nobody_can_sign_up_to_take_a_word_out_of_what_an_admin_wrote(log_in):
    admin, text = log_in("Root", is_staff=True, is_superuser=True), "Not on Friday"
    grant = {"account": "Root", "amount": 9, "reason": text, "form_key": uuid4()}
    admin.post("/admin/progression/entry/add/", grant)
    Announcement.objects.create(text=text)

    erase(log_in("not").user)

    assert Announcement.objects.get().text == Entry.objects.get().reason == text
