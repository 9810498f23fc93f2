"""Twenty matches play on while the parts of a site are killed, one each turn."""

import json
from collections import Counter

import httpx
import psutil
import psycopg
import pytest
from celery import Celery
from playwright.sync_api import expect

from game.engine import codec
from game.games import ruleset_for
from game.games.boards import board_for
from game.matches import jobs
from tests.browser.staging import SEATING
from tests.production.cluster import Cluster
from tests.production.players import Seat, Turn
from tests.server import wait_until

MATCHES, TURNS = 20, 5
RULES = ruleset_for("kisarra")


class Play:
    def __init__(self, site):
        self.site = site
        common = {"game": "kisarra", "position": None, "rules": {}}
        common["settings"] = {"turns": TURNS, "cells_per_player": 150}
        rivals = ["Ben", "easy"] * (MATCHES // 2)
        wanted = json.dumps(
            [
                common | {"players": ["Ann", rival], "seed": seed}
                for seed, rival in enumerate(rivals)
            ]
        )
        seated = site.kisarra("shell", "--no-imports", "-c", SEATING, input=wanted).stdout
        self.matches = json.loads(seated.splitlines()[-1])
        self.seats = [
            Seat(match["path"], session, number)
            for match in self.matches
            for number, session in enumerate(match["sessions"])
            if session
        ]

    def count(self, table, condition="true"):
        return self.site.rows(f"SELECT count(*) FROM {table} WHERE {condition}")[0][0]

    def turn(self, step, fault):
        with Turn(self.seats, self.site.urls, step) as turn:
            wait_until(lambda: any(step in s.acknowledged for s in self.seats), "play is under way")
            fault(self, turn)
            wait_until(turn.is_sent, f"everyone has sent turn {step}")
        wait_until(lambda: self.count("matches_match", f"step > {step}") == MATCHES, "it is played")

    def health(self):
        return httpx.get(f"{self.site.urls[0]}/healthz", timeout=60, trust_env=False)


def kill_a_worker_in_mid_step(play, turn):
    """A worker holds an advisory lock for just as long as it has a step in hand.

    While no step can be stored, it cannot finish one between two looks."""
    worker = play.site.workers[0]
    locks = "pg_locks JOIN pg_stat_activity USING (pid)"
    its_own = f"locktype = 'advisory' AND application_name = '{worker.log_file.stem}'"
    with psycopg.connect(play.site.variables["DATABASE_URL"]) as gate:
        gate.execute("LOCK TABLE matches_step IN SHARE MODE")
        wait_until(lambda: play.count(locks, its_own), "the worker has a step in hand")
        worker.kill()
    worker.launch()


def kill_a_web_process(play, turn):
    play.site.webs[1].kill()
    play.site.webs[1].start()


def restart_redis_empty(play, turn):
    play.site.redis.kill()
    wait_until(turn.is_sent, "all orders are accepted with no Redis")
    assert (play.health().status_code, play.health().text) == (503, "broker unavailable\n")
    play.site.redis.start()


def restart_postgresql(play, turn):
    play.site.postgres.kill()
    play.site.postgres.start()


def deliver_every_task_twice(play, turn):
    wait_until(turn.is_sent, "the last orders are in")
    with Celery(broker=play.site.redis.url, set_as_current=False) as app:
        for match in play.matches:
            match_id = match["path"].split("/")[2]
            for task, queue, *numbers in 2 * [
                ("matches.move_bot", "bots", TURNS, 1),
                ("matches.resolve_step", "turns", TURNS),
                ("matches.resolve_step", "turns", 1),
                ("news.publish", "turns"),
                ("progression.settle", "turns"),
            ]:
                app.send_task(task, [match_id, *numbers], queue=queue)


FAULTS = (
    kill_a_worker_in_mid_step,
    kill_a_web_process,
    restart_postgresql,
    restart_redis_empty,
    deliver_every_task_twice,
)


def assert_equal_to_a_headless_replay(play, match_id, settings, seed):
    stored = play.site.rows(
        "SELECT state FROM matches_step WHERE match_id = %s ORDER BY number", match_id
    )
    orders = play.site.rows(
        "SELECT step, number, data FROM matches_orders JOIN matches_seat s ON s.id = seat_id "
        "WHERE match_id = %s",
        match_id,
    )
    states, headlines = [jobs.start("kisarra", settings, 2, seed).state], 0
    for step in range(1, TURNS + 1):
        sent = {seat: data for each, seat, data in orders if each == step}
        for seat in play.seats:
            if seat.match_id == str(match_id) and (mark := seat.acknowledged.get(step)):
                assert mark in codec.unpack(sent[seat.number], dict)["zones"]
        result = jobs.resolve("kisarra", states[-1], seed, step, sent)
        states.append(result.state)
        views = [RULES.view(codec.unpack(state, RULES.state_type), None) for state in states[-2:]]
        report = codec.unpack(result.reports[None], RULES.report_type)
        headlines += len(board_for("kisarra").headlines(*views, report))
    before = b""
    for (blob,), state in zip(stored, states, strict=True):
        assert codec.opened(blob, before) == codec.opened(state)
        before = codec.opened(state).json
    assert play.count("news_item", f"match_id = '{match_id}'") == headlines > 0


@pytest.mark.timeout(420)
def test_no_fault_loses_an_order_or_repeats_a_step(tmp_path, postgres, redis, new_page):
    with Cluster(tmp_path, postgres, redis) as site:
        site.kisarra("migrate")
        play = Play(site)
        site.start()
        *for_turns, other = (psutil.Process(worker.popen.pid).nice() for worker in site.workers)
        assert other > max(for_turns) == psutil.Process().nice()
        pages = []
        for url, match in zip(site.urls, play.matches, strict=False):
            page = new_page(500, 400, tolerate="WebSocket|Failed to (load|fetch)|htmx|Status Error")
            page.context.add_cookies(
                [{"name": "sessionid", "value": match["sessions"][0], "url": url}]
            )
            page.goto(url + match["path"])
            page.evaluate("window.neverReloaded = true")
            pages.append(page)

        for step, fault in enumerate(FAULTS, 1):
            play.turn(step, fault)
            for page in pages:
                expect(page.locator("#match")).to_have_attribute("data-step", str(step + 1))
        assert all(page.evaluate("window.neverReloaded") for page in pages)
        for page in pages:
            page.close()

        wait_until(
            lambda: play.count("progression_unsettled") == play.count("news_cursor") == 0,
            "rewards and news are through",
        )
        marks = Counter(bool(mark) for seat in play.seats for mark in seat.acknowledged.values())
        assert marks[True] > 0.8 * TURNS * len(play.seats)
        for match in site.rows("SELECT id, settings, seed FROM matches_match"):
            assert_equal_to_a_headless_replay(play, *match)
        assert play.count("progression_reward") == len(play.seats)
        paid = site.rows("SELECT count(*) FROM progression_entry GROUP BY wallet_id")
        assert set(paid) == {(1,)}
        assert play.health().text == "ok\n"
        logs = "".join(worker.log for worker in site.workers)
        assert f"match={play.seats[0].match_id} step={TURNS}: Played in" in logs
