"""What is pushed, to whom, and where the server will post."""

import pytest

from game.accounts.models import User
from game.chat.models import Message
from game.devices.models import Device
from game.privacy.services import erase
from tests.chat.talking import talkers
from tests.clubs.seasons import Season
from tests.devices.service import PushService, Subscriber
from tests.lobby.tables import act, open_table
from tests.matches.timekeeping import DAY_A_TURN
from tests.players import refusal_of, text_of


@pytest.fixture
def service(platform, settings, monkeypatch):
    with PushService() as service, service.authority.cert_pem.tempfile() as file:
        settings.PUSH_HOSTS = [service.host]
        monkeypatch.setenv("SSL_CERT_FILE", file)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield service
        service.shutdown()


@pytest.fixture
def ann(service, log_in):
    service.subscribe(client := log_in("Ann"))
    return client


def test_a_turn_is_pushed_once_and_then_its_deadline(time, service, ann, organized, worker):
    match, *_ = organized("Ann", "Ben", clock=DAY_A_TURN)
    worker.errands *= 2
    worker.run_all()
    words = {"title": "Your turn", "body": "Test match · Sealed bids"}
    assert service.taken() == [words | {"url": match.get_absolute_url()}]
    for hours, titles in ((1, []), (18, ["Time is running out"]), (1, [])):
        time.wait(hours=hours)
        worker.sweep()
        worker.run_all()
        assert service.titles() == titles


def test_nothing_is_pushed_to_one_who_has_acted_or_plays_a_bot(
    time, service, ann, start_match, worker
):
    start_match("Ann", "easy")
    _, hers, his = start_match("Ann", "Ben")
    for task in [worker.errands.popleft() for _ in range(len(worker.errands))]:
        worker.do(task)
    assert "devices.deliver" in dict(worker.errands)
    hers.edit(bid=1)
    hers.send()
    his.send()
    worker.run_all()
    assert service.taken() == []
    time.wait(minutes=2)
    worker.sweep()
    worker.run_all()
    assert service.titles() == ["Your turn"]


def test_nothing_is_pushed_to_one_who_is_skipping_ahead(service, ann, start_match, worker):
    match, *_ = start_match("Ann", "Ben")
    match.seats.update(turns_to_skip=3)
    while worker.errands:
        worker.do(worker.errands.popleft())
    assert service.taken() == []


def test_invitations_offers_and_rounds_are_pushed(service, ann, log_in, worker):
    ben = log_in("Ben")
    withdrawn, table = open_table(ben), open_table(ben)
    for url in (withdrawn, table):
        act(ben, url, "invite", name="Ann")
    act(ben, withdrawn, "cancel")
    worker.run_all()
    assert [(it["title"], it["url"]) for it in service.taken()] == [
        ("Ben invites you to play", table)
    ]
    for client in (ann, ben):
        client.post("/find/", {"game": "sealed_bids", "clock": "day"})
    worker.run_all()
    assert service.titles() == ["An opponent is ready"]
    Season(log_in, worker, ("Ben", "Ann"), {}).waiting()
    assert service.titles() == ["Round 1 has begun"]


def test_a_private_message_is_pushed_without_its_words(service, ann, start_match, worker):
    hers, his = talkers(*start_match("Ann", "Ben"))
    worker.errands.clear()
    his.say("To all")
    for text in ("A secret", "Another"):
        his.say(text, to=hers)
    worker.run_all()
    [push] = service.taken()
    assert (push["title"], push["body"]) == ("Ben wrote to you", "")
    hers.post("read", message=Message.objects.latest("pk").pk)
    his.say("Read at once", to=hers)
    hers.post("read", message=Message.objects.latest("pk").pk)
    worker.run_all()
    assert service.taken() == []


@pytest.mark.parametrize(
    ("status", "devices", "posts"), [(404, 0, 1), (410, 0, 1), (307, 1, 1), (503, 1, 2)]
)
def test_a_services_answer_is_heeded_but_no_redirect(
    service, ann, start_match, worker, status, devices, posts
):
    service.status = status
    start_match("Ann", "Ben")
    worker.run_all()
    service.status = 201
    for _ in range(2):
        worker.sweep()
        worker.run_all()
    assert (Device.objects.count(), len(service.taken())) == (devices, posts)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://name@fcm.googleapis.com/x",
        "https://notpush.apple.com/x",
        "https://127.0.0.1/x",
        "https://[/x",
        "https://xn--/x",
    ],
)
def test_only_known_push_services_are_taken(log_in, endpoint):
    answer = log_in("Ann").post("/devices/this/", Subscriber(endpoint).as_fields())
    assert "does not know" in refusal_of(answer)


def test_keys_that_are_none_are_refused(log_in):
    fields = Subscriber("https://web.push.apple.com/x").as_fields() | {"p256dh": "AAAA"}
    assert "keys are not valid" in refusal_of(log_in("Ann").post("/devices/this/", fields))


@pytest.mark.parametrize("way", ["switch", "log out", "elsewhere", "new password", "deletion"])
def test_a_device_that_is_off_or_logged_out_gets_nothing(
    service, ann, log_in, start_match, worker, way
):
    start_match("Ann", "Ben")
    other, remove = log_in("Ann"), f"/devices/{Device.objects.get().pk}/remove/"
    assert remove in text_of(other.get("/accounts/settings/"))
    {
        "switch": lambda: ann.post("/devices/this/", {"off": ""}),
        "log out": lambda: ann.post("/accounts/logout/"),
        "elsewhere": lambda: other.post(remove),
        "new password": lambda: User.objects.update(password="another"),
        "deletion": lambda: erase(ann.user),
    }[way]()
    worker.run_all()
    assert service.taken() == []
