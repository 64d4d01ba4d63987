"""Files that release 1.0 wrote. Every later release must open them, so never write them again."""

import shutil
from pathlib import Path

import pytest

from cardtable_store import Session, Store, read_record

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def old_store(tmp_path):
    with Store(shutil.copy(SAMPLES / "version-1.sqlite3", tmp_path)) as store:
        yield store


@pytest.mark.parametrize(
    ("name", "deal", "moves"), [("klondike", 7, 13), ("hearts", None, 18), ("rules", 1, 3)]
)
def test_version_1_records_and_saved_games_open_and_agree(old_store, name, deal, moves):
    record = read_record(SAMPLES / f"version-1-{name}.txt")
    assert (record.deal, len(record.moves)) == (deal, moves)
    (saved,) = old_store.unfinished(record.game)
    session = Session.resume(old_store, saved.id)
    assert session.record() == record
    assert session.redo()
    assert session.take_warnings() == []


def test_version_1_statistics_open(old_store):
    found = [(r.game, r.played, r.won, r.lost, r.hints, r.undos) for r in old_store.statistics()]
    assert found == [
        ("eight-columns.json", 1, 0, 0, 1, 1),
        ("hearts", 1, 0, 0, 1, 1),
        ("klondike", 2, 1, 1, 0, 0),
        ("klondike", 1, 0, 0, 1, 1),
    ]
