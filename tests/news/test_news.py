import re
from dataclasses import replace

import pytest
from django.template import Context, Template

from game.accounts.models import User
from game.boards.board import Headline
from game.engine.facts import Fact
from game.matches import push
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.news import services
from game.news.models import Bulletin, Cursor, Item
from tests.players import at_once
from tests.progression.playing import LISTED, SURRENDER, bid, cut_short, play, queries_of, start
from tests.sealed_bids.board import board as sealed_board

pytestmark = pytest.mark.usefixtures("platform")


def words(html):
    return " ".join(re.sub(r"<.*?>", "", html).split())


def news(client, match):
    return words(client.get(f"/news/{match.pk}/").content.decode())


def site_feed():
    return Template("{% load news %}{% site_feed %}").render(Context())


@pytest.fixture
def pushed(monkeypatch):
    sent = []
    monkeypatch.setattr(
        push, "announce", lambda *groups, topic="changed": sent.append((*groups, topic))
    )
    return sent


@pytest.fixture
def headlines(platform, monkeypatch):
    def use(function):
        monkeypatch.setattr(sealed_board, "BOARD", replace(sealed_board.BOARD, headlines=function))

    return use


@pytest.fixture
def match(worker):
    """Bob has just left, and the news of it is still queued."""
    match = start("Ann", "Bob", "Cat", turns=5)
    bid(worker, match, {"Ann": 1, "Bob": SURRENDER, "Cat": 1})
    return match


def test_a_step_becomes_news_once_however_its_task_is_repeated(worker, match, log_in, pushed):
    [task] = [task for task in worker.errands if task[0] == services.PUBLISH]
    at_once(*[lambda: worker.do(task)] * 3)
    worker.run_all()
    assert news(log_in("Ann"), match) == "Turn 1 of 5 Bob has left the auction."
    assert pushed.count((push.match_group(match.pk), "news")) == 1


def test_the_sweep_makes_up_for_lost_tasks_and_then_has_nothing_to_do(worker, match, log_in):
    bid(worker, match, {"Ann": 1, "Cat": SURRENDER})
    worker.errands.clear()
    worker.sweep()
    worker.run_all()
    assert re.findall(r"(\w+) has left", news(log_in("Ann"), match)) == ["Cat", "Bob"]
    worker.do(("news.sweep", []))
    assert not worker.errands


def test_a_finished_match_leaves_nothing_for_the_sweep_to_look_at(worker, match):
    worker.run_all()
    cut_short(match, Match.Cut.ORGANIZER)
    worker.run_all()
    assert (Cursor.objects.count(), Item.objects.count()) == (0, 1)


def test_every_step_of_a_sequential_game_is_read_in_batches(
    worker, sequential, headlines, monkeypatch
):
    headlines(lambda before, after, report: [Headline("tick", Fact("last_turn"))])
    monkeypatch.setattr(services, "STEPS_A_TASK", 2)
    match = start("easy", "easy", turns=5)
    bid(worker, match, {})
    worker.errands.clear()
    worker.do(("news.sweep", []))
    worker.run_all()
    assert sorted(match.news.values_list("step", flat=True)) == list(range(1, match.step))


def test_headlines_are_made_from_what_a_spectator_knows(worker, match, headlines):
    headlines(lambda *known: [Headline("all", Fact("lack", {"thing": repr(known)}))])
    worker.run_all()
    assert "gone=[1]" in Item.objects.get().fact.arguments["thing"]
    assert "secret-" not in Item.objects.get().fact.arguments["thing"]


@pytest.mark.parametrize(
    "fact_of",
    [
        lambda turn: Fact("lack", {"thing": 1 // (turn - 1)}),
        lambda turn: Fact("has_no_phrase" if turn == 1 else "last_turn"),
    ],
)
def test_a_step_whose_headlines_fail_does_not_hold_back_the_next(
    worker, match, headlines, caplog, fact_of
):
    headlines(lambda before, after, report: [Headline("sum", fact_of(before.turn))])
    bid(worker, match, {"Ann": 1, "Cat": 1})
    worker.run_all()
    assert Item.objects.get().step == 2
    assert "its headlines failed" in caplog.text


def test_a_name_is_looked_up_when_shown_and_stays_text(worker, match, log_in):
    worker.run_all()
    User.objects.filter(username="Bob").update(username="<b>{player}")
    assert news(log_in("Ann"), match).endswith("5 &lt;b&gt;{player} has left the auction.")


def test_a_stranger_reads_the_news_only_where_spectators_are_allowed(match, log_in, client):
    def statuses():
        return [each.get(f"/news/{match.pk}/").status_code for each in (log_in("Zed"), client)]

    assert statuses() == [404, 404]
    Match.objects.update(spectators=True)
    assert statuses() == [200, 404]


def test_the_site_feed_has_results_and_records_of_listed_matches_only(worker, pushed):
    private = play(worker, {"Cat": 2, "Dan": 1})
    play(worker, {"Cat": 7, "easy": 1}, endless=True)
    assert ("lobby", "changed") not in pushed
    play(worker, {"Ann": 3, "Bob": 2, "easy": 1}, rules=LISTED)
    play(worker, {"Ann": 1, "Bob": 1}, rules=LISTED)
    for waves in (6, 4):
        play(worker, {"Bob": waves, "easy": 1}, rules=LISTED, endless=True)
    assert [words(line) for line in re.findall(r"(?s)<strong>.*?(?=<span)", site_feed())] == [
        "Bob survived 6 turns, a personal best",
        "Ann and Bob tied",
        "Ann beat Bob and Easy bot",
    ]
    assert str(private.watch_key) not in site_feed()
    assert pushed.count(("lobby", "changed")) >= 3


def test_feeds_take_no_more_queries_as_they_grow(worker, match, log_in, django_assert_num_queries):
    worker.run_all()
    ann, url = log_in("Ann"), f"/news/{match.pk}/"
    few = queries_of(ann, url)
    bid(worker, match, {"Ann": 1, "Cat": SURRENDER})
    for rival in ("Bob", "Cat", "Dan"):
        play(worker, {"Ann": 2, rival: 1}, rules=LISTED)
    assert queries_of(ann, url) == few
    with django_assert_num_queries(2):
        site_feed()


def test_an_admin_hides_news_and_shows_it_again(worker, log_in):
    match = play(worker, {"Ann": 2, "Bob": SURRENDER}, rules=HouseRules(listed=True))
    admin, ann = log_in("Root", is_staff=True, is_superuser=True), log_in("Ann")
    for action, shown in [("hide", False), ("show", True)]:
        for model in (Item, Bulletin):
            chosen = {"action": action, "_selected_action": model.objects.get().pk}
            admin.post(f"/admin/news/{model._meta.model_name}/", chosen)
        assert ("Bob" in news(ann, match), "Bob" in site_feed()) == (shown, shown)
