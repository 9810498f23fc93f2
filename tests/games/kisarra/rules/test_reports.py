"""What a player's report of a turn shows."""

import pytest

from tests.games.kisarra.rules.sandbox import (
    AT_PEACE,
    BASE,
    artillery,
    cannon,
    depot,
    freighter,
    harvester,
    play,
    poses_by_tick,
    prey,
    radar,
    route,
    setup,
    tank,
)

HERE = (200, 200)


def tracks(game, id_, seat=0):
    return [track for track in game.report(seat).tracks if track.unit == id_]


def notes(game, seat=0):
    return [(note.kind, note.project or note.seat) for note in game.report(seat).notes]


def test_ones_own_unit_is_tracked_all_turn_with_its_reasons():
    game = play({"a": harvester(BASE)}, ore={(3, 2): 300})
    (track,) = tracks(game, "a")
    reasons = [reason for _, reason in track.activities]
    assert list(poses_by_tick(track)) == list(range(201))
    assert reasons.index("digging") < reasons.index("unloading")


def test_an_enemy_is_tracked_only_while_in_sight_and_without_its_reasons():
    there_and_back = prey((150, 200), speed=40, order=route((260, 200), (150, 200)))
    game = play({"a": depot(HERE), "foe": there_and_back, "hidden": prey((300, 300))})
    sightings = tracks(game, "foe")
    assert [(t.poses[0][0], t.poses[-1][0]) for t in sightings] == [(7, 43), (67, 103)]
    assert [track.activities for track in sightings] == [[], []]
    assert tracks(game, "hidden") == []


def test_a_shot_from_out_of_sight_shows_only_where_it_struck():
    units = {"a": prey(HERE, owner=0), "gun": cannon((230, 200), 1)}
    game = play(units)
    assert {(shot.kind, shot.start, shot.end) for shot in game.report(0).shots} == {
        (None, None, HERE)
    }
    assert {(s.kind, s.start, s.end) for s in game.report(1).shots} == {
        ("cannon", (230, 200), HERE)
    }
    assert [shot.hit for shot in game.report(0).shots] == [shot.hit for shot in game.shots()]


def test_a_fight_out_of_sight_leaves_no_trace():
    game = play({"gun": cannon(HERE), "foe": prey((220, 200), health=1)}, seats=3)
    mine, third = game.report(0), game.report(2)
    assert [(wreck.unit, wreck.position) for wreck in mine.wrecks] == [("foe", (220, 200))]
    assert (third.tracks, third.shots, third.wrecks) == ([], [], [])


def test_a_destroyed_units_track_ends_with_it():
    game = play({"gun": cannon(HERE), "foe": prey((220, 200), health=1)})
    (death,) = game.events("unit_destroyed")
    assert tracks(game, "foe", 1)[0].poses[-1][0] == death.tick - 1
    assert [wreck.tick for wreck in game.report(1).wrecks] == [death.tick]


def test_the_victim_of_a_shell_sees_the_blast_and_only_the_end_of_its_flight():
    gun = artillery((120, 200), spread_near=0, spread_far=0)
    game = play({"gun": gun, "eyes": radar(), "foe": prey(HERE, sight=30)})
    mine, theirs = game.report(0), game.report(1)
    assert [(blast.point, blast.radius) for blast in theirs.blasts] == [(HERE, 20)] * 4
    assert {shell.start for shell in mine.shells} == {(120, 200)}
    assert len(theirs.shells) == 4
    assert all(shell.start[0] >= 170 for shell in theirs.shells)
    assert theirs.shots == []


def test_cells_are_discovered_on_the_tick_when_they_come_into_sight():
    game = play({"a": freighter((110, 210), order=route((150, 210)))}, ore={(7, 10): 12})
    changes = game.report().sight
    assert [(c.tick, c.discovered) for c in changes[1:] if c.discovered] == [
        (3, [206]),
        (23, [207]),
    ]
    assert [(c.tick, c.betirium) for c in changes if c.betirium] == [(23, [(207, 12)])]
    assert game.report().map == game.view()["map"]


def test_a_report_totals_the_turns_frags():
    game = play({"gun": cannon(HERE), "foe": prey((220, 200), max_health=50)}, me={"frags": 9})
    assert [game.report(seat).frags_earned for seat in (0, 1)] == pytest.approx([150, 0])


def test_engineering_news_goes_to_its_owner_alone():
    game = setup(me={"found": ["supply_truck"]})
    game.turn(
        {0: {"research": "supply_truck", "build": {"harvester": 1}}, 1: {"research": "scout_bike"}}
    )
    assert sorted(notes(game), key=str) == [
        ("build_unaffordable", None),
        ("completed", "supply_truck"),
        ("found", "depot_carrier"),
    ]
    assert notes(game, 1) == [("completed", "scout_bike")]


def test_the_end_of_a_peace_is_news_to_its_two_sides_and_a_surrender_to_all():
    game = setup(seats=3, **AT_PEACE).turn(
        {0: {"diplomacy": {1: "war"}}, 1: {}, 2: {"surrender": True}}
    )
    assert ("peace_ended", 1) in notes(game, 0)
    assert ("peace_ended", 0) in notes(game, 1)
    assert "peace_ended" not in dict(notes(game, 2))
    assert all(("surrendered", 2) in notes(game, viewer) for viewer in (0, 1, 2, None))


def test_a_reports_figures_follow_the_score_through_the_turn():
    game = play({"t": tank((190, 200)), "v": prey((200, 200), max_health=100)}, me={"stock": 90})
    first, *_, last = game.report().figures
    assert (first, last[1:]) == ((0, 90, 90, 0, 0), (90, 90, 150, 90))
    assert 0 <= last[0] - game.events("unit_destroyed")[0].tick < 10
