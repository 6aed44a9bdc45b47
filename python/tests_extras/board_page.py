"""The board as a player finds it in a browser."""

from contextlib import contextmanager

from playwright.sync_api import expect

PATIENCE = 60
expect.set_options(timeout=PATIENCE * 1000)


class BoardPage:
    def __init__(self, page):
        self.page, self.root = page, page.locator(".xds").first

    def part(self, name):
        return self.root.locator(f".xds-{name}")

    def square(self, name):
        return self.part("squares").locator(f"[value={name}]")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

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
                getattr(self.square(name) if is_square else self.button(name), how)()

    def face(self, row, number):
        return self.part("faces").locator("div").nth(row).get_by_role("button", name=str(number))

    def enter(self, *dice):
        for row, number in enumerate(dice):
            with self.answered():
                self.face(row, number).click()

    def press(self, key):
        with self.answered():
            self.page.keyboard.press(key)
