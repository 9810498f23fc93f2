"""Faults that are common in games like these, where they span several apps."""

import dataclasses
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.conf import settings

from game.accounts import tokens
from game.matches import signals
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.matches.services import starting
from game.privacy.services import erase
from game.progression.models import Rating
from tests.lobby.tables import act, open_table
from tests.players import at_once, refusal_of
from tests.progression.playing import balance
from tests.sealed_bids import ruleset as sealed_bids


def open_against_a_bot(host):
    table = open_table(host)
    act(host, table, "add-bot", seat=1, level="easy")
    return table


def test_a_turn_that_dies_while_it_is_stored_leaves_nothing_and_plays_the_same_again(
    start_match, worker, monkeypatch
):
    def die(**signal):
        raise SystemExit

    def history(match):
        steps = match.steps.order_by("number", "reports__viewer")
        return list(steps.values_list("number", "state", "record", "reports__data"))

    monkeypatch.setattr(starting.secrets, "randbits", lambda bits: 1234567)
    (calm, ann), (disturbed, ben) = start_match("Ann", "easy"), start_match("Ben", "easy")
    ann.send()
    worker.run_all()
    before = history(disturbed)
    ben.send()
    signals.step_stored.connect(die)
    try:
        with pytest.raises(SystemExit):
            worker.run_all()
    finally:
        signals.step_stored.disconnect(die)
    assert (history(disturbed), ben.refresh().step) == (before, 1)

    worker.sweep()
    worker.run_all()
    assert history(disturbed) == history(calm) != before


def test_a_seat_that_is_out_of_the_game_is_not_waited_for(start_match, worker):
    _, ann, ben = start_match("Ann", "Ben", "easy")
    ben.edit(resign="on")
    for tab in (ann, ben):
        tab.send()
    worker.run_all()
    assert "does not wait for orders from you" in refusal_of(ben.refresh().send())
    ann.refresh().send()
    worker.run_all()
    assert ann.refresh().step == 3


@pytest.mark.parametrize(
    "leave",
    [lambda ann, cai: ann.post("remove/", seat=2), lambda ann, cai: erase(cai.client.user)],
    ids=["removed", "deleted"],
)
def test_a_turn_is_played_as_soon_as_its_last_unready_player_has_left(
    start_match, log_in, worker, leave
):
    rules = HouseRules(organizer=log_in("Ann").user)
    _, ann, ben, cai = start_match("Ann", "Ben", "Cai", rules=rules)
    ann.send()
    ben.send()
    leave(ann, cai)
    worker.run_all()
    assert ann.refresh().step == 2


def test_a_deadline_is_one_instant_on_pages_in_mail_and_in_the_api_across_a_clock_change(
    start_match, log_in, worker, time_machine, mailoutbox
):
    time_machine.move_to(datetime(2027, 3, 27, 12, tzinfo=UTC), tick=False)
    mail = {"email": "ann@example.com", "email_confirmed": True, "mail_turns": True}
    log_in("Ann", time_zone="Europe/Berlin", **mail)
    daily = {"kind": "correspondence", "at": "20:00:00", "zone": "Europe/London"}
    match, ann, _ = start_match("Ann", "Ben", rules=HouseRules(clock=daily))
    time_machine.shift(timedelta(hours=1))
    worker.run_all()
    for page in (ann.url, f"{ann.url}table/", "/lobby/", "/"):
        stamps = re.findall(r'(?:datetime|data-deadline)="([^"]+)"', ann.client.get(page).text)
        assert set(stamps) == {"2027-03-28T19:00:00+00:00"}, page
    assert "Sunday 28 March, 21:00 CEST (Europe/Berlin)" in mailoutbox[0].body
    bearer = {"Authorization": f"Bearer {tokens.issue(ann.client.user, 'Clock')}"}
    answer = ann.client.get(f"/api/v1/matches/{match.pk}", headers=bearer)
    assert answer.json()["deadline"] == "2027-03-28T19:00:00Z"


def test_whoever_leaves_as_the_match_starts_is_either_gone_or_told(log_in):
    ann, ben = log_in("Ann"), log_in("Ben")
    table = open_table(ann)
    act(ben, table, "join")
    anns, bens = at_once(lambda: act(ann, table, "start"), lambda: act(ben, table, "leave"))
    started = Match.objects.filter(seats__user=ben.user).exists()
    assert Match.objects.count() == started
    assert ("already started" in bens, "Every seat needs" in anns) == (started, not started)


@pytest.mark.parametrize("action", ["join", "leave"])
def test_whoever_comes_or_goes_after_the_start_is_told(log_in, action):
    ann = log_in("Ann")
    table = open_against_a_bot(ann)
    act(ann, table, "start")
    assert "already started" in act(log_in("Ben") if action == "join" else ann, table, action)


def test_a_new_default_leaves_open_tables_and_running_matches_alone(log_in, monkeypatch):
    ann = log_in("Ann")
    running, waiting = open_against_a_bot(ann), open_against_a_bot(ann)
    act(ann, running, "start")
    upgraded = dataclasses.replace(
        sealed_bids.RULESET,
        parse_settings=lambda raw, seats: sealed_bids.parse_settings({"turns": 7} | raw, seats),
    )
    monkeypatch.setattr(sealed_bids, "RULESET", upgraded)
    for table, turns in ((running, 3), (waiting, 3), (open_against_a_bot(ann), 7)):
        assert f"Turn 1 of {turns}" in act(ann, table, "start")


def test_a_second_account_that_resigns_at_once_brings_nothing(start_match, worker):
    _, ann, puppet = start_match("Ann", "Puppet", rules=HouseRules(rated=True), turns=8)
    puppet.post("resign/")
    worker.run_all()
    assert balance("Ann") == 0
    assert not Rating.objects.filter(user=ann.client.user).exists()
    assert "too early to count" in ann.refresh().text


def test_an_edit_with_too_many_fields_is_refused_and_the_draft_stays(start_match):
    _, ann = start_match("Ann", "easy")
    ann.edit(bid=4)
    refused = ann.edit(bid=[1] * settings.DATA_UPLOAD_MAX_NUMBER_FIELDS)
    assert refused.status_code == 400
    assert "too many fields" in refusal_of(refused)
    assert ann.get("scene/").json()["draft"]["bid"] == 4
