"""Kisarra's stored sentences become facts, and read as they did."""

import json
import zlib
from typing import get_args

import pytest

from game.engine import format_1
from game.engine.codec import FORMAT_VERSION, StoredDataError, pack, plain, unpack
from game.games.kisarra.rules.activities import MOST_HOURS, ActivityKind, GoingToRefill
from game.games.kisarra.rules.report import Report
from game.games.kisarra.rules.state import State
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.rules.sandbox import harvester, setup

GOING = "Going to refill: 12 supplies left, depot 3 h away"


def stored(data):
    return b"\x01" + zlib.compress(json.dumps(data).encode())


def old_state(sentence):
    state = plain(setup({"h": harvester((90, 90))}).state)
    state["units"]["h"]["activity"] = sentence
    return state


def old_report(*sentences):
    own = {"unit": "h", "kind": "harvester", "owner": 0, "poses": []}
    tracks = [own | {"activities": list(enumerate(sentences))}, own | {"unit": "x", "owner": 1}]
    return {"turn": 1, "map": [], "tracks": tracks}


@pytest.mark.parametrize(
    ("sentence", "fact"),
    [
        ("", None),
        ("Digging", "digging"),
        ("Refilling at the depot", "refilling_at_depot"),
        (GOING, GoingToRefill("depot", 12, 3)),
        ("Going to refill: 0 supplies left, base inf h away", GoingToRefill("base", 0, MOST_HOURS)),
    ],
)
def test_a_state_changes_only_in_its_activities(sentence, fact):
    expected = setup({"h": harvester((90, 90))}).state
    expected.units["h"].activity = fact
    assert unpack(stored(old_state(sentence)), State) == expected


def test_every_old_sentence_reads_the_same_in_a_report():
    sentences = [*filter(None, format_1._KINDS), GOING]
    report = unpack(stored(old_report(*sentences)), Report)
    assert {what for _, what in report.tracks[0].activities[:-1]} <= set(get_args(ActivityKind))
    assert RULESET.publish_report(report).tracks[0].activities == list(enumerate(sentences))


def test_a_rehearsal_is_migrated_turn_by_turn():
    turns = unpack(stored([old_report("Digging"), old_report("Full")]), list[Report])
    assert [turn.tracks[0].activities for turn in turns] == [[(0, "digging")], [(0, "full")]]


@pytest.mark.parametrize(("old", "kind"), [(old_state, State), (old_report, Report)])
def test_data_that_is_rewritten_with_no_type_is_migrated_once(old, kind):
    """That is how a deleted player's name is taken out of a match."""
    rewritten = pack(unpack(stored(old(GOING)), object))
    assert rewritten[0] == FORMAT_VERSION
    assert unpack(rewritten, kind) == unpack(stored(old(GOING)), kind)


def test_a_players_own_words_are_left_alone():
    orders = {
        "rename_zones": {"activity": "Digging"},
        "zones": {"activities": [[0, 0], [9, 0], [0, 9]], "tracks": None},
        "units": {"activity": {"order": {"kind": "harvest", "zone": "Digging"}}},
    }
    assert unpack(stored(orders), object) == orders


def test_a_sentence_that_no_release_wrote_is_damage():
    with pytest.raises(StoredDataError, match=r"Report is damaged: .* 'Dancing'"):
        unpack(stored(old_report("Dancing")), Report)
