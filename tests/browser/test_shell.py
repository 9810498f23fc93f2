"""The match page's shell and the lobby, in a browser."""

import re

from playwright.sync_api import expect

from tests.browser.staging import Staged
from tests.server import Server

DRAW_ZONES = """async (names) => {
  const { editDraft } = await moduleOf("play/match.js");
  const corner = ["50,50", "90,50", "90,90"];
  const saves = names.map((name) => editDraft({ do: "draw_zone", name, corner }));
  document.querySelector("#match-action button").click();
  return Promise.all(saves);
}"""


class Line:
    """Sits between a page and its socket, and can be cut."""

    def __init__(self, page):
        self.up = True
        self.sockets = []
        page.route_web_socket(re.compile("/ws/"), self._connect)

    def _connect(self, socket):
        if self.up:
            self.sockets.append(socket)
            socket.connect_to_server()
        else:
            socket.close()

    def cut(self):
        self.up = False
        for socket in self.sockets:
            socket.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_turn(page, turn):
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Turn {turn} of")


def expect_connection(page, state):
    expect(page.locator("#connection")).to_have_attribute("data-state", state)


def play_now(page, site):
    page.goto(site)
    button(page, "Play now").click()
    expect_connection(page, "live")


def take_a_seat(page, server):
    Staged(server, "kisarra", ["Ann", "easy"]).open(page)
    expect_connection(page, "live")
    return page


def open_table(page, site, name, turns=5):
    page.goto(f"{site}/tables/new/")
    page.get_by_label("Table name").fill(name)
    page.get_by_label("Turns", exact=True).fill(str(turns))
    button(page, "Create table").click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    page.wait_for_load_state()


def scene_text(page):
    return page.request.get(f"{page.url}scene/").text()


def test_the_lobby_is_live_and_a_page_that_lost_its_socket_catches_up(site, new_page):
    ann, ben = new_page(), new_page()
    line = Line(ann)
    ben.goto(f"{site}/lobby/")
    open_table(ann, site, "Catching up")
    ben.get_by_role("link", name="Catching up").click()
    button(ben, "Join as a guest").click()
    button(ann, "Start match").click()
    expect_turn(ben, 1)

    button(ann, "Send orders").click()
    expect(ben.locator('#match-seats [data-seat="0"]')).to_contain_text("sent")
    ann.evaluate("""() => {
      document.body.addEventListener("match:step", (event) => { window.stepped = event.detail; });
    }""")
    line.cut()
    expect_connection(ann, "lost")
    button(ben, "Send orders").click()
    expect_turn(ben, 2)
    expect_turn(ann, 1)

    line.up = True
    expect_turn(ann, 2)
    assert ann.evaluate("() => window.stepped") == {"step": 2, "previous": 1}


def test_an_open_page_outlives_a_killed_server(new_page, tmp_path, new_site):
    new_site(tmp_path / "data")
    page = new_page(tolerate="net::ERR_|WebSocket connection")
    with Server(tmp_path) as server:
        play_now(page, server.url)
        page.wait_for_load_state("networkidle")
        server.kill()
        expect_connection(page, "lost")
        button(page, "Send orders").click()
        expect(page.locator("#unsaved")).to_contain_text("Your orders are not sent")
        server.start()
        expect_connection(page, "live")
        expect_turn(page, 2)
        expect(page.locator("#unsaved")).to_be_hidden()


def test_quick_edits_are_all_saved_before_the_orders_go(server, new_page):
    page = take_a_seat(new_page(), server)
    names = [f"Quick {number}" for number in range(5)]
    assert page.evaluate(DRAW_ZONES, names) == [True] * 5
    expect_turn(page, 2)
    assert all(name in scene_text(page) for name in names)


def test_a_refused_edit_holds_back_the_send_behind_it(server, new_page):
    page = take_a_seat(new_page(), server)
    assert page.evaluate(DRAW_ZONES, ["Twice", "Twice "]) == [True, False]
    expect(page.locator("#lost")).to_contain_text("your orders were not sent")
    expect(button(page, "Send orders")).to_be_visible()


def test_the_second_half_of_a_double_click_does_not_send_the_next_turn(site, new_page):
    page = new_page()
    page.goto(site)
    button(page, "Play now").dblclick()
    expect_connection(page, "live")
    sends = []
    page.on("request", lambda request: request.url.endswith("/send/") and sends.append(request))
    button(page, "Send orders").click()
    expect_turn(page, 2)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    status = f"{page.url}status/"
    page.get_by_role("link", name="Lobby", exact=True).click()
    expect(page.get_by_role("link", name="Quick match")).to_contain_text("Your turn")
    assert 'data-step="2"' in page.request.get(status).text()
    assert len(sends) == 1


def test_draft_forms_post_with_their_button_and_reach_a_second_tab(server, new_page):
    page = take_a_seat(new_page(), server)
    second = page.context.new_page()
    second.goto(page.url)
    expect_connection(second, "live")
    second.evaluate("""() => {
      document.body.addEventListener("match:draft", () => { document.body.dataset.heard = "yes"; });
    }""")
    page.evaluate("""() => {
      const form = document.createElement("form");
      form.dataset.draft = "";
      form.innerHTML = `<input name="name" value="By form"><input name="corner" value="50,50">
        <input name="corner" value="90,50"><input name="corner" value="90,90">
        <button name="do" value="draw_zone"></button>`;
      document.getElementById("board").append(form);
      form.querySelector("button").click();
    }""")
    expect(second.locator("body")).to_have_attribute("data-heard", "yes")
    assert "By form" in scene_text(second)


def test_a_phone_plays_to_a_leaderboard_that_waits_for_the_board(site, new_page):
    page = new_page(width=390, height=780, touch=True)

    def fits():
        return page.evaluate("() => document.documentElement.scrollWidth") <= 390

    for path in ("/", "/lobby/", "/accounts/signup/", "/tables/new/"):
        page.goto(site + path)
        assert fits(), path
    open_table(page, site, "W" * 60, turns=1)
    assert fits()
    button(page, "Add easy bot").click()
    button(page, "Start match").click()
    expect_connection(page, "live")
    board = page.locator("#board").bounding_box()
    assert (board["width"], round(board["y"] + board["height"])) == (390, 780)

    page.evaluate("""async () => {
      const { holdResults } = await moduleOf("play/match.js");
      const replay = new Promise((resolve) => { window.endReplay = resolve; });
      document.body.addEventListener("match:step", () => holdResults(replay));
    }""")
    button(page, "Send orders").click()
    expect(button(page, "Results")).to_be_visible()
    leaderboard = page.get_by_role("dialog", name="Final leaderboard")
    expect(leaderboard).to_be_hidden()
    page.evaluate("() => window.endReplay()")
    expect(leaderboard).to_contain_text("Easy bot")
    page.keyboard.press("Escape")
    expect(leaderboard).to_be_hidden()
    button(page, "Results").click()
    expect(leaderboard).to_be_visible()


def test_undo_and_rehearsal_wait_their_turn_and_a_lost_rehearsal_says_so(server, new_page):
    page = take_a_seat(new_page(tolerate="ERR_FAILED"), server)
    run = """async () => {
      const { editDraft, undo, redo, rehearse } = await moduleOf("play/match.js");
      const edit = { do: "draw_zone", name: "Kept", corner: ["50,50", "90,50", "90,90"] };
      const answers = await Promise.all([editDraft(edit), undo(), redo(), redo(), rehearse()]);
      return [...answers.slice(0, 4), answers[4]?.length ?? null];
    }"""
    assert page.evaluate(run) == [True, True, True, False, 3]
    assert "Kept" in scene_text(page)

    page.route(re.compile("/rehearsals/.+/"), lambda route: route.abort())
    lost = 'moduleOf("play/match.js").then(({ rehearse }) => rehearse())'
    assert page.evaluate(lost) is None
    expect(page.locator("#toasts")).to_contain_text("The rehearsal did not arrive")
