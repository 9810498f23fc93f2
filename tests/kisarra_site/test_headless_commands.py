"""`simulate`, `scenario` and `checkmap`."""

import json
import os
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game.headless.simulation import Summary
from game.scenarios import play
from kisarra_site import datafolder
from kisarra_site.management.commands import simulate

MAP = {"version": 1, "size": 4, "terrain": ["bsss", "smms", "ssss", "sssb"], "betirium": [10] * 16}


@pytest.fixture
def kisarra(tmp_path):
    """Starts the real command, and checks at the end that it made no data folder."""

    def start(*arguments, hash_seed=0):
        environment = {
            datafolder.VARIABLE: str(tmp_path / "data"),
            "PYTHONHASHSEED": str(hash_seed),
        }
        return subprocess.Popen(
            [sys.executable, "manage.py", *map(str, arguments)],
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    yield start
    assert not (tmp_path / "data").exists()


def output(*arguments):
    call_command(*map(str, arguments), stdout=(stdout := StringIO()))
    return stdout.getvalue()


def test_a_simulated_match_scores_on_both_sides_and_is_the_same_in_every_process(kisarra):
    runs = [kisarra("simulate", "kisarra", "--seed", 1, "--json", hash_seed=n) for n in (1, 2)]
    first, second = (json.loads(run.communicate()[0]) for run in runs)
    assert first == second
    assert list(first) == ["seed", "steps", "ranks", "scores", "refused", "digest"]
    assert (first["seed"], first["steps"], first["refused"]) == (1, 40, 0)
    assert min(first["scores"]) > 0


@pytest.mark.parametrize(
    ("arguments", "levels"),
    [
        (["--bots", "Hard, easy"], ["hard", "easy"]),
        (["--bots", "easy", "--players", 3], ["easy"] * 3),
        ([], ["normal"] * 2),
    ],
)
def test_simulate_seats_the_levels_and_counts_seeds_up(monkeypatch, arguments, levels):
    played = []

    def record(game, seats, seed, settings):
        played.append((game, seats, seed))
        return Summary(seed, 1, list(range(1, len(seats) + 1)), [9] * len(seats), 0, "")

    monkeypatch.setattr(simulate, "simulate", record)
    text = output("simulate", "KISARRA", "--seed", 5, "--games", 2, "--jobs", 1, *arguments)
    assert played == [("kisarra", levels, 5), ("kisarra", levels, 6)]
    assert f"Seat 0 ({levels[0]}) won 2 of 2." in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "unknown game 'chess'"),
        (["kisarra", "--players", 10], "2 to 9 players"),
        (["kisarra", "--players", 3, "--bots", "easy,hard"], "names 2 levels for 3 players"),
        (["kisarra", "--bots", "brutal"], "'brutal' is not a level"),
        (["kisarra", "--games", 0], "'0' is not a whole number from 1"),
    ],
)
def test_simulate_refuses_bad_arguments(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        output("simulate", *arguments)


def test_scenario_prints_what_play_gives(tmp_path):
    scenario = {"game": "kisarra", "players": 2, "seed": 4, "steps": [{}]}
    (file := tmp_path / "s.json").write_text(json.dumps(scenario), encoding="utf-8-sig")
    assert json.loads(output("scenario", file)) == play(scenario)


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        ("scenario", "{oops", "is not JSON"),
        ("scenario", "[]", "expected `object`, got `array`"),
        ("scenario", None, "cannot be read"),
        ("checkmap", json.dumps(MAP | {"terrain": ["bsss", "sxms", "ssss", "sssb"]}), "terrain[1]"),
    ],
)
def test_a_bad_file_gets_one_line_and_status_2(kisarra, tmp_path, command, content, cause):
    file = tmp_path / "file.json"
    if content:
        file.write_text(content)
    run = kisarra(command, file)
    stdout, stderr = run.communicate()
    assert (run.returncode, stdout, stderr.count("\n")) == (2, "", 1)
    assert cause in stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_checkmap_describes_a_map_however_it_was_saved(tmp_path, encoding):
    shouted = MAP | {"terrain": [row.upper() for row in MAP["terrain"]], "author": "me"}
    file = tmp_path / "map.json"
    file.write_text(json.dumps(shouted, indent=2), encoding=encoding, newline="\r\n")
    assert output("checkmap", file).splitlines() == [
        "Size: 4 x 4",
        "Bases: 2, at [0, 0], [3, 3]",
        "Betirium: 120 map points",
    ]


def test_checkmap_refuses_a_file_over_2_mib(tmp_path):
    (file := tmp_path / "map.json").write_text(json.dumps(MAP) + " " * 2**21)
    with pytest.raises(CommandError, match="larger than the limit of 2 MiB"):
        output("checkmap", file)
