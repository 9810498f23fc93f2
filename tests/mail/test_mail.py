import runpy
import ssl
import time
from datetime import timedelta

import pytest
import trustme
from django.utils import timezone

import kisarra_site.settings
from game.accounts.models import User
from game.mail import selectors, services, transport
from game.mail.models import Letter
from game.privacy.services import erase
from tests.mail.mock_server import MockServer, free_port
from tests.players import at_once, text_of

ADMIN = "/admin/mail/letter/"


@pytest.fixture
def ann(log_in):
    return log_in("Ann", email="ann@example.com", email_confirmed=True).user


@pytest.fixture
def write(ann):
    return lambda subject="Hello": services.post(
        ann.pk, ann.email, subject, "A secret link", timedelta(days=1)
    )


@pytest.fixture
def start(settings):
    """Points the site at a port of its own, and gives what starts a server there."""
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    servers = []

    def start(**options):
        servers.append(MockServer(settings.EMAIL_PORT, **options))
        servers[-1].controller.start()
        return servers[-1]

    yield start
    for server in servers:
        server.controller.stop()


@pytest.fixture
def later(time_machine):
    def deliver(**span):
        time_machine.move_to(timezone.now() + timedelta(**span))
        services.deliver()

    return deliver


def test_with_no_mail_server_set_mail_goes_to_the_console(settings, monkeypatch, capsys, write):
    monkeypatch.delenv("EMAIL_URL", raising=False)
    settings.EMAIL_BACKEND = runpy.run_path(kisarra_site.settings.__file__)["EMAIL_BACKEND"]
    write()
    services.deliver()
    assert "A secret link" in capsys.readouterr().out


def test_a_reset_mail_waits_out_an_outage_and_is_sent_once(ann, client, worker, start, later):
    client.post("/accounts/password/reset/", {"email": ann.email})
    worker.run_all()
    later(hours=3)
    assert selectors.stuck().get().tries == 2
    server = start()
    later(minutes=10)
    later(minutes=10)
    assert server.subjects == ["Reset your Kisarra password"]
    assert not Letter.objects.exists()


def test_the_beat_sends_mail_whose_task_was_lost(write, worker, mailoutbox):
    write()
    worker.errands.clear()
    worker.sweep()
    assert len(mailoutbox) == 1


@pytest.mark.parametrize(
    ("command", "reply", "copies"),
    [
        ("RCPT", "451 Later", 1),
        ("RCPT", "454 Later", 1),
        ("DATA", "451 Later", 1),
        ("DATA", "454 Later", 1),
        ("MAIL", "421 Closing", 1),
        ("MAIL", "530 Log in first", 1),
        ("QUIT", "500 What?", 1),
        ("RCPT", "550 No such mailbox", 0),
        ("DATA", "554 Never", 0),
    ],
)
def test_only_a_final_refusal_of_the_mail_drops_it(write, start, later, command, reply, copies):
    server = start()
    server.replies[command] = reply
    write("First")
    write("Second")
    services.deliver()
    assert "Second" in server.subjects
    later(minutes=1)
    assert server.subjects.count("First") == copies
    assert not Letter.objects.exists()


def test_a_slow_acknowledgement_holds_up_no_other_mail(write, start, monkeypatch):
    monkeypatch.setattr(services, "HEAD_START_SECONDS", 0.05)
    server = start()
    server.slow_until["Slow"] = lambda: "Next" in server.subjects
    write("Slow")
    write("Next")
    services.deliver()
    assert sorted(server.subjects) == ["Next", "Slow"]
    assert not Letter.objects.exists()


def test_an_acknowledgement_may_take_longer_than_other_replies(write, start, settings, caplog):
    settings.EMAIL_TIMEOUT, server = 1, start()
    answers_at = time.monotonic() + 1.5
    server.slow_until["Hello"] = lambda: time.monotonic() > answers_at
    write()
    services.deliver()
    assert (server.subjects, Letter.objects.count()) == (["Hello"], 0)
    assert "acknowledged" not in caplog.text


def test_a_mail_that_is_never_acknowledged_is_not_repeated(write, start, later, monkeypatch):
    monkeypatch.setattr(transport, "ACKNOWLEDGEMENT_SECONDS", 0.2)
    server = start()
    server.slow_until["Hello"] = lambda: False
    write()
    services.deliver()
    later(hours=1)
    assert server.subjects == ["Hello"]


@pytest.mark.parametrize(
    ("setting", "option"), [("EMAIL_USE_TLS", "tls_context"), ("EMAIL_USE_SSL", "ssl_context")]
)
def test_mail_waits_until_the_servers_certificate_is_trusted(
    write, start, later, settings, monkeypatch, tmp_path, setting, option
):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    setattr(settings, setting, True)
    server = start(**{option: context})
    write()
    services.deliver()
    assert "certificate is not trusted" in Letter.objects.get().last_error
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    later(minutes=1)
    assert server.subjects == ["Hello"]


def test_mail_is_not_sent_in_the_clear_to_a_server_with_no_tls(write, start, settings):
    settings.EMAIL_USE_TLS, server = True, start()
    write()
    services.deliver()
    assert (server.mails, Letter.objects.get().tries) == ([], 1)


def test_two_workers_send_each_mail_once(write, mailoutbox):
    for number in range(6):
        write(str(number))
    at_once(services.deliver, services.deliver)
    assert sorted(mail.subject for mail in mailoutbox) == list("012345")


def test_a_mail_whose_worker_died_is_sent_under_the_same_id(write, later, mailoutbox):
    letter = write()
    Letter.objects.update(sending=True, next_try_at=timezone.now() + services.CLAIM_LASTS)
    later(minutes=9)
    assert mailoutbox == []
    later(minutes=2)
    assert mailoutbox[0].message()["Message-ID"] == letter.message_id


@pytest.mark.parametrize(("change", "days"), [({"is_active": False}, 0), ({}, 1)])
def test_mail_that_is_no_longer_wanted_is_dropped(write, later, mailoutbox, change, days):
    write()
    User.objects.update(**change)
    later(days=days)
    assert (mailoutbox, Letter.objects.count()) == ([], 0)


def test_deleting_an_account_removes_its_waiting_mail(ann, write):
    write()
    erase(ann)
    assert not Letter.objects.exists()


def test_an_admin_sees_why_mail_waits_and_cannot_read_it(write, start, log_in):
    server = start()
    server.replies["DATA"] = "451 Cannot check A secret link"
    letter = write()
    services.deliver()
    admin = log_in("Root", is_staff=True, is_superuser=True)
    for page in (ADMIN, f"{ADMIN}{letter.pk}/change/"):
        shown = text_of(admin.get(page))
        assert "answered 451 to the mail" in shown
        assert "secret" not in shown
    assert admin.get(ADMIN, {"body__startswith": "A s"}).status_code == 400
