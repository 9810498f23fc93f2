"""Rated tables, quantum bonuses, presets, and playing again."""

from functools import partial
from uuid import uuid4

import pytest

from game.accounts.models import User
from game.accounts.services import suspend
from game.lobby.models import Table
from game.lobby.services import launch, tables
from game.matches import pool
from game.matches.errors import ConflictError
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from tests.lobby.tables import act, open_table, sitting
from tests.players import at_once, text_of


@pytest.fixture
def levels(monkeypatch):
    bought = {"Ann": {"stargate": 2}, "Ben": {"starlifting": 1}}
    monkeypatch.setattr(launch, "levels_of", lambda user: dict(bought.get(user.username, {})))
    return bought


@pytest.fixture
def finish(start_match, worker):
    def play(*seats, **options):
        match, *tabs = start_match(*seats, turns=1, **options)
        for tab in tabs:
            tab.send()
        worker.run_all()
        return match, *(tab.client for tab in tabs)

    return play


def players_of(match):
    return [str(seat.user or seat.bot_level) for seat in match.seats.all()]


def test_a_preset_fills_in_the_form(ann):
    assert 'name="settings-turns" value="1"' in text_of(ann.get("/tables/new/?preset=Short"))
    assert ann.get("/tables/new/?preset=Nonsense").status_code == 200


@pytest.mark.parametrize(
    ("options", "expected"), [({"bonuses": "on"}, [{"stargate": 2}, {}]), ({}, [])]
)
def test_a_match_takes_levels_only_where_the_host_allows(ann, levels, options, expected):
    table = open_table(ann, **options)
    assert f"bonuses</dt><dd>{'On' if options else 'Off'}" in text_of(ann.get(table))
    act(ann, table, "add-bot", seat=1, level="easy")
    act(ann, table, "start")
    assert Match.objects.get().settings["quantum"] == expected


def test_nobody_starts_with_the_levels_of_the_player_before_them(ann, log_in, levels, monkeypatch):
    table, ben, cai = open_table(ann, bonuses="on"), log_in("Ben"), log_in("Cai")
    act(ben, table, "join")

    def slowly(job, *args):
        act(ben, table, "leave")
        act(cai, table, "join")
        return job(*args)

    monkeypatch.setattr(pool, "run", slowly)
    assert "changed as the match was starting" in act(ann, table, "start")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bonuses": True, "settings": {}}, "no quantum bonuses"),
        ({"settings": {"rigged": True}}, "fix the winner"),
        ({"settings": {"endless": True}}, "no winner"),
    ],
)
def test_only_an_even_contest_can_be_rated(ann, options, cause):
    plan = tables.Plan(name="Cup", game="sealed_bids", size=2, rated=True, **options)
    with pytest.raises(ConflictError, match=cause):
        tables.columns_of(plan, ann.user)


def test_a_rated_table_takes_neither_bots_nor_guests(ann, log_in, client):
    fields = {"name": "Cup", "seats": 2, "rated": "on"}
    assert "needs an account" in text_of(client.post("/tables/new/", fields))
    table = open_table(ann, rated="on", spectators="on")
    assert "takes no bots" in act(ann, table, "add-bot", seat=1, level="easy")
    assert "Sign up to join" in act(client, table, "join")
    assert User.objects.count() == 1
    assert "Sign up to join" in act(log_in("Guest 1", is_guest=True), table, "join")
    act(log_in("Ben"), table, "join")
    act(ann, table, "start")
    match = Match.objects.get()
    assert (match.rated, match.listed, match.spectators, match.bonuses) == (True, True, True, False)
    assert match.get_absolute_url() in text_of(client.get("/lobby/"))


def test_a_rated_match_is_played_on_an_unseen_map(ann):
    table = ann.post("/tables/new/?game=kisarra", {"name": "Cup", "seats": 2, "rated": "on"}).url
    assert "nobody has seen" in act(ann, table, "map/roll")


def test_a_rematch_is_one_table_with_the_same_rules_and_the_seats_moved_on(finish, log_in):
    match, ann, ben = finish("Ann", "Ben", "hard", rules=HouseRules(spectators=True))
    rematch = f"/tables/rematch/{match.pk}/"
    assert log_in("Eve").post(rematch).status_code == 404
    table = ann.post(rematch).url
    assert "Ann</bdi> offers a rematch" in text_of(ben.get(match.get_absolute_url()))
    act(ben, table, "leave")
    assert ben.post(rematch).url == ann.post(rematch).url == table
    act(ann, table, "start")
    second = Table.objects.get().match
    assert players_of(second) == ["hard", "Ann", "Ben"]
    assert (second.settings, second.spectators) == (match.settings, True)


def test_two_players_who_ask_for_a_rematch_at_once_meet_at_one_table(finish):
    match, *people = finish("Ann", "Ben")
    at_once(*(partial(person.post, f"/tables/rematch/{match.pk}/") for person in people))
    assert sitting() == ["Ben", "Ann"]


def test_a_rematch_does_not_wait_for_a_suspended_host(finish):
    match, ann, ben = finish("Ann", "Ben")
    ann.post(f"/tables/rematch/{match.pk}/")
    suspend(ann.user)
    ben.post(f"/tables/rematch/{match.pk}/")
    assert players_of(Table.objects.get().match) == ["Ben", "normal"]


def test_a_table_passes_on_from_a_suspended_host(log_in):
    ann, ben = log_in("Ann"), log_in("Ben")
    act(ben, open_table(ann), "join")
    suspend(ann.user)
    assert (Table.objects.get().host, sitting()) == (ben.user, ["Ben"])


@pytest.mark.parametrize("listed", [True, False])
def test_a_game_that_goes_on_is_as_public_as_the_one_before(finish, listed):
    match, ann = finish("Ann", "easy", rules=HouseRules(listed=listed))
    ann.post(f"/tables/sequel/{match.pk}/")
    assert Table.objects.get().match.listed == listed


def test_a_quick_match_with_a_tables_ticket_leaves_the_table_alone(ann):
    ticket = uuid4()
    table = open_table(ann, ticket=ticket)
    ann.post("/play/", {"game": "kisarra", "level": "easy", "ticket": ticket})
    act(ann, table, "add-bot", seat=1, level="easy")
    act(ann, table, "start")
    assert sorted(Match.objects.values_list("typed_name", flat=True)) == ["Duel", "Quick match"]


def test_a_rematch_against_bots_starts_at_once_but_not_before_the_end(finish, start_match):
    match, ann = finish("Ann", "easy")
    for _ in range(2):
        assert "Turn 1 of 1" in text_of(ann.post(f"/tables/rematch/{match.pk}/", follow=True))
    assert Match.objects.count() == 2
    running, _ = start_match("Ann", "easy")
    assert "that is over" in text_of(ann.post(f"/tables/rematch/{running.pk}/", follow=True))


def test_survivors_play_on_from_the_last_position_and_bots_replace_the_rest(
    start_match, worker, levels
):
    match, ann, ben, cai, dee = start_match("Ann", "Ben", "Cai", "Dee", turns=1)
    dee.edit(resign="on")
    for tab in (ann, ben, cai, dee):
        tab.send()
    worker.run_all()
    sequel = f"/tables/sequel/{match.pk}/"
    assert ["Bid on" in tab.refresh().text for tab in (ann, dee)] == [True, False]
    assert "Only a survivor" in text_of(dee.client.post(sequel, follow=True))
    table = ben.client.post(sequel).url
    ann.client.post(sequel)
    assert "Turn 2 of 2" in act(ben.client, table, "start")
    second = Table.objects.get().match
    assert players_of(second) == ["Ann", "Ben", "normal", "normal"]
    assert second.settings["quantum"] == [levels["Ann"], levels["Ben"], {}, {}]
    assert "already started" in text_of(cai.client.post(sequel, follow=True))


def test_any_game_and_level_starts_in_one_click(ann):
    assert "Open a table" in text_of(ann.get("/games/"))
    ann.post("/play/", {"game": "kisarra", "level": "easy"})
    match = Match.objects.get()
    assert (match.game, players_of(match)) == ("kisarra", ["Ann", "easy"])
    assert ann.post("/play/", {"game": "chess"}).status_code == 400


def test_no_game_goes_on_from_a_match_that_was_cut_short(start_match):
    match, ann, ben = start_match("Ann", "Ben")
    ben.post("resign/")
    assert "Rematch" in ann.refresh().text
    assert "Bid on" not in ann.text
    assert "cut short" in text_of(ann.client.post(f"/tables/sequel/{match.pk}/", follow=True))
