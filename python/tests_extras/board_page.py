"""The board as a player finds it in a browser."""

from contextlib import contextmanager

from playwright.sync_api import expect

PATIENCE = 60
expect.set_options(timeout=PATIENCE * 1000)
CUT = """root => [...root.querySelectorAll("button, .xds-head")]
    .filter(it => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
    .map(it => it.textContent)"""


class BoardPage:
    def __init__(self, page, number=0):
        self.page, self.root = page, page.locator(".xds").nth(number)

    def part(self, name):
        return self.root.locator(f".xds-{name}")

    def square(self, name):
        return self.part("squares").locator(f"[value={name}]")

    def button(self, name, include_hidden=False):
        """On the screen that is open, or else in the game."""
        top = self.root.locator(".xds-screen:not([hidden]), .xds-game:not([inert])")
        return top.get_by_role("button", name=name, exact=True, include_hidden=include_hidden)

    def tool(self, command):
        """A small button, whether it is in sight or under More."""
        return self.part("tools").locator(f"[data-command={command}]")

    def who(self, *names):
        """Opens the list of children, and presses these buttons there."""
        self.root.locator("[data-command=who]:visible").last.click()
        for name in names:
            with self.answered():
                self.root.locator(".xds-screen:visible button", has_text=name).first.click()

    def add_child(self, name):
        self.who("Add a child" if self.root.get_attribute("lang") == "en" else "Nova criança")
        self.page.keyboard.type(name)
        self.press("Enter")

    def stars(self):
        return self.part("done").evaluate_all("buttons => buttons.map(it => it.value)")

    def marked(self, mark):
        return sorted(self.part(mark).evaluate_all("squares => squares.map(it => it.value)"))

    @contextmanager
    def answered(self):
        """Waits until the session has answered what is done inside."""
        yield
        expect(self.root).to_have_attribute("aria-busy", "false")

    def use(self, *names, how="click"):
        """Clicks or taps squares and buttons, one after another."""
        for name in names:
            is_square = len(name) == 2 and name[1].isdigit()
            with self.answered():
                self.hit(self.square(name) if is_square else self.unfolded(name), how)

    def hit(self, target, how):
        if how == "tap":
            # Two quicker taps on one spot would be a double tap.
            self.page.wait_for_timeout(500)
        getattr(target, how)()

    def unfolded(self, name):
        """A button, after a click on More if it is there."""
        # A board shows its tools only once its session has answered.
        expect(self.root).not_to_have_attribute("data-state", "waking")
        # Its name may come only with a change of language that is under way.
        expect(self.button(name, include_hidden=True).first).to_be_attached()
        more = self.root.locator("[data-command=more]")
        is_tool = self.part("tools").get_by_text(name, exact=True).count()
        if is_tool and not self.button(name).count() and more.is_visible():
            more.click()
        return self.button(name)

    def choose(self, *labels):
        for label in labels:
            with self.answered():
                self.part("form").get_by_text(label, exact=True).click()

    def task(self):
        """What the board waits for, once the computer has played."""
        self.root.and_(self.page.locator("[aria-busy=false]:not([data-task=wait])")).wait_for()
        return self.root.get_attribute("data-task")

    def offer(self, content, name):
        """Gives the board a file, and returns once it has been read, before any answer."""
        buffer = content.encode() if isinstance(content, str) else content
        chooser = self.part("chooser")
        chooser.set_input_files({"name": name, "mimeType": "text/plain", "buffer": buffer})
        expect(chooser).to_have_value("")

    def open(self, content, name="game.xds"):
        """Returns once the board has shown the game, its list or its refusal."""
        with self.answered():
            self.offer(content, name)

    def download(self, button="Save"):
        with self.page.expect_download() as download:
            self.unfolded(button).click()
        return download.value

    def saved(self, button="Save"):
        return self.download(button).path().read_text(encoding="utf-8")

    def assert_whole(self, *parts):
        """Each part is in sight, and no text or button in it is cut."""
        for part in parts:
            expect(self.part(part)).to_be_in_viewport(ratio=0.99)
        assert self.root.evaluate(CUT) == []

    def face(self, row, number):
        return self.part("faces").locator("div").nth(row).get_by_role("button", name=str(number))

    def enter(self, *dice):
        for row, number in enumerate(dice):
            with self.answered():
                self.face(row, number).click()

    def press(self, key):
        with self.answered():
            self.page.keyboard.press(key)
