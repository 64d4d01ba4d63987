"""Damage to single bytes and values gives one message, and costs as little as it can."""

import random
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from cardtable_store import Session, Store, StoreError

OLD = Path(__file__).parent / "samples" / "version-1.sqlite3"


@pytest.fixture
def three_games(store, klondike, wander):
    ids = [wander(Session.start(store, klondike.deal(n), n), 4).id for n in (1, 2, 3)]
    store.close()
    return ids


def use(path, opening):
    """Does all that the commands do. Returns whether the file as a whole was refused."""
    with Store(path) as store:
        for saved in store.unfinished(opening.game):
            with suppress(StoreError):
                Session.resume(store, saved.id).undo()
        session = Session.start(store, opening, 1)
        session.play("deal")
        assert len(session.take_warnings()) <= 1
        try:
            for result in store.statistics():
                assert result.seconds >= 0 and result.open >= 0
        except StoreError:
            return True
    return False


@pytest.mark.parametrize(
    "tries", [40, pytest.param(3000, marks=[pytest.mark.slow, pytest.mark.exhaustive])]
)
@pytest.mark.parametrize("version", [1, 2])
def test_no_damaged_byte_gives_a_traceback(store, three_games, klondike, tmp_path, version, tries):
    sound = (OLD if version == 1 else store.path).read_bytes()
    used = [place for place, byte in enumerate(sound) if byte]
    rng, opening, refusals = random.Random(tries), klondike.deal(1), 0
    for number in range(tries):
        damaged = bytearray(sound)
        damaged[rng.choice(used)] = rng.randrange(256)
        (path := tmp_path / f"{number}.sqlite3").write_bytes(damaged)
        if use(path, opening):
            refusals += 1
            assert path.read_bytes() == damaged
        path.unlink()
    assert 0 < refusals < tries


def test_a_schema_that_is_not_text_is_left_alone(cli, store):
    damaged = OLD.read_bytes().replace(b"CREATE TABLE saves", b"CREATE TA\xffLE saves")
    store.path.write_bytes(damaged)
    played, counted = cli("play", "golf", input="deal\ndeal\n"), cli("stats")
    assert (played.status, played.err.count("is damaged")) == (0, 1)
    assert (counted.status, counted.err.count("is damaged")) == (1, 1)
    assert store.path.read_bytes() == damaged


@pytest.mark.parametrize(
    "damage",
    [
        "options = '{\"draw\": 1'",
        "options = '{\"draw\": [1]}'",
        "house_rules = '[7]'",
        "game = x'ff'",
        "opening = CAST(x'ff' AS TEXT)",
        "seconds = 'soon'",
        "seconds_to_win = 9e999",
        "hints = 1.5",
        "outcome = 'wom'",
        "seats = '[]'",
    ],
)
def test_a_bad_row_costs_that_row_only(cli, store, three_games, damage):
    with closing(sqlite3.connect(store.path, isolation_level=None)) as connection:
        connection.execute(f"UPDATE games SET {damage} WHERE deal = 2")
    assert [saved.deal for saved in store.unfinished()] == [3, 1]
    assert store.statistics()[0].played == 2
    assert store.saved(three_games[1]) is None
    with pytest.raises(StoreError, match="is damaged"):
        Session.resume(store, three_games[1])
    run = cli("stats")
    assert (run.status, run.err.count("holds a damaged game")) == (0, 1)


def test_an_old_file_is_upgraded_only_when_written(tmp_path, klondike):
    path = Path(shutil.copy(OLD, tmp_path))
    with Store(path) as store:
        before = store.statistics(), store.unfinished()
        assert path.read_bytes() == OLD.read_bytes()
        Session.start(store, klondike.deal(1), 1)
        assert (store.statistics(), store.unfinished()) == before
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (2,)


def test_any_text_may_be_tried_as_an_id(store, session):
    assert store.saved("\ud800") is None
    with pytest.raises(StoreError, match="there is no saved game"):
        Session.resume(store, "\ud800")
