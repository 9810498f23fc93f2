"""`kisarra serve` as a real process, stopped in every way."""

import os
import secrets
import shutil
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import psutil
import pytest

from game.engine import codec
from game.matches import jobs
from tests.players import Tab
from tests.server import KISARRA, PATIENCE_SECONDS, Server, is_alive, wait_until

ZONE = {"do": "draw_zone", "name": "Lookout", "corner": ["50,50", "90,50", "90,90"]}


@pytest.fixture(scope="module")
def migrated_folder(tmp_path_factory, new_site):
    """With its secret key, so that copies of it are copies of one site."""
    folder = new_site(tmp_path_factory.mktemp("migrated"))
    (folder / "secret-key").write_text(secrets.token_urlsafe(50))
    return folder


@pytest.fixture
def server(tmp_path, migrated_folder):
    server = Server(tmp_path)
    shutil.copytree(migrated_folder, server.data)
    with server:
        yield server


@pytest.fixture
def browser(server):
    def add_csrf_token(request):
        request.headers["X-CSRFToken"] = client.cookies.get("csrftoken", "")

    with httpx.Client(
        base_url=server.url,
        timeout=PATIENCE_SECONDS,
        trust_env=False,
        event_hooks={"request": [add_csrf_token]},
    ) as client:
        client.get("/")
        yield client


@pytest.fixture
def tab(browser):
    """A guest's match, in which the bot has moved."""
    tab = Tab(browser, browser.post("/play/").headers["Location"])
    wait_until(lambda: "<small>sent" in tab.refresh().text, "the bot has moved")
    return tab


def kisarra(*arguments, **variables):
    return subprocess.run(
        [*KISARRA, *map(str, arguments)],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
        check=False,
    )


def rows(data, query):
    with closing(sqlite3.connect(data / "kisarra.sqlite3")) as database:
        return database.execute(query).fetchall()


def freeze_rule_processes(server):
    """Holds the next step in mid-turn."""
    children = [child for child in server.children() if "spawn_main" in " ".join(child.cmdline())]
    assert children
    for child in children:
        child.suspend()
    return children


def assert_turn_one_is_played_once_and_as_if_undisturbed(server, tab):
    wait_until(lambda: tab.refresh().step == 2, "the turn is played")
    assert "Lookout" in tab.get("scene/").text
    [(seed,)] = rows(server.data, "SELECT seed FROM matches_match")
    [(start,), (after,)] = rows(server.data, "SELECT state FROM matches_step ORDER BY number")
    orders = rows(server.data, "SELECT data FROM matches_orders WHERE step = 1 ORDER BY seat_id")
    sent = {seat: data for seat, (data,) in enumerate(orders)}
    expected = jobs.resolve("kisarra", start, seed, 1, sent).state
    assert codec.opened(after, codec.opened(start).json) == codec.opened(expected)


def test_ctrl_c_in_mid_turn_leaves_no_process_and_the_match_goes_on(server, tab):
    children = server.children()
    freeze_rule_processes(server)
    tab.edit(**ZONE)
    assert tab.send().status_code == 200
    assert server.press_ctrl_c() == 0
    wait_until(lambda: not any(map(is_alive, children)), "the children have gone")
    assert server.log.splitlines() == [
        f"Kisarra is ready at {server.url}/",
        f"Its data is in {server.data}. Press Ctrl-C to stop.",
        "Stopped.",
    ]
    server.start()
    assert_turn_one_is_played_once_and_as_if_undisturbed(server, tab)


def test_ctrl_c_stops_a_server_that_is_busy_with_requests(server, tab):
    answers = []

    def keep_asking():
        with suppress(httpx.HTTPError):
            while True:
                answers.append(tab.get("scene/"))

    with ThreadPoolExecutor() as threads:
        for _ in range(4):
            threads.submit(keep_asking)
        wait_until(lambda: len(answers) > 20, "the server is busy")
        assert server.press_ctrl_c() == 0
    assert "Traceback" not in server.log


def test_ctrl_c_is_quiet_while_the_children_are_still_starting(server):
    assert server.press_ctrl_c() == 0
    assert "Traceback" not in server.log


def test_kill_9_in_mid_turn_leaves_no_process_and_loses_no_order(server, tab):
    children, frozen = server.children(), freeze_rule_processes(server)
    tab.edit(**ZONE)
    assert tab.send().status_code == 200
    server.kill()
    for child in frozen:
        child.resume()
    wait_until(lambda: not any(map(is_alive, children)), "the children have gone")
    assert rows(server.data, "SELECT step, closed FROM matches_match") == [(1, True)]
    server.start()
    assert_turn_one_is_played_once_and_as_if_undisturbed(server, tab)


def test_a_turn_survives_the_death_of_the_rule_processes(server, tab):
    frozen = freeze_rule_processes(server)
    tab.edit(**ZONE)
    tab.send()
    for child in frozen:
        with suppress(psutil.NoSuchProcess):
            child.kill()
    assert_turn_one_is_played_once_and_as_if_undisturbed(server, tab)


def test_the_periodic_sweep_finds_work_that_no_task_announced(server, tab):
    with closing(sqlite3.connect(server.data / "kisarra.sqlite3")) as database, database:
        database.execute("UPDATE matches_orders SET sent_at = NULL")
    assert wait_until(lambda: "<small>sent" in tab.refresh().text, "the bot has moved again")


def test_a_guest_keeps_their_match_after_playing_on_a_copy_at_another_port(
    server, browser, tab, tmp_path_factory, migrated_folder
):
    other = Server(tmp_path_factory.mktemp("other"))
    shutil.copytree(migrated_folder, other.data)
    with other:
        browser.get(other.url)
        second = other.url + browser.post(f"{other.url}/play/").headers["Location"]
        assert [browser.get(url).status_code for url in (tab.url, second)] == [200, 200]


def test_a_new_data_folder_is_private_and_has_one_server(tmp_path):
    with Server(tmp_path) as server:
        for name in ("", "secret-key", "kisarra.sqlite3"):
            assert (server.data / name).stat().st_mode & 0o077 == 0
        second = kisarra("serve", "--port", 0, "--data-dir", server.data)
    assert second.returncode == 1
    assert f"Another server is using {server.data}" in second.stderr


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = kisarra("serve", "--port", port, "--data-dir", tmp_path)
    assert refused.returncode == 1
    assert f"Cannot listen on port {port}: Address already in use" in refused.stderr


def test_an_unusable_data_folder_is_named(tmp_path):
    database = tmp_path / "kisarra.sqlite3"
    database.write_text("These are someone's notes, and no database. " * 10)
    for folder, cause in ((database, "as the data folder"), (tmp_path, "file is not a database")):
        refused = kisarra("serve", "--port", 0, "--data-dir", folder)
        assert refused.returncode == 1
        assert cause in refused.stderr
        assert "Traceback" not in refused.stderr


def test_migrate_names_a_database_that_it_cannot_use_in_one_line(tmp_path):
    (tmp_path / "kisarra.sqlite3").write_text("These are someone's notes, and no database. " * 10)
    refused = kisarra("migrate", "--data-dir", tmp_path)
    assert (refused.returncode, len(refused.stderr.splitlines())) == (1, 1)
    assert "file is not a database" in refused.stderr


def test_createsuperuser_works_on_a_new_data_folder(tmp_path):
    made = kisarra(
        *("createsuperuser", "--data-dir", tmp_path, "--noinput"),
        *("--username", "Root", "--email", "root@example.com"),
        DJANGO_SUPERUSER_PASSWORD="dunes at dusk",
    )
    assert made.returncode == 0, made.stderr
    assert rows(tmp_path, "SELECT username, is_superuser FROM accounts_user") == [("Root", True)]


def test_headless_commands_create_no_data_folder(tmp_path):
    scenario = tmp_path / "scenario.json"
    scenario.write_text('{"game": "kisarra", "players": 2, "seed": 1, "steps": []}')
    for command in (("scenario", scenario), ("serve", "--help")):
        done = kisarra(*command, KISARRA_DATA_DIR=str(tmp_path / "data"))
        assert done.returncode == 0, done.stderr
    assert not (tmp_path / "data").exists()


def test_the_migrations_match_the_models(tmp_path):
    checked = kisarra("makemigrations", "--check", "--dry-run", "--data-dir", tmp_path)
    assert checked.returncode == 0, checked.stdout
