"""A player's mission, which is not trusted: its limits, and what makes a draft fit to play."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sized

import msgspec
from django.utils.translation import gettext
from msgspec.structs import replace

from game.accounts.mentions import MARK
from game.boards.editing import Problem, Vocabulary
from game.boards.phrases import translated
from game.editor import goal_words, jobs
from game.engine.errors import SetupError
from game.engine.jsonfile import decode_json
from game.engine.missions import format as formats
from game.engine.missions.format import Measure, Mission
from game.engine.parsing import parse
from game.games.editors import editor_for
from game.games.missions import kit_for
from game.matches import pool

LARGEST_BYTES = 512 * 1024
LONGEST_LIST = 50
"""Of a place's points or names, a choice's tags, and a hint's conditions."""
_EDITION_LETTERS = 16


def read_draft(raw: object) -> Mission:
    """It has a mission's shape and keeps to the limits, and may still have problems.

    Raises SetupError."""
    mission = parse(raw, Mission, SetupError)
    _check_text(mission)
    for name, place in mission.places.items():
        _check_lists(f"places.{name[:40]}", place.points, place.names)
    _check_measures("goals", [*mission.goals, *mission.bonuses])
    _check_measures("goals", [Measure(pieces=it.against) for it in mission.goals + mission.bonuses])
    for index, hint in enumerate(mission.hints):
        if hint.point or hint.button or hint.show:
            cause = gettext("a player's mission cannot use `point`, `button` or `show`")
            raise SetupError(f"hints[{index}]", cause)
        _check_lists(f"hints[{index}]", hint.when)
        _check_measures(f"hints[{index}]", hint.when)
    return mission


def finished(game: str, draft: object) -> Mission:
    """As it is played, with words for the goals that have none. Raises SetupError."""
    mission, kit = formats.read(draft), editor_for(game)
    return goal_words.filled_in(kit.fit(mission) if kit else mission, labels_of(game))


def playable(game: str, draft: object) -> Mission:
    """The game's own rules have accepted its start. Raises SetupError."""
    mission = finished(game, draft)
    pool.run(jobs.look_over, game, mission)
    return mission


def problems_of(game: str, draft: object) -> list[Problem]:
    try:
        playable(game, draft)
    except SetupError as error:
        kit = editor_for(game)
        return [
            kit.explain(msgspec.convert(draft, Mission), error)
            if kit
            else Problem(translated(error))
        ]
    return []


def labels_of(game: str) -> Vocabulary:
    editor, kit = editor_for(game), kit_for(game)
    own = (
        editor.vocabulary()
        if editor
        else Vocabulary(_translated(kit.tags), _translated(kit.figures))
    )
    shared = {"score": gettext("Score"), "lead": gettext("Lead over the best rival")}
    return Vocabulary(own.tags, {**own.figures, **shared})


def _translated(labels: Mapping[str, str]) -> dict[str, str]:
    return {name: gettext(label) for name, label in labels.items()}


def wordless(mission: Mission) -> Mission:
    """Without what its author wrote for players to read."""
    return replace(
        mission,
        title=MARK,
        summary="",
        briefing="",
        ending="",
        goals=[replace(goal, text=MARK) for goal in mission.goals],
        bonuses=[replace(goal, text=MARK) for goal in mission.bonuses],
        places={key: replace(it, label=it.label and MARK) for key, it in mission.places.items()},
        scoring=mission.scoring and replace(mission.scoring, label=MARK),
        hints=[],
    )


def edition_of(mission: Mission) -> str:
    """New words are no new edition, so they keep the author's win and the scoreboard."""
    written = msgspec.json.encode(wordless(mission))
    # Read as a file is, in which 4 and 4.0 are the same.
    text = json.dumps(decode_json(written, len(written), ""), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:_EDITION_LETTERS]


def _check_text(mission: Mission) -> None:
    """PostgreSQL stores no NUL and no infinity in JSON."""
    try:
        data = msgspec.to_builtins(mission)
        text = json.dumps(data, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
        size = len(text.encode())
    except (ValueError, RecursionError):
        cause = gettext("it holds a number that is too large, or text that is not valid")
        raise SetupError("", cause) from None
    if "\\u0000" in text.replace("\\\\", ""):
        raise SetupError("", gettext("it holds a control character, which cannot be stored"))
    if size > LARGEST_BYTES:
        cause = gettext("a mission takes at most %(most)d KiB, and this one takes %(size)d")
        raise SetupError("", cause % {"most": LARGEST_BYTES // 1024, "size": size // 1024 + 1})


def _check_measures(place: str, measures: Iterable[Measure]) -> None:
    for measure in measures:
        if pieces := measure.pieces:
            _check_lists(place, pieces.kinds, pieces.having, pieces.lacking)


def _check_lists(place: str, *lists: Sized) -> None:
    if any(len(each) > LONGEST_LIST for each in lists):
        cause = gettext("a list here has at most %(most)d items") % {"most": LONGEST_LIST}
        raise SetupError(place, cause)
