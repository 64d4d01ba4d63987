import time

import pytest

from cardtable import Table, load_game
from cardtable_play import GameInPlay
from cardtable_store import Record, Store


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


@pytest.fixture
def klondike(store):
    return GameInPlay.start(store, load_game("klondike"), 7, autoplay=False)


@pytest.fixture
def nearly_won(store):
    """Won by t1-f and t2-f."""
    homes = [f"f{n}: {' '.join(r + s for r in 'A23456789TJQ')}" for n, s in enumerate("CDHS", 1)]
    text = "\n".join([homes[0] + " KC", homes[1] + " KD", *homes[2:], "t1: KH", "t2: KS"])
    record = Record.of(Table(load_game("klondike").parse_position(text)))
    return GameInPlay.from_record(store, record, autoplay=False)


@pytest.fixture
def hearts(store):
    """Starts a game of Hearts, and lets the computer play until a person is to act."""

    def start(*people, **options):
        play = GameInPlay.start(
            store, load_game("hearts", **options), 1, people=people, bots="random"
        )
        while not play.is_waiting:
            play.advance()
        return play

    return start


@pytest.fixture
def tally(store):
    """The games played, won and lost."""
    return lambda: [(result.played, result.won, result.lost) for result in store.statistics()]


@pytest.fixture
def wait(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return lambda seconds: now.insert(0, now[0] + seconds)
