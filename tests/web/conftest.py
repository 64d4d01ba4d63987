"""A client for the API, and a real browser on a server that the test starts on loopback."""

import importlib
import json
import os
import re
import shutil
import threading
from urllib.parse import urlsplit

import pytest

from cardtable_web import Server, create_app

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
SIZES = {"desktop": (1280, 760), "phone": (360, 640), "sideways": (640, 330)}
PATIENCE_MS = 60_000


@pytest.fixture
def httpx2():
    return needed("httpx2", "httpx2")


@pytest.fixture
def connect(httpx2):
    """Starlette's test client, which cannot be imported without httpx2."""
    return importlib.import_module("starlette.testclient").TestClient


@pytest.fixture
def client(connect):
    with connect(create_app(), base_url="http://127.0.0.1:8052") as client:
        yield client


class ApiTable:
    """A table as a page would use it. `state` is the last good answer."""

    def __init__(self, client, game, **fields):
        self.client = client
        response = client.post("/api/tables", json={"game": game, **fields})
        assert response.status_code == 200, response.text
        self.state = response.json()
        self.game = self.state["game"]
        self.url = f"/api/tables/{self.state['table']}"

    def post(self, action, **fields):
        fields = {"version": self.state["version"], **fields}
        response = self.client.post(f"{self.url}/{action}", json=fields)
        if "version" in response.json():
            self.state = response.json()
        return response

    def do(self, action, **fields):
        response = self.post(action, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def play(self, *moves, **fields):
        return self.do("play", moves=moves, **fields)


@pytest.fixture
def sit(client):
    return lambda game, client=client, **fields: ApiTable(client, game, **fields)


class Running:
    def __init__(self, *args, port=0, **settings):
        self._server = Server(*args, port=port, **settings)
        self.address = self._server.addresses()[0]
        self.port = urlsplit(self.address).port
        self.url = f"http://127.0.0.1:{self.port}"
        self._thread = threading.Thread(target=self._server.run)
        self._thread.start()

    def stop(self):
        self._server.stop()
        self._thread.join()


@pytest.fixture
def start_server(home):
    started = []

    def start(*args, **settings):
        started.append(Running(*args, **settings))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def server(start_server):
    return start_server()


def lacking(what):
    stop = pytest.fail if os.environ.get("CARDTABLE_REQUIRE_BROWSER") else pytest.skip
    stop(f"the browser tests need {what}")


def needed(module, package):
    try:
        return importlib.import_module(module)
    except ImportError:
        return lacking(f"the package {package}")


# Playwright keeps an event loop running in this thread, which other folders' tests must not meet.
@pytest.fixture(scope="module")
def browser():
    api = needed("playwright.sync_api", "playwright")
    program = shutil.which("chromium") or lacking("chromium on PATH")
    api.expect.set_options(timeout=PATIENCE_MS)
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def expect(browser):
    return importlib.import_module("playwright.sync_api").expect


@pytest.fixture
def axe(browser):
    return needed("axe_playwright_python.sync_playwright", "axe-playwright-python").Axe()


class Player:
    """Someone at the page, who uses only the mouse, a finger and the keys."""

    def __init__(self, page, touch):
        self.page, self.touch, self.errors = page, touch, []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._note)
        self._devtools = page.context.new_cdp_session(page)

    def _note(self, message):
        # The browser logs every refusal, which is no fault of the page.
        if message.type == "error" and not re.search(
            r"status of 4|CONNECTION_REFUSED", message.text
        ):
            self.errors.append(message.text)

    def open(self, address):
        self.page.goto(address)
        self.wait()

    def wait(self):
        """Until the table is drawn and no request or animation is under way."""
        self.page.wait_for_selector("#board[aria-busy=false] .card", state="attached")

    def cards(self, pile):
        return self.page.locator(f"[data-pile={pile}] .card")

    def faces(self, pile):
        return self.cards(pile).evaluate_all("cards => cards.map(card => card.dataset.face)")

    def fact(self, name):
        return self.page.locator(f"#status dt:text-is('{name}') + dd")

    def press(self, label):
        button = self.page.get_by_role("button", name=label, exact=True, include_hidden=True).last
        if not button.is_visible() and self.page.locator("#more-opener").is_visible():
            self.page.click("#more-opener")
        button.click()

    def corner(self, pile, place=-1):
        """A point on the part of a card that is always in sight, or on an empty pile."""
        return self.page.evaluate(
            """([pile, place]) => {
                const parts = [...document.querySelector(`[data-pile=${pile}]`).children];
                const part = parts.at(place < 0 ? place : place + 1);
                const { x, y, width } = part.getBoundingClientRect();
                return [x + width / 8, y + width / 8];
            }""",
            [pile, place],
        )

    def tap(self, pile, place=-1):
        point = self.corner(pile, place)
        if self.touch:
            self.page.touchscreen.tap(*point)
        else:
            self.page.mouse.click(*point)
        self.wait()

    def lift(self, pile, place, to):
        (x, y), (to_x, to_y) = self.corner(pile, place), self.corner(to)
        if self.touch:
            for kind, point in (("touchStart", (x, y)), ("touchMove", (to_x, to_y))):
                self._touch(kind, [dict(zip("xy", point, strict=True))])
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(to_x, to_y)
        self.page.wait_for_selector(".held")

    def let_go(self):
        if self.touch:
            self._touch("touchEnd", [])
        else:
            self.page.mouse.up()
        self.page.wait_for_selector(".held", state="detached")
        self.wait()

    def drag(self, pile, to, size=1):
        self.lift(pile, -size, to)
        self.let_go()

    def _touch(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.fixture
def player(browser):
    """Opens a page. The test fails if the page reports an error."""
    players = []

    def arrive(address=None, size="desktop", motion=False, **preferences):
        width, height = SIZES[size]
        context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=size != "desktop",
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        settings = json.dumps(json.dumps({"pace": "fast", "bot": "simple", **preferences}))
        context.add_init_script(f"localStorage['cardtable.preferences.1'] ??= {settings}")
        players.append(Player(context.new_page(), touch=size != "desktop"))
        if address:
            players[-1].open(address)
        return players[-1]

    yield arrive
    for each in players:
        each.page.context.close()
    assert [error for each in players for error in each.errors] == []
