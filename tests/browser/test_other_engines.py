"""A turn of each game in Firefox and in WebKit. Playwright drives only its own builds of them."""

import os
import re
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from game.games import GAMES
from tests.browser.staging import IS_IDLE, Staged, cannot_run
from tests.browser.test_every_board import NEXT_CONTROL
from tests.server import Process, wait_until

NO_DOUBLE_CLICK_SECONDS = 0.6
# A module that fails does so before a driver can listen, but then the page is never ready.
NOTE_ERRORS = """window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));"""
HAS_A_PICTURE = """const canvases = [...document.querySelectorAll("#board canvas")];
const hex = getComputedStyle(document.body).getPropertyValue("--seat-0").trim();
const own = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
const showsOwn = (canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const isOwn = (_, n) => own.every((part, k) => Math.abs(data[4 * n + k] - part) < 12);
  return new Uint32Array(data.buffer).some(isOwn);
};
const isShown = () => canvases.filter(({ width, height }) => width * height).some(showsOwn)
  || document.querySelector(".stage-map svg")?.getBoundingClientRect().width > 200;
return new Promise((done) => setTimeout(requestAnimationFrame, 300, done)).then(isShown);"""
HAS_LOADED = 'return location.href === arguments[0] && document.readyState === "complete"'
CAN_SEND = """return Boolean(document.querySelector("#match-action .primary[data-orders=send]"))"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or cannot_run(
        f"there is no `{names[0]}` on PATH"
    )


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(folder):
    path, log = program("WebKitWebDriver"), folder / "screen.log"
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with Process(command, log, lambda: re.search(r"^\d+$", log.read_text(), re.M)):
        number = re.search(r"^\d+$", log.read_text(), re.M)[0]
        settings = {"DISPLAY": f":{number}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(path, env=os.environ | settings)
        options = webdriver.WebKitGTKOptions()
        # Its driver can miss the end of a load, and then waits for ever.
        options.page_load_strategy = "none"
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as driver:
        driver.set_window_size(1280, 900)
        yield driver


@pytest.mark.parametrize("game", GAMES)
def test_a_player_gives_an_order_and_plays_the_turn(server, driver, game):
    def rest():
        wait_until(lambda: driver.execute_script(f"return ({IS_IDLE})()"), "the board is drawn")

    def bar(name):
        return driver.execute_script(f"return document.getElementById('match').dataset.{name}")

    def moment():
        return int(bar("step")), int(bar("revision"))

    def visit(url):
        driver.get(url)
        wait_until(lambda: driver.execute_script(HAS_LOADED, url), "the page has loaded")

    match, tried = Staged(server, game, ["Ann", "easy"]), []
    visit(f"{server.url}/healthz")
    driver.delete_all_cookies()
    driver.add_cookie({"name": "sessionid", "value": match.sessions[0]})
    visit(match.url)
    driver.execute_script(NOTE_ERRORS)
    rest()
    wait_until(lambda: driver.execute_script(HAS_A_PICTURE), "the player's colour is on the map")
    wait_until(lambda: bar("awaited") == "true", "it is the player's move")
    rest()

    before = moment()
    while not any(kind.startswith("change") for kind in tried):
        control = driver.execute_script(f"return ({NEXT_CONTROL})(arguments[0])", tried)
        tried.append(control["kind"])
        mouse = webdriver.ActionChains(driver, duration=0)
        mouse.w3c_actions.pointer_action.pause(NO_DOUBLE_CLICK_SECONDS)
        mouse.w3c_actions.pointer_action.move_to_location(*control["at"]).click()
        mouse.perform()
        rest()
    wait_until(lambda: moment() > before, "the order is saved")

    step = moment()[0]
    wait_until(lambda: driver.execute_script(CAN_SEND), "it is the player's move")
    driver.find_element(By.CSS_SELECTOR, "#match-action .primary").click()
    wait_until(lambda: moment()[0] > step and driver.execute_script(CAN_SEND), "the next turn")
    rest()
    assert driver.execute_script("return errors") == []
