from dataclasses import replace
from datetime import timedelta

import pytest
from msgspec import structs

from game.engine.facts import Fact
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.progression import selectors
from game.progression.models import Entry, Reward, Unsettled
from game.progression.phrases import in_words
from game.progression.services import rating
from tests.players import at_once, text_of
from tests.progression.playing import (
    SURRENDER,
    account,
    balance,
    bid,
    cut_short,
    play,
    reward,
    start,
)
from tests.sealed_bids import ruleset as sealed_bids

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve"]


@pytest.mark.parametrize(
    ("bids", "paid"),
    [
        ([2, 1], [10, 1]),
        ([1, 3, 2], [1, 10, 4]),
        ([4, 3, 2, 1], [10, 7, 4, 1]),
        ([5, 4, 3, 2, 1], [10, 7, 4, 1, 1]),
        ([1, 1], [1, 1]),
        ([3, 3, 2, 1], [7, 7, 4, 1]),
        ([3, 2, 2, 1], [10, 4, 4, 1]),
    ],
)
def test_places_pay_by_the_table_and_ties_get_the_lowest_place_they_span(worker, bids, paid):
    play(worker, dict(zip(NAMES, bids, strict=False)))
    assert [balance(name) for name in NAMES[: len(bids)]] == paid


def test_a_repeated_or_raced_task_pays_once(worker):
    play(worker, {"Ann": 2, "easy": 1}, settle=False)
    [task] = [task for task in worker.errands if task[0] == "progression.settle"]
    at_once(*[lambda: worker.do(task)] * 4)
    worker.do(task)
    worker.sweep()
    worker.run_all()
    assert [entry.amount for entry in Entry.objects.all()] == [10]


def test_the_sweep_pays_after_a_lost_task_and_then_has_nothing_to_do(worker):
    play(worker, {"Ann": 2, "easy": 1}, settle=False)
    worker.errands.clear()
    worker.sweep()
    worker.run_all()
    assert balance("Ann") == 10
    worker.do(("progression.sweep", []))
    assert not worker.errands


def test_a_settlement_that_fails_halfway_pays_nothing_until_it_is_retried(worker, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(rating, "rate", lambda *args: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            play(worker, {"Ann": 2, "Bob": 1})
    assert balance("Ann") == 0
    worker.sweep()
    worker.run_all()
    assert (balance("Ann"), balance("Bob")) == (10, 1)


def test_a_match_from_before_qubits_is_history_and_pays_nothing(worker, log_in):
    play(worker, {"Ann": 2, "easy": 1}, settle=False)
    Match.objects.update(finished_at=None)
    Unsettled.objects.all().delete()
    worker.sweep()
    worker.run_all()
    assert balance("Ann") == 0
    assert "Test match" in text_of(log_in("Ann").get(f"/players/{account('Ann').pk}/"))


def test_practice_pays_nothing(worker):
    assert play(worker, {"Ann": 2, "easy": 1}, rules=HouseRules(practice=True)).is_over
    assert not Reward.objects.exists()


def test_a_match_with_a_fixed_winner_pays_nothing(worker):
    earned = reward(play(worker, {"Ann": 2, "easy": 1}, rigged=True), "Ann")
    assert (earned.qubits, in_words(earned.note)) == (
        0,
        "These settings fix the winner in advance.",
    )


def test_a_game_gives_its_own_reason_not_to_pay(worker, monkeypatch):
    def standing(state):
        return structs.replace(sealed_bids.standing(state), unpaid=Fact("lack", {"thing": "luck"}))

    monkeypatch.setattr(sealed_bids, "RULESET", replace(sealed_bids.RULESET, standing=standing))
    earned = reward(play(worker, {"Ann": 2, "easy": 1}), "Ann")
    assert (earned.qubits, in_words(earned.note)) == (0, "No luck.")


@pytest.mark.parametrize(("turns", "paid"), [(8, 0), (4, 10)])
def test_a_resignation_pays_the_winner_unless_it_comes_early(worker, turns, paid):
    match = start("Ann", "Bob", turns=turns)
    bid(worker, match, {"Ann": 1, "Bob": 5})
    cut_short(match, Match.Cut.RESIGNATION, resigning="Bob")
    worker.run_all()
    assert (balance("Ann"), balance("Bob")) == (paid, 0)
    assert in_words(reward(match, "Bob").note) == "Resigning pays nothing."


def test_surrendering_pays_nothing(worker):
    earned = reward(play(worker, {"Ann": SURRENDER, "Bob": 1}), "Ann")
    assert (earned.qubits, in_words(earned.note)) == (0, "Surrendering pays nothing.")


def test_a_seat_left_to_a_bot_pays_nothing(worker):
    match = start("Ann", "Bob")
    match.seats.filter(number=0).update(bot_level="normal")
    worker.sweep()
    bid(worker, match, {"Bob": 0})
    worker.run_all()
    assert (balance("Ann"), balance("Bob")) == (0, 1)
    assert "A bot was playing" in in_words(reward(match, "Ann").note)


def test_a_third_match_with_the_same_person_in_a_week_pays_one(worker, time_machine):
    paid = []
    for days, rival in [(0, "Bob"), (1, "Bob"), (1, "Bob"), (0, "Cat"), (6.5, "Bob")]:
        time_machine.shift(timedelta(days=days))
        paid.append(reward(play(worker, {"Ann": 2, rival: 1}), "Ann"))
    assert [each.qubits for each in paid] == [10, 10, 1, 10, 10]
    assert "same person" in in_words(paid[2].note)


def test_a_match_that_paid_nothing_is_no_meeting(worker):
    for rigged in (True, True, False):
        play(worker, {"Ann": 2, "Bob": 1}, rigged=rigged)
    assert balance("Ann") == 10


def test_places_pay_at_most_thirty_a_day(worker, time_machine):
    paid = [reward(play(worker, {"Ann": bid, "easy": 1}), "Ann") for bid in (0, 2, 2, 2, 2)]
    assert [each.qubits for each in paid] == [1, 10, 10, 9, 0]
    assert "at most 30 qubits a day" in in_words(paid[3].note)
    time_machine.shift(timedelta(hours=12))
    assert reward(play(worker, {"Ann": 2, "easy": 1}), "Ann").qubits == 10


def test_matches_that_are_settled_at_once_share_one_daily_cap(worker):
    for _ in range(5):
        play(worker, {"Ann": 2, "easy": 1}, settle=False)
    at_once(*[lambda task=task: worker.do(task) for task in worker.errands])
    assert balance("Ann") == 30


def test_survival_pays_for_turns_past_the_best_run_outside_the_daily_cap(worker):
    for _ in range(3):
        play(worker, {"Ann": 2, "easy": 1})
    runs = [play(worker, {"Ann": waves, "easy": 1}, endless=True) for waves in (5, 3, 5, 9)]
    assert [reward(run, "Ann").qubits for run in runs] == [5, 0, 0, 4]
    assert "stood at 5" in in_words(reward(runs[1], "Ann").note)
    assert selectors.export_of(account("Ann"))["best_runs"] == {"sealed_bids": 9}


def test_a_substitute_does_not_inherit_a_run(worker):
    match = play(worker, {"Ann": 9, "easy": 1}, endless=True, settle=False)
    match.seats.update(since_step=2)
    worker.run_all()
    assert balance("Ann") == 0


def test_the_final_leaderboard_shows_only_my_reward_once_it_is_paid(worker, start_match):
    _, ann, bob = start_match("Ann", "Bob", turns=1)
    ann.edit(bid=2)
    ann.send()
    bob.send()
    worker.run_next()
    assert "Counting your qubits" in ann.refresh().text
    worker.run_all()
    assert "+10 qubits" in ann.refresh().text
    assert "+1 qubit<" in bob.refresh().text
    assert "+10 qubits" not in bob.text
