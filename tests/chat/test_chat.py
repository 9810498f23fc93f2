from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.utils import timezone

from game.accounts.models import User
from game.accounts.services import adopt_guest
from game.chat import presenters
from game.chat.models import Message, Mute, Report
from tests.chat.talking import Talker, talkers
from tests.players import at_once, refusal_of, text_of
from tests.progression.playing import queries_of
from tests.realtime.test_sockets import heard

FAMILY = "👩\u200d👩\u200d👧"


@pytest.fixture
def match_and_tabs(start_match):
    return start_match("Ann", "Ben", "Cat", "easy")


@pytest.fixture
def table(match_and_tabs):
    return talkers(*match_and_tabs)


def latest():
    return Message.objects.latest("pk").pk


def test_the_table_hears_everything_but_what_is_said_privately(table):
    ann, ben, cat = table
    ann.say("Good luck")
    ann.say("Let us gang up", to=ben)
    assert ann.sees() == ben.sees() == ["Good luck", "Let us gang up"]
    assert cat.sees() == ["Good luck"]
    assert [talker.unread() for talker in table] == [0, 2, 1]


def test_nobody_writes_to_a_player_who_is_not_at_the_table(match_and_tabs, table, log_in):
    outsider = Talker(match_and_tabs[0], log_in("Eve"))
    assert "not at this table" in refusal_of(table[0].say("Psst", to=outsider))
    assert not Message.objects.exists()


def test_a_substitute_reads_the_table_but_not_the_former_holders_private_talk(
    match_and_tabs, table, log_in
):
    ann, ben, _ = table
    ann.say("To all")
    ann.say("To Ben", to=ben)
    ben.say("From Ben", to=ann)
    substitute = Talker(match_and_tabs[0], log_in("Sue"))
    ben.user.seats.update(user=substitute.user)
    assert substitute.sees() == ["To all"]
    assert "not at this table" in refusal_of(ann.say("Still there?", to=ben))


def test_a_private_message_is_pushed_to_its_two_parties_alone(match_and_tabs, table):
    ann, ben, cat = table
    path = f"/ws/matches/{match_and_tabs[0].pk}/"
    whisper = [heard(path, talker.client, lambda: ann.say("Psst", to=ben)) for talker in table]
    assert whisper == [["chat"], ["chat"], []]
    assert heard(path, cat.client, lambda: ann.say("Hello")) == ["chat"]
    assert heard(path, ann.client, lambda: ben.post("read", message=latest())) == []


def test_somebody_elses_private_message_is_refused_like_one_that_never_was(table):
    ann, ben, cat = table
    ann.say("Psst", to=ben)
    for route in ("read", "mute", "report"):
        real, unreal = (cat.post(route, message=latest() + extra) for extra in (0, 1))
        assert (real.status_code, real.content) == (409, unreal.content)
    assert not Report.objects.exists()


def test_a_double_submit_posts_once(table):
    ann, ticket = table[0], uuid4()
    answers = at_once(*[lambda: ann.say("Once", ticket=ticket)] * 2)
    assert [answer.status_code for answer in answers] == [204, 204]
    ann.say("Once")
    assert ann.sees() == ["Once", "Once"]


def test_messages_stay_unread_until_marked_and_the_mark_never_goes_back(table):
    ann, ben, _ = table
    ann.say("One")
    first = latest()
    ann.say("Two")
    assert ben.unread() == ben.unread() == 2
    ben.post("read", message=latest())
    ben.post("read", message=first)
    assert ben.unread() == 0
    ann.say("Three")
    assert ben.unread() == 1


def test_a_muted_player_is_unseen_and_uncounted_until_unmuted(table):
    ann, ben, cat = table
    ann.say("Noise")
    ben.post("mute", message=latest())
    assert ann.say("More noise", to=ben).status_code == 204
    assert (ben.sees(), ben.unread(), cat.sees()) == ([], 0, ["Noise"])
    assert "your own" in refusal_of(ann.post("mute", message=latest()))
    unmute = f"/chat/unmute/{ann.user.pk}/"
    assert unmute in text_of(ben.client.get("/accounts/settings/"))
    cat.client.post(unmute)
    assert ben.client.post(f"/chat/unmute/{10**30}/").status_code == 204
    assert ben.sees() == []
    assert ben.client.post(unmute, {"from_settings": ""}).url == "/accounts/settings/"
    assert ben.sees() == ["Noise", "More noise"]


def test_a_message_is_reported_once_and_its_writer_is_not_told(table):
    ann, ben, _ = table
    ann.say("Rude")
    for _ in range(10):
        assert ben.post("report", message=latest(), reason="Insult").status_code == 204
    assert "many reports" in refusal_of(ben.post("report", message=latest()))
    assert Report.objects.get().reason == "Insult"
    assert "You reported this" in ben.log()
    assert "reported" not in ann.log()


def test_any_script_shows_as_typed_and_stays_text(table):
    ann, ben, _ = table
    typed = [
        "שלום \u200fעולם",
        "می\u200cخواهم",
        FAMILY,
        "e\u0301 Z\u0351\u036b",
        "a\nb",
        "李" * 500,
    ]
    typed.append("<img src=x onerror=alert(1)> &amp; {{ 1 }}")
    for text in typed:
        ann.say(text.replace("\n", "\r\n"))
    assert ben.sees() == typed
    assert b"<img" not in ben.client.get(ben.url).content


def test_a_refused_message_gets_its_cause(table):
    ann = table[0]
    for fields, cause in [
        ({"text": "x" * 501}, "501 characters long, and the limit is 500"),
        ({"text": "a\n" * 11}, "at most 10 lines"),
        ({"text": " \n "}, "Type a message"),
        ({"text": "a\0b"}, "control character"),
        ({"text": "a\x1b[2J"}, "control character"),
        ({"to": "9" * 30}, "names no player"),
        ({"to": ann.user.pk}, "not at this table"),
        ({"ticket": "7"}, "no ticket"),
    ]:
        assert cause in refusal_of(ann.post("say", **{"text": "Hi", "ticket": uuid4()} | fields))
    assert "names no message" in refusal_of(ann.client.get(ann.url, {"before": "NaN"}))
    assert not Message.objects.exists()


def test_the_twenty_first_message_in_a_minute_has_to_wait(table):
    ann, ben, _ = table
    with time_machine.travel(timezone.now(), tick=False) as clock:
        assert {ann.say("Hi").status_code for _ in range(20)} == {204}
        assert "too fast" in refusal_of(ann.say("Hi"))
        assert ben.say("Hi").status_code == 204
        clock.shift(timedelta(seconds=61))
        assert ann.say("Hi").status_code == 204


def test_a_long_chat_comes_in_pages_for_the_same_number_of_queries(table, monkeypatch):
    monkeypatch.setattr(presenters, "MESSAGES_A_PAGE", 4)
    ann, ben, cat = table
    ann.say("0")
    few = queries_of(ben.client, ben.url)
    for number in range(1, 6):
        (ann, cat)[number % 2].say(str(number), to=ben)
    assert queries_of(ben.client, ben.url) == few
    assert ben.sees() == ["2", "3", "4", "5"]
    assert ben.sees(before=Message.objects.get(text="2").pk) == ["0", "1"]


def test_a_guests_chat_and_mutes_follow_them_into_an_account(match_and_tabs, table, log_in):
    guest, ben, cat = table
    account = Talker(match_and_tabs[0], log_in("Member"))
    guest.say("From the guest", to=ben)
    ben.post("mute", message=latest())
    ben.say("To the guest", to=guest)
    guest.post("read", message=latest())
    guest.post("report", message=latest())
    cat.say("Noise")
    guest.post("mute", message=latest())
    Mute.objects.create(user=account.user, muted=cat.user)
    Mute.objects.create(user=account.user, muted=guest.user)

    adopt_guest(User.objects.get(pk=guest.user.pk), account.user)
    assert (account.sees(), account.unread()) == (["From the guest", "To the guest"], 0)
    assert Report.objects.get().reporter == account.user
    mutes = Mute.objects.values_list("user__username", "muted__username")
    assert sorted(mutes) == [("Ben", "Member"), ("Member", "Cat")]
