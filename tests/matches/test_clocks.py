from datetime import timedelta

import pytest
from django.utils import timezone

from game.engine import codec
from game.matches import signals
from game.matches.models import Match, Orders
from game.matches.services import steps, tending
from tests.matches.timekeeping import DAY_A_TURN, LIVE
from tests.players import at_once, refusal_of, text_of
from tests.sealed_bids import ruleset as sealed_bids

pytestmark = pytest.mark.usefixtures("time")


def left(match):
    match.refresh_from_db()
    return match.deadline and match.deadline - timezone.now()


def played(tab, step):
    return tab.get(f"replays/{step}/").json()["played"]


def test_a_deadline_plays_the_saved_draft_or_else_the_default_orders(organized, time, log_of):
    match, ann, ben, cat = organized("Ann", "Ben", "Cat", clock=LIVE)
    ann.edit(bid=7)
    cat.edit(bid=5)
    unreadable = codec.pack({"bid": sealed_bids.HIGHEST_BID + 1})
    Orders.objects.filter(seat__number=2).update(data=unreadable)
    time.wait(seconds=119)
    assert ann.refresh().step == 1
    time.wait(seconds=1)
    assert [played(tab, 1)["bid"] for tab in (ann, ben, cat)] == [7, 0, 0]
    assert left(match) == timedelta(seconds=120)
    assert log_of(cat) == ["Ben missed a turn."]


def test_the_page_and_the_table_give_one_instant_with_its_zone(organized):
    daily = {"kind": "correspondence", "at": "20:00:00", "zone": "Asia/Tokyo"}
    _, ann, _ = organized("Ann", "Ben", clock=daily)
    assert 'data-deadline="2027-03-02T11:00:00+00:00"' in ann.text
    assert f'data-ms-left="{23 * 3_600_000}"' in ann.text
    stamp = '<time datetime="2027-03-02T11:00:00+00:00" data-local>Tue 2 Mar 2027, 11:00 UTC<'
    assert stamp in text_of(ann.get("table/"))


def test_those_who_hear_of_a_new_turn_find_its_deadline_set(organized):
    heard = []

    def note(match, **signal):
        heard.append(match.deadline - timezone.now())

    signals.turn_opened.connect(note)
    organized("Ann", "Ben", clock=LIVE)
    assert heard == [timedelta(seconds=120)]


def test_a_bot_keeps_the_seat_after_missed_turns_until_its_player_returns(organized, time):
    _, ann, ben = organized("Ann", "Ben", clock=LIVE, turns=9)
    for ben_plays in (False, True, False, False):
        assert "I'm back" not in ben.refresh().text
        ann.refresh().send()
        if ben_plays:
            ben.send()
        time.wait(seconds=120 * (not ben_plays))
    assert "I'm back" in ben.refresh().text
    assert 'data-awaited="false"' in ben.text
    assert "A bot is keeping your seat" in refusal_of(ben.edit(bid=3))
    ann.refresh().send()
    time.wait()
    assert played(ben, 5)["note"].startswith("normal")

    ben.refresh().post("come-back/")
    assert ben.get("scene/").json()["draft"]["note"] == ""
    ann.refresh().send()
    time.wait(seconds=60)
    assert 'data-awaited="true"' in ben.refresh().text
    assert ben.step == 6


def test_orders_that_race_the_deadline_are_played_or_their_sender_is_told(organized, time):
    _, ann, ben = organized("Ann", "Ben", clock=LIVE, turns=9)
    for step in range(1, 4):
        ann.refresh().send()
        ben.refresh().edit(bid=1)
        time.wait(seconds=119)
        time.traveller.shift(1)
        answer, *_ = at_once(lambda: ben.edit(bid=2), tending.tend, tending.tend)
        time.catch_up()
        assert played(ben, step)["bid"] == {200: 2, 409: 1}[answer.status_code]
        assert ben.refresh().step == step + 1


def test_a_sequential_clock_times_the_turn_and_not_each_action(sequential, organized, time, log_of):
    match, ann, ben = organized("Ann", "Ben", "easy", clock=LIVE, turns=9)
    time.wait(seconds=100)
    ann.act(bid=1)
    assert left(match) == timedelta(seconds=20)
    time.wait(seconds=20)
    assert left(match) == timedelta(seconds=120)
    assert log_of(ann) == []
    ben.refresh().send()
    assert left(match) is None
    time.wait(seconds=30)
    assert left(match) == timedelta(seconds=120)
    assert 'data-awaited="true"' in ann.refresh().text


def test_downtime_is_given_back_and_no_turn_is_missed(organized, time, log_of):
    match, ann, _ = organized("Ann", "Ben", clock=DAY_A_TURN)
    hurried, *_ = organized("Ann", "Ben", clock=LIVE)
    time.wait(seconds=115)
    time.outage(days=3)
    assert "The server is late" in ann.refresh().text
    at_once(tending.tend, tending.tend)
    time.catch_up()
    assert (left(match), match.step) == (timedelta(days=1, seconds=-115), 1)
    assert (left(hurried), hurried.step) == (timedelta(minutes=1), 1)
    assert "The server is late" not in ann.refresh().text
    assert log_of(ann) == ["The site was down, so the deadline moved to Fri 5 Mar 2027, 12:00 UTC."]


def test_a_failed_step_stops_the_clock_until_its_retry(organized, time):
    match, _ = organized("Ann", "easy", clock=LIVE)
    sealed_bids.faults.add("bot")
    time.wait(seconds=20)
    time.wait(days=2)
    sealed_bids.faults.clear()
    steps.retry(match)
    assert (left(match), match.step) == (timedelta(seconds=100), 1)


def test_a_match_whose_clock_cannot_be_read_holds_up_no_other(organized, time):
    broken, *_ = organized("Ann", "Ben", clock=LIVE)
    _, ann, _ = organized("Ann", "Ben", clock=LIVE)
    Match.objects.filter(pk=broken.pk).update(clock={"kind": "sundial"})
    time.wait(seconds=120)
    assert ann.refresh().step == 2


def test_a_vacation_stops_the_clock_for_a_limited_time_that_all_can_see(organized, time):
    match, ann, ben = organized("Ann", "Ben", clock=DAY_A_TURN)
    time.wait(hours=20)
    assert "you have 5 left" in refusal_of(ben.post("vacation/", days=6))
    ben.post("vacation/", days=3)
    assert "<bdi>Ben</bdi> is on vacation until" in ann.refresh().text
    assert "Fri 5 Mar 2027, 08:00 UTC" in ann.text
    time.wait(days=1)
    ann.post("vacation/", days=5)
    time.wait(days=2)
    assert left(match) is None
    time.wait(hours=1)
    ann.post("end-vacation/")
    assert (left(match), match.step) == (timedelta(hours=4), 1)
    assert [seat.vacation_days_used for seat in match.seats.all()] == [3, 3]


def test_a_turn_that_opens_in_a_vacation_gets_all_its_time_afterwards(organized, time):
    match, ann, ben = organized("Ann", "Ben", clock=DAY_A_TURN)
    time.wait(hours=20)
    ben.post("vacation/", days=2)
    ann.send()
    ben.send()
    time.wait()
    assert (left(match), match.step) == (None, 2)
    time.wait(days=2)
    assert left(match) == timedelta(days=1)
    _, ann, _ = organized("Ann", "Ben", clock=LIVE)
    assert refusal_of(ann.post("vacation/", days=1)) == "This table allows no vacations."


def test_a_deserted_table_waits_for_a_return_and_then_ends_unrated(organized, time):
    match, ann, _ = organized("Ann", "Ben", clock=DAY_A_TURN | {"misses": 1}, rated=True, turns=9)
    time.wait(days=1)
    time.wait(days=6)
    assert ann.refresh().step == 2
    assert "the match ends on" in ann.text
    ann.post("come-back/")
    assert left(match) == timedelta(days=1)
    time.wait(days=1)
    time.outage(days=30)
    time.catch_up()
    assert "the match ends on" in ann.refresh().text
    time.wait(days=7)
    match.refresh_from_db()
    assert (match.is_over, match.cut_short, match.rated, match.step) == (
        True,
        "abandoned",
        False,
        3,
    )


def test_an_idle_match_with_no_clock_ends_after_notice_but_a_members_own_waits(
    start_match, log_in, time
):
    log_in("Gus", is_guest=True)
    seatings = [("Ann", "Ben"), ("Gus", "easy"), ("Ann", "easy")]
    shared, guests, own = (start_match(*seats)[0] for seats in seatings)
    _, ann, _ = start_match("Ann", "Ben")
    time.wait()
    time.wait(days=60)
    assert "the match ends on" in ann.refresh().text
    ann.send()
    time.wait(days=30)
    assert set(Match.objects.filter(cut_short="abandoned")) == {shared, guests}
    assert Match.objects.get(pk=own.pk).abandon_at is None
