from game.accounts.services import adopt_guest
from game.progression import selectors
from game.progression.models import Entry
from game.progression.services import ledger
from tests.progression.playing import account, balance, grant, play

GUEST = "Guest 1"


def adopt():
    before = list(Entry.objects.order_by("pk").values())
    notices = adopt_guest(account(GUEST), account("Ann"))
    assert list(Entry.objects.order_by("pk").values())[: len(before)] == before
    return " ".join(notices)


def win(worker, name, times=1, rival="easy"):
    for _ in range(times):
        play(worker, {name: 2, rival: 1})


def research(name, bonus, levels):
    for level in range(1, levels + 1):
        ledger.buy(account(name), bonus, level)


def test_a_new_account_takes_over_the_guests_whole_ledger(worker):
    win(worker, GUEST, 3)
    research(GUEST, "stargate", 1)
    assert adopt() == ""
    assert [entry.amount for entry in selectors.ledger_of(account("Ann"))] == [-5, 10, 10, 10]
    win(worker, "Ann")
    assert balance("Ann") == 25


def test_a_level_that_both_bought_is_refunded_and_the_higher_one_kept():
    grant("Ann", 5)
    research("Ann", "stargate", 1)
    grant(GUEST, 18)
    research(GUEST, "stargate", 2)
    research(GUEST, "starlifting", 1)
    assert adopt() == ""
    assert selectors.levels_of(account("Ann")) == {"stargate": 2, "starlifting": 1}
    assert balance("Ann") == 2 + 5


def test_a_guest_is_no_way_round_the_daily_cap(worker):
    win(worker, "Ann", 2)
    win(worker, GUEST, 3)
    assert "20 of the guest's qubits were not carried over" in adopt()
    win(worker, "Ann")
    assert balance("Ann") == 30


def test_spending_first_is_no_way_round_it_either(worker):
    win(worker, "Ann", 2)
    win(worker, GUEST, 2)
    research(GUEST, "stargate", 3)
    assert "keep all of the guest's research" in adopt()
    assert (selectors.levels_of(account("Ann")), balance("Ann")) == ({"stargate": 1}, 25)


def test_a_guest_is_no_way_round_the_same_person_rule(worker):
    win(worker, "Ann", 2, rival="Bob")
    win(worker, GUEST, rival="Bob")
    adopt()
    assert balance("Ann") == 21


def test_beating_ones_own_account_as_a_guest_brings_nothing(worker):
    win(worker, GUEST, rival="Ann")
    adopt()
    assert balance("Ann") == 1


def test_two_best_runs_pay_as_one(worker):
    for name, waves in [("Ann", 6), (GUEST, 4), (GUEST, 9)]:
        play(worker, {name: waves, "easy": 1}, endless=True)
    adopt()
    assert (balance("Ann"), selectors.best_runs_of(account("Ann")).get().waves) == (9, 9)


def test_a_reward_that_is_still_due_goes_to_the_account(worker):
    play(worker, {GUEST: 2, "easy": 1}, settle=False)
    adopt()
    worker.run_all()
    assert balance("Ann") == 10
