"""The bot ladder, achievements, emblems, and levels against bots."""

from uuid import uuid4

import pytest
from django.contrib.auth.hashers import make_password
from django.test import Client

from game.accounts.models import User
from game.lobby.services import instant
from game.matches.house_rules import HouseRules
from game.progression import selectors, tariff
from game.progression.models import Award
from game.progression.services import ledger
from game.replays.models import Debrief
from game.replays.services import debriefing
from tests.players import Tab, text_of
from tests.progression.playing import (
    LISTED,
    RATED,
    account,
    assert_ledgers_add_up,
    balance,
    bid,
    grant,
    play,
    start,
)

PASSWORD = "a long password"


def finish(worker, match, *bids, name="Ann"):
    worker.run_all()
    for each in bids:
        bid(worker, match, {name: each})
    assert match.is_over
    worker.run_all()
    return match


def quick(worker, level, each=5, **options):
    match = instant.play_now(account("Ann"), uuid4(), "sealed_bids", level, **options)
    return finish(worker, match, each, each, each)


def keys():
    return sorted(Award.objects.values_list("key", flat=True))


def test_the_first_win_against_each_bot_pays_once(platform, worker):
    quick(worker, "hard", each=1)
    play(worker, {"Ann": 5, "expert": 1})
    assert keys() == []
    for level in ("easy", "easy", "hard"):
        quick(worker, level)
    worker.sweep()
    worker.run_all()
    assert keys() == ["ladder/sealed_bids/easy", "ladder/sealed_bids/hard"]
    assert balance("Ann") == tariff.MOST_A_DAY + 2 + 5
    assert_ledgers_add_up()


def test_levels_act_against_bots_by_a_switch_and_keep_the_match_off_the_ladder(log_in, worker):
    ann = log_in("Ann")
    assert 'name="levels"' not in text_of(ann.get("/"))
    grant("Ann", 5)
    ledger.buy(ann.user, "stargate", 1)
    assert 'name="levels"' in text_of(ann.get("/"))
    assert quick(worker, "easy", levels=True).settings["quantum"] == [{"stargate": 1}, {}]
    assert keys() == []
    assert quick(worker, "easy").settings["quantum"] == []
    assert keys() == ["ladder/sealed_bids/easy"]
    assert not instant.play_now(ann.user, uuid4(), "flanks", "easy", levels=True).bonuses


def test_an_achievement_pays_once_and_the_results_name_it(log_in, worker):
    first, _ = (finish(worker, start("Ann", "easy", turns=5), 0, 0, 0, 0, 9) for _ in range(2))
    debriefing.start_again(Debrief.objects.all())
    worker.run_all()
    assert (keys(), balance("Ann")) == (["achievement/any/comeback"], 22)
    results = Tab(log_in("Ann"), first.get_absolute_url()).text
    assert "Achievement: Comeback. +2" in results
    assert "+12 qubits" in results
    assert "Your 22 qubits buy 4 quantum levels" in results


@pytest.mark.parametrize(
    "options",
    [{"turns": 4}, {"turns": 5, "rigged": True}, {"turns": 5, "rules": HouseRules(practice=True)}],
)
def test_a_short_fixed_or_practice_match_earns_no_achievement(platform, worker, options):
    finish(worker, start("Ann", "easy", **options), *[0] * (options["turns"] - 1), 9)
    assert keys() == []


def test_a_profile_shows_deeds_and_no_private_match(log_in, worker):
    finish(worker, start("Ann", "easy", turns=5), 0, 0, 0, 0, 9)
    quick(worker, "normal", each=9)
    play(worker, {"Ann": 3, "Ben": 1}, rules=LISTED)
    play(worker, {"Ann": 4, "Ben": 1}, rules=RATED)
    url = f"/players/{account('Ann').pk}/"
    own, public = text_of(log_in("Ann").get(url)), text_of(Client().get(url))
    row = '<td class="number">{}</td><td class="number">{}</td><td class="number">{}</td>'
    assert row.format(4, 4, 27) in own
    assert row.format(1, 1, 3) in public
    for shown in ("Comeback", "Sealed bids ladder", "Rating history"):
        assert shown in public
    assert "Quick match" not in public


@pytest.mark.parametrize(
    ("qubits", "held", "answer"), [(0, [0, 0], (0, 5)), (16, [0, 0], (3, 6)), (7, [4, 3], (0, 1))]
)
def test_what_a_balance_buys(qubits, held, answer):
    assert tariff.levels_for(qubits, held) == answer


def test_an_emblem_is_bought_once_and_shown_to_others(log_in, start_match):
    ann = log_in("Ann")
    grant("Ann", 4)
    for emblem in ("dune", "dune", "", "dune"):
        ann.post("/store/emblem/", {"emblem": emblem})
    for emblem, cause in (("crown", "costs 30 qubits, and you have 1"), ("x", "no such emblem")):
        assert cause in text_of(ann.post("/store/emblem/", {"emblem": emblem}, follow=True))
    assert (balance("Ann"), selectors.emblems_of(ann.user)) == (1, ["dune"])
    _, _, ben = start_match("Ann", "Ben")
    assert "emblems/dune.svg" in ben.text


@pytest.mark.parametrize(("own", "left"), [("", 10), ("dune", 10), ("crystal", 7)])
def test_a_guests_emblem_follows_them_and_is_not_paid_for_twice(log_in, own, left):
    ann = log_in("Ann", password=make_password(PASSWORD, hasher="md5"))
    guest = log_in("Guest 1", is_guest=True)
    grant("Ann", 10)
    grant("Guest 1", 3)
    ann.post("/store/emblem/", {"emblem": own})
    guest.post("/store/emblem/", {"emblem": "dune"})
    guest.post("/accounts/login/", {"login": "Ann", "password": PASSWORD})
    assert (balance("Ann"), User.objects.get().emblem) == (left, own or "dune")
    assert "dune" in selectors.emblems_of(ann.user)
    assert_ledgers_add_up()
