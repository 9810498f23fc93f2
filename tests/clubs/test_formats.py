"""Pairings and standings, for every size of field, with random results and withdrawals."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from game.clubs.formats import schedule
from game.clubs.formats.games import Entrant, Game, Seating
from game.clubs.formats.standings import standings

SIZES = range(2, 65)


def run(format_, size, quitting=0.0, results=("first", "second", "draw", "neither"), asked=0):
    rng = Random(f"{format_} {size} {quitting}")
    entrants = [Entrant(100 + seed, seed) for seed in range(size)]
    games = []
    for number in range(1, schedule.rounds_for(format_, entrants, asked) + 1):
        pairs = schedule.pairs_for(format_, entrants, games, number)
        seated = [entrant for pair in pairs for entrant in pair if entrant is not None]
        assert len(seated) == len(set(seated))
        active = {entrant.id for entrant in entrants if entrant.active}
        if format_ == "swiss":
            assert set(seated) in (active, set())
        for first, second in pairs:
            if second is None or {first, second} - active:
                result = "first" if first in active or second is None else "second"
            else:
                result = rng.choice(results)
            games.append(Game(number, first, second, result))
        entrants = [it._replace(active=it.active and rng.random() >= quitting) for it in entrants]
    return entrants, games


def meetings(games):
    return Counter(frozenset((game.first, game.second)) for game in games)


@pytest.mark.parametrize(("format_", "times"), [("round_robin", 1), ("double_round_robin", 2)])
def test_a_round_robin_has_all_meet_and_alternates_their_seats(format_, times):
    for size in SIZES:
        entrants, games = run(format_, size)
        everybody = combinations([entrant.id for entrant in entrants], 2)
        assert meetings(games) == dict.fromkeys(map(frozenset, everybody), times)
        assert max(map(abs, Seating(games).balance.values())) <= 2 - times
        seats = "".join("12"[game.second == 100] for game in games if 100 in game[1:3])
        assert times == 2 or ("111" not in seats and "222" not in seats)


def test_those_who_stay_in_a_round_robin_all_meet():
    for size in SIZES:
        entrants, games = run("round_robin", size, quitting=0.02)
        stayed, met = [entrant.id for entrant in entrants if entrant.active], meetings(games)
        assert all(met[frozenset(pair)] == 1 for pair in combinations(stayed, 2))


@pytest.mark.parametrize("quitting", [0, 0.1])
def test_swiss_repeats_no_pairing_and_no_bye(quitting):
    for size in SIZES:
        _, games = run("swiss", size, quitting, asked=20 if size < 12 else 0)
        assert set(meetings(games).values()) == {1}
        if not quitting:
            assert games[-1].round >= (size - 1).bit_length()
            assert max(map(abs, Seating(games).balance.values())) <= 4


def test_swiss_pairs_like_scores_and_gives_the_bye_to_the_last():
    entrants = [Entrant(seed, seed) for seed in range(9)]
    first = schedule.pairs_for("swiss", entrants, [], 1)
    assert first == [(0, 4), (5, 1), (2, 6), (7, 3), (8, None)]
    games = [Game(1, *pair, "first") for pair in first[:4]]
    winners = {0, 5, 2, 7}
    for pair in schedule.pairs_for("swiss", entrants[:8], games, 2):
        assert len(winners & set(pair)) != 1


@pytest.mark.parametrize("quitting", [0, 0.1])
def test_a_knockout_leaves_one_and_gives_byes_to_the_best_seeds(quitting):
    for size in SIZES:
        entrants, games = run("knockout", size, quitting)
        assert sum(game.second is not None for game in games) == size - 1
        byes = {game.first for game in games if game.second is None}
        assert byes == set(range(100, 100 + len(byes)))
        rows, active = (
            standings("knockout", entrants, games),
            {it.id for it in entrants if it.active},
        )
        if not quitting:
            assert [row.place for row in rows[:2]] == [1, 2]
        if finalists := active & {games[-1].first, games[-1].second}:
            [champion] = [row.entrant for row in rows if row.place == 1]
            assert champion in finalists


def test_one_who_went_through_a_tie_and_then_withdrew_lets_no_loser_back():
    games = [Game(1, 1, 4, "draw"), Game(1, 2, 3, "first"), Game(2, 1, 2, "second")]
    rows = standings("knockout", [Entrant(n, n, active=n != 1) for n in (1, 2, 3, 4)], games)
    assert [(row.entrant, row.place) for row in rows] == [(2, 1), (3, 2), (4, 2), (1, 4)]


def test_the_better_seed_goes_through_a_tie():
    entrants, games = run("knockout", 16, results=["draw"])
    assert {games[-1].first, games[-1].second} == {100, 101}
    rows = standings("knockout", entrants, games)
    assert [(row.entrant, row.place) for row in rows[:5]] == [
        (100, 1),
        (101, 2),
        (102, 3),
        (103, 3),
        (104, 5),
    ]


@pytest.mark.parametrize("format_", ["round_robin", "swiss"])
def test_standings_add_up_and_put_those_who_withdrew_last(format_):
    for size in SIZES:
        entrants, games = run(format_, size, quitting=0.02)
        rows, active = standings(format_, entrants, games), {it.id: it.active for it in entrants}
        assert sum(row.points for row in rows) == sum(game.result != "neither" for game in games)
        assert all(row.points == row.won + row.drawn / 2 for row in rows)
        order = [(active[row.entrant], row.points) for row in rows]
        assert order == sorted(order, reverse=True)
        assert all(row.place <= index for index, row in enumerate(rows, 1))


def test_a_tie_on_points_goes_to_whoever_beat_the_stronger():
    wins = [(0, 1), (0, 2), (3, 0), (1, 2), (1, 3), (2, 3)]
    games = [Game(1, winner, loser, "first") for winner, loser in wins]
    rows = standings("round_robin", [Entrant(n, n) for n in range(4)], games)
    assert [(row.entrant, row.points, row.sonneborn_berger, row.place) for row in rows] == [
        (0, 2, 3, 1),
        (1, 2, 2, 2),
        (3, 1, 2, 3),
        (2, 1, 1, 4),
    ]
