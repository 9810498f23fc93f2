"""Addresses, choices and forgotten passwords."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.core.mail import EmailMessage
from django.test import Client
from django.utils import timezone

from game.accounts.models import User
from tests.accounts.test_accounts import PASSWORD, enter, sign_up
from tests.mailing import links_in
from tests.players import text_of

pytestmark = pytest.mark.usefixtures("platform")

SETTINGS, RESET = "/accounts/settings/", "/accounts/password/reset/"
NEW_PASSWORD = {"password1": "a new mirage", "password2": "a new mirage"}


@pytest.fixture
def ann(platform):
    client = Client()
    sign_up(client, "Ann O'Neil")
    return client


@pytest.fixture
def mailed(worker, mailoutbox):
    """Gives the links that have been mailed since the last call."""

    def links():
        mailoutbox.clear()
        worker.run_all()
        return [link for mail in mailoutbox for link in links_in(mail)]

    return links


@pytest.fixture
def confirmed(ann):
    User.objects.update(email="ann@example.com", email_confirmed=True)


def give(client, address, password=PASSWORD):
    return client.post(f"{SETTINGS}email/", {"email": address, "password": password})


def address():
    return User.objects.values_list("email", "email_confirmed").get()


def test_an_address_is_confirmed_by_a_post_to_its_link(ann, mailed, mailoutbox):
    give(ann, " Ann@Example.com ")
    [link] = mailed()
    assert "Ann O'Neil" in mailoutbox[0].body
    assert "ann@example.com" in text_of(Client().get(link))
    assert address() == ("ann@example.com", False)
    Client().post(link)
    give(ann, "ann@example.com")
    assert (address(), mailed()) == (("ann@example.com", True), [])
    give(ann, "")
    assert (address(), mailed()) == (("", False), [])


def test_a_link_confirms_only_its_own_address_and_only_for_three_days(ann, mailed):
    give(ann, "own@example.com")
    give(ann, "victim@example.com")
    old, new = mailed()
    assert ann.post(old).status_code == 404
    with time_machine.travel(timezone.now() + timedelta(days=3, minutes=1)):
        assert "no longer works" in text_of(ann.post(new))
    assert address() == ("victim@example.com", False)


def test_a_refused_address_gets_its_cause_and_stays_in_the_form(ann, mailed):
    wrong = text_of(give(ann, "ann@example.com", "a guess"))
    assert "not your password" in wrong
    assert 'value="ann@example.com"' in wrong
    assert "valid email" in text_of(give(ann, "a@example.com\nBcc: b@example.com"))
    grows_in_lower_case = "ann@" + ("İ" * 30 + ".") * 7 + "com"
    assert "at most 254" in text_of(give(ann, grows_in_lower_case))
    for number in range(5):
        give(ann, f"ann{number}@example.com")
    assert "too many confirmation mails" in text_of(give(ann, "ann@example.com"))
    assert len(mailed()) == 5


def test_choices_are_kept_and_an_unknown_zone_is_refused(ann):
    ann.post(SETTINGS, {"time_zone": "Asia/Tokyo", "mail_turns": "on"})
    assert "from the list" in text_of(ann.post(SETTINGS, {"time_zone": "../etc/passwd"}))
    kept = User.objects.values_list("time_zone", "mail_turns", "mail_deadlines").get()
    assert kept == ("Asia/Tokyo", True, False)
    assert "until you confirm an address" in text_of(ann.get(SETTINGS))


def test_settings_need_a_session_and_mail_needs_an_account(client):
    assert client.get(SETTINGS).url.startswith("/accounts/login/")
    client.post("/play/")
    assert "Delete my account" in text_of(client.get(SETTINGS))
    assert give(client, "guest@example.com").url == "/accounts/signup/"


def test_a_reset_link_works_once_and_ends_the_other_sessions(ann, confirmed, client, mailed):
    client.post(RESET, {"email": "ANN@example.com"}, headers={"host": "localhost:666"})
    [link] = mailed()
    assert client.post(client.get(link).url, NEW_PASSWORD).url == "/lobby/"
    assert ann.get(SETTINGS).status_code == 302
    assert "no longer works" in text_of(Client().get(link))
    assert "Log out" in text_of(enter(Client(), "Ann O'Neil", "a new mirage"))


def test_a_guest_who_resets_a_password_keeps_their_match(confirmed, client, mailed):
    match = client.post("/play/").url
    client.post(RESET, {"email": "ann@example.com"})
    form = client.get(*mailed()).url
    client.get(form)
    assert client.get(match).status_code == 200
    client.post(form, NEW_PASSWORD)
    assert User.objects.get().seats.count() == 1


def test_a_reset_tells_nobody_which_addresses_exist(confirmed, client, mailed):
    def ask(address):
        answer = client.post(RESET, {"email": address}, follow=True)
        return answer.redirect_chain, re.sub(r'token" value="\w+"', "", answer.text)

    known = ask("ann@example.com")
    assert len(mailed()) == 1
    User.objects.update(email_confirmed=False)
    assert ask("ann@example.com") == ask("nobody@example.com") == known
    assert mailed() == []


def test_a_failing_mail_server_breaks_no_request(confirmed, client, worker, monkeypatch, caplog):
    def fail(message):
        raise TimeoutError

    monkeypatch.setattr(EmailMessage, "send", fail)
    assert client.post(RESET, {"email": "ann@example.com"}).status_code == 302
    worker.run_all()
    assert "The mail server cannot be used" in caplog.text
