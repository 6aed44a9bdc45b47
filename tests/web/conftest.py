"""The web page from file://, with no network. `tests/run web` builds it first."""

import shutil

import pytest
from board_page import PATIENCE
from playwright.sync_api import sync_playwright
from tab import HURRY, PAGE, Tab


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    return chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    contexts, faults = [], []

    def open_tab(width=1100, height=760, script=HURRY, context=None, **device):
        if context is None:
            viewport = {"width": width, "height": height}
            context = browser.new_context(viewport=viewport, reduced_motion="reduce", **device)
            context.set_default_timeout(PATIENCE * 1000)
            context.add_init_script(script)
            context.route("http*://**", lambda route: faults.append(route.request.url))
            contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(PAGE.as_uri())
        tab = Tab(page)
        page.locator(".xds[aria-busy=false]").wait_for()
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []
