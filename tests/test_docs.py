"""The documentation's examples and links."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest
from django.core.management import call_command

from game.engine.jsonfile import MIB, read_json
from game.games.kisarra.rules.mapfile import read_map
from game.scenarios import play

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_example_scenario_is_an_ambush_that_scores():
    result = play(read_json(ROOT / "docs/examples/ambush.json", MIB))
    assert result["refused"] == []
    assert result["outcome"]["ranks"] == [1, 2]


def test_the_example_map_seats_two():
    assert sum(read_map(read_json(ROOT / "docs/examples/map.json", MIB), 2).content) == 260


@pytest.mark.parametrize(
    "line", re.findall(r"^\.venv/bin/kisarra (.*)", PAGES[0].read_text(), re.M)
)
def test_the_readmes_commands_run(line, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    call_command(*shlex.split(line))
    assert capsys.readouterr().out


def test_the_python_example_runs():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/commands.md").read_text(), re.S)
    exec(example, names := {})
    assert names["result"]["refused"] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_to_a_file_and_its_heading(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def test_the_diagram_of_the_layers_is_the_import_contract():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    [layers] = [one["layers"] for one in contracts["contracts"] if one.get("exhaustive")]
    [diagram] = re.findall(r"```text\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.S)
    drawn = [row.split("   ")[0].split() for row in diagram.splitlines() if row[0] != "-"]
    assert drawn == [["kisarra_site"], *(layer.split(" | ") for layer in layers)]
