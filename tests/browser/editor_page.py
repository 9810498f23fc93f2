"""An author's hands on the editor's page."""

from playwright.sync_api import expect

from tests.browser.kisarra_page import button

ON_EASEL = """async (argument) => {{
  const easel = await (await import(document.querySelector('[src$="editor/main.js"]').src)).ready;
  const {{ left, top }} = easel.canvas.getBoundingClientRect();
  const inWindow = (cell) => {{
    const [x, y] = easel.camera.toScreen(easel.camera.centreOf(cell));
    return [x + left, y + top];
  }};
  return {expression};
}}"""


class EditorPage:
    def __init__(self, page, touch=False):
        self.page, self.touch, self.checks = page, touch, page.locator("#checks")
        expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")

    @classmethod
    def new(cls, page, kind, size, start="Bare sand", touch=False):
        """From My maps and missions."""
        page.get_by_label("Start from", exact=True).select_option(label=start)
        page.get_by_label("Cells across").fill(str(size))
        button(page, f"New {kind}").click()
        return cls(page, touch)

    def ask(self, expression, argument=None):
        return self.page.evaluate(ON_EASEL.format(expression=expression), argument)

    def rows(self):
        return self.ask("easel.sheet.rows")

    def tool(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def place_of(self, cell):
        self.page.locator("#sheet").scroll_into_view_if_needed()
        return self.ask("inWindow(argument)", cell)

    def pick(self, cell):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.place_of(cell))

    def drag(self, first, last):
        start, end = self.place_of(first), self.place_of(last)
        if self.touch:
            finger = self.page.context.new_cdp_session(self.page)
            for kind, places in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
                points = [{"x": x, "y": y} for x, y in places]
                finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def expect_saving(self, words="Saved"):
        expect(self.page.locator("#saving")).to_have_text(words)
