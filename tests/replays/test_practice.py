"""Playing on from a step of a finished match."""

from uuid import uuid4

import msgspec
import pytest
from django.test import Client

from game.accounts import tokens
from game.accounts.models import User
from game.engine import codec
from game.games import GAMES, ruleset_for
from game.games.boards import board_for
from game.matches import selectors
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.matches.selectors import history
from game.matches.services import capacity, sending
from game.matches.services.moments import Moment
from game.progression.models import Reward
from tests.players import Tab, text_of


def play_turn(worker, *tabs):
    for tab in tabs:
        tab.refresh().send()
    worker.run_all()


def state_of(match, after):
    return codec.unpack(history.state_after(match, after), ruleset_for(match.game).state_type)


@pytest.fixture
def source(start_match, worker):
    """Cat leaves the game in the first of three turns."""
    match, ann, ben, cat = start_match("Ann", "Ben", "Cat", rules=HouseRules(rated=True), turns=3)
    cat.edit(resign="1")
    play_turn(worker, ann, ben, cat)
    for _ in range(2):
        play_turn(worker, ann, ben)
    match.refresh_from_db()
    return match


def take_seat(client, match, step, seat, at=None, **fields):
    url = f"/watch/{match.watch_key}/play/?at={step if at is None else at}"
    return client.post(url, {"step": step, "seat": seat, "level": "easy"} | fields)


def test_a_visitor_plays_on_as_a_guest_for_nothing(source, worker):
    visitor, ticket, paid = Client(), uuid4(), Reward.objects.count()
    urls = {take_seat(visitor, source, 2, 1, ticket=ticket).url for _ in range(2)}

    match = Match.objects.get(practice=True)
    assert urls == {match.get_absolute_url()}
    assert (match.name, match.rated, match.listed) == ("Sealed bids practice", False, False)
    assert [(bool(seat.user), seat.bot_level) for seat in match.seats.all()] == [
        (False, "easy"),
        (True, ""),
        (False, "easy"),
    ]
    assert state_of(match, 0) == state_of(source, 2)
    assert match.seed != source.seed
    tab = Tab(visitor, match.get_absolute_url())
    tab.edit(bid=9)
    play_turn(worker, tab)
    assert "You win" in tab.refresh().text
    assert "This was practice" in tab.text
    assert str(source.watch_key) not in tab.text
    assert Reward.objects.count() == paid
    assert visitor.get(f"/watch/{match.watch_key}/scenario.json").status_code == 409
    assert visitor.post(f"/tables/sequel/{match.pk}/").url == "/lobby/"


@pytest.mark.parametrize(
    ("step", "seat", "fields", "cause"),
    [
        (1, 2, {}, "That seat had no part in the game at that step."),
        (3, 0, {}, "Select a valid choice"),
        (0, 3, {}, "Select a valid choice"),
        (0, 0, {"level": "sparring"}, "Select a valid choice"),
    ],
)
def test_a_refusal_says_why_and_leaves_nothing_behind(source, step, seat, fields, cause):
    assert cause in text_of(take_seat(Client(), source, step, seat, **fields))
    assert Match.objects.count() == 1
    assert not User.objects.filter(is_guest=True).exists()


def test_the_limits_on_matches_hold(source, log_in, monkeypatch, settings):
    monkeypatch.setattr(capacity, "MOST_RUNNING_MATCHES", 1)
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"play_now": {"user": "2/minute"}}
    answers = [take_seat(log_in("Ann"), source, 0, 0) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [302, 200, 429]
    assert "which is the limit" in text_of(answers[1])


def test_the_form_starts_before_a_turning_point_and_never_after_the_end(start_match, worker):
    match, ann = start_match("Ann", "hard", turns=3)
    for _ in range(3):
        play_turn(worker, ann)
    form = ann.client.get(f"/watch/{match.watch_key}/play/?at=3").context["form"]
    assert [step for step, _ in form.fields["step"].choices] == [2, 0]
    assert form.initial == {"step": 2, "seat": 0, "level": "hard"}
    assert "Before this turning point: Turn 3 of 3" in str(form["step"])


def test_the_api_starts_practice_for_those_who_may_see_the_match(source, log_in):
    def ask(name, **body):
        headers = {"Authorization": f"Bearer {tokens.issue(log_in(name).user, str(body))}"}
        url = f"/api/v1/matches/{source.pk}/practice"
        return Client().post(url, body, "application/json", headers=headers)

    assert ask("Eve", step=0, seat=0).status_code == 404
    for step, seat, place in ((3, 0, "step"), (4, 0, "step"), (-1, 0, "step"), (1, 2, "seat")):
        assert ask("Ann", step=step, seat=seat).json()["place"] == place
    match = ask("Ann", step=1, seat=1).json()
    assert (match["practice"], match["my_seat"], match["my_turn"]) == (True, 1, True)


def test_no_word_that_a_player_typed_is_copied(start_match, worker):
    source, ann = start_match("Ann", "easy", game="kisarra", turns=3, cells_per_player=150)
    seat = source.seats.get(number=0)
    view = selectors.view_of(seat)
    harvester = next(id_ for id_, unit in view.own_units.items() if unit.kind == "harvester")
    orders = {
        "zones": {"Secret of Ann": [[10, 10], [60, 10], [60, 60]]},
        "units": {harvester: {"order": {"kind": "harvest", "zone": "Secret of Ann"}}},
    }
    sending.send(seat, Moment(1, 0), lambda view, draft: orders)
    worker.run_all()
    ann.refresh().post("resign/")

    take_seat(ann.client, source, 1, 0)

    state = state_of(Match.objects.get(practice=True), 0)
    assert b"Secret" in msgspec.json.encode(state_of(source, 1))
    assert b"Secret" not in msgspec.json.encode(state)
    assert list(state.players[0].zones) == [state.units[harvester].order.zone] == ["A"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_goes_on_from_the_middle_in_the_other_seat(start_match, worker, game):
    source, ann = start_match("Ann", "easy", game=game)
    for _ in range(2):
        play_turn(worker, ann)
    ann.refresh().post("resign/")
    source.refresh_from_db()

    tab = Tab(ann.client, take_seat(ann.client, source, source.step - 1, 1).url)
    worker.run_all()
    routes = ["", "scene/", *(f"panels/{name}/" for name in board_for(game).panels)]
    assert {tab.get(route).status_code for route in routes} == {200}
    before = tab.refresh().step
    play_turn(worker, tab)
    assert tab.refresh().step > before
    assert {tab.get(route).status_code for route in routes} == {200}
    tab.post("resign/")
    worker.run_all()
    link = f"/watch/{Match.objects.get(practice=True).watch_key}/"
    assert "How the lead moved" in text_of(Client().get(f"{link}debrief/"))
