"""A player's hands on Kisarra's match page."""

from playwright.sync_api import expect

from tests.server import wait_until

# A canvas has no elements to find, so places on it come from the page's own camera.
ON_BOARD = """async (argument) => {{
  const board = await (await moduleOf("kisarra/main.js")).ready;
  await board.caughtUp();
  await new Promise(requestAnimationFrame);
  const {{ left, top }} = board.surface.canvas.getBoundingClientRect();
  const inWindow = ([x, y]) => [x + left, y + top];
  return {expression};
}}"""
# From inside the page, because a replay can end by itself before a click from outside arrives.
SKIP_REPLAYS = """board.player.addEventListener("open", () => setTimeout(() => {
  const skip = document.querySelector('[data-replay="close"]');
  if (skip.textContent !== "Skip" || !skip.checkVisibility()) return;
  skip.click();
  if (!board.player.isOpen) window.skipped = board.player.lastTurn;
}))"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def create_table(page, site, name, turns, found=()):
    page.goto(f"{site}/tables/new/")
    page.get_by_label("Table name").fill(name)
    page.get_by_label("Turns", exact=True).fill(str(turns))
    if found:
        page.get_by_text("More settings").click()
    for project in found:
        page.locator(f'[name$="found"][value="{project}"]').check()
    button(page, "Create table").click()
    page.wait_for_load_state()


def against_a_bot(page, site, turns=5, touch=False, found=()):
    create_table(page, site, "Practice", turns, found)
    button(page, "Add easy bot").click()
    button(page, "Start match").click()
    return MatchPage(page, touch)


class MatchPage:
    def __init__(self, page, touch=False):
        self.page = page
        self.touch = touch
        self.card = page.locator("#selection")
        expect(page.locator("#kisarra")).to_have_attribute("aria-busy", "false")
        expect(page.locator("#connection")).to_have_attribute("data-state", "live")
        page.wait_for_load_state()

    def ask(self, expression, argument=None):
        return self.page.evaluate(ON_BOARD.format(expression=expression), argument)

    def scene(self):
        return self.page.request.get(f"{self.page.url}scene/").json()

    def piece(self, name):
        return next(piece for piece in self.scene()["pieces"] if piece["name"] == name)

    def near_base(self, dx_km, dy_km):
        scene = self.scene()
        x, y = scene["bases"][str(scene["seat"])]
        return [(x + 0.5) * scene["cellKm"] + dx_km, (y + 0.5) * scene["cellKm"] + dy_km]

    def on_screen(self, point):
        return self.ask("inWindow(board.camera.toScreen(argument))", point)

    def shows(self, point):
        """Whether this place on the map is in the window, with no card over it."""
        on_top = "document.elementFromPoint(...inWindow(board.camera.toScreen(argument)))"
        return self.ask(f"{on_top} === board.surface.canvas", point)

    def press(self, name, scope=None):
        target = button(scope or self.page, name)
        target.tap() if self.touch else target.click()

    def point_at(self, point):
        self._touch(self.on_screen(point))

    def select(self, name):
        place = "board.surface.placed.find(({ piece }) => piece.name === argument).at"
        self._touch(self.ask(f"inWindow({place})", name))
        expect(self.card.get_by_role("heading")).to_contain_text(name)

    def drag(self, start, end):
        if self.touch:
            self._swipe(self.on_screen(start), self.on_screen(end))
            return
        self.page.mouse.move(*self.on_screen(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(end), steps=4)
        self.page.mouse.up()

    def expect_turn(self, turn):
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(f"Turn {turn} of")

    def skip_replays(self):
        """From now on, presses Skip as soon as a new turn starts to play."""
        self.ask(SKIP_REPLAYS)
        return self

    def expect_skipped(self, turn):
        wait_until(lambda: self.ask("window.skipped") == turn, f"turn {turn} is skipped")

    def watch_turn(self, turn):
        """Waits for a turn's replay to end, after which its summary shows."""
        wait_until(lambda: self.ask("board.surface.scene.turn") > turn, "the next turn is shown")
        expect(self.page.get_by_role("heading", name=f"In turn {turn}")).to_be_visible()

    def _swipe(self, start, end):
        finger = self.page.context.new_cdp_session(self.page)
        for kind, places in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            points = [{"x": x, "y": y} for x, y in places]
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _touch(self, place):
        self.page.touchscreen.tap(*place) if self.touch else self.page.mouse.click(*place)
