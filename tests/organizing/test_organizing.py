from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.matches import jobs, pool
from game.matches.models import LogEntry, Match, Step
from game.matches.services import seats
from tests.matches.timekeeping import DAY_A_TURN, LIVE
from tests.players import Tab, refusal_of, text_of
from tests.sealed_bids import ruleset as sealed_bids

ORGANIZERS_ACTS = (
    *("pause/", "resume/", "extend/", "close-turn/", "end/", "ask-bot/"),
    *("remove/", "reinstate/", "invite/", "revoke/", "hand-over/"),
)


def fresh(match):
    return Match.objects.get(pk=match.pk)


def test_only_the_organizer_has_the_controls(organized, log_in):
    match, ann, ben = organized("Ann", "Ben", spectators=True)
    assert "Close the turn" in text_of(ann.get("table/"))
    for tab in (ben, Tab(log_in("Eve"), ann.url)):
        assert "Close the turn" not in text_of(tab.get("table/"))
        for act in ORGANIZERS_ACTS:
            assert tab.post(act, seat=0, turn=1, minutes=1).status_code == 403
    assert not match.log.exists()
    ann.post("hand-over/", seat=1)
    assert (ann.post("pause/").status_code, ben.post("pause/").status_code) == (403, 200)


def test_an_act_that_does_not_fit_says_why_and_changes_nothing(organized):
    match, ann = organized("Ann", "easy", rated=True)
    for act, fields, cause in (
        ("remove/", {}, "Seat: This field is required."),
        ("remove/", {"seat": 10**30}, "Seat: Ensure this value"),
        ("remove/", {"seat": 5}, "no such seat"),
        ("remove/", {"seat": 1}, "No person"),
        ("invite/", {"seat": 1}, "only a person's seat"),
        ("hand-over/", {"seat": 1}, "another person"),
        ("reinstate/", {"seat": 0}, "no surrender"),
        ("resume/", {}, "not paused"),
        ("extend/", {"turn": 1, "minutes": 5}, "No clock"),
        ("close-turn/", {"turn": 2}, "That turn is over"),
    ):
        assert cause in refusal_of(ann.post(act, **fields))
    assert (match.log.count(), fresh(match).rated) == (0, True)


def test_a_pause_keeps_the_time_left_and_leaves_orders_open(organized, time, log_of):
    match, ann, ben = organized("Ann", "Ben", clock=DAY_A_TURN, rated=True)
    time.wait(hours=10)
    ann.post("pause/")
    ann.send()
    ben.send()
    time.wait(days=5)
    assert "The organizer has paused" in ben.refresh().text
    assert ben.take_back().status_code == 200
    ann.post("resume/")
    ann.post("extend/", turn=1, minutes=60)
    assert fresh(match).deadline - timezone.now() == timedelta(hours=15)
    assert log_of(ben) == [
        "Ann paused the match.",
        "Ann resumed the match.",
        "Ann extended the deadline to Sun 7 Mar 2027, 13:00 UTC.",
    ]
    assert fresh(match).rated


def test_a_pause_runs_out_when_its_organizer_has_vanished(organized, time):
    _, ann, ben = organized("Ann", "Ben")
    ann.post("pause/")
    ann.send()
    ben.send()
    time.wait(days=13)
    assert ben.refresh().step == 1
    time.wait(days=1)
    assert ben.refresh().step == 2


def test_nobody_moves_in_a_paused_sequential_game(sequential, organized, time):
    match, ann = organized("easy", "Ann")
    ann.post("pause/")
    time.wait()
    assert fresh(match).step == 1
    ann.post("resume/")
    time.wait()
    ann.refresh().post("pause/")
    assert "paused" in refusal_of(ann.act(bid=1))
    assert not ann.get("scene/").json()["editable"]


def test_closing_a_turn_plays_the_drafts_once_and_counts_no_miss(organized, worker):
    match, ann, ben = organized("Ann", "Ben", clock=LIVE | {"misses": 1})
    ann.edit(bid=4)
    ann.post("close-turn/", turn=1)
    assert "closed" in refusal_of(ben.edit(bid=1))
    worker.run_all()
    assert ann.post("close-turn/", turn=1).status_code == 409
    assert ann.get("replays/1/").json()["played"]["bid"] == 4
    assert [(seat.is_present, seat.missed_turns) for seat in match.seats.all()] == [(True, 0)] * 2


def test_an_act_that_could_decide_the_result_unrates_the_match(organized, log_of):
    for act in ("close-turn/", "end/", "ask-bot/", "remove/"):
        match, ann, ben, _ = organized("Ann", "Ben", "Cat", rated=True)
        assert ann.post(act, seat=2, turn=1).status_code == 200
        assert not fresh(match).rated
        assert log_of(ben)[1:] == [
            "Nobody had vanished, so that counts as a rated loss for Ann.",
            "The match is no longer rated.",
        ]


def test_dragging_out_a_live_turn_unrates_the_match(organized, time):
    paused, ann, _ = organized("Ann", "Ben", clock=LIVE, rated=True)
    for rated in (True, False):
        ann.post("pause/")
        time.wait(minutes=10)
        ann.post("resume/")
        assert fresh(paused).rated == rated
    extended, ann, _ = organized("Ann", "Ben", clock=LIVE, rated=True)
    for minutes, rated in ((15, True), (1, False)):
        ann.post("extend/", turn=1, minutes=minutes)
        assert fresh(extended).rated == rated


def test_a_bot_asked_to_keep_a_seat_first_plays_its_saved_draft(organized, worker):
    _, ann, ben = organized("Ann", "Ben")
    ben.edit(note="ben-drafted")
    ann.post("ask-bot/", seat=1)
    for _ in range(2):
        ann.refresh().send()
        worker.run_all()
    notes = [ben.get(f"replays/{step}/").json()["played"]["note"] for step in (1, 2)]
    assert [note.split()[0] for note in notes] == ["ben-drafted", "normal"]


def test_ending_a_match_ranks_it_as_it_stands_even_while_a_turn_is_computed(
    organized, worker, monkeypatch
):
    match, ann, ben = organized("Ann", "Ben")
    for tab in (ben, ann):
        tab.edit(bid=3)
        ann.post("close-turn/", turn=ann.step)
        if tab is ben:
            worker.run_all()
            ann.refresh()

    def end_meanwhile(job, *arguments):
        assert job is jobs.resolve
        ann.post("end/")
        return job(*arguments)

    monkeypatch.setattr(pool, "run", end_meanwhile)
    worker.run_next()
    assert (fresh(match).cut_short, fresh(match).step) == ("organizer", 2)
    assert [(seat.rank, seat.score) for seat in match.seats.all()] == [(2, 0), (1, 3)]
    assert "The organizer ended the match" in ben.refresh().text


def test_a_match_with_a_failed_step_can_be_ended(organized, worker):
    match, ann = organized("Ann", "easy")
    sealed_bids.faults.add("bot")
    worker.run_all()
    ann.post("end/")
    assert fresh(match).is_over


def test_a_cancelled_surrender_gives_the_turn_back_and_rewrites_no_step(organized, worker):
    match, ann, ben, cat = organized("Ann", "Ben", "Cat", game="kisarra", rated=True)
    ben.edit(do="surrender", surrender="on")
    ann.post("close-turn/", turn=1)
    worker.run_all()
    Match.objects.update(rated=True)
    stored = list(Step.objects.order_by("pk").values())
    assert "does not wait" in refusal_of(ben.refresh().send())
    ann.refresh().send()
    assert ann.post("reinstate/", seat=1).status_code == 200
    assert list(Step.objects.order_by("pk").values()) == stored
    cat.refresh().send()
    assert ben.refresh().edit(do="research", project="brainstorm").status_code == 200
    ben.send()
    worker.run_all()
    assert (ben.refresh().step, fresh(match).rated) == (3, False)
    assert 'data-awaited="true"' in ben.text


@pytest.mark.parametrize("organizer", ["Ann", None])
def test_a_waiting_player_takes_over_a_stalled_match(organized, time, organizer):
    match, ann, ben, cat = organized("Ann", "Ben", "Cat", organizer=organizer)
    ben.send()
    time.wait(days=2)
    assert ben.post("claim/").status_code == 409
    time.wait(days=1)
    assert cat.post("claim/").status_code == 409
    assert "Take over as organizer" in text_of(ben.get("table/"))
    assert ben.post("claim/").status_code == 200
    assert ann.post("end/").status_code == 403
    ben.post("end/")
    assert fresh(match).is_over


def test_the_table_costs_no_more_queries_for_a_longer_log_and_keeps_names_as_text(organized):
    match, ann, ben = organized("Ann", "Ben")
    type(ben.client.user).objects.filter(username="Ben").update(username="<i>{actor}")
    counts = []
    for entries in (1, 20):
        entry = {"event": "REMOVED", "actor": ann.client.user, "subject": ben.client.user}
        LogEntry.objects.bulk_create(LogEntry(match=match, **entry) for _ in range(entries))
        with CaptureQueriesContext(connection) as queries:
            page = ann.get("table/").text
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert "removed <bdi>&lt;i&gt;{actor}</bdi>" in page
    assert "<i>" not in page


def test_the_role_of_an_organizer_who_leaves_passes_over_a_suspended_player(organized):
    match, ann, ben, cat, _ = organized("Ann", "Ben", "Cat", "Dan")
    ben.client.user.is_active = False
    ben.client.user.save()
    seats.resign_everywhere(ann.client.user)
    assert fresh(match).organizer == cat.client.user


def test_a_page_costs_no_more_queries_when_people_think_long(organized, time):
    _, ann, _ = organized("Ann", "Ben")
    counts = []
    for minutes in (0, 10):
        time.wait(minutes=minutes)
        ann.refresh()
        with CaptureQueriesContext(connection) as queries:
            ann.refresh()
        counts.append(len(queries))
    assert counts[0] == counts[1]
