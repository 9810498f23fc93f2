"""What holds on every registered board: one gesture acts once, and a cut line loses nothing."""

import re
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from game.games import GAMES
from tests.browser.staging import Staged, come_to_rest
from tests.server import wait_until

ORDER_ROUTES = re.compile(r"/(draft|act|undo|redo|send|take-back|skip)/")
# Gives a control of a kind that has not been tried, those that change something first. A kind is
# what the control does, without the things that it does it to.
NEXT_CONTROL = """(tried) => {
  const verbs = (query) => [...new URLSearchParams(query)].map(([name, value]) =>
    ["do", "action", "set", "page"].includes(name) ? value.split(":")[0] : name);
  const kindOf = ({ dataset: data, form, name, value, type, tagName }) => {
    const order = data.play ?? data.edit;
    if (order) return `change ${tagName} ${verbs(order)}`;
    if (type === "submit" && form?.matches("[data-draft]")) {
      return `change form ${name === "do" ? value : `${new FormData(form).get("do")} ${name}`}`;
    }
    if ("send" in data || data.picks === "[]") return "change order";
    if ("show" in data) return `look ${tagName} ${data.cell} ${verbs(data.show)}`;
    return (data.tab || data.action === "select") && `look ${data.tab ?? data.action}`;
  };
  const found = [];
  for (const control of document.querySelectorAll("#board *")) {
    const kind = kindOf(control);
    if (!kind || tried.includes(kind) || control.matches(":disabled, form, .barred")) continue;
    if (control.checkVisibility()) found.push({ control, kind });
  }
  const rank = ({ control, kind }) =>
    kind.startsWith("change") ? 0 : control.matches("[data-tab], nav *") ? 2 : 1;
  for (const { control, kind } of found.sort((one, other) => rank(one) - rank(other))) {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    if (control.contains(document.elementFromPoint(...at))) {
      return { kind, at, repeats: control.matches("[data-repeats]") };
    }
  }
}"""


class Board:
    """A match against a person who does nothing, so that only this page's presses change it."""

    def __init__(self, server, game, page):
        self.page, self.tickets, self.tried = page, set(), []
        page.on("request", self._note)
        Staged(server, game, ["Ann", "Bob"]).open(page)
        expect(page.locator("#connection")).to_have_attribute("data-state", "live")
        self.rest()

    def _note(self, request):
        if request.method == "POST" and ORDER_ROUTES.search(request.url):
            self.tickets.add(parse_qs(request.post_data)["ticket"][0])

    def rest(self):
        come_to_rest(self.page)

    def next_control(self):
        if control := self.page.evaluate(NEXT_CONTROL, self.tried):
            self.tried.append(control["kind"])
        return control

    def press(self, control, count=1):
        self.page.mouse.move(*control["at"])
        self.page.mouse.down(click_count=count)
        self.page.mouse.up(click_count=count)

    def find_a_change(self):
        while not (control := self.next_control())["kind"].startswith("change"):
            self.press(control)
            self.rest()
        return control

    def progress(self):
        """Grows with every change that the server takes."""
        status = self.page.request.get(f"{self.page.url}status/")
        return tuple(map(int, status.headers["match-moment"].split()))

    def shown(self):
        match = self.page.locator("#match")
        return int(match.get_attribute("data-step")), int(match.get_attribute("data-revision"))


def is_one_change(before, after):
    return after in ((before[0], before[1] + 1), (before[0] + 1, 0))


@pytest.fixture(params=GAMES)
def board(request, server, new_page):
    return Board(server, request.param, new_page(tolerate="net::ERR_FAILED"))


def test_a_double_click_on_each_kind_of_control_acts_once(board):
    while control := board.next_control():
        board.press(control)
        # The second half comes when the first has uncovered all that it will.
        board.rest()
        before = len(board.tickets)
        board.press(control, 2)
        board.rest()
        again = control["repeats"] and control["kind"].startswith("change")
        assert len(board.tickets) - before == again, control["kind"]
    assert any(kind.startswith("change") for kind in board.tried)
    assert board.tickets


def test_a_double_click_that_is_quicker_than_the_server_acts_once(board):
    control, before = board.find_a_change(), board.progress()
    board.page.mouse.dblclick(*control["at"])
    board.rest()
    assert len(board.tickets) == 1 + control["repeats"]
    assert board.progress() > before


@pytest.mark.parametrize("arrives", [False, True], ids=["before", "after"])
def test_a_change_outlasts_a_line_that_is_cut_before_or_after_it_arrives(board, arrives):
    page, control, before = board.page, board.find_a_change(), board.progress()

    def cut(route):
        if arrives:
            route.fetch()
        route.abort()

    page.route(ORDER_ROUTES, cut)
    board.press(control)
    expect(page.locator("#unsaved")).to_contain_text("1 change is not saved")
    assert (board.progress() != before) == arrives

    page.unroute_all(behavior="wait")
    expect(page.locator("#unsaved")).to_be_hidden()
    board.rest()
    assert is_one_change(before, board.progress())
    wait_until(lambda: board.shown() == board.progress(), "the page shows what the server holds")
    expect(page.locator("#lost")).to_be_hidden()
    expect(page.locator("#toasts .toast")).to_have_count(0)


@pytest.mark.parametrize("width", [390, 320])
@pytest.mark.parametrize("game", GAMES)
def test_a_board_fits_a_phone_with_its_bars_showing(server, new_page, game, width):
    page = Board(server, game, new_page(width, 664, touch=True)).page
    assert page.evaluate("document.documentElement.scrollWidth") == width
    expect(page.locator("#match-action .primary")).to_be_in_viewport(ratio=1)
    if (zoom := page.locator("#stage-zoom")).count():
        button, side = zoom.bounding_box(), page.locator(".stage-side").bounding_box()
        assert button["y"] + button["height"] <= side["y"]
