"""A finished match downloads as a scenario that ends in the very same state."""

import json
from io import StringIO
from random import Random

import pytest
from asgiref.sync import async_to_sync
from django.core.management import call_command
from django.test import Client

from game.api import scenario_files
from game.engine import codec
from game.engine.jsonfile import MIB, decode_json
from game.games import GAMES, ruleset_for
from game.lobby.services import rematches
from game.matches import selectors
from game.matches.house_rules import HouseRules
from game.organizing import pace, seating
from game.scenarios import ScenarioError, play
from tests.api.programs import accepted
from tests.players import text_of


@pytest.fixture(autouse=True)
def _same_seeds(monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)


def link_to(match):
    return f"/watch/{match.watch_key}/scenario.json"


def replayed(match):
    """Checks that the file gives the stored final state and result, and gives the file."""
    match.refresh_from_db()
    scenario = decode_json(Client().get(link_to(match)).content, MIB, "file")
    result, ruleset, seats = play(scenario), ruleset_for(match.game), match.seats.all()
    final = codec.unpack(selectors.stored_state(match, match.step), ruleset.state_type)
    assert result["refused"] == []
    assert codec.plain(result["state"]) == codec.plain(ruleset.to_position(final))
    views = [ruleset.publish_view(ruleset.view(final, seat.number)) for seat in seats]
    assert result["views"] == codec.plain(views)
    assert result["outcome"]["ranks"] == [seat.rank for seat in seats]
    assert result["as_recorded"] is True
    return scenario


def pass_turns(program, match, worker, turns):
    for _ in range(turns):
        worker.run_all()
        seen = program.get(f"/matches/{match.pk}/view")
        accepted(program.send(match, seen["step"], seen["default_orders"]))
    worker.run_all()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_replays_up_to_a_resignation(game, start_match, program, worker):
    match, _ = start_match("Ann", "easy", game=game)
    ann = program("Ann")
    pass_turns(ann, match, worker, 3)
    assert Client().get(link_to(match)).status_code == 404
    ann.post(f"/matches/{match.pk}/resign")
    assert ann.get(f"/matches/{match.pk}/scenario")["steps"] == replayed(match)["steps"]


def test_a_chosen_map_goes_with_the_file(start_match, program, worker):
    terrain = ["bsss", "smms", "ssss", "sssb"]
    chosen = {"version": 1, "size": 4, "terrain": terrain, "betirium": [10] * 16}
    match, _ = start_match("Ann", "easy", game="kisarra", turns=2, map=chosen)
    pass_turns(program("Ann"), match, worker, 2)
    assert "cut_short" not in replayed(match)


def test_lapses_a_cancelled_surrender_and_a_resigned_winner_replay(start_match, program, worker):
    ann, ben, cy = map(program, ("Ann", "Ben", "Cy"))
    match, anns_tab, *_ = start_match("Ann", "Ben", "Cy", rules=HouseRules(organizer=ann.user))
    anns_tab.edit(bid=4)
    ben.send(match, 1, {"bid": 9, "resign": True})
    pace.close_turn(match.pk, ann.user, 1)
    worker.run_all()
    seating.reinstate(match.pk, ann.user, 1)
    ben.post(f"/matches/{match.pk}/resign")
    for step in (2, 3):
        ann.send(match, step, {})
        cy.send(match, step, {})
        worker.run_all()
    scenario = replayed(match)
    assert scenario["recorded"] == {"ranks": [1, 3, 2], "scores": [4, 11, 0]}
    assert scenario["reinstated"] == {"1": [1]}
    for page in (match.get_absolute_url(), f"/watch/{match.watch_key}/all/"):
        assert link_to(match) in text_of(anns_tab.client.get(page))


@pytest.mark.parametrize(
    ("game", "short"),
    [("sealed_bids", {"turns": 1}), ("starfall", {"turn_limit": 1, "galaxy": "small"})],
)
def test_a_sequel_carries_the_match_that_it_follows(game, short, start_match, program, worker):
    first, _ = start_match("Ann", "easy", game=game, **short)
    ann = program("Ann")
    pass_turns(ann, first, worker, 1)
    table = rematches.sequel(selectors.seat_of(ann.user, first.pk), ann.user)
    table.refresh_from_db()
    pass_turns(ann, table.match, worker, 1)
    ann.call("POST", f"/matches/{table.pk}/resign")
    assert replayed(table.match)["follows"]["seed"] == first.seed


def test_a_big_file_is_streamed_and_is_the_same(duel, monkeypatch):
    @async_to_sync
    async def parts_of(response):
        return [part async for part in response]

    match, ann, _ = duel
    ann.post(f"/matches/{match.pk}/resign")
    whole = Client().get(link_to(match))
    monkeypatch.setattr(scenario_files, "IN_MEMORY_BYTES", 20)
    streamed = Client().get(link_to(match), headers={"Accept-Encoding": "gzip"})
    parts = parts_of(streamed)
    assert (b"".join(parts), max(map(len, parts))) == (whole.content, 20)
    for header in ("Content-Length", "Content-Type", "Content-Disposition"):
        assert streamed[header] == whole[header]


def test_what_cannot_be_replayed_is_said_plainly(duel, worker, monkeypatch, tmp_path):
    match, ann, _ = duel
    ann.post(f"/matches/{match.pk}/resign")
    monkeypatch.setattr(scenario_files, "LARGEST_FILE_BYTES", 10)
    assert "too long for a scenario" in text_of(Client().get(link_to(match)))
    start = {"game": "flanks", "players": 2, "seed": 1}
    recorded = {"cut_short": True, "recorded": {"ranks": [1, 2], "scores": [9, 0]}}
    (file := tmp_path / "s.json").write_text(json.dumps(start | recorded))
    call_command("scenario", file, stdout=StringIO(), stderr=(warning := StringIO()))
    assert "not the result that the file records" in warning.getvalue()
    for keys, cause in [
        ({"follows": start}, "follows: no game can go on"),
        ({"follows": start | {"players": 3}}, "follows: needs the same game and players"),
        ({"reinstated": {"0": [0]}}, "reinstated: this game has no surrender"),
        ({"resigned": [2]}, "resigned: there is no seat 2"),
    ]:
        with pytest.raises(ScenarioError, match=cause):
            play(start | keys)
