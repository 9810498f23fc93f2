import json
import re

import pytest
from django.db.models import ProtectedError

from game.progression import selectors
from game.progression.models import Entry, LedgerError, Wallet
from tests.players import at_once, text_of
from tests.progression.playing import RATED, account, balance, grant, play, queries_of


def buy(client, bonus="stargate", level=1):
    return client.post("/store/buy/", {"bonus": bonus, "level": level}, follow=True)


def test_a_level_costs_five_plus_the_level_held(log_in):
    ann = log_in("Ann")
    grant("Ann", 20)
    for level, left in [(1, 15), (2, 9), (3, 2)]:
        assert f"Level {level} is yours, with {left} qubits left" in text_of(buy(ann, level=level))
    assert selectors.levels_of(ann.user) == {"stargate": 3}


def test_the_store_shows_each_effect_now_and_at_the_next_level(log_in):
    ann = log_in("Ann")
    grant("Ann", 5)
    page = text_of(buy(ann))
    card = re.search(r'id="stargate".*?</li>', page, re.DOTALL)[0]
    words = " ".join(re.sub(r"<.*?>", " ", card).split())
    assert "Sealed bids Now 1 extra Next 2 extra" in words
    assert "Earn 6 more" in words
    assert page.count('name="bonus"') == 8


def test_a_double_click_buys_one_level(log_in):
    grant("Ann", 50)
    at_once(*[lambda tab=tab: buy(tab) for tab in (log_in("Ann"), log_in("Ann"))])
    buy(log_in("Ann"))
    assert (selectors.levels_of(account("Ann")), balance("Ann")) == ({"stargate": 1}, 45)


def test_two_purchases_at_once_cannot_overspend(log_in):
    grant("Ann", 9)
    one, other = log_in("Ann"), log_in("Ann")
    pages = at_once(lambda: buy(one, "stargate"), lambda: buy(other, "starlifting"))
    assert balance("Ann") == 4
    assert sum("costs 5 qubits, and you have 4" in text_of(page) for page in pages) == 1


def test_a_purchase_that_makes_no_sense_is_refused_with_its_cause(log_in, client):
    ann = log_in("Ann")
    grant("Ann", 50)
    assert "level 2 is not for sale" in text_of(buy(ann, level=2))
    for bonus, level in [("luck", 1), ("\0", 1), ("stargate", -1), ("stargate", "9" * 5000)]:
        assert "no such research or level" in text_of(buy(ann, bonus, level))
    assert ann.get("/store/buy/?bonus=stargate&level=1").status_code == 405
    assert "Log in to spend" in text_of(buy(client))
    assert balance("Ann") == 50


def test_the_ledger_is_paged_and_private(log_in):
    ann = log_in("Ann")
    grant("Ann", 1)
    few = queries_of(ann, "/store/")
    for qubits in range(101, 112):
        grant("Ann", qubits)
    assert queries_of(ann, "/store/") == few
    first, last = (text_of(ann.get(f"/store/?page={page}")) for page in ("x", "9" * 30))
    assert ("+111" in first, "+101" in first, "+101" in last) == (True, False, True)
    assert "From an admin: <bdi>A gift</bdi>" in first
    assert "A gift" not in text_of(log_in("Bob").get("/store/"))


def test_an_entry_can_be_neither_changed_nor_removed():
    grant("Ann", 5)
    entry, wallet = Entry.objects.get(), Wallet.objects.get()
    for attempt in (
        entry.save,
        entry.delete,
        Entry.objects.all().delete,
        lambda: wallet.entries.update(amount=9),
        lambda: Entry.objects.bulk_update([entry], ["amount"]),
    ):
        with pytest.raises(LedgerError):
            attempt()
    with pytest.raises(ProtectedError):
        wallet.delete()


def test_an_idle_guest_and_their_matches_can_be_deleted_and_the_entries_stay(worker):
    play(worker, {"Guest 1": 2, "easy": 1}).delete()
    account("Guest 1").delete()
    assert Entry.objects.get().wallet.user is None


def test_the_export_is_plain_data_about_its_owner_alone(worker, log_in):
    play(worker, {"Ann": 2, "Bob": 1}, rules=RATED)
    buy(log_in("Ann"))
    data = json.loads(json.dumps(selectors.export_of(account("Ann"))))
    assert (data["balance"], data["levels"]) == (5, {"stargate": 1})
    assert [(entry["amount"], entry["reason"]) for entry in data["ledger"]] == [
        (10, "Sealed bids: place 1 of 2."),
        (-5, "Stargate, level 1"),
    ]
    assert [each["qubits"] for each in data["rewards"]] == [10]
    assert [each["wins"] for each in data["ratings"]] == [1]
