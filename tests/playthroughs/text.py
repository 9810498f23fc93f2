"""A match as text. The first line and the orders are the record, and the rest follows from them.

    match {...}     the game, seed and settings, and the bots that give orders when recording
    step 3 1f2e...  a step, and a digest of its events and of the position after it
      0 > {...}     a seat's orders
      * fought ...  an event
      0 = ...       a seat's figures after the step, if they changed

Events, positions and the outcome are those of `game.scenarios.play`. None of them is prose.
"""

import hashlib
import json
import re
from collections import Counter
from pathlib import Path

from game.scenarios import play
from tests.playthroughs.figures import FIGURES, ONLY_COUNTED
from tests.playthroughs.recording import advance, start

FOLDER = Path(__file__).parent


class RefusedError(Exception):
    """The rules no longer take the recorded orders."""


def read(text):
    first, *lines = text.splitlines()
    steps = []
    for line in lines:
        if line.startswith("step "):
            steps.append({})
        elif orders := re.fullmatch(r"  (\d+) > (.*)", line):
            steps[-1][int(orders[1])] = json.loads(orders[2])
    return json.loads(first.removeprefix("match ")), steps


def write(match, steps):
    scenario = {key: match[key] for key in ("game", "seed", "settings")}
    result = play(scenario | {"players": len(match["bots"]), "steps": steps})
    for refusal in result["refused"]:
        raise RefusedError(f"step {refusal['step'] + 1} is refused ({refusal['reason']})")
    lines = [f"match {json.dumps(match)}", *_steps(match, steps, result["events"])]
    lines.append(f"end {_digest(result['state'])} {_brief(result['outcome'])}")
    return "\n".join(lines) + "\n"


def _steps(match, steps, events):
    """A scenario gives only its last position, so the others come from a second run."""
    (ruleset, state), game, shown = start(match), match["game"], {}
    yield f"start {_digest(ruleset.to_position(state))}"
    for number, (sent, happened) in enumerate(zip(steps, events, strict=True), 1):
        state = advance(ruleset, state, match["seed"], number, sent)
        position = ruleset.to_position(state)
        yield f"step {number} {_digest([happened, position])}"
        for seat, orders in sent.items():
            yield f"  {seat} > {json.dumps(orders, separators=(',', ':'))}"
        yield from _events(happened, ONLY_COUNTED[game])
        for seat, figures in enumerate(map(_brief, FIGURES[game](position))):
            if shown.get(seat) != figures:
                yield f"  {seat} = {figures}"
            shown[seat] = figures


def _events(events, only_counted):
    counts = Counter(event["kind"] for event in events if event["kind"] in only_counted)
    if counts.total() > 1:  # A lone one says little, and most of a sequential game's steps have it.
        yield f"  * {_brief(counts)}"
    for event in events:
        if event["kind"] not in only_counted:
            details = {key: event[key] for key in event if key not in ("kind", "rounds")}
            yield f"  * {event['kind']} {_brief(details)}".rstrip()


def _brief(value, outermost=True):
    if isinstance(value, dict):
        given = {key: item for key, item in value.items() if item not in (None, [], {})}
        inside = " ".join(f"{key}={_brief(item, False)}" for key, item in given.items())
        return inside if outermost else f"({inside})"
    if isinstance(value, list):
        return f"[{','.join(_brief(item, False) for item in value)}]"
    return str(_rounded(value))


def _digest(value):
    return hashlib.sha256(json.dumps(_rounded(value), sort_keys=True).encode()).hexdigest()[:10]


def _rounded(value):
    """Machines differ in a float's last bits. Rounding twice keeps those from deciding a tie."""
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_rounded(item) for item in value]
    if isinstance(value, float):
        number = round(float(f"{float(f'{value:.10g}'):.7g}"), 2)
        return int(number) if number.is_integer() else number
    return value
