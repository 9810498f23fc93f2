"""`simulate` with a player's own bot, on several cores."""

import json
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game.headless import own_bots
from game.headless.simulation import Summary, simulate
from kisarra_site.management.commands import simulate as command
from tests.server import KISARRA, ROOT

SHORT = ["flanks", "--set", "turns=4"]
BOTS = """
import json, random
def chatty(view):
    print(json.dumps(view["troops"][view["seat"]]), random.random())
    return {}
def illegal(view): return {"marches": [{"from": "A1", "to": "E3", "troops": [1, 0, 0]}]}
def broken(view): return view["nothing"]
def unfit(view): return {1, 2}
def quitter(view): raise SystemExit(0)
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    (tmp_path / "typo.py").write_text("def decide(view)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, stderr=None):
        stdout = StringIO()
        call_command("simulate", *SHORT, "--jobs", "1", *arguments, stdout=stdout, stderr=stderr)
        return stdout.getvalue()

    yield run
    sys.modules.pop("my_bots", None)
    own_bots.load.cache_clear()


def test_the_example_bot_gives_the_same_lines_on_two_cores_as_on_one(monkeypatch):
    monkeypatch.chdir(ROOT / "docs/examples")
    monkeypatch.setattr(sys, "path", list(sys.path))
    options = ["--bots", "bot:decide,easy", "--games", "3", "--jobs", "2", "--json"]
    done = subprocess.run([*KISARRA, "simulate", *SHORT, *options], capture_output=True, text=True)
    lines = [Summary(**json.loads(line)) for line in done.stdout.splitlines()]
    assert lines == [simulate("flanks", ["bot:decide", "easy"], n, {"turns": 4}) for n in (1, 2, 3)]
    assert (done.stderr, [line.refused for line in lines]) == ("", [0, 0, 0])


def test_a_bot_gets_json_and_seeded_chance_and_prints_beside_the_results(run, capsys):
    printed = []
    for _ in range(2):
        assert json.loads(run("--bots", "my_bots:chatty,easy", "--json"))["refused"] == 0
        printed.append(capsys.readouterr())
    assert printed[0] == printed[1]
    assert printed[0].err.startswith('{"A2": [')


def test_refused_orders_are_counted_and_the_first_is_explained(run, caplog):
    assert "orders refused" in run("--bots", "easy,my_bots:illegal")
    [message] = caplog.messages
    assert message.startswith("my_bots:illegal was refused in seat 1 at step 1 of seed 1: marches")


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("absent:decide", "cannot be loaded: ModuleNotFoundError: No module named 'absent'$"),
        ("typo:decide", "cannot be loaded: SyntaxError.*typo.py, line 1"),
        ("my_bots:absent", "has no attribute 'absent'"),
        ("my_bots:json", "is not a function"),
        ("my_bots:broken", r"step 1 of seed 1: KeyError: 'nothing' \(at my_bots.py, line 7\)"),
        ("my_bots:unfit", "gave orders that are not JSON"),
        ("my_bots:quitter", "SystemExit"),
        ("my_bots.py", "name your own bot as module:function"),
    ],
)
def test_a_bot_that_fails_is_reported_with_the_cause(run, bot, cause):
    with pytest.raises(CommandError, match=cause):
        run("--bots", bot)


def test_win_rates_have_wilson_intervals_and_a_terminal_sees_progress(run, monkeypatch):
    class Terminal(StringIO):
        def isatty(self):
            return True

    def play(game, bots, seed, settings):
        return Summary(seed, 1, [1, 2] if seed <= 8 else [1, 1], [0, 0], 0, "")

    monkeypatch.setattr(command, "simulate", play)
    assert run("--games", "10", stderr=(terminal := Terminal())).splitlines()[-2:] == [
        "Seat 0 (normal) won 8 of 10. Win rate 80%, with 95% confidence 49% to 94%.",
        "Seat 1 (normal) won 0 of 10. Win rate 0%, with 95% confidence 0% to 28%.",
    ]
    assert "Played 7 of 10" in terminal.getvalue()


def test_rotating_plays_each_seed_from_every_seat(run):
    lines = run("--bots", "normal,easy", "--games", "2", "--rotate", "--json").splitlines()
    expected = [
        (seed, bots) for seed in (1, 2) for bots in (["normal", "easy"], ["easy", "normal"])
    ]
    games = [json.loads(line) for line in lines]
    assert [(game["seed"], game.pop("bots")) for game in games] == expected
    assert [Summary(**game) for game in games] == [
        simulate("flanks", bots, seed, {"turns": 4}) for seed, bots in expected
    ]
    assert len(run("--bots", "easy", "--rotate", "--json").splitlines()) == 1


def test_rotating_sums_up_by_bot(run, monkeypatch):
    def play(game, bots, seed, settings):
        winner = bots.index("hard") if seed > 1 else 0
        return Summary(seed, 1, [1 + (seat != winner) for seat in (0, 1)], [0, 0], 0, "")

    monkeypatch.setattr(command, "simulate", play)
    *_, last, hard, easy = run("--bots", "hard,easy", "--games", "3", "--rotate").splitlines()
    assert last.startswith("Seed 3 (easy, hard): ")
    assert (hard[:16], easy[:16]) == ("hard won 5 of 6.", "easy won 1 of 6.")
