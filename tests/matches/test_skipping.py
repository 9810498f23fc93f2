from game.matches.services import skipping
from tests.players import refusal_of


def test_turns_are_ended_until_the_board_gives_a_reason(start_match, worker):
    _, ann = start_match("Ann", "easy", turns=4)
    assert "End turns until something happens" in ann.text
    ann.edit(bid=5)
    ann.post("skip/")
    assert ">Stop</button>" in ann.text
    while worker.queue:
        task = worker.queue.popleft()
        worker.do(task)
        worker.do(task)
    assert (ann.refresh().step, ann.get("replays/1/").json()["played"]["bid"]) == (4, 5)
    assert "Stopped: The last turn is here." in ann.text
    ann.send()
    assert "Stopped" not in ann.text


def test_skipping_has_a_limit_and_outlives_lost_tasks(start_match, time, worker, monkeypatch):
    monkeypatch.setattr(skipping, "MOST_TURNS", 3)
    _, ann = start_match("Ann", "easy", turns=9)
    ann.post("skip/")
    while ann.refresh().step == 1:
        worker.run_next()
    assert 'data-awaited="false"' in ann.text
    worker.queue.clear()
    time.wait()
    assert ann.refresh().step == 4
    assert "3 quiet turns have passed." in ann.text


def test_stopping_or_taking_back_ends_the_skipping(start_match, worker):
    for stop, step in (("stop-skipping/", 2), ("take-back/", 1)):
        _, ann = start_match("Ann", "easy", turns=9)
        ann.post("skip/")
        ann.post(stop)
        worker.run_all()
        assert ann.refresh().step == step


def test_a_sequential_game_skips_whole_turns(sequential, start_match, worker):
    _, ann = start_match("Ann", "easy", turns=5)
    ann.post("skip/")
    worker.run_all()
    assert "Turn 5 of 5" in ann.refresh().text
    assert "The last turn is here." in ann.text


def test_only_a_lone_person_may_skip(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    assert "End turns until" not in ann.text
    assert "one person" in refusal_of(ann.post("skip/"))
