import random
import subprocess
import sys

import pytest

from cardtable import load_game
from cardtable_store import Session, Store, write_record

# Each writes a file beside itself when it is run, so that a test can tell.
GAME_FILE = '''"""Mine: Klondike by another name."""
from pathlib import Path
Path(__file__).with_suffix(".ran").touch()
cardtable_extends = "klondike"
'''
HOUSE_RULE_FILE = '''"""Cards never leave the foundations."""
from pathlib import Path
from cardtable import Drop, hookimpl
Path(__file__).with_suffix(".ran").touch()
@hookimpl
def cardtable_rules():
    return [Drop("take-back")]
'''


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


@pytest.fixture(scope="session")
def klondike():
    return load_game("klondike")


@pytest.fixture
def session(store, klondike):
    return Session.start(store, klondike.deal(7), 7)


@pytest.fixture
def wander():
    """Makes seeded random moves at a table or in a session, and returns it."""

    def play(player, moves, seed=1):
        rng = random.Random(seed)
        for _ in range(moves):
            if legal := getattr(player, "table", player).position.legal_moves():
                player.play(rng.choice(legal))
        return player

    return play


@pytest.fixture
def nearly_won(klondike):
    """Won by t1-f and t2-f."""
    homes = {1: "C", 2: "D", 3: "H", 4: "S"}
    lines = [
        f"f{n}: " + " ".join(rank + suit for rank in "A23456789TJQ" + "K" * (n < 3))
        for n, suit in homes.items()
    ]
    return klondike.parse_position("\n".join([*lines, "t1: KH", "t2: KS"]))


@pytest.fixture
def written(tmp_path):
    """Writes a record, and returns its path."""

    def write(record):
        write_record(record, tmp_path / "game.txt")
        return tmp_path / "game.txt"

    return write


@pytest.fixture
def game_file(tmp_path):
    (tmp_path / "My_Game.py").write_text(GAME_FILE)
    return tmp_path / "My_Game.py"


@pytest.fixture
def house_rule_file(tmp_path):
    (tmp_path / "strict.py").write_text(HOUSE_RULE_FILE)
    return tmp_path / "strict.py"


@pytest.fixture
def spawn():
    """Starts a Python program whose output can be read. None outlives the test."""
    children = []

    def start(code, *args):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        children.append(subprocess.Popen([sys.executable, "-c", code, *map(str, args)], **pipes))
        return children[-1]

    yield start
    for child in children:
        with child:
            child.kill()
