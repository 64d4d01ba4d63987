"""A client for the API, and a real browser on a server that the test starts on loopback."""

import importlib
import json
import os
import shutil
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cardtable import load_game
from cardtable_store import Session, Store
from cardtable_web import Server, create_app

from .player import TIMEOUT_MS, Player

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
SIZES = {"desktop": (1280, 760), "phone": (360, 640), "sideways": (740, 360)}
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
@pytest.fixture(scope="package")
def browser():
    api = needed("playwright.sync_api", "playwright")
    # The headless shell is the same engine without windows, and opens a page several times as fast.
    found = filter(None, map(shutil.which, ("chromium-headless-shell", "chromium")))
    program = next(found, None) or lacking("chromium on PATH")
    api.expect.set_options(timeout=TIMEOUT_MS)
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
        context.set_default_timeout(TIMEOUT_MS)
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
