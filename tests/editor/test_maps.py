"""Drawing, checking, testing and using maps."""

import json
import re
from random import Random
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.test import Client
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.accounts.models import User
from game.clubs.services import competitions
from game.editor import jobs
from game.editor.models import Trial, Work
from game.editor.services import trials, works
from game.engine import codec
from game.engine.ruleset import Outcome, rank
from game.games import ruleset_for
from game.games.boards import board_for
from game.games.editors import editor_for
from game.lobby.models import Table
from game.lobby.services.tables import Plan
from game.matches.models import Match
from game.matches.selectors import stored_state
from tests.editor.making import (
    DUEL,
    WALLED,
    get,
    map_of,
    opened,
    play,
    post,
    save,
    send_file,
    told,
    upload,
)
from tests.matches.timekeeping import DAY_A_TURN
from tests.players import refusal_of, text_of

KIT = editor_for("kisarra")


@pytest.fixture
def ann(log_in):
    return log_in("Ann")


def start_of(match):
    return codec.unpack(stored_state(match, 1), ruleset_for("kisarra").state_type)


def random_map(size, bases, seed):
    """The bases lie in the top row and the left column, which have no mountains."""
    rng = Random(seed)
    edge = [cell for cell in range(size**2) if cell < size or cell % size == 0]
    letters = rng.choices("ssm", k=size**2)
    for cell in edge:
        letters[cell] = "s"
    for cell in rng.sample(edge, min(bases, len(edge))):
        letters[cell] = "b"

    def values():
        kinds = (0, 0, 100, 1e-7, rng.randint(1, 99), rng.uniform(0, 100))
        return [rng.choice(kinds) if letter == "s" else 0 for letter in letters]

    rows = ["".join(letters[y * size : (y + 1) * size]) for y in range(size)]
    return map_of(*rows) | {"betirium_content": values(), "betirium_regeneration_rate": values()}


@settings(
    max_examples=15,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(size=st.integers(4, 24), bases=st.integers(2, 9), seed=st.integers(0, 2**32))
@example(size=120, bases=2, seed=1)
def test_any_map_survives_saving_downloading_uploading_and_the_start_of_a_match(
    log_in, settings, tmp_path, size, bases, seed
):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"new_work": {}}
    author, drawn = log_in(f"Ann {uuid4().hex[:8]}"), random_map(size, bases, seed)
    new = {"game": "kisarra", "kind": "map", "start": "blank", "seats": 2, "size": size}
    work = opened(author.post("/editor/", new))
    assert save(author, work, **drawn).status_code == 200

    file = get(author, work, "download/").content
    (tmp_path / "map.json").write_bytes(file)
    call_command("checkmap", tmp_path / "map.json")
    again = upload(author, file)
    state = start_of(play(author, again))

    assert json.loads(file) == again.data == drawn
    assert state.map == drawn["terrain"]
    richness = state.settings.richness
    assert list(state.deposits.amount) == [it * richness for it in drawn["betirium_content"]]
    assert list(state.deposits.regeneration) == [
        it * richness for it in drawn["betirium_regeneration_rate"]
    ]


def test_a_visitor_gets_one_generated_fair_map_however_often_the_form_is_sent(platform):
    visitor = Client()
    new = {"game": "kisarra", "kind": "map", "start": "generated", "seats": 3, "ticket": uuid4()}
    assert "needs a size of 22 or more" in text_of(visitor.post("/editor/", new | {"size": 9}))
    assert not User.objects.exists()

    work = opened(visitor.post("/editor/", new))
    assert opened(visitor.post("/editor/", new)) == work
    assert (work.seats, work.author.is_guest) == (3, True)
    assert "as fair as a generated map" in text_of(get(visitor, work, "checks/"))


def test_checks_say_what_is_wrong_and_where_and_such_a_map_goes_nowhere(ann):
    work = upload(ann, map_of("bsbs", "ssss", "ssmm", "ssmb"))
    checks = text_of(get(ann, work, "checks/"))
    assert "Mountains cut base 3 off" in checks
    assert 'data-cells="3,3 "' in checks
    refusal = "The map is not ready. Mountains cut base 3 off"
    assert refusal in told(get(ann, work, "download/"))
    for route in ("play", "share"):
        assert refusal in told(post(ann, work, route, audience="link"))
    assert "not ready" in refusal_of(post(ann, work, "trial"))

    save(ann, work, **map_of("bsss", "ssss", "ssss", "ssss"))
    assert "2 to 9 bases, and this one has 1" in text_of(get(ann, work, "checks/"))


def test_a_mirrored_map_is_even_and_a_lopsided_one_is_not():
    even = KIT.inspect(map_of("sssss", "sssss", "bsssb", "sssss", "sssss")).comparisons
    assert [each.values for each in even] == [["230", "230"], ["80", "80"], ["12", "12"]]
    assert all(each.is_fair for each in even)
    uneven = KIT.inspect(map_of("sssss", "sssss", "bbsss", "sssss", "sssss")).comparisons
    assert [each.is_fair for each in uneven] == [False, True, False]


def test_a_second_tab_cannot_overwrite_the_first_and_a_repeated_save_counts_once(ann):
    work = upload(ann, DUEL)

    def from_the_start(ticket, title):
        document = json.dumps(DUEL | {"title": title})
        return post(ann, work, "save", revision=0, ticket=ticket, document=document)

    assert [from_the_start("one", "First").content for _ in range(2)] == [b"1", b"1"]
    assert from_the_start("two", "Second").status_code == 409
    copy = opened(post(ann, work, "copy", document=json.dumps(WALLED | {"title": "Second"})))
    work.refresh_from_db()
    assert (work.title, work.revision, copy.title, copy.data) == ("First", 1, "Second", WALLED)


def test_files_as_editors_save_them_load_alike_and_a_broken_one_changes_nothing(ann):
    text = json.dumps(DUEL, indent=2).replace("\n", "\r\n").replace("bsss", "BSSS")
    for code in ("utf-8-sig", "utf-16"):
        work = upload(ann, text.encode(code))
        assert (work.title, work.data) == ("Dunes", DUEL)
    broken = {
        "the file is not JSON: Expecting": text[:-9].encode(),
        "it is not a JSON object": [],
        "terrain[1]: 'x' in column 0": DUEL | {"terrain": ["bsss", "xsss", "ssss", "sssb"]},
        "larger than the limit of 2 MiB": text.encode().ljust(2 * 2**20 + 1),
    }
    for cause, file in broken.items():
        assert cause in told(send_file(ann, file))
    assert "has 1 numbers for 16 cells" in refusal_of(save(ann, work, betirium_content=[1]))
    assert (Work.objects.count(), work.data) == (2, DUEL)


def test_an_account_keeps_only_so_many(ann, monkeypatch):
    monkeypatch.setattr(works, "MOST_WORKS", 1)
    upload(ann, DUEL)
    assert "Delete one first" in told(send_file(ann, DUEL))
    assert Work.objects.count() == 1


def test_a_table_takes_a_copy_that_neither_an_edit_nor_deleting_changes(ann):
    work = upload(ann, DUEL)
    answer = ann.post(f"{work.get_absolute_url()}table/?game=kisarra", {"seats": 5, "rated": "on"})
    table = Table.objects.get()
    assert (answer.url, table.size, table.rated) == (table.get_absolute_url(), 2, False)

    save(ann, work, **WALLED)
    assert "cut base" in text_of(ann.post(f"/editor/for-table/{table.pk}/", {"work": work.pk}))
    post(ann, work, "delete")
    ann.post(f"{table.get_absolute_url()}add-bot/", {"seat": 1, "level": "easy"})
    ann.post(f"{table.get_absolute_url()}start/")
    assert start_of(Match.objects.get()).map == DUEL["terrain"]


def test_a_competition_plays_its_fixtures_on_a_map_from_the_gallery(ann, log_in, worker):
    work, ben = upload(ann, DUEL), log_in("Ben")
    post(ann, work, "share", audience="gallery")

    def cup(**options):
        plan = Plan(name="Cup", game="kisarra", size=2, settings={}, clock=DAY_A_TURN, **options)
        made = competitions.create(ben.user, uuid4(), None, plan, True, format="swiss", places=2)
        return made, f"/editor/for-competition/{made.pk}/"

    assert "nobody has seen" in text_of(ben.post(cup(rated=True)[1], {"work": work.pk}))
    competition, url = cup()
    assert "Dunes" in text_of(ben.get(url))
    assert "The map of every fixture" in told(ben.post(url, {"work": work.pk}))
    competitions.enter(competition.pk, ann.user)
    worker.run_all()
    assert start_of(Match.objects.get()).map == DUEL["terrain"]
    assert "cannot change" in text_of(ben.post(url, {"unseen": ""}))
    assert "1 play" in text_of(get(ben, work))


def test_a_test_seats_each_bot_on_each_base_in_turn():
    file, bases = map_of("bssb", "ssss", "ssss", "sssb"), [(0, 0), (3, 0), (3, 3)]
    for shift in range(3):
        state = KIT.trial_start({}, file, shift, Random(shift))
        assert [player.base for player in state.players] == bases[shift:] + bases[:shift]
        for unit in state.units.values():
            assert tuple(int(km // 20) for km in unit.position) == state.players[unit.owner].base


def test_a_result_is_its_bases_whichever_seat_had_it(ann, worker, monkeypatch):
    def the_east_wins(game, start, *rest):
        easts = [player.base[0] for player in start(Random(1)).players]
        return Outcome(rank([(east,) for east in easts]), easts)

    monkeypatch.setattr(jobs, "play_on", the_east_wins)
    work = upload(ann, map_of("sbss", "sssb", "ssss", "bsss"))
    post(ann, work, "trial")
    worker.run_all()
    assert re.findall(r"<td>(.*?)</td>", text_of(get(ann, work, "trial/"))) == [
        *("0", "2.0", "1"),
        *("6", "1.0", "3"),
        *("0", "3.0", "0"),
    ]


def test_bots_play_on_a_queue_of_their_own_and_outlast_a_lost_job(
    ann, worker, time, settings, monkeypatch
):
    monkeypatch.setattr(trials, "FEWEST_MATCHES", 2)
    monkeypatch.setitem(board_for("kisarra").short_match, "turns", 5)
    work, other = upload(ann, DUEL), upload(ann, DUEL)

    assert "0 of 2 matches played" in text_of(post(ann, work, "trial"))
    assert "another of your maps" in refusal_of(post(ann, other, "trial"))
    worker.errands.clear()
    time.traveller.shift(2 * trials.LOST_AFTER)
    trials.queue_lost()
    trials.queue_lost()
    worker.run_all()

    trial = Trial.objects.get()
    assert (trial.status, trial.jobs_done, len(trial.results)) == ("done", 4, 2)
    routes = list(settings.CELERY_TASK_ROUTES.values())
    assert routes.count(settings.CELERY_TASK_ROUTES[trials.PLAY_ON]) == 1
    save(ann, work, betirium_content=[0] * 16)
    assert "has changed since this test" in text_of(get(ann, work, "trial/"))
