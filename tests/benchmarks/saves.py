"""How records and saving scale with the length of a game, and opening with the number of games.

Run: python tests/benchmarks/saves.py
"""

import random
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from cardtable import Table, load_game
from cardtable_store import Record, Session, Store, read_record, write_record

KLONDIKE = load_game("klondike")


def milliseconds(action, *arguments, clock=time.process_time):
    start = clock()
    action(*arguments)
    return (clock() - start) * 1000


def random_table(moves):
    table, rng = Table(KLONDIKE.deal(1)), random.Random(1)
    for _ in range(moves):
        table.play(rng.choice(table.position.legal_moves()))
    return table


def opening_records(folder):
    paths = {moves: folder / f"{moves}.txt" for moves in (1_000, 10_000)}
    for moves, path in paths.items():
        write_record(Record.of(random_table(moves), 1), path)
    runs = [[milliseconds(read_record, path) for path in paths.values()] for _ in range(7)]
    short, long = map(min, zip(*runs, strict=True))
    print(f"open a record (CPU, best of 7): 1,000 moves {short:.0f} ms, ", end="")
    print(f"10,000 moves {long:.0f} ms, ratio {long / short:.1f}")


def saving_moves(folder):
    """The two games take turns at the same moves, so that a busy machine slows both alike."""
    long = random_table(10_000)
    with Store(folder / "moves.sqlite3") as store:
        sessions = {
            "1 to 1,000": Session.start(store, long.position, autoplay=False),
            "10,001 to 11,000": Session.from_record(store, Record.of(long, 1), autoplay=False),
        }
        times = {name: [] for name in sessions}
        rng = random.Random(2)
        for _ in range(1_000):
            move = long.play(rng.choice(long.position.legal_moves())).move
            for name, session in sessions.items():
                times[name].append(milliseconds(session.play, move, clock=time.perf_counter))
                assert not session.take_warnings()
    for name, spent in times.items():
        print(f"make and save moves {name} (wall clock): median {median(spent):.2f} ms, ", end="")
        print(f"99th percentile {quantiles(spent, n=100)[-1]:.2f} ms")


def opening_the_database(folder):
    path, record = folder / "many.sqlite3", Record.of(random_table(150), 1)
    with Store(path) as store:
        for _ in range(1_000):
            session = Session.from_record(store, record, autoplay=False)
            session.play(session.table.position.legal_moves()[0])
            session.abandon()
    spent = min(milliseconds(Store(path).statistics) for _ in range(7))
    size = path.stat().st_size / 1e6
    print(f"statistics of 1,000 games of 150 moves (CPU, best of 7): {spent:.0f} ms, {size:.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for measure in (opening_records, saving_moves, opening_the_database):
            measure(Path(temporary))
