"""The draft's history lives on the server."""

from game.matches.models import ShelvedDraft
from game.matches.services.drafts import UNDO_DEPTH
from tests.players import Tab, refusal_of


def shown(tab):
    scene = tab.get("scene/").json()
    return scene["draft"]["bid"], *scene["can"]


def test_undo_and_redo_walk_the_history_in_any_tab(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    assert shown(ann) == (0, False, False)
    ann.edit(bid=1)
    ann.edit(bid=2)
    reloaded = Tab(ann.client, ann.url)
    reloaded.undo()
    assert shown(ann) == (1, True, True)
    reloaded.undo()
    assert shown(ann) == (0, False, True)
    assert refusal_of(reloaded.undo()) == "There is nothing to undo."
    reloaded.redo()
    reloaded.redo()
    assert shown(ann) == (2, True, False)
    assert refusal_of(reloaded.redo()) == "There is nothing to redo."


def test_a_new_edit_ends_redo_but_one_that_is_refused_or_changes_nothing_does_not(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    ann.edit(bid=1)
    ann.undo()
    ann.edit(bid=99)
    ann.edit(bid=0)
    assert shown(ann) == (0, False, True)
    ann.edit(bid=3)
    assert shown(ann) == (3, True, False)


def test_an_old_tab_cannot_undo_newer_work(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    old = Tab(ann.client, ann.url)
    ann.edit(bid=4)
    assert "another tab" in refusal_of(old.undo())
    assert shown(ann) == (4, True, False)


def test_sent_orders_are_undone_only_once_taken_back(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    ann.edit(bid=4)
    ann.send()
    assert shown(ann) == (4, False, False)
    assert "already sent" in refusal_of(ann.undo())
    ann.take_back()
    ann.undo()
    assert shown(ann) == (0, False, True)


def test_the_history_keeps_the_latest_edits_of_each_seat_until_the_turn_ends(start_match, worker):
    _, ann, ben = start_match("Ann", "Ben")
    ben.edit(bid=7)
    for number in range(UNDO_DEPTH + 3):
        ann.edit(note=f"edit {number}")
    assert ShelvedDraft.objects.count() == UNDO_DEPTH + 1
    undone = [ann.undo().status_code for _ in range(UNDO_DEPTH + 1)]
    assert undone == [200] * UNDO_DEPTH + [409]
    assert ann.get("scene/").json()["draft"]["note"] == "edit 2"
    assert shown(ben) == (7, True, False)
    ann.send()
    ben.send()
    worker.run_all()
    assert not ShelvedDraft.objects.exists()
