"""Offers of a rematch or a continuation, and what becomes of them."""

from functools import partial

import pytest

from game.lobby.models import Table
from game.matches.models import Match
from game.matches.selectors import player_names, seats_of
from tests.lobby.tables import act
from tests.players import Tab, text_of
from tests.realtime.test_sockets import heard


@pytest.fixture
def play(worker):
    def to_the_end(*tabs):
        while not Match.objects.get(pk=tabs[0].url.split("/")[2]).is_over:
            for tab in tabs:
                tab.refresh().send()
            worker.run_all()

    return to_the_end


@pytest.fixture
def finished(start_match, play):
    match, ann, ben = start_match("Ann", "Ben", turns=1)
    play(ann, ben)
    return f"/tables/rematch/{match.pk}/", f"/ws/matches/{match.pk}/", ann, ben


def test_an_offer_shows_outside_the_results_and_goes_when_its_table_is_cancelled(finished):
    rematch, socket, ann, ben = finished

    assert heard(socket, ben.client, partial(ann.client.post, rematch))
    assert "A rematch is on offer from <bdi>Ann" in ben.refresh().text.partition("<dialog")[0]

    table = Table.objects.get().get_absolute_url()
    assert heard(socket, ben.client, partial(act, ann.client, table, "cancel"))
    assert "offer" not in ben.refresh().text
    assert "withdrawn" in text_of(ben.client.post(rematch, {"accept": ""}, follow=True))
    assert not Table.objects.exists()


def test_rematch_leads_to_one_that_runs_and_past_one_that_is_over(finished, play):
    rematch, socket, ann, ben = finished
    table = ann.client.post(rematch).url
    ben.client.post(rematch)
    second = ann.client.post(f"{table}start/").url
    assert f'href="{second}">Go to the rematch' in ben.refresh().text
    play(Tab(ann.client, second), Tab(ben.client, second))

    assert heard(socket, ben.client, partial(ann.client.post, rematch))

    third = Table.objects.get(match=None).get_absolute_url()
    assert "Accept the rematch" in ben.refresh().text
    assert ben.client.post(table.replace("tables/", "tables/rematch/")).url == third


def test_a_fallen_person_keeps_their_name_and_play_on_goes_once_it_has_begun(start_match, worker):
    match, ann, ben, cai, dee = start_match("Ann", "Ben", "Cai", "Dee", turns=1)
    dee.edit(resign="on")
    for tab in (ann, ben, cai, dee):
        tab.send()
    worker.run_all()
    sequel = f"/tables/sequel/{match.pk}/"
    table = ben.client.post(sequel).url
    ann.client.post(sequel)
    assert "<bdi>Dee</bdi>" in act(ben.client, table, "remove-bot", seat=3)

    act(ben.client, table, "start")

    second = Table.objects.get().match
    assert player_names(seats_of(second)) == ["Ann", "Ben", "Normal bot", "Dee"]
    assert dee.client.get(second.get_absolute_url()).status_code == 404
    assert not any("Bid on" in tab.refresh().text for tab in (ann, ben, cai))
    assert ["Go to the continuation" in tab.text for tab in (ann, cai)] == [True, False]
