"""The goals' vocabulary, on a game whose states are written out here."""

from types import SimpleNamespace

import pytest

from game.engine.errors import SetupError
from game.engine.missions.format import read
from game.engine.missions.hints import hint_for
from game.engine.missions.judging import judge
from game.engine.missions.survey import MissionKit, Piece, Survey

PLACES = {"hill": {"points": [[9, 0]], "radius": 1}}
ON_HILL, FOES = {"at": "hill"}, {"owner": "rival"}


def pieces(row):
    """In ten cells, `m` is mine, `r` a rival's, and `?` a rival's that I do not see."""
    owners = {"m": 0, "r": 1, "?": 1}
    return [Piece(owners[c], frozenset(c), (x, 0)) for x, c in enumerate(row) if c in owners]


KIT = MissionKit(
    survey=lambda view, draft: Survey(view[0], pieces(view[1].replace("?", "."))),
    pieces=lambda state: pieces(state[1]),
)


def mission(*goals, **keys):
    goals = [{"text": "Goal"} | goal for goal in goals]
    return read(
        {"title": "T", "rivals": ["idle"], "turns": 3, "places": PLACES, "goals": goals} | keys
    )


def judged(told, *rows, turns=None):
    """The step at which it ends, and the medal. With `turns`, the game is sequential."""
    rules = SimpleNamespace(
        view=lambda state, seat: state,
        outcome=lambda state: None,
        standing=None,
        sequential=turns is not None,
        waiting_on=lambda state: [0],
    )
    progress = None
    for step, state in enumerate(zip(turns or range(1, len(rows) + 1), rows, strict=True)):
        progress = judge(rules, KIT, told, progress, state)
        if progress.over:
            return step, progress.medal
    return None


@pytest.mark.parametrize(
    ("goal", "rows", "ending"),
    [
        ({"kind": "reach", "pieces": ON_HILL}, ["m", ".......m", "........m"], (2, 1)),
        ({"kind": "reach", "pieces": ON_HILL}, ["m", "m", "m", "m"], (3, 0)),
        ({"kind": "find", "pieces": FOES}, ["m?", "m?", "mr"], (2, 1)),
        ({"kind": "destroy", "pieces": FOES}, ["mr?", "m.?", "m"], (2, 1)),
        ({"kind": "survive", "pieces": {}, "count": 2}, ["mm", "mm", "m"], (2, 0)),
        ({"kind": "survive", "pieces": {}}, ["m", "m", "m", "m"], (3, 1)),
        ({"kind": "survive", "pieces": {}, "turns": 2}, ["m", "m", "m"], (2, 1)),
        ({"kind": "avoid", "pieces": FOES | ON_HILL}, ["r", ".........?"], (1, 0)),
        ({"kind": "hold", "pieces": {}, "turns": 2}, ["m", "m", "m"], (2, 1)),
        ({"kind": "hold", "pieces": {}, "turns": 2}, ["m", "m", ".", "m"], (3, 0)),
        ({"kind": "hold", "pieces": {}, "turns": 1, "against": FOES}, ["mr", "mr", "m"], (2, 1)),
    ],
)
def test_each_goal_ends_the_mission_when_it_should(goal, rows, ending):
    assert judged(mission(goal), *rows) == ending


def test_a_place_once_reached_stays_reached_unless_the_move_is_taken_back():
    told = mission({"kind": "reach", "pieces": ON_HILL}, {"kind": "destroy", "pieces": FOES})
    rows = ["mr", ".r.......m", "mr", "m"]
    assert judged(told, *rows) == (3, 1)
    assert judged(told, *rows, turns=[1, 1, 1, 1]) is None
    assert judged(told, *rows, turns=[1, 2, 2, 2]) == (3, 1)


def test_a_mission_played_to_the_end_is_judged_there():
    told = mission({"kind": "destroy", "pieces": FOES}, to_the_end=True)
    assert judged(told, "r", "", "", "") == (3, 1)
    assert judged(told, "r", "", "", "r") == (3, 0)


def test_a_hint_knows_only_what_the_player_sees():
    hints = [
        {"text": "Seen", "when": [{"pieces": FOES}]},
        {"text": "Late", "when": [{"figure": "turn", "least": 2}, {"figure": "goal_1", "most": 0}]},
    ]
    told = mission({"kind": "win"}, hints=hints)
    start = SimpleNamespace(first_turn=5, marks=[SimpleNamespace(state="open")])
    shown = [hint_for(told, start, KIT.survey(v, None)) for v in ((5, "?"), (5, "r"), (6, "?"))]
    assert [hint and hint.text for hint in shown] == [None, "Seen", "Late"]


@pytest.mark.parametrize(
    ("goal", "refusal"),
    [
        ({"kind": "reach"}, r"goals\[0\]: needs either"),
        ({"kind": "reach", "pieces": {"at": "moon"}}, "has no 'moon'"),
        ({"kind": "hold", "pieces": {}}, "needs `turns`"),
        ({"kind": "dance"}, "unknown value"),
    ],
)
def test_a_broken_goal_is_refused_with_its_cause(goal, refusal):
    with pytest.raises(SetupError, match=refusal):
        mission(goal)
