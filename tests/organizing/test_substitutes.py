import re
from datetime import timedelta
from unittest.mock import ANY

import pytest
import time_machine
from django.test import Client

from game.accounts.services import adopt_guest
from game.matches.models import Match
from game.matches.services import tending
from tests.accounts.test_accounts import enter, sign_up
from tests.matches.timekeeping import START
from tests.players import Tab, at_once, refusal_of, text_of

LINK = r"/matches/substitute/[\w-]+/"


def invite(organizer, seat):
    assert organizer.post("invite/", seat=seat).status_code == 200
    return re.search(LINK, text_of(organizer.get("table/")))[0]


def answer(tab, word):
    """Presses the button in the notice about a substitute."""
    route = re.search(rf'data-post="[^"]*/({word}/\?candidacy=\d+)"', tab.refresh().text)[1]
    return tab.post(route)


def take(client, link, *players):
    assert client.post(link).url == link
    for player in players:
        assert answer(player, "agree").status_code == 200
    return client.post(link)


def test_a_substitute_gets_the_seat_but_not_its_draft_and_its_holder_loses_it(
    organized, log_in, log_of
):
    _, ann, ben = organized("Ann", "Ben", rated=True)
    ben.edit(note="ben-first")
    ben.edit(note="ben-drafted")
    assert "ben-drafted" in text_of(ben.get())
    link, dee = invite(ann, 1), log_in("Dee")
    assert not re.search(LINK, text_of(ben.get("table/")) + text_of(ben.get()))
    assert "Ask for the seat" in text_of(dee.get(link))
    assert dee.get(ann.url).status_code == 404

    assert take(dee, link, ben).url == ann.url
    tab = Tab(dee, ann.url)
    assert "ben-" not in text_of(tab.get())
    assert refusal_of(tab.undo()) == "There is nothing to undo."
    assert tab.send().status_code == 200
    assert {ben.get().status_code, ben.edit(bid=1).status_code} == {404}
    assert "gave your seat" in refusal_of(ben.get())
    assert log_in("Eve").post(link).status_code == 404
    assert log_of(ann) == [
        "Ann invited a substitute for Ben.",
        ANY,
        "Ben agreed to the substitute for Ben.",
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
    assert take(guest, link, ben, cat).url == ben.url
    adopt_guest(match.seats.get(number=1).user, dee.client.user)
    assert {dee.get().status_code, cat.get().status_code} == {404}
    assert dee.client.post(invite(ann, 2)).status_code == 409
    assert cat.client.post(invite(ann, 1)).status_code == 302


def test_a_substitute_never_sees_orders_that_a_person_sent(organized, log_in, worker, monkeypatch):
    monkeypatch.setattr("game.organizing.substitutes.SLOW_WAIT", timedelta(0))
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


def test_of_two_who_accept_at_once_one_is_put_to_the_players_and_the_other_is_told(
    organized, log_in
):
    _, ann, _ = organized("Ann", "Ben")
    link, dee, eve = invite(ann, 1), log_in("Dee"), log_in("Eve")
    answers = at_once(lambda: dee.post(link), lambda: eve.post(link))
    seated, told = sorted(answers, key=lambda answer: answer.status_code)
    assert seated.status_code == 302
    assert "already asked" in refusal_of(told)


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


def test_a_substitute_sees_nothing_until_every_other_player_has_agreed(organized, log_in, log_of):
    _, ann, ben, cat, eve = organized("Ann", "Ben", "Cat", "Eve")
    ann.post("ask-bot/", seat=1)
    link, dee = invite(ann, 1), log_in("Dee")

    assert take(dee, link, cat).url == link
    assert dee.get(ann.url).status_code == 404
    assert "The players have been asked" in text_of(dee.get(link))
    assert link in text_of(dee.get("/lobby/"))
    for tab in (ann, ben, eve):
        assert "<bdi>Dee</bdi> asks to replace <bdi>Ben</bdi>" in tab.refresh().text
        assert link not in tab.text
    assert "Only the other players" in refusal_of(
        ann.post("agree/", candidacy=dee.user.candidacies.get().pk)
    )
    assert log_of(cat)[-2].startswith("Dee asked to replace Ben. Players can object until")

    answer(eve, "agree")
    answer(ben, "agree")
    assert "Take the seat" in text_of(dee.get(link))
    assert dee.post(link).url == ann.url


@pytest.mark.parametrize("silenced", [1, 2])
def test_a_player_whom_the_organizer_gave_a_bot_must_still_agree(organized, log_in, silenced):
    _, ann, *others = organized("Ann", "Ben", "Cat", "Eve")
    ann.post("ask-bot/", seat=silenced)
    kept = others.pop(silenced - 1)
    link, dee = invite(ann, 1), log_in("Dee")

    assert take(dee, link, *others).url == link

    answer(kept, "agree")
    assert dee.post(link).url == ann.url


@pytest.mark.parametrize("then_silenced", [False, True])
def test_a_player_whom_the_clock_found_absent_is_not_waited_for(
    organized, log_in, worker, then_silenced
):
    with time_machine.travel(START, tick=False) as traveller:
        clock = {"kind": "live", "seconds": 60, "misses": 1}
        match, ann, ben, cat = organized("Ann", "Ben", "Cat", clock=clock)
        ann.send()
        cat.send()
        traveller.shift(timedelta(seconds=61))
        tending.tend()
        worker.run_all()
        assert match.seats.get(number=1).is_kept
        if then_silenced:
            ben.post("come-back/")
            ann.post("ask-bot/", seat=1)
        link = invite(ann, 1)

        assert take(log_in("Dee"), link, cat).url == (link if then_silenced else ann.url)


def test_with_nobody_left_to_ask_another_persons_seat_waits_out_the_time(organized, log_in):
    with time_machine.travel(START, tick=False) as traveller:
        _, ann, _ = organized("Ann", "Ben", "easy")
        ann.post("remove/", seat=1)
        link, dee = invite(ann, 1), log_in("Dee")
        assert take(dee, link).url == link
        traveller.shift(timedelta(hours=24))
        assert dee.post(link).url == ann.url


def test_an_organizer_among_bots_passes_on_their_own_seat_at_once(organized, log_in):
    _, ann = organized("Ann", "easy")
    assert log_in("Dee").post(invite(ann, 0)).url == ann.url


def test_one_objection_cancels_the_invitation(organized, log_in, log_of):
    _, ann, ben, cat = organized("Ann", "Ben", "Cat")
    link, dee = invite(ann, 1), log_in("Dee")
    take(dee, link, ben)

    answer(cat, "object")

    assert "a player has objected" in refusal_of(dee.post(link))
    assert log_of(ann)[-1].startswith("Cat objected to the substitute for Ben")
    assert ben.get().status_code == 200


@pytest.mark.parametrize(
    ("clock", "wait"),
    [({}, timedelta(hours=24)), ({"kind": "live", "seconds": 600}, timedelta(minutes=2))],
)
def test_silence_lets_a_substitute_in_after_the_time_to_object(organized, log_in, clock, wait):
    with time_machine.travel(START, tick=False) as traveller:
        _, ann, _ = organized("Ann", "Ben", clock=clock)
        link, dee = invite(ann, 1), log_in("Dee")
        dee.post(link)
        traveller.shift(wait - timedelta(seconds=1))
        assert dee.post(link).url == link
        traveller.shift(timedelta(seconds=1))
        assert dee.post(link).url == ann.url


def test_an_organizers_browser_is_no_stranger_after_logging_out(organized):
    _, ben, _ = organized("Ben", "Cat")
    browser = Client()
    browser.force_login(Match.objects.get().organizer)
    link = invite(Tab(browser, ben.url), 0)
    browser.post("/accounts/logout/")

    assert "This browser has been used" in refusal_of(browser.post(link))
    sign_up(browser, "Puppet")
    assert "This browser has been used" in refusal_of(browser.post(link))


@pytest.mark.parametrize("hands_over", [False, True])
def test_a_guest_substitute_who_logs_in_as_the_organizer_loses_the_seat(
    platform, organized, log_of, hands_over
):
    sign_up(Client(), "Ann")
    match, ben, cat = organized("Ben", "Cat")
    ann = Client()
    enter(ann, "Ann")
    ann, elsewhere = Tab(ann, ben.url), Client()
    assert take(elsewhere, invite(ann, 0), ben, cat).url == ben.url
    if hands_over:
        ann.post("hand-over/", seat=1)

    assert "An organizer cannot be a substitute" in text_of(enter(elsewhere, "Ann"))

    assert match.seats.get(number=0).user is None
    assert "A guest logged in as Ann, who may not hold seat 1. A bot has it now." in log_of(cat)


def test_a_guest_organizer_who_logs_in_as_the_substitute_loses_the_seat(organized, log_in):
    match, ben, cat = organized("Ben", "Cat")
    ann, dee = Tab(log_in("Ann"), ben.url), log_in("Dee")
    take(dee, invite(ann, 0), ben, cat)

    adopt_guest(ann.client.user, dee.user)

    assert match.seats.get(number=0).user is None


def test_a_guest_who_waits_for_a_seat_cannot_become_a_player_of_that_match(organized, log_in):
    _, ann, _, cat = organized("Ann", "Ben", "Cat")
    link, dee = invite(ann, 1), log_in("Dee")
    dee.post(link)
    assert "asks to replace" in ann.refresh().text

    adopt_guest(dee.user, cat.client.user)

    assert "asks to replace" not in ann.refresh().text


@pytest.mark.parametrize("route", ["hand-over/", "come-back/"])
def test_a_link_never_dies_without_a_line_in_the_log(organized, log_in, log_of, route):
    _, ann, ben, _ = organized("Ann", "Ben", "Cat")
    ann.post("ask-bot/", seat=1)
    link = invite(ann, 1)

    (ann if route == "hand-over/" else ben).post(route, seat=2)

    assert log_in("Dee").post(link).status_code == 404
    assert log_of(ben)[-1] == "The invitation to replace Ben lapsed, and its link no longer works."


def test_a_player_with_no_room_cannot_be_a_substitute(organized, start_match, monkeypatch):
    monkeypatch.setattr("game.matches.services.capacity.MOST_RUNNING_MATCHES", 1)
    _, ann, _ = organized("Ann", "Ben")
    _, dee = start_match("Dee", "easy")

    assert "which is the limit" in refusal_of(dee.client.post(invite(ann, 1)))
