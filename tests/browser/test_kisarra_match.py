"""Two people play a match from sign-up to the leaderboard."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.kisarra_page import MatchPage, button, create_table


def sign_up(page, site, name):
    page.goto(f"{site}/accounts/signup/")
    page.locator('[name="username"]').fill(name)
    for field in ("password1", "password2"):
        page.locator(f'[name="{field}"]').fill("teal crystals in the sand")
    button(page, "Sign up").click()
    expect(page.get_by_role("banner")).to_contain_text(name)


def test_two_players_meet_in_the_lobby_and_play_to_the_leaderboard(site, new_page):
    host, guest = new_page(), new_page()
    sign_up(host, site, "north")
    sign_up(guest, site, "south")
    guest.goto(f"{site}/lobby/")
    create_table(host, site, "Short match", turns=2)
    guest.get_by_role("link", name="Short match").click()
    button(guest, "Join table").click()
    button(host, "Start match").click()
    players = [MatchPage(host), MatchPage(guest).skip_replays()]

    loads, goals = [], []
    for player in players:
        player.page.on("load", loads.append)
        expect(player.page.get_by_role("heading", level=1)).to_have_text("Turn 1 of 2")
        goals.append(player.near_base(8, -8))
        player.select("Harvester 1")
        player.press("Move")
        player.point_at(goals[-1])
        expect(player.card).to_contain_text("New order: Move")
        assert player.piece("Harvester 1")["plan"]["stops"] == [pytest.approx(goals[-1], abs=0.5)]
        player.press("Research")
        player.page.locator("#research").get_by_role("button", name="Scout Bike").click()
        expect(player.page.locator("#status")).to_contain_text("Scout Bike")

    players[0].press("Send orders")
    expect(guest.locator("#match-seats li", has_text="north")).to_contain_text("sent")
    expect(button(players[0].card, "Move")).to_be_disabled()
    players[1].press("Send orders")

    for player, goal in zip(players, goals, strict=True):
        player.watch_turn(1)
        player.expect_turn(2)
        expect(player.page.locator("#news")).to_contain_text("Research completed: Scout Bike")
        assert math.dist(player.piece("Harvester 1")["position"], goal) < 1
    for player in players:
        player.select("Scout Bike 1")
        player.page.mouse.click(*player.on_screen(player.near_base(30, 30)), button="right")
        expect(player.card).to_contain_text("New order: Move")
        player.press("Send orders")

    for player in players:
        results = player.page.get_by_role("dialog", name="Final leaderboard")
        expect(results).to_be_visible()
        for text in ("north", "south", "Betirium", "Frags"):
            expect(results).to_contain_text(text)
    assert loads == []
