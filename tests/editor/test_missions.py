"""Players' missions: their limits, winning before sharing, and what others get."""

import json
import re
from uuid import uuid4

import pytest
from django.test import Client
from django.utils.translation.trans_real import DjangoTranslation

from game.editor import missions
from game.editor.missions import labels_of
from game.editor.models import Release, Work
from game.engine import codec
from game.games import GAMES, ruleset_for
from game.games.missions import campaign_of, kit_for
from game.matches.models import Match
from game.matches.selectors import stored_state
from game.matches.services import seats
from tests.editor.making import (
    DUEL,
    ERRAND,
    get,
    opened,
    play,
    post,
    save,
    send_file,
    told,
    upload,
    win,
)
from tests.players import refusal_of, text_of
from tests.progression.playing import balance

BIKE = ERRAND["position"]["units"]["bike"]


def with_units(**units):
    return {"position": ERRAND["position"] | {"units": units}}


@pytest.fixture
def ann(log_in):
    return log_in("Ann")


def test_a_mission_is_shared_only_as_its_author_won_it_and_pays_nothing(ann, log_in, worker):
    work, ben = upload(ann, ERRAND), log_in("Ben")
    assert "Win the mission" in told(post(ann, work, "share", audience="link"))
    assert not Release.objects.exists()
    win(ann, work, worker)

    save(ann, work, title="New words keep the win")
    post(ann, work, "share", audience="link")
    save(ann, work, turns=3, title="Longer")
    assert "Win the mission" in told(post(ann, work, "share", audience="link", latest="on"))

    for _ in range(2):
        assert "New words keep the win" in win(ben, work, worker).text
    page = text_of(get(ben, work))
    assert "Your Scout Bikes: keep at least 1 for 1 turn" in page
    assert "2 plays" in page
    assert re.findall(r"<td>(\d)</td>\s*<th[^>]*><a[^>]*><bdi>(\w+)", page) == [
        ("1", "Ann"),
        ("1", "Ben"),
    ]
    assert (balance("Ann"), balance("Ben")) == (0, 0)

    win(ann, work, worker)
    post(ann, work, "share", audience="link", latest="on")
    assert "Ben" not in text_of(get(Client(), work))


def test_a_play_test_goes_on_until_an_edit_and_others_keep_the_mission_they_began(
    ann, log_in, worker
):
    work, ben = upload(ann, ERRAND), log_in("Ben")
    win(ann, work, worker)
    post(ann, work, "share", audience="link")
    own, bens = play(ann, work), play(ben, work)
    assert (play(ann, work), play(ben, work)) == (own, bens)

    save(ann, work, briefing="Ride west.")
    post(ann, work, "share", audience="link", latest="on")
    assert "Ride west." in text_of(ann.get(play(ann, work).get_absolute_url()))
    assert Match.objects.get(pk=own.pk).is_over
    assert "says Ann" in text_of(ben.get(bens.get_absolute_url()))


def test_its_words_are_neither_markup_nor_translated(ann, monkeypatch):
    match = play(ann, upload(ann, ERRAND))
    monkeypatch.setattr(DjangoTranslation, "gettext", lambda self, text: f"«{text}»")
    page = ann.get(match.get_absolute_url()).content.decode()
    assert "«To win»" in page
    assert ">Ride &lt;b&gt;east&lt;/b&gt;, says Ann.<" in page
    assert not re.search("«(The well|Your Scout)", page)


def test_a_file_that_goes_past_a_limit_or_the_rules_is_refused_with_the_cause(ann):
    wrong = {
        "cannot use `point`": {"hints": [{"text": "Press", "point": ["#resign"]}]},
        "at most 50 items": {"places": {"all": {"points": [[1, 1]] * 51}}},
        "at most 400 units": with_units(**{f"u{n}": BIKE for n in range(401)}),
        "its sight must be from 0 to 750": with_units(bike=BIKE | {"stats": {"sight": 1e9}}),
        "at most 512 KiB": {"settings": {"padding": "x" * 2**19}},
        "control character": {"briefing": "\0"},
        "unknown rival 'os:system'": {"rivals": ["os:system"]},
        "not for that many players": {"rivals": ["idle"] * 9},
        "there is no seat 7": with_units(bike=BIKE | {"owner": 7}),
    }
    for cause, changes in wrong.items():
        assert cause in told(send_file(ann, ERRAND | changes))
    endless = json.dumps(ERRAND).replace("[10, 10]", "[10, 1e999]").encode()
    assert "too large" in told(send_file(ann, endless))
    assert not Work.objects.exists()


def test_a_draft_with_a_problem_is_saved_and_the_problem_has_a_place(ann):
    work = upload(ann, ERRAND | {"seed": 2**63 - 1})
    position = ERRAND["position"] | {"map": ["mbss", *DUEL["terrain"][1:]]}
    assert save(ann, work, position=position, seed=2**63).status_code == 200
    checks = text_of(get(ann, work, "checks/"))
    assert 'data-cells="0,0 ">Scout Bike: the unit stands on a mountain' in checks
    assert "stands on a mountain" in told(post(ann, work, "play"))
    assert "cannot use" in refusal_of(save(ann, work, hints=[{"text": "", "show": {"a": "b"}}]))
    assert work.data["seed"] == 2**63 - 1


def test_a_map_becomes_a_mission_whose_download_uploads_as_the_same_edition(ann):
    work = opened(post(ann, upload(ann, DUEL), "copy", as_mission=""))
    again = upload(ann, get(ann, work, "download/").content)
    assert work.data["position"]["map"] == DUEL["terrain"]
    assert len({play(ann, each).mission.rpartition("/")[2] for each in (work, again)}) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_step_of_a_finished_match_becomes_a_mission_that_starts_there(game, start_match, worker):
    match, ann = start_match("Ann", "easy", game=game)
    worker.run_all()
    seats.resign(match.seats.get(number=0))
    match.refresh_from_db()
    asked = {"step": match.step - 1, "seat": 0, "level": "easy", "ticket": uuid4()}
    work = opened(ann.client.post(f"/editor/from-match/{match.watch_key}/", asked))

    assert "Ready to play" in text_of(get(ann.client, work, "checks/"))
    assert 'value="me:' in text_of(get(ann.client, work, "edit/"))
    ruleset = ruleset_for(game)
    source, start = (
        codec.plain(ruleset.to_position(codec.unpack(state, ruleset.state_type)))
        for state in (stored_state(match, match.step), stored_state(play(ann.client, work), 1))
    )
    assert start == source


@pytest.mark.parametrize("game", GAMES)
def test_the_limits_leave_room_for_all_of_the_campaign(game):
    for mission in campaign_of(game).values():
        draft = missions.read_draft(codec.plain(mission) | {"hints": []})
        assert missions.problems_of(game, codec.plain(draft)) == []


@pytest.mark.parametrize("game", list(GAMES))
def test_the_editor_has_words_for_a_games_rivals_and_for_what_its_goals_can_count(game):
    kit, labels = kit_for(game), labels_of(game)
    assert set(kit.rival_labels) == set(kit.rivals)
    assert len(labels.tags) > 5
