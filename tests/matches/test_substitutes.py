import re

from django.test import Client

from game.accounts.services import adopt_guest
from game.matches.models import Match
from tests.players import Tab, at_once, refusal_of, text_of

LINK = r"/matches/substitute/[\w-]+/"


def invite(organizer, seat):
    assert organizer.post("invite/", seat=seat).status_code == 200
    return re.search(LINK, text_of(organizer.get("table/")))[0]


def test_a_substitute_gets_the_seat_but_not_its_draft_and_its_holder_loses_it(
    organized, log_in, log_of
):
    _, ann, ben = organized("Ann", "Ben", rated=True)
    ben.edit(note="ben-first")
    ben.edit(note="ben-drafted")
    link, dee = invite(ann, 1), log_in("Dee")
    assert not re.search(LINK, text_of(ben.get("table/")) + text_of(ben.get()))
    assert "Take the seat" in text_of(dee.get(link))
    assert dee.get(ann.url).status_code == 404

    assert dee.post(link).url == ann.url
    tab = Tab(dee, ann.url)
    assert "ben-" not in text_of(tab.get())
    assert refusal_of(tab.undo()) == "There is nothing to undo."
    assert tab.send().status_code == 200
    assert {ben.get().status_code, ben.edit(bid=1).status_code} == {404}
    assert "gave your seat" in refusal_of(ben.get())
    assert log_in("Eve").post(link).status_code == 404
    assert log_of(ann) == [
        "Ann invited a substitute for Ben.",
        "Dee took the place of Ben.",
        "Nobody had vanished, so that counts as a rated loss for Ann.",
        "The match is no longer rated.",
    ]


def test_nobody_who_knows_another_side_can_be_the_substitute(organized, log_in):
    match, ben, cat, dee = organized("Ben", "Cat", "Dee")
    ann = Tab(log_in("Ann"), ben.url)
    ann.post("remove/", seat=2)
    link = invite(ann, 1)
    for tab, cause in ((ann, "An organizer"), (ben, "already have"), (dee, "another seat")):
        assert cause in refusal_of(tab.client.post(link))

    guest = Client()
    assert guest.post(link).status_code == 302
    adopt_guest(match.seats.get(number=1).user, dee.client.user)
    assert {dee.get().status_code, cat.get().status_code} == {404}
    assert dee.client.post(invite(ann, 2)).status_code == 409
    assert cat.client.post(invite(ann, 1)).status_code == 302


def test_a_substitute_never_sees_orders_that_a_person_sent(organized, log_in, worker):
    _, ann, ben = organized("Ann", "Ben")
    ben.edit(note="ben-sent")
    ben.send()
    ann.post("remove/", seat=1)
    link, dee = invite(ann, 1), log_in("Dee")
    assert "once the turn is played" in refusal_of(dee.post(link))
    ann.send()
    worker.run_all()
    assert dee.post(link).status_code == 302
    scene = Tab(dee, ann.url).get("scene/").json()
    assert (scene["editable"], scene["draft"]["note"]) == (True, "")


def test_an_invitation_dies_when_revoked_refused_or_its_organizer_steps_down(organized, log_in):
    _, ann, ben = organized("Ann", "Ben")
    for cancel in (
        lambda: ann.post("revoke/", seat=1),
        lambda: ben.post("keep-seat/"),
        lambda: ann.post("hand-over/", seat=1),
    ):
        link = invite(ann, 1)
        assert "Keep my seat" in ben.refresh().text
        cancel()
        assert "used or cancelled" in refusal_of(log_in("Dee").post(link))


def test_of_two_who_accept_at_once_one_gets_the_seat_and_the_other_is_told(organized, log_in):
    _, ann, _ = organized("Ann", "Ben")
    link, dee, eve = invite(ann, 1), log_in("Dee"), log_in("Eve")
    answers = at_once(lambda: dee.post(link), lambda: eve.post(link))
    seated, told = sorted(answers, key=lambda answer: answer.status_code)
    assert seated.status_code == 302
    assert "used or cancelled" in refusal_of(told)


def test_a_guest_who_signs_in_stays_the_organizer(organized, log_in, log_of):
    _, ann, ben = organized("Ann", "Ben")
    ann.post("pause/")
    adopt_guest(ann.client.user, log_in("Annie").user)
    assert Match.objects.get().organizer.username == "Annie"
    assert log_of(ben) == ["Annie paused the match."]


def test_whoever_takes_a_seat_has_not_seen_the_map_that_its_holder_saw(organized):
    match, ann, _ = organized("Ann", "Ben")
    match.seats.update(saw_map=True)
    ann.post("remove/", seat=1)
    assert [seat.saw_map for seat in match.seats.all()] == [True, False]
