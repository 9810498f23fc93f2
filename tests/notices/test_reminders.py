from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from smtplib import SMTPRecipientsRefused

import pytest
import time_machine
from django.core.mail import EmailMessage
from django.test import Client
from django.utils import timezone

from game.accounts.models import User
from game.mail.models import Letter
from game.matches.house_rules import HouseRules
from game.matches.models import Match, Seat
from game.notices.models import Reminder
from game.privacy.services import erase
from tests.mailing import links_in
from tests.players import at_once, text_of

# A day from now, Berlin has put its clocks forward.
NOW = datetime(2027, 3, 27, 12, tzinfo=UTC)
A_DAY = HouseRules(clock={"kind": "correspondence", "seconds": 86_400})
SWEEP = ("notices.sweep", [])
DELIVER = ("mail.deliver", [])


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(NOW, tick=False) as clock:
        yield clock


@pytest.fixture
def after(clock, worker, mailoutbox):
    """Lets time pass, and gives the subjects of the mails since the last call."""

    def subjects(**span):
        mailoutbox.clear()
        clock.shift(timedelta(**span))
        worker.run_all()
        worker.do(SWEEP)
        worker.do(DELIVER)
        return [mail.subject for mail in mailoutbox]

    return subjects


@pytest.fixture(autouse=True)
def ann_wants_mail(log_in):
    wishes = {"mail_turns": True, "mail_deadlines": True, "time_zone": "Europe/Berlin"}
    log_in("Ann", email="ann@example.com", email_confirmed=True, **wishes)


def test_a_turn_is_mailed_once_as_it_opens(start_match, worker, after, mailoutbox):
    match, ann, ben = start_match("Ann", "Ben")
    ann.send()
    assert after(hours=5) == []
    ben.send()
    worker.run_all()
    [mail] = mailoutbox
    assert (mail.to, mail.subject) == (["ann@example.com"], "Your turn: Test match")
    assert links_in(mail)[0] == match.get_absolute_url()
    assert after(days=3) == []


def test_a_turn_that_was_answered_before_the_task_ran_is_not_mailed(start_match, worker, after):
    _, ann, ben = start_match("Ann", "Ben")
    ann.send()
    ben.send()
    worker.run_next()
    ann.refresh().send()
    assert after(hours=2) == []


def test_a_player_at_the_board_gets_no_mail_and_a_slow_one_at_most_one_an_hour(start_match, after):
    _, ann, ben = start_match("Ann", "Ben", turns=9)

    def play():
        ann.refresh().send()
        ben.refresh().send()
        assert after(seconds=1) == []

    assert after(minutes=9) == []
    play()
    assert after(minutes=9) == []
    assert after(minutes=1) == ["Your turn: Test match"]
    play()
    assert after(minutes=58) == []
    assert after(minutes=2) == ["Your turn: Test match"]


def test_a_sequential_turn_of_many_actions_is_mailed_once(sequential, start_match, after):
    _, ann, _ = start_match("Ann", "Ben")
    assert after(hours=1) == ["Your turn: Test match"]
    assert ann.act(bid=3).status_code == 200
    assert after(hours=2) == []


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (User, {"email_confirmed": False}),
        (User, {"mail_turns": False}),
        (User, {"is_active": False}),
        (Match, {"clock": {"kind": "live", "seconds": 3600}}),
        (Match, {"paused_at": NOW}),
        (Match, {"status": "finished"}),
        (Seat, {"vacation_until": NOW + timedelta(days=2)}),
        (Seat, {"out": True}),
        (Seat, {"turns_to_skip": 3}),
    ],
)
def test_there_is_no_mail_when(start_match, after, model, change):
    start_match("Ann", "Ben")
    model.objects.update(**change)
    assert after(hours=2) == []


def test_bots_can_wait(start_match, after):
    start_match("Ann", "easy")
    assert after(days=1) == []


def test_the_last_quarter_of_a_turn_brings_one_warning_in_the_readers_zone(
    start_match, after, mailoutbox
):
    start_match("Ann", "Ben", rules=A_DAY)
    assert after(hours=17, minutes=59) == ["Your turn: Test match"]
    assert after(minutes=1) == ["Deadline soon: Test match"]
    assert "Sunday 28 March, 14:00 CEST (Europe/Berlin)" in mailoutbox[0].body
    assert after(hours=1) == []


def test_a_late_first_reminder_is_the_warning_alone(start_match, after):
    start_match("Ann", "Ben", rules=A_DAY)
    assert after(hours=20) == ["Deadline soon: Test match"]
    assert after(hours=2) == []


def test_two_workers_at_once_send_one_mail(start_match, clock, worker, mailoutbox):
    start_match("Ann", "Ben")
    clock.shift(timedelta(hours=1))
    at_once(*[lambda: worker.do(SWEEP)] * 2)
    at_once(*[lambda: worker.do(DELIVER)] * 2)
    assert len(mailoutbox) == 1


@pytest.mark.parametrize(
    ("failure", "later"),
    [
        (ConnectionRefusedError(), ["Your turn: Test match"]),
        (SMTPRecipientsRefused({"ann@example.com": (550, b"")}), []),
    ],
)
def test_an_outage_is_made_up_for_and_a_refused_address_is_not(
    start_match, after, monkeypatch, failure, later
):
    def fail(message):
        raise failure

    start_match("Ann", "Ben")
    with monkeypatch.context() as outage:
        outage.setattr(EmailMessage, "send", fail)
        assert after(hours=1) == []
    assert after(minutes=1) == later


@pytest.fixture
def held_back(start_match, after, monkeypatch):
    """Ann's tab in a match whose reminder has met an outage."""

    def fail(message):
        raise ConnectionRefusedError

    _, ann, _ = start_match("Ann", "Ben")
    with monkeypatch.context() as outage:
        outage.setattr(EmailMessage, "send", fail)
        assert after(hours=1) == []
    return ann


def test_a_reminder_that_was_answered_during_an_outage_is_not_sent(held_back, after):
    held_back.send()
    assert after(minutes=1) == []


@pytest.mark.parametrize("change", [{"mail_turns": False}, {"email": "", "email_confirmed": False}])
def test_a_reminder_that_was_turned_off_during_an_outage_is_not_sent(held_back, after, change):
    User.objects.update(**change)
    assert after(minutes=1) == []


def test_a_waiting_reminder_is_written_afresh_when_another_account_goes(held_back, after):
    erase(User.objects.create(username="Cat"))
    assert not Letter.objects.exists()
    assert after(minutes=1) == ["Your turn: Test match"]


def test_a_name_in_any_script_stays_text_in_the_subject(start_match, after, mailoutbox):
    start_match("Ann", "Ben")
    Match.objects.update(typed_name="مباراة <b>&\r\nBcc: x@example.com 👩\u200d🚀")
    after(hours=1)
    sent = message_from_bytes(mailoutbox[0].message().as_bytes(), policy=policy.default)
    assert sent["Subject"].strip() == "Your turn: مباراة <b>& Bcc: x@example.com 👩\u200d🚀"
    assert sent["Bcc"] is None
    assert "<b>&" in sent.get_content()


def test_one_post_with_no_cookie_unsubscribes_and_a_get_does_not(
    start_match, after, mailoutbox, settings
):
    start_match("Ann", "Ben", rules=A_DAY)
    after(hours=1)
    headers, link = mailoutbox[0].extra_headers, links_in(mailoutbox[0])[1]
    assert headers["List-Unsubscribe"] == f"<{settings.SITE_URL}{link}>"
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    reader = Client(enforce_csrf_checks=True)
    assert "Stop these mails" in text_of(reader.get(link))
    assert reader.post(link.replace(":", "0:")).status_code == 404
    assert User.objects.get(username="Ann").mail_turns
    assert "are off" in text_of(reader.post(link, {"List-Unsubscribe": "One-Click"}))
    assert after(hours=20) == []


def test_reminders_of_past_turns_are_forgotten(start_match, after):
    _, ann, ben = start_match("Ann", "Ben")
    after(hours=1)
    ann.send()
    ben.send()
    after(hours=2)
    assert list(Reminder.objects.values_list("turn_step", "sent_at")) == [(2, timezone.now())]
