"""Templates keep the order that import-linter holds the packages to."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
FOLDERS = {"account": "accounts"}


def test_no_template_includes_or_loads_a_higher_apps():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    [layers] = [one["layers"] for one in contracts["contracts"] if one.get("exhaustive")]
    depth = {app: place for place, layer in enumerate(layers) for app in layer.split(" | ")}
    tags = {tag.stem: tag.parts[-3] for tag in ROOT.glob("game/*/templatetags/*.py")}
    owners = dict.fromkeys(ROOT.glob("game/games/*/templates/**/*.html"), "games")
    for file in ROOT.glob("templates/*/**/*.html"):
        folder = file.relative_to(ROOT).parts[1]
        owners[file] = FOLDERS.get(folder, folder)

    uses = set()
    for file, app in owners.items():
        text = file.read_text()
        named = re.findall(r'{% (?:include|extends|fragment) "(\w+)/', text)
        loaded = " ".join(re.findall(r"{% load ([\w ]+)", text)).split()
        used = [*(FOLDERS.get(folder, folder) for folder in named), *map(tags.get, loaded)]
        uses |= {(file, app, other) for other in used if other != app and {app, other} <= {*depth}}
    assert len(uses) > 10
    assert [(file, other) for file, app, other in uses if depth[other] <= depth[app]] == []
