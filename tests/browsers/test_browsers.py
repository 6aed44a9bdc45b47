"""The web page from file://, in Firefox and in WebKit. `tests/run browsers` sets them up."""

import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools"
# No pause for a person to follow the computer, and what would be printed is kept.
HURRY = """
const wait = setTimeout;
window.setTimeout = (work, ms) => wait(work, ms <= 800 ? 0 : ms);
window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
document.addEventListener("load", ({ target: { contentWindow: paper } }) => {
  if (paper) paper.print = () => { window.printed = paper.document.body.textContent };
}, true);
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    # geckodriver turns this off, and file:// then behaves as no user's does.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Page:
    def __init__(self, driver):
        self.driver = driver

    def all(self, selector):
        """Selenium's own search does not enter the board's shadow root."""
        root = "document.querySelector('xadrez-sorte-board').shadowRoot"
        search = f"return [...{root}.querySelectorAll(arguments[0])]"
        return self.driver.execute_script(search, selector)

    def find(self, selector):
        """The first match that is shown, once there is one."""

        return self.until(
            lambda _: next((it for it in self.all(selector) if it.is_displayed()), None)
        )

    def until(self, check):
        return WebDriverWait(self.driver, 60, poll_frequency=0.01).until(check)

    def task(self):
        return self.find(".xds[aria-busy=false]:not([data-task=wait])").get_attribute("data-task")

    def click(self, *selectors):
        for selector in selectors:
            self.find(selector).click()
            self.task()

    def use(self, *commands):
        self.click(*(f"[data-command={it}]:not([inert] *)" for it in commands))

    def step(self):
        if self.task() in ("move", "aim", "place"):
            self.click("[data-command=hint]", ".xds-hinted.xds-target")
        else:
            # By key, since two quick clicks on one spot would be a double click.
            self.find(".xds-main").send_keys(webdriver.Keys.ENTER)

    def load(self):
        self.driver.get((TOOLS / "page.html").as_uri())
        self.driver.execute_script(HURRY)
        self.task()

    def record(self):
        return self.driver.execute_script(
            "return localStorage['xadrez-sorte:xadrez-da-sorte:record']"
        )

    def photograph(self, name):
        # WebKit's own screenshots can hang.
        path = TOOLS / "screenshots" / f"{self.driver.name}-{name}.png"
        path.parent.mkdir(exist_ok=True)
        subprocess.run(["import", "-window", "root", path], check=True)


@pytest.fixture(params=[firefox, webkit])
def page(request):
    with request.param() as driver:
        driver.set_window_rect(0, 0, 1200, 900)
        yield Page(driver)
        assert driver.execute_script("return faults") == []


def test_a_whole_game_a_reload_and_a_file(page):
    page.load()
    page.click(".xds-form [data-command=who]", "[data-command=ask_child]")
    page.find(".xds-name").send_keys("Turma A", webdriver.Keys.ENTER)
    page.task()
    page.photograph("start")
    page.click("label:has([name=level][value='0'])", ".xds-go")
    for _ in range(9):
        page.step()
    page.task()
    record = page.record()
    assert "Turma A" in record and "\n2. " in record
    page.load()
    assert page.record() == record and "Turn" in page.find(".xds-turn").text
    page.photograph("game")

    while page.task() != "over":
        page.step()
    assert "win" in page.find(".xds-status").text
    page.use("review", "moment", "print_review")
    assert "Luck or skill?" in page.find(".xds-moments").text
    assert "Turma A (White)" in page.until(lambda it: it.execute_script("return window.printed"))
    page.photograph("review")
    page.use("back")

    chooser = page.all("[type=file]")[0]
    chooser.send_keys(str(ROOT / "tests" / "data" / "records" / "three-games.xds"))
    page.find("[data-command=open_listed]")
    page.photograph("games")
    page.click("[data-command=open_listed][value='2']")
    assert "level" not in page.record()
    page.use("more", "games", "resume")
    assert "Turma A" in page.record()

    style = "return getComputedStyle(arguments[0]).webkitUserSelect"
    assert page.driver.execute_script(style, page.find(".xds-main")) == "none"


def test_a_lesson_with_its_promotion_and_its_star(page):
    page.load()
    page.use("learn_to_play")
    page.click(".xds-star")
    page.use("learn")
    page.photograph("lessons")
    page.click("[value=promotion]")
    while page.task() != "go_further":
        page.step()
        page.photograph(f"lesson-{page.task()}")
    page.load()
    page.use("learn")
    assert len(page.all(".xds-done")) == 2


def test_a_second_tab_takes_over_and_the_first_takes_the_game_back(page):
    page.load()
    page.click(".xds-go")
    for _ in range(5):
        page.step()
    page.task()
    first, status = page.driver.current_window_handle, page.find(".xds-status").text
    page.driver.switch_to.new_window("tab")
    page.load()
    page.driver.switch_to.window(first)
    page.click(".xds-notice button")
    assert page.find(".xds-status").text == status


def test_chess_on_a_narrow_board_has_its_buttons_over_its_squares(page):
    page.load()
    narrow = "document.querySelector('xadrez-sorte-board').style = 'width: 320px; height: 440px'"
    page.driver.execute_script(narrow)
    page.click("label:has([value=real_chess])", ".xds-go", "button[value=e2]")
    page.click("button[value=e4]", "button[value=e1]", "button[value=e3]")
    page.photograph("narrow")
    drawn, pressed = (page.find(it).rect for it in ("[data-square=h1]", "button[value=h1]"))
    assert pressed == pytest.approx(drawn, abs=2)
    assert "one square" in page.find(".xds-refused").text
