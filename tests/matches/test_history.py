"""Steps that are stored as differences read back as they were played."""

import zlib

import pytest

from game.engine import codec
from game.matches import jobs
from game.matches.models import Report
from game.matches.selectors import history
from game.matches.services import differences

TURNS = 4


@pytest.fixture
def played(start_match, worker, monkeypatch):
    """Gives a Kisarra match, and a way to play turns that returns every result so far."""
    monkeypatch.setattr(history, "RUN_OF_STEPS", 3)
    monkeypatch.setattr("game.matches.differences.SMALL_JSON_BYTES", 1000)
    match, *tabs = start_match("Ann", "Ben", game="kisarra")
    results, sent = {}, dict.fromkeys((0, 1), codec.pack({}))

    def play(turns):
        for _ in range(turns):
            step = match.step
            state = results[step - 1].state if results else history.state_after(match, 0)
            results[step] = jobs.resolve("kisarra", state, match.seed, step, sent)
            for tab in tabs:
                tab.refresh().send()
            worker.run_all()
            match.refresh_from_db()
        return results

    return match, play


def assert_read_back(match, results):
    opened = codec.opened
    for number, result in results.items():
        assert opened(history.state_after(match, number)) == opened(result.state)
        assert opened(history.record_of(match, number)) == opened(result.record)
        for viewer, report in result.reports.items():
            assert opened(history.stored_report(match, number, viewer)) == opened(report)


def differing_states(match):
    return [s.number for s in match.steps.order_by("number") if codec.is_difference(s.state)]


def test_differences_read_back_and_can_be_made_whole(played):
    match, play = played
    results = play(TURNS)
    assert differing_states(match) == [1, 2, 4]
    assert any(codec.is_difference(report.data) for report in Report.objects.all())
    assert_read_back(match, results)
    in_a_row = [(n, codec.opened(state)) for n, state, _ in history.states_and_records(match, 2)]
    assert in_a_row == [(n, codec.opened(results[n].state)) for n in (2, 3, 4)]

    differences.make_whole(match)
    assert differing_states(match) == []
    assert not any(codec.is_difference(report.data) for report in Report.objects.all())
    assert_read_back(match, results)


def test_a_match_stored_in_format_2_goes_on_in_differences(played):
    match, play = played
    start = codec.opened(match.steps.get().state).json
    match.steps.update(state=b"\x02" + zlib.compress(start))
    assert_read_back(match, play(1))
    assert differing_states(match) == [1]


def test_a_damaged_old_report_holds_up_no_turn(played):
    match, play = played
    play(1)
    Report.objects.filter(viewer=0).update(data=b"\x03")
    assert_read_back(match, {2: play(1)[2]})
