"""The site, served on loopback from a folder of the server, as a project's pages are."""

import contextlib
import functools
import shutil
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from board_page import PATIENCE
from tab import HURRY, KEPT, PAGE, Tab


class Host(SimpleHTTPRequestHandler):
    def do_GET(self):
        phone = self.server.phone
        phone.asked.append((self.path, self.headers["Cookie"]))
        if self.path not in phone.redirects:
            return super().do_GET()
        self.send_response(302)
        self.send_header("Location", phone.redirects[self.path])
        self.end_headers()


class Phone:
    """A browser that keeps its profile when it is closed, and a server that can be turned off."""

    def __init__(self, chromium, folder):
        self.chromium, self.folder, self.port = chromium, folder, 0
        self.redirects, self.asked = {}, []
        self.site = shutil.copytree(PAGE.parent / "site", folder / "served" / "game")

    @contextlib.contextmanager
    def online(self):
        files = functools.partial(Host, directory=self.site.parent)
        with ThreadingHTTPServer(("127.0.0.1", self.port), files) as server:
            self.port, server.phone = server.server_port, self
            threading.Thread(target=server.serve_forever).start()
            try:
                yield
            finally:
                server.shutdown()

    @contextlib.contextmanager
    def opened(self, path=""):
        with self.chromium.launch_persistent_context(
            self.folder / "profile",
            executable_path=shutil.which("chromium"),
            viewport={"width": 390, "height": 760},
            reduced_motion="reduce",
        ) as context:
            context.set_default_timeout(PATIENCE * 1000)
            context.add_init_script(HURRY)
            page = context.new_page()
            # Only the service worker's copy may answer when the server is off.
            context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.goto(f"http://127.0.0.1:{self.port}/game/{path}")
            page.locator(".xds[aria-busy=false]").wait_for()
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            yield Tab(page)


@pytest.fixture
def phone(chromium, tmp_path):
    return Phone(chromium, tmp_path)


def record(tab):
    return tab.stored(KEPT + "record")


def test_it_can_be_installed_and_then_goes_on_with_no_network(phone):
    with phone.online(), phone.opened() as tab:
        browser = tab.page.context.new_cdp_session(tab.page)
        assert browser.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        tab.use("Play!")
        tab.step(4)
        before = record(tab)
    for path in "", "index.html?from=message#top":
        with phone.opened(path) as tab:
            assert record(tab) == before
            tab.step(2)
            assert len(record(tab)) > len(before)
            before = record(tab)


def test_a_new_release_arrives_and_a_broken_server_changes_nothing(phone):
    index = phone.site / "index.html"
    with phone.online():
        with phone.opened() as tab:
            assert tab.page.title() == "Xadrez da Sorte"
        index.write_bytes(index.read_bytes().replace(b"<title>Xadrez da Sorte", b"<title>New", 1))
        with phone.opened() as tab:
            deadline = time.monotonic() + PATIENCE
            while tab.page.title() != "New":
                assert time.monotonic() < deadline
                tab.reload()
        index.write_text("<title>We moved</title>")
        with phone.opened() as tab:
            tab.use("Play!")
            tab.step(4)  # Time for the notice to be fetched.
        shutil.rmtree(phone.site)
        for _ in range(2):
            with phone.opened() as tab:
                assert tab.page.title() == "New"


@pytest.mark.parametrize("target", ["/game/index.html", "/moved/"])
def test_a_host_that_redirects_leaves_a_game_that_opens(phone, target):
    index = shutil.copytree(phone.site, phone.site.parent / "moved") / "index.html"
    with phone.online():
        with phone.opened():
            pass
        for it in index, phone.site / "index.html":
            it.write_bytes(it.read_bytes().replace(b"<title>Xadrez da Sorte", b"<title>New", 1))
        phone.redirects["/game/"] = target
        with phone.opened() as tab:
            deadline = time.monotonic() + PATIENCE
            while tab.page.title() != "New":
                assert time.monotonic() < deadline
                tab.reload()
    with phone.opened() as tab:
        assert tab.page.title() == "New"


def test_the_manifest_is_asked_for_with_the_hosts_login(phone, browser):
    # At a first visit no service worker answers yet.
    with phone.online(), browser.new_context(service_workers="block") as context:
        address = f"http://127.0.0.1:{phone.port}/game/"
        context.add_cookies([{"name": "login", "value": "yes", "url": address}])
        page = context.new_page()
        page.goto(address)
        context.new_cdp_session(page).send("Page.getAppManifest")
        assert {it for path, it in phone.asked if "manifest" in path} == {"login=yes"}
