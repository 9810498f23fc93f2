"""A competition runs by itself, whatever its entrants and its workers do."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from game.accounts.services import suspend
from game.clubs.models import Competition, Fixture, Series
from game.clubs.services import fixtures, rounds
from game.matches.models import Match
from game.matches.services import capacity, starting
from game.privacy.services import erase
from game.progression.models import Rating
from tests.players import at_once, text_of

FOUR = ("Ann", "Ben", "Cai", "Dee")
BIDS = {"Ann": 3, "Ben": 9, "Cai": 5, "Dee": 4, "Eve": 2}


@pytest.mark.parametrize(
    ("format_", "matches"),
    [("round_robin", 6), ("double_round_robin", 12), ("swiss", 6), ("knockout", 3)],
)
def test_it_starts_when_full_and_ends_with_a_trophy(season, format_, matches):
    league = season(*FOUR, format=format_)
    league.play_out(BIDS)
    assert Match.objects.filter(status="finished").count() == matches
    assert [name for name, place in league.places().items() if place == 1] == ["Ben"]
    assert "Champion" in text_of(league.organizer.get(league.url))
    trophies = [
        league.organizer.get(f"/clubs/trophies/{it.user.pk}/") for it in league.people.values()
    ]
    assert ["League" in text_of(page) for page in trophies] == [False, True, False, False]
    assert league.url in text_of(
        league.people["Ben"].get(
            Match.objects.filter(seats__user__username="Ben")[0].get_absolute_url()
        )
    )


def test_a_rated_one_changes_ratings_and_seeds_by_them(season):
    season("Ann", "Ben", rated="on").play_out(BIDS)
    assert Rating.objects.count() == 2
    cup = season("Ann", "Cai", "Ben", format="knockout")
    [fixture] = cup.waiting()
    assert {fixture.first.name, fixture.second.name} == {"Ann", "Cai"}


def test_doubled_tasks_start_a_round_once(season):
    league = season(*FOUR)
    pk = league.competition.pk
    at_once(*[lambda: rounds.advance(pk)] * 3)
    at_once(*[lambda it=it: fixtures.start(it.pk) for it in Fixture.objects.all()] * 2)
    league.worker.errands *= 2
    league.worker.run_all()
    assert (league.competition.round, Fixture.objects.count(), Match.objects.count()) == (1, 2, 2)


@pytest.mark.parametrize(
    "dying", [(fixtures, "settle"), (fixtures, "queue_unstarted"), (starting.storing, "store_step")]
)
def test_a_worker_killed_in_mid_start_leaves_the_round_to_the_sweep(season, monkeypatch, dying):
    def die(*args):
        raise OperationalError("killed")

    league = season(*FOUR)
    with monkeypatch.context() as patch:
        patch.setattr(*dying, die)
        with pytest.raises(OperationalError):
            league.worker.run_all()
    league.worker.errands.clear()
    assert Match.objects.count() == 0
    league.worker.do(("clubs.sweep", []))
    assert len(league.waiting()) == 2
    assert (league.competition.round, Fixture.objects.count(), Match.objects.count()) == (1, 2, 2)


def test_whoever_never_comes_forfeits(time, season):
    league = season("Ann", "Ben", **{"settings-turns": 9})
    [fixture] = league.waiting()
    for _ in range(2):
        league.play(fixture, {"Ann": 0})
        time.wait(minutes=3)
    league.worker.do(("clubs.sweep", []))
    league.worker.run_all()
    assert league.places() == {"Ann": 1, "Ben": 2}
    assert Fixture.objects.get().forfeit
    assert Match.objects.get().is_over


def test_whoever_walks_away_from_a_bot_holds_up_nobody(time, season):
    league = season("Ann", places=2, fill_with="easy", **{"settings-turns": 9})
    league.act("Ann", "start")
    league.play_round({"Ann": 9})
    for _ in range(2):
        time.wait(minutes=3)
    league.worker.do(("clubs.sweep", []))
    league.worker.run_all()
    assert league.places() == {"Easy bot 2": 1, "Ann": 2}


def test_a_swiss_that_bots_have_filled_still_takes_a_person(season):
    league = season("Ann", places=4, format="swiss", fill_with="easy")
    league.act("Ann", "start")
    league.enter("Ben")
    assert "Ben" in league.places()


def test_a_round_that_nobody_plays_ends_at_its_time(time, season):
    league = season(*FOUR, round_length=20, **{"clock-minutes": 60})
    league.waiting()
    time.wait(minutes=21)
    league.worker.do(("clubs.sweep", []))
    assert [fixture.round for fixture in league.waiting()] == [2, 2]


@pytest.mark.parametrize("format_", ["round_robin", "swiss", "knockout"])
@pytest.mark.parametrize("going", ["withdraws", "leaves", "is deleted", "is suspended"])
def test_whoever_goes_stalls_nothing_and_comes_last(season, format_, going):
    league = season(*FOUR, format=format_)
    league.waiting()
    ben = league.people["Ben"]
    entry = league.competition.entries.get(user=ben.user)
    {
        "withdraws": lambda: league.act("Ben", "withdraw"),
        "leaves": lambda: ben.post(f"{league.club.get_absolute_url()}leave/"),
        "is deleted": lambda: erase(ben.user),
        "is suspended": lambda: suspend(ben.user),
    }[going]()
    league.play_out(BIDS)
    entry.refresh_from_db()
    assert (entry.withdrawn, entry.place, league.places()["Cai"]) == (True, 4, 1)
    assert not Match.objects.exclude(status="finished").exists()


@pytest.mark.parametrize("format_", ["round_robin", "swiss"])
def test_a_late_entrant_plays_the_rounds_that_are_left(season, format_):
    league = season("Ann", "Ben", "Cai", places=4, format=format_)
    league.act("Ann", "start")
    league.enter("Dee")
    league.play_out(BIDS)
    assert league.people["Dee"].user.seats.count() == 2


def test_a_knockout_takes_no_late_entry(season):
    cup = season("Ann", "Ben", "Cai", places=4, format="knockout")
    cup.act("Ann", "start")
    assert "too late to enter" in cup.enter("Dee")


def test_bots_fill_the_places_and_do_not_play_each_other(season):
    league = season("Ann", places=4, fill_with="easy")
    league.act("Ann", "start")
    league.play_out(BIDS)
    assert league.places() == {"Ann": 1, "Easy bot 2": 2, "Easy bot 3": 2, "Easy bot 4": 2}
    assert Match.objects.count() == 3


def test_a_player_with_no_room_for_another_match_still_gets_the_fixture(season, monkeypatch):
    monkeypatch.setattr(capacity, "MOST_RUNNING_MATCHES", 0)
    assert season("Ann", "Ben").waiting()[0].match


def test_a_date_is_read_in_the_organizers_zone_and_starts_it(time, season):
    league = season("Ann", "Ben", starts_at="2027-03-02T21:00", zone="Asia/Tokyo")
    assert league.competition.starts_at == timezone.now() + timedelta(days=1)
    assert league.waiting() == []
    time.wait(days=1)
    league.worker.do(("clubs.sweep", []))
    assert len(league.waiting()) == 1


def test_a_correction_is_logged_and_moves_the_trophy(season):
    league = season("Ann", "Ben")
    league.play_out(BIDS)
    fixture = Fixture.objects.get()
    league.correct(fixture, "first" if fixture.first.name == "Ann" else "second", "<b>Sorry</b>")
    assert league.places() == {"Ann": 1, "Ben": 2}
    page = league.people["Ben"].get(league.url).content.decode()
    assert "<bdi>Ann</bdi> changed" in page
    assert "&lt;b&gt;Sorry" in page


def test_a_knockouts_correction_restarts_the_next_match_until_that_is_over(time, season):
    cup = season(*FOUR, format="knockout", round_length=20, **{"clock-minutes": 60})
    cup.play_round(BIDS)
    time.wait(minutes=19)
    semi = next(
        it for it in Fixture.objects.filter(round=1) if "Ben" in (it.first.name, it.second.name)
    )
    was = semi.result
    cup.correct(semi, "second" if was == "first" else "first")
    [final] = cup.waiting()
    assert cup.competition.round_ends_at == timezone.now() + timedelta(minutes=20)
    assert {seat.user.username for seat in final.match.seats.all()} == {"Cai", "Dee"}
    assert Match.objects.exclude(status="finished").count() == 1
    cup.play_out(BIDS)
    assert "this result must stand" in cup.correct(semi, was)
    assert cup.places()["Cai"] == 1


def test_a_recurring_event_is_always_open_once(time, log_in, worker):
    root = log_in("Root", is_staff=True, is_superuser=True)
    event = {"name": "Monday cup", "game": "flanks", "format": "swiss", "places": 16}
    times = {"next_at_0": "2027-03-01", "next_at_1": "19:00", "every_days": 7, "turn_minutes": 1}
    assert root.post("/admin/clubs/series/add/", event | times).status_code == 302
    first = Competition.objects.get()
    assert "Monday cup" in text_of(log_in("Ann").get("/competitions/coming/"))
    for name in ("Ann", "Ben"):
        log_in(name).post(f"{first.get_absolute_url()}enter/")
    for wait in (0, 7, 0, 0):
        time.wait(hours=wait)
        worker.do(("clubs.sweep", []))
        worker.run_all()
    events = Series.objects.get().events.order_by("starts_at")
    assert [(it.status, it.starts_at.day) for it in events] == [("running", 1), ("open", 8)]
