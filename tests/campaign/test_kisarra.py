"""Kisarra's missions on the site, and the tutorials that were stored before there were any."""

import json
from importlib import import_module
from pathlib import Path
from uuid import uuid4

import pytest
from django.db import connection
from django.db.migrations import RunPython
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from game.engine import codec
from game.games import ruleset_for
from game.matches import selectors
from game.matches.models import SPARRING, Attempt, Match
from game.matches.services import starting
from game.scenarios import play
from tests.api.programs import Program, accepted
from tests.players import Tab, text_of

SOLUTIONS = Path(__file__).parents[1] / "games" / "kisarra" / "solutions"
TUTORIALS = import_module("game.matches.migrations.0014_tutorials_as_missions")


def send_all(program, match, worker, steps):
    for orders in steps:
        worker.run_all()
        match.refresh_from_db()
        accepted(program.send(match, match.step, orders))
    worker.run_all()
    match.refresh_from_db()


def assert_its_scenario_replays(program, match):
    result, ruleset = play(program.get(f"/matches/{match.pk}/scenario")), ruleset_for("kisarra")
    final = codec.unpack(selectors.stored_state(match, match.step), ruleset.state_type)
    assert result["refused"] == []
    assert codec.plain(result["state"]) == codec.plain(ruleset.to_position(final))
    assert result["outcome"]["scores"] == [seat.score for seat in match.seats.all()]
    assert "as_recorded" not in result


@pytest.mark.parametrize("name", ["dry-ground", "iron-at-the-gate"])
def test_a_solution_earns_gold_on_the_site_and_downloads_as_a_scenario(log_in, worker, name):
    client = log_in("Ann")
    client.post(f"/campaign/kisarra/{name}/")
    match, ann = Match.objects.get(), Program(client.user)
    send_all(ann, match, worker, json.loads((SOLUTIONS / f"{name}.json").read_text()))
    assert Attempt.objects.get().medal == 3
    assert_its_scenario_replays(ann, match)


def store_as_a_tutorial(monkeypatch):
    """Takes the tables back to when a tutorial was a flag on its match, and forward again."""
    monkeypatch.setattr(TUTORIALS.Migration.operations[0], "reverse_code", RunPython.noop)
    before = ("matches", "0013_missions")
    try:
        MigrationExecutor(connection).migrate([before])
        old = MigrationLoader(None).project_state(before).apps
        old.get_model("matches", "Match").objects.update(tutorial=True)
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())


def test_a_stored_tutorial_plays_on_to_its_first_frag(log_in, worker, monkeypatch):
    client = log_in("Ann")
    settings = {"turns": 15, "diplomacy": False, "rich_fields": False}
    opening = starting.prepare_opening("kisarra", settings, 2, TUTORIALS.POSITION, seed=1)
    match = starting.start_match(uuid4(), "Tutorial", opening, [client.user, SPARRING])
    store_as_a_tutorial(monkeypatch)

    ann, tab = Program(client.user), Tab(client, match.get_absolute_url())
    assert "Damage a rival Harvester" in text_of(tab.get())
    send_all(ann, match, worker, [{"research": "patrol_buggy"}])
    units = ann.get(f"/matches/{match.pk}/view")["view"]["units"]
    [buggy] = [id_ for id_, unit in units.items() if unit["kind"] == "patrol_buggy"]
    hunt = {"units": {buggy: {"order": {"kind": "patrol", "zone": "Rival field"}}}}
    send_all(ann, match, worker, [hunt])

    assert match.is_over
    assert Attempt.objects.get().medal == 1
    assert [seat.rank for seat in match.seats.all()] == [1, 2]
    for page in (match.get_absolute_url(), "/campaign/", "/lobby/"):
        assert client.get(page).status_code == 200
    assert_its_scenario_replays(ann, match)
