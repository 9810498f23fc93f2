"""Forecasts, and the record of a turn with no fog."""

from random import Random

import pytest

from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.rules import sandbox as box

WALL = box.wall(8, range(3, 12))


def rehearse(game, orders):
    return RULESET.rehearse(RULESET.view(game.state, 0), game.parse(orders), Random(99))


def ends(report):
    return {track.unit: track.poses[-1][1:3] for track in report.tracks}


def test_moving_units_end_where_the_real_turns_put_them():
    units = {
        "tank": box.tank((100, 150), heading=200, speed=9),
        "truck": box.supply_truck((60, 60), supplies=20),
        "scout": box.scout((100, 100), supplies=14),
        "digger": box.harvester((50, 50)),
    }
    game = box.setup(units, mountains=WALL, ore={(5, 2): 120}, me={"explored": True, "stock": 40})
    game.wait()
    orders = box.command(
        tank=box.route((250, 150), (250, 20)),
        truck=box.order("feed", point=[230, 120]),
        scout=box.route((20, 380), (200, 250), (20, 20)),
    )
    forecast = rehearse(game, orders[0])
    real = [game.turn(orders).report(), game.wait().report(), game.wait().report()]
    assert [ends(report) for report in forecast] == [ends(report) for report in real]
    assert ends(real[0])["tank"] != ends(real[2])["tank"]


def test_a_forecast_drives_through_unseen_mountains_and_shows_no_new_ground():
    game = box.setup({"t": box.freighter((100, 150), sight=7.5)}, mountains=WALL)
    first = rehearse(game, box.command(t=box.route((250, 150)))[0])[0]
    known = game.view()
    assert ends(first)["t"] == (250, 150)
    assert first.map == known["map"]
    assert list(first.bases) == [0]
    lit = [cell for change in first.sight for cell in change.lit]
    assert lit
    assert all(known["last_seen"][cell] >= 0 for cell in lit)


def test_an_enemy_in_sight_is_fought_and_one_out_of_sight_is_not_there():
    units = {"c": box.cannon((150, 150)), "seen": box.prey((180, 150)), "far": box.prey((300, 300))}
    first = rehearse(box.setup(units), {})[0]
    assert set(ends(first)) == {"c", "seen"}
    assert first.frags_earned > 0


def test_a_forecast_does_not_foretell_a_brainstorm():
    game = box.setup()
    assert [note.kind for report in rehearse(game, {}) for note in report.notes] == []
    assert [note.kind for note in game.wait().report().notes] == ["found"]


@pytest.mark.parametrize(("turn", "forecast"), [(1, [1, 2, 3]), (39, [39, 40])])
def test_a_forecast_covers_three_turns_or_what_is_left(turn, forecast):
    assert [report.turn for report in rehearse(box.setup(turn=turn), {})] == forecast


def test_the_record_holds_a_fight_that_a_seats_report_does_not():
    units = {"gun": box.artillery((250, 250), 1, sight=100), "v": box.prey((250, 310), owner=2)}
    game = box.setup(units, seats=3, ore={(10, 3): 50})
    orders = {seat: game.parse({}, seat) for seat in game.awaited}
    turn = RULESET.resolve(game.state, orders, Random(1))
    record, unfogged = turn.record, RULESET.unfog(turn.state)
    assert (turn.reports[0].tracks, turn.reports[0].blasts) == ([], [])
    assert set(ends(record)) == set(unfogged.units) == {"gun", "v"}
    assert len(record.shots) == len(record.blasts) == len(record.shells) == 4
    assert record.sight[0].betirium == [(3 * box.SIDE + 10, 50)]
    assert record.map == unfogged.map == game.position["map"]


def test_a_rich_field_is_reported_once_and_only_to_a_side_that_sees_it():
    game = box.play({"eye": box.radar()}, turns=7, settings={"rich_fields": True})
    fields = [tuple(cell) for cell in game.position["rich_fields"]]
    found = [cell for reports in game.reports for _, cell in reports[0].rich_fields]
    assert found == fields != []
    assert [reports[1].rich_fields for reports in game.reports] == [[]] * 7
    assert (game.view(0)["rich_fields"], game.view(1)["rich_fields"]) == (box.as_json(fields), [])
