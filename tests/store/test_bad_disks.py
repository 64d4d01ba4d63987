"""Play goes on with one warning, and the old file is left as it is."""

import os
import sqlite3
from contextlib import closing

import pytest

from cardtable_store import Session, Store, StoreError, database


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def overwrite(path, start, data):
    content = path.read_bytes()
    path.write_bytes(content[:start] + data + content[start + len(data) :])


def replace_with_another_programs(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


SPOILERS = {
    "text": (lambda path: path.write_text("my shopping list\n" * 50), "damaged"),
    "header": (lambda path: overwrite(path, 0, b"\xff" * 20), "damaged"),
    "last page": (lambda path: overwrite(path, path.stat().st_size - 4096, b"x" * 99), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "newer": (lambda path: execute(path, "PRAGMA user_version = 3"), "version 3, from a newer"),
    "foreign": (replace_with_another_programs, "not a cardtable database"),
    "no table": (lambda path: execute(path, "DROP TABLE games"), "table of games is missing"),
}


@pytest.fixture
def saved(store, session, wander):
    """The path of a closed database with one game in it."""
    wander(session, 10)
    store.close()
    return store.path


@pytest.mark.parametrize("kind", SPOILERS)
def test_a_database_that_is_not_sound_is_left_untouched(saved, klondike, wander, home, kind):
    spoil, cause = SPOILERS[kind]
    spoil(saved)
    before = {file: file.read_bytes() for file in home.iterdir()}
    with Store() as store:
        assert store.unfinished(klondike) == []
        session = wander(Session.start(store, klondike.deal(1), 1, autoplay=False), 5)
        session.note_hint()
        session.abandon()
        assert session.undo() and not session.refresh()
        (warning,) = session.take_warnings()
        with pytest.raises(StoreError, match=cause):
            store.statistics()
    assert len(session.table.history) == 4
    assert "not being saved" in warning and cause in warning and str(saved) in warning
    assert {file: file.read_bytes() for file in home.iterdir()} == before


def test_an_upgrade_during_play_stops_the_saving(store, session):
    execute(store.path, "PRAGMA user_version = 3")
    session.play("deal")
    assert "newer cardtable" in session.take_warnings()[0]


def test_missing_moves_are_not_passed_over(saved, session):
    execute(saved, "DELETE FROM moves WHERE number = 3")
    with pytest.raises(StoreError, match="moves are missing"):
        Session.resume(Store(), session.id)


def test_an_empty_file_becomes_a_database(store, klondike):
    store.path.touch()
    Session.start(store, klondike.deal(1), 1).play("deal")
    assert len(store.unfinished()) == 1


def test_looking_creates_nothing(store, home):
    assert store.unfinished() == store.statistics() == list(home.iterdir()) == []


def test_any_folder_name_will_do(tmp_path, klondike, monkeypatch):
    folder = tmp_path / "cartes à 100% #1" / "new"
    monkeypatch.setenv("CARDTABLE_HOME", str(folder))
    with Store() as store:
        assert Session.start(store, klondike.deal(1), 1).take_warnings() == []
    assert [file.name for file in folder.iterdir()] == ["cardtable.sqlite3"]


def test_saving_catches_up_when_the_folder_can_be_made(tmp_path, klondike, wander):
    (tmp_path / "in the way").touch()
    with Store(tmp_path / "in the way" / "games.db") as store:
        session = wander(Session.start(store, klondike.deal(1), 1), 5)
        (warning,) = session.take_warnings()
        assert "not being saved" in warning
        (tmp_path / "in the way").unlink()
        session.undo()
        assert "Saving works again" in session.take_warnings()[0]
        assert Session.resume(store, session.id).record() == session.record()


def test_saving_catches_up_after_a_lock(store, session, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 0.01)
    session.play("deal")
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        session.undo()
        session.play("t1-t7")
    assert "locked" in session.take_warnings()[0]
    session.play("deal")
    assert Session.resume(store, session.id).record().moves == ("t1-t7", "deal")
    assert store.statistics()[0].undos == 1


@pytest.mark.slow
def test_saving_catches_up_after_a_full_disk(store, session, wander, spawn):
    pytest.importorskip("resource")
    program = """
import resource, sys
from cardtable_store import Session, Store
session = Session.resume(Store(), sys.argv[1])
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
for _ in range(40):
    session.play("deal")
print(*session.take_warnings(), len(Session.resume(Store(), session.id).table.history), sep="\\n")
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
session.play("deal")
"""
    session.autoplay = False
    warning, kept = spawn(program, session.id).stdout.read().splitlines()
    assert "not being saved" in warning and 0 < int(kept) < 40
    assert Session.resume(store, session.id).record().moves == ("deal",) * 41


@pytest.mark.skipif(os.name != "posix", reason="needs permissions")
@pytest.mark.parametrize("locked", ["file", "folder", "file folder"])
@pytest.mark.slow
def test_a_read_only_database_is_read_now_and_written_when_it_can_be(spawn, locked):
    program = """
import os, sys, tempfile
from pathlib import Path
from cardtable import load_game
from cardtable_store import Session, Store
game = load_game("klondike")
if os.getuid() == 0:
    os.setuid(65534)  # permissions do not bind root
with tempfile.TemporaryDirectory() as folder:
    places = {"folder": Path(folder), "file": Path(folder, "games.db")}
    with Store(places["file"]) as store:
        Session.start(store, game.deal(7), 7, autoplay=False).play("deal")
    before = places["file"].read_bytes()
    for name in sys.argv[1:]:
        places[name].chmod(0o555)
    with Store(places["file"]) as store:
        session = Session.resume(store, store.unfinished()[0].id)
        session.play("deal")
        print(*session.take_warnings())
        print(places["file"].read_bytes() == before, os.listdir(folder))
        for place in places.values():
            place.chmod(0o755)
        session.play("deal")
        print(store.unfinished()[0].moves)
"""
    warning, *rest = spawn(program, *locked.split()).stdout.read().splitlines()
    assert "not being saved" in warning
    assert rest == ["True ['games.db']", "3"]
