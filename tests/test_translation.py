"""Stored facts are put into words when they are read, so a language reaches old ones too."""

import json

import pytest
from django.template import Context, Template
from django.utils.translation.trans_real import DjangoTranslation

from game.games import GAMES
from game.games.boards import board_for
from game.matches.log import Event
from game.play.acts.log_lines import SENTENCES
from game.play.interruptions import INTERRUPTIONS
from tests.players import Tab, text_of
from tests.privacy.downloading import downloaded
from tests.progression.playing import LISTED, SURRENDER, play


@pytest.fixture
def translate(monkeypatch):
    """From the call on, whatever goes through gettext comes back in guillemets."""

    def begin():
        monkeypatch.setattr(DjangoTranslation, "gettext", lambda self, text: f"«{text}»")

    return begin


def test_news_and_rewards_from_before_a_translation_are_translated(worker, log_in, translate):
    match = play(worker, {"Ann": 2, "Bob": SURRENDER, "Cat": 1}, rules=LISTED)
    ann, bob = log_in("Ann"), log_in("Bob")

    translate()

    news = text_of(ann.get(f"/news/{match.pk}/"))
    assert "«Turn 1 of 1»" in news
    assert "has left the auction.»" in news
    feed = Template("{% load news %}{% site_feed %}").render(Context())
    assert "«Latest results»" in feed
    assert "«<strong><bdi>Ann</bdi></strong> beat «<bdi>Bob</bdi> and <bdi>Cat</bdi>»»" in feed
    assert "«Sealed bids: place 1 of 3.»" in text_of(ann.get("/store/"))
    assert "«Surrendering pays nothing.»" in Tab(bob, match.get_absolute_url()).text
    [entry] = json.loads(downloaded(ann, worker))["progression"]["ledger"]
    assert entry["reason"] == "«Sealed bids: place 1 of 3.»"


def test_the_log_and_an_interruption_are_translated(organized, worker, log_of, translate):
    _, ann = organized("Ann", "easy", turns=2)
    ann.post("skip/")
    worker.run_all()

    translate()

    assert "«Stopped: «The last turn is here.»»" in ann.refresh().text
    ann.post("pause/")
    assert log_of(ann) == ["«Ann paused the match.»"]


def test_every_event_of_the_log_has_a_sentence():
    assert set(SENTENCES) == set(Event)


@pytest.mark.parametrize("game", GAMES)
def test_no_board_takes_a_kind_of_the_sites_own_interruptions(game):
    assert not set(board_for(game).phrases) & set(INTERRUPTIONS)
