"""A client for the API, and a real browser on a server that the test starts on loopback."""

import importlib
import json
import os
import re
import shutil
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cardtable import load_game
from cardtable_store import Session, Store
from cardtable_web import Server, create_app

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
SIZES = {"desktop": (1280, 760), "phone": (360, 640), "sideways": (740, 360)}
PATIENCE_MS = 60_000
WINS = Path(__file__).with_name("wins")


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


@pytest.fixture
def winning_line():
    def read(name):
        (file,) = WINS.glob(f"{name}-*.txt")
        return int(file.stem.rpartition("-")[2]), file.read_text().split()

    return read


@pytest.fixture
def nearly_won(winning_line):
    """Saves a game as the terminal would, a few moves from its end."""

    def save(name, moves_left):
        deal, line = winning_line(name)
        with Store() as store:
            session = Session.start(store, load_game(name).deal(deal), deal, autoplay=False)
            for move in line[:-moves_left]:
                session.play(move)
        return session

    return save


@pytest.fixture
def saved_position(position):
    """Saves a position, given as for `position`, and returns the path that opens it."""

    def save(name, text, rest=None):
        with Store() as store:
            saved = Session.start(store, position(load_game(name), text, rest))
        return f"/play/{name}/saved-{saved.id}"

    return save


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
    # The headless shell is the same engine without windows, and opens a page several times as fast.
    found = filter(None, map(shutil.which, ("chromium-headless-shell", "chromium")))
    program = next(found, None) or lacking("chromium on PATH")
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
        # Input carries times of our own, so that no test depends on how fast it runs.
        self._time = time.time()

    def _note(self, message):
        # The browser logs every refusal, which is no fault of the page.
        if message.type == "error" and not re.search(r"status of (4|503)|net::ERR_", message.text):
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

    def tap(self, pile, place=-1, *, after=1.0, slide=0, clicks=1, wait=True):
        """Tap `after` so many seconds, with a pointer that slides so many pixels meanwhile."""
        x, y = self.corner(pile, place)
        self._time += after
        self._input("down", x, y, clicks)
        if slide:
            self._input("move", x + slide, y)
        self._input("up", x + slide, y, clicks)
        if wait:
            self.wait()

    def lift(self, pile, place, to):
        start, self._end = self.corner(pile, place), self.corner(to)
        self._time += 1
        self._input("down", *start)
        self._input("move", *self._end)
        self.page.wait_for_selector(".held")

    def let_go(self, wait=True):
        self._input("up", *self._end)
        self.page.wait_for_selector(".held", state="detached")
        if wait:
            self.wait()

    def drag(self, pile, to, size=1):
        self.lift(pile, -size, to)
        self.let_go()

    def sweep(self, pile, place, to):
        """Drag without looking at what happens."""
        start, end = self.corner(pile, place), self.corner(to)
        self._time += 1
        for phase, point in (("down", start), ("move", end), ("up", end)):
            self._input(phase, *point)

    def hold(self, route):
        """Keep the page's requests to a route from the server, until `release` is called."""
        held, pattern = [], f"**/{route}"
        self.page.route(pattern, lambda request: held.append(request))

        def release():
            self.wait_until(lambda: held)
            self.page.unroute(pattern)  # which lets the held requests go on

        return release

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not condition():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(10)

    def focus(self):
        """Come back to the window, which makes the page ask the server how things stand."""
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    def overlaps(self, selector, others):
        """Whether an element covers any part of some others."""
        return self.page.evaluate(
            """([selector, others]) => {
                const a = document.querySelector(selector).getBoundingClientRect();
                return [...document.querySelectorAll(others)].some((other) => {
                    const b = other.getBoundingClientRect();
                    const across = a.left < b.right && b.left < a.right;
                    return across && a.top < b.bottom && b.top < a.bottom;
                });
            }""",
            [selector, others],
        )

    def _input(self, phase, x, y, clicks=1):
        if self.touch:
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
            event = {"type": kind, "touchPoints": [] if phase == "up" else [{"x": x, "y": y}]}
        else:
            kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[phase]
            buttons = {"button": "left", "buttons": int(phase != "up"), "clickCount": clicks}
            event = {"type": kind, "x": x, "y": y, **buttons}
        method = f"Input.dispatch{'Touch' if self.touch else 'Mouse'}Event"
        self._devtools.send(method, event | {"timestamp": self._time})

    def another_tab(self, address):
        other = Player(self.page.context.new_page(), self.touch)
        other.page.on("pageerror", lambda error: self.errors.append(error.stack))
        other.open(address)
        return other


@pytest.fixture
def player(browser):
    """Opens a page. The test fails if the page reports an error."""
    players = []

    def arrive(address=None, size="desktop", motion=False, **preferences):
        width, height = SIZES[size]
        context = browser.new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=0.25,  # nobody looks, and painting is most of the work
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
