import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils.html import strip_tags
from openskill.models import PlackettLuce

from game.accounts.models import User
from game.matches.models import Match
from game.organizing import pace
from game.progression.models import Rating
from game.progression.phrases import in_words
from tests.players import text_of
from tests.progression.playing import (
    LISTED,
    RATED,
    SURRENDER,
    account,
    bid,
    cut_short,
    play,
    queries_of,
    reward,
    start,
)


def points():
    return dict(Rating.objects.values_list("user__username", "points"))


def profile(name):
    return f"/players/{account(name).pk}/"


def test_ratings_move_as_openskill_says(worker):
    model = PlackettLuce()
    teams = [[model.rating()] for _ in range(3)]
    for bids, ranks in [((3, 2, 1), [1, 2, 3]), ((1, 1, 5), [2, 2, 1])]:
        match = play(worker, dict(zip(("Ann", "Bob", "Cat"), bids, strict=True)), rules=RATED)
        teams = model.rate(teams, ranks=ranks)
    stored = Rating.objects.order_by("user__username")
    assert [each.mu for each in stored] == pytest.approx([team[0].mu for team in teams])
    assert [each.sigma for each in stored] == pytest.approx([team[0].sigma for team in teams])
    assert [(each.wins, each.matches) for each in stored] == [(1, 2), (0, 2), (1, 2)]
    assert reward(match, "Cat").rating == points()["Cat"]
    assert reward(match, "Ann").rating_change < 0 < reward(match, "Cat").rating_change


def test_unrated_fixed_and_endless_matches_rate_nobody(worker):
    for options in ({}, {"rules": RATED, "rigged": True}, {"rules": RATED, "endless": True}):
        match = play(worker, {"Ann": 2, "Bob": 1}, **options)
        assert reward(match, "Ann").rating is None
    assert points() == {}


def test_bots_and_guests_neither_get_nor_give_a_rating(worker):
    match = play(worker, {"Ann": 3, "Guest 1": 2, "easy": 1}, rules=RATED)
    assert points() == {}
    assert "opponent with an account" in in_words(reward(match, "Ann").rating_note)
    assert in_words(reward(match, "Guest 1").rating_note) == "Guests have no rating."


def test_whoever_surrenders_into_last_place_takes_the_loss(worker):
    play(worker, {"Ann": SURRENDER, "Bob": 1}, rules=RATED)
    assert points()["Ann"] < 1000 < points()["Bob"]


def test_an_early_resignation_costs_the_one_and_gains_the_other_nothing(worker):
    match = start("Ann", "Bob", rules=RATED, turns=8)
    cut_short(match, Match.Cut.RESIGNATION, resigning="Bob")
    worker.run_all()
    assert points().keys() == {"Bob"}
    assert points()["Bob"] < 1000
    assert "too early" in in_words(reward(match, "Ann").rating_note)


def test_an_organizer_cannot_stop_while_ahead(worker):
    match = start("Ann", "Bob", rules=replace(RATED, organizer=account("Ann")), turns=2)
    bid(worker, match, {"Ann": 5, "Bob": 1})
    pace.end(match.pk, account("Ann"))
    worker.run_all()
    assert points().keys() == {"Ann"}
    assert points()["Ann"] < 1000


def test_only_three_meetings_a_week_are_rated(worker, time_machine):
    def change(**bids):
        return reward(play(worker, bids, rules=RATED), "Ann").rating_change

    assert [change(Ann=2, Bob=1) is None for _ in range(4)] == [False, False, False, True]
    assert change(Cat=3, Ann=2, Bob=1) < 0, "Beating Bob again does not soften the loss to Cat"
    time_machine.shift(timedelta(days=8))
    assert change(Ann=2, Bob=1) > 0


def test_a_leaderboard_orders_active_accounts_and_equals_share_a_place(worker, client):
    for winner, loser in [("Ann", "Bob"), ("Cat", "Dan"), ("Eve", "Fay")]:
        play(worker, {winner: 2, loser: 1}, rules=RATED)
    User.objects.filter(username__in=["Dan", "Eve", "Fay"]).update(is_active=False)
    page = text_of(client.get("/leaderboards/sealed_bids/"))
    rows = re.findall(r'data-place="(\d)".*?<bdi>(\w+)', page, re.DOTALL)
    assert rows == [("1", "Ann"), ("1", "Cat"), ("3", "Bob")]
    assert "Place 3" in text_of(client.get(profile("Bob")))
    other_game = client.get("/leaderboards/kisarra/")
    assert (other_game.status_code, "Ann" in text_of(other_game)) == (200, False)
    for missing in (profile("Eve"), "/leaderboards/chess/", f"/players/{'9' * 30}/"):
        assert client.get(missing).status_code == 404


def test_others_see_only_listed_finished_matches_and_no_qubits(worker, log_in, client):
    public = play(worker, {"Ann": 2, "easy": 1}, rules=LISTED)
    private = play(worker, {"Ann": 2, "easy": 1})
    running = start("Ann", "easy", rules=LISTED)
    for visitor in (client, log_in("Bob")):
        page = text_of(visitor.get(profile("Ann")))
        assert re.findall(r"/(?:watch|matches)/([\w-]{36})/", page) == [str(public.watch_key)]
        assert "qubit" not in strip_tags(page).lower()
    own = text_of(log_in("Ann").get(profile("Ann")))
    assert [str(match.pk) in own for match in (public, private, running)] == [True, True, False]
    assert own.count("+10 qubits") == 2


def test_profiles_and_leaderboards_take_no_more_queries_as_they_grow(worker, log_in):
    ann, counts = log_in("Ann"), []
    for rivals in (["Bob"], ["Cat", "Dan", "Eve"]):
        for rival in rivals:
            play(worker, {"Ann": 2, rival: 1}, rules=RATED)
        counts.append([queries_of(ann, url) for url in (profile("Ann"), "/leaderboards/")])
    assert counts[0] == counts[1]
