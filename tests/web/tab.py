"""A tab with the web page in it."""

from pathlib import Path

from board_page import BoardPage

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
PAGE = ROOT / ".tools" / "page.html"
KEPT = "xadrez-sorte:xadrez-da-sorte:"
SAME_DICE = "crypto.getRandomValues = (array) => array.fill(7);"
# No pause for a person to follow the computer, and what would be printed is kept.
HURRY = (
    SAME_DICE
    + """
const wait = setTimeout;
window.setTimeout = (work, ms) => wait(work, ms <= 800 ? 0 : ms);
window.print = () => { top.printed = document.documentElement.outerHTML };
"""
)
# A stand-in voice. What it is given is noted in `spoken`, and each time it is stopped.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => [
  { lang: "en-GB", localService: true }, { lang: "pt-BR", localService: false }];
speechSynthesis.speak = (it) => spoken.push(it.text);
speechSynthesis.cancel = () => spoken.push("");
"""
AGAINST_COMPUTER = '[SessionWhite "human"] [SessionBlack "level 1"]\n'
KING_IN_REACH = '[FEN "p7/8/3k4/8/3R4/8/8/8[] w -"]\n1. 4+4'
# White could have captured the king, and loses its last piece instead.
LOST = '[FEN "8/8/3k4/8/3R4/8/1p6/8[] w -"]\n1. 4+4 Rd2 2. 3+4 b2xd2'


class Tab(BoardPage):
    def step(self, times=1, how="click"):
        """Does what the board waits for, by the hint."""
        for _ in range(times):
            by_hint = "[data-command=hint]", ".xds-hinted.xds-target"
            targets = dict.fromkeys(["move", "pick", "aim", "place"], by_hint)
            targets["choose"] = [".xds-promotions [value=Q]"]
            for target in targets.get(self.task(), [".xds-main"]):
                with self.answered():
                    self.hit(self.root.locator(target), how)
        return self.task()

    def reload(self):
        self.page.reload()
        return self.task()

    def until(self, expression):
        """Playwright tries a bare expression again with `eval`, which the page forbids."""
        return self.page.wait_for_function(f"() => {expression}").json_value()

    def store(self, key, value):
        self.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [key, value])

    def stored(self, key):
        return self.page.evaluate("it => localStorage.getItem(it)", key)

    def printed(self):
        """The page that Print makes, in a tab of its own."""
        self.page.evaluate("window.printed = null")
        self.use("Print")
        paper = self.page.context.new_page()
        paper.set_content(self.until("window.printed"))
        return paper

    def photograph(self, name):
        self.page.screenshot(path=PAGE.parent / "screenshots" / f"web-{name}.png")
