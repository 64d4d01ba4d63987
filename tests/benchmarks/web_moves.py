"""How quickly `cardtable serve` answers when many tables each move once a second.

The tables take the installed patiences in turn and make random legal moves, which are saved.
As the page does, they ask after each move whether they are stuck, and send a heartbeat every three
seconds. It is run with no search, and again while two reviews of Spider are kept running. The exit
status is 1 unless, each time, 95% of the moves are answered within the target. On a virtual
machine it also says how long the host paused the cores, since every pause delays moves.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path

from cardtable import search_games

PAUSE_BEFORE_STUCK = 0.7
HEARTBEAT_SECONDS = 3
TARGET_MS = 50


class Page:
    def __init__(self, port, game, deal):
        self.connection = HTTPConnection("127.0.0.1", port)
        self.state = self.send("/api/tables", {"game": game, "deal": deal})
        self.connection.close()

    def send(self, path, body=None):
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        self.connection.request(method, path, text, {"Content-Type": "application/json"})
        response = self.connection.getresponse()
        answer = json.load(response)
        assert response.status == 200, answer
        return answer

    def ask(self, action, **fields):
        path = f"/api/tables/{self.state['table']}/{action}"
        return self.send(path, {"version": self.state["version"], **fields})

    def play(self, start, seconds, rng):
        """The time that each move took, counted from when it was due."""
        times = []
        with closing(self.connection):
            for due in (start + second for second in range(seconds)):
                time.sleep(max(0, due - time.monotonic()))
                if moves := self.state["moves"]:
                    self.state = self.ask("play", moves=[rng.choice(moves)["text"]])
                else:
                    self.state = self.ask("restart")
                times.append(time.monotonic() - due)
        return times

    def watch(self, start, seconds):
        """Ask once a second whether the table is stuck, unless the last answer is still awaited."""
        with closing(self.connection):
            for second in range(seconds):
                if (wait := start + second + PAUSE_BEFORE_STUCK - time.monotonic()) > 0:
                    time.sleep(wait)
                    self.send(f"/api/tables/{self.state['table']}/stuck")
                if (second + self.state["deal"]) % HEARTBEAT_SECONDS == 0:
                    self.ask("clock", running=True)

    def review_until(self, end):
        with closing(self.connection):
            while time.monotonic() < end:
                self.ask("review")


def measure(port, tables, seconds, solves):
    patiences = cycle(game.name for game in search_games() if game.seats == 1)
    games = [(next(patiences), deal) for deal in range(1, tables + 1)]
    # A page has several connections, so a move does not wait behind the other question.
    pages, watchers = ([Page(port, *game) for game in games] for _ in range(2))
    thinkers = [Page(port, "spider", 1000 + number) for number in range(solves)]
    rng, start = random.Random(1), time.monotonic() + 1
    with ThreadPoolExecutor(2 * tables + solves) as pool:
        reviews = [pool.submit(page.review_until, start + seconds) for page in thinkers]
        runs, watches = [], []
        for number, (page, watcher) in enumerate(zip(pages, watchers, strict=True)):
            first = start + rng.random()
            runs.append(pool.submit(page.play, first, seconds, random.Random(number)))
            watches.append(pool.submit(watcher.watch, first, seconds))
        for other in reviews + watches:
            other.result()
        return [1000 * took for run in runs for took in run.result()]


def serve_and_measure(tables, seconds, solves):
    command = [sys.executable, "-m", "cardtable_cli", "serve", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as home:
        settings = os.environ | {"CARDTABLE_HOME": home}
        with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
                return measure(port, tables, seconds, solves)
            finally:
                server.terminate()


def stolen_seconds():
    """How long a virtual machine's host has kept its cores waiting. Only Linux tells."""
    if sys.platform != "linux":
        return 0
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--solves", type=int, nargs="+", default=[0, 2], help="reviews meanwhile")
    asked, slowest = parser.parse_args(), 0
    for solves in asked.solves:
        stolen = stolen_seconds()
        times = serve_and_measure(asked.tables, asked.seconds, solves)
        cuts = statistics.quantiles(times, n=100)
        slowest = max(slowest, cuts[94])
        print(
            f"{len(times)} moves at {asked.tables} tables, with {solves} searches: "
            f"median {cuts[49]:.1f} ms, 95% within {cuts[94]:.1f} ms, "
            f"99% within {cuts[98]:.1f} ms, longest {max(times):.0f} ms"
        )
        if stolen := stolen_seconds() - stolen:
            print(f"  The host paused the cores for {stolen:.1f} s in all.")
    sys.exit(slowest > TARGET_MS)


if __name__ == "__main__":
    main()
