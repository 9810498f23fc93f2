"""Challenges, invitations, remembered rules, guests' names, blocks and Find an opponent."""

import pytest
from django.test import Client

from game import games
from game.accounts.models import User
from game.games.boards import board_for
from game.lobby.models import Invitation, Search, Table
from game.lobby.services import searching
from game.matches.models import Match
from game.progression.models import Rating
from tests.lobby.tables import HTMX, act, open_table, sitting
from tests.players import at_once, text_of


def test_several_are_invited_at_once_and_a_wrong_name_spoils_no_other(log_in):
    ann, *_ = map(log_in, ("Ann", "Ben", "Cai Lun", "Жанна"))
    page = act(ann, open_table(ann, 4), "invite", name=" ben, Nobody;cai  lun，ЖАННА,,ben")
    assert [str(it.user) for it in Invitation.objects.all()] == ["Ben", "Cai Lun", "Жанна"]
    assert "No player is called “Nobody”" in page


@pytest.mark.parametrize("task_is_lost", [False, True])
def test_a_challenge_starts_when_it_is_taken_up(log_in, worker, task_is_lost):
    ann, ben = log_in("Ann"), log_in("Ben")
    form = f"/tables/new/?challenge={ben.user.pk}"
    assert form in text_of(ann.get(f"/players/{ben.user.pk}/acts/"))
    url = ann.post(form, ann.get(form).context["form"].initial).url
    assert log_in("Eve").get(url).status_code == 302
    act(ben, url, "join")
    if task_is_lost:
        worker.errands.clear()
        worker.sweep()
    worker.run_all()
    assert [str(seat.user) for seat in Match.objects.get().seats.all()] == ["Ann", "Ben"]


def as_posted(page):
    """What a browser would send of the forms, untouched."""
    fields = [it for key in ("form", "clock_form", "settings_form") for it in page.context[key]]
    return {it.html_name: it.value() for it in fields if it.value() not in (None, False)}


@pytest.mark.parametrize("game", games.GAMES)
def test_the_last_rules_come_back_in_every_game(log_in, game):
    ann, preset = log_in("Ann"), [*board_for(game).presets][-1:]
    chosen = as_posted(ann.get("/tables/new/", {"game": game, "preset": preset}))
    chosen |= {"clock-kind": "live", "clock-minutes": 7, "spectators": "on", "name": "Once"}
    ann.post(f"/tables/new/?game={game}", chosen)
    ann.post("/tables/new/", as_posted(ann.get("/tables/new/")))
    kept = ("game", "size", "settings", "clock", "spectators")
    first, second = Table.objects.order_by("created_at").values(*kept, "typed_name")
    assert second == first | {"typed_name": ""}
    assert as_posted(ann.get("/tables/new/?afresh=1"))["clock-kind"] == "none"


def test_a_guest_chooses_a_name_that_takes_nobodys(log_in):
    url = open_table(log_in("Ann"), 4)
    assert "cannot contain" in act(Client(), url, "join", guest_name="Ann (program)")
    assert "site's own" in act(Client(), url, "join", guest_name="Admin")
    assert User.objects.count() == 1
    for name in ("Ann", " ann ", "Жанна  Д"):
        act(Client(), url, "join", guest_name=name)
    assert sitting() == ["Ann", "Ann (guest)", "ann (guest 2)", "Жанна Д (guest)"]


def test_a_block_keeps_both_from_each_others_tables_until_it_is_lifted(log_in):
    ann, ben = log_in("Ann"), log_in("Ben")
    hers, his = open_table(ann), open_table(ben)
    ann.post(f"/chat/block/{ben.user.pk}/")
    assert "cannot invite Ann" in act(ben, his, "invite", name="Ann")
    assert "cannot invite Ann" in text_of(
        ben.post(f"/tables/new/?challenge={ann.user.pk}", {"seats": 2})
    )
    assert "cannot play each other" in act(ben, hers, "join")
    assert (Table.objects.count(), Invitation.objects.count()) == (2, 0)
    ann.post(f"/chat/unmute/{ben.user.pk}/")
    assert "cannot play each other" not in act(ben, hers, "join")


@pytest.fixture
def seeker(log_in, worker, time):
    def search(name, points=None, **wanted):
        client = log_in(name)
        if points:
            Rating.objects.create(
                user=client.user, game="sealed_bids", points=points, mu=25, sigma=8
            )
        client.post("/find/", {"game": "sealed_bids", "clock": "minute"} | wanted)
        time.wait(seconds=1)
        worker.run_all()
        return client

    return search


def pairs():
    names = {}
    for search in Search.objects.exclude(offer=None).order_by("pk"):
        names.setdefault(search.offer, []).append(str(search.user))
    return list(names.values())


def confirm(client):
    return client.post("/find/confirm/", {"offer": Search.objects.get(user=client.user).offer})


def test_a_match_starts_once_and_only_when_both_confirm(seeker, worker):
    ann, ben = seeker("Ann", rated="on"), seeker("Ben", rated="on")
    assert ann.get("/own-account/").json()["call"]["url"] == "/find/"
    confirm(ann)
    worker.run_all()
    assert not Match.objects.exists()
    confirm(ben)
    at_once(searching.tend, searching.tend)
    match = Match.objects.get()
    assert (match.rated, match.organizer, match.clock["seconds"]) == (True, None, 60)
    assert ann.get("/find/", headers=HTMX)["HX-Redirect"] == match.get_absolute_url()
    assert ben.get("/own-account/").json()["call"]["url"] == match.get_absolute_url()


def test_people_are_paired_by_game_clock_and_then_nearest_rating(seeker, time, worker):
    seeker("Ann", 1500)
    seeker("Ben", 1000)
    seeker("Cai", 1500, clock="day")
    seeker("Dee", 1500, game="flanks")
    seeker("Eve", 1500, rated="on")
    assert pairs() == []
    seeker("Fay", 1400)
    seeker("Gus", 2000)
    assert pairs() == [["Ann", "Fay"]]
    Search.objects.exclude(offer=None).delete()
    time.wait(minutes=2)
    worker.do(("lobby.sweep", []))
    assert pairs() == [["Ben", "Gus"]]


def test_the_blocked_are_not_paired(seeker, log_in):
    log_in("Ben").post(f"/chat/block/{log_in('Ann').user.pk}/")
    for name in ("Ann", "Ben", "Cai"):
        seeker(name)
    assert pairs() == [["Ann", "Cai"]]


@pytest.mark.parametrize("declines", [True, False])
def test_whoever_confirms_in_vain_searches_on(seeker, time, worker, declines):
    ann, ben, _ = map(seeker, ("Ann", "Ben", "Cai"))
    confirm(ann)
    if declines:
        ben.post("/find/stop/")
    else:
        time.wait(minutes=1)
    worker.do(("lobby.sweep", []))
    assert pairs() == [["Ann", "Cai"]]
    assert not Search.objects.filter(confirmed=True).exists()
    time.wait(hours=1)
    worker.do(("lobby.sweep", []))
    assert not Search.objects.exists()
