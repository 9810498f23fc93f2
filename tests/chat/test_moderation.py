import pytest
from django.contrib.auth.models import Permission

from game.chat.models import Message, Report
from tests.chat.talking import talkers
from tests.players import text_of

MESSAGES, REPORTS = "/admin/chat/message/", "/admin/chat/report/"


@pytest.fixture
def admin(log_in):
    return log_in("Root", is_staff=True, is_superuser=True)


@pytest.fixture
def table(start_match):
    return talkers(*start_match("Ann", "Ben"))


def act(client, page, action, row):
    return client.post(page, {"action": action, "_selected_action": row.pk})


def test_an_admin_sees_a_private_message_only_once_it_is_reported(admin, table):
    ann, ben = table
    ann.say("<i>open</i> words")
    ann.say("secret words", to=ben)
    secret = Message.objects.latest("pk")
    pages = [MESSAGES, f"{MESSAGES}?q=secret", f"{MESSAGES}{secret.pk}/change/", REPORTS]

    def shown_on():
        return ["secret words" in text_of(admin.get(page, follow=True)) for page in pages]

    assert b"&lt;i&gt;open" in admin.get(MESSAGES).content
    assert shown_on() == [False] * 4
    ben.post("report", message=secret.pk)
    assert shown_on() == [True] * 4
    assert admin.get(f"{MESSAGES}?match__seed__gt=0").status_code == 400


def test_a_hidden_message_is_gone_for_the_players_until_it_is_shown_again(admin, table):
    ann, ben = table
    ann.say("Rude")
    message = Message.objects.get()
    act(admin, MESSAGES, "hide", message)
    assert "Rude" not in ann.log() + ben.log()
    assert "An admin has hidden" in ben.log()
    assert ben.unread() == 0
    act(admin, MESSAGES, "show", message)
    assert ben.sees() == ["Rude"]


@pytest.mark.parametrize(("action", "seen"), [("uphold", []), ("dismiss", ["Rude"])])
def test_a_report_is_resolved_with_or_without_hiding(admin, table, action, seen):
    ann, ben = table
    ann.say("Rude")
    ben.post("report", message=Message.objects.get().pk)
    assert ">Rude<" in text_of(admin.get(f"{REPORTS}?resolved__exact=0&q=ann"))
    act(admin, REPORTS, action, Report.objects.get())
    assert ">Rude<" not in text_of(admin.get(f"{REPORTS}?resolved__exact=0"))
    assert ben.sees() == seen


def test_nobody_rewrites_a_message_and_a_viewer_cannot_hide_one(admin, table, log_in):
    table[0].say("Mine")
    message = Message.objects.get()
    assert admin.post(f"{MESSAGES}{message.pk}/change/", {"text": "Theirs"}).status_code == 403
    viewer = log_in("Viewer", is_staff=True)
    viewer.user.user_permissions.add(Permission.objects.get(codename="view_message"))
    act(viewer, MESSAGES, "hide", message)
    assert table[1].sees() == ["Mine"]
