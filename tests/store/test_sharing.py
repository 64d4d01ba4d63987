"""Several threads and programs at once, and programs that are killed."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardtable_store import Session, Store

# Plays as fast as it can once it is told to, and prints each move after it is saved.
PLAYER = """
import random, sys
from cardtable import load_game
from cardtable_store import Session, Store
seed, moves = map(int, sys.argv[1:])
opening, rng = load_game("klondike").deal(seed), random.Random(seed)
print("ready", flush=True)
input()
session = Session.start(Store(), opening, seed, autoplay=False)
print(session.id, flush=True)
for _ in range(moves):
    (ply,) = session.play(rng.choice(session.table.position.legal_moves()))
    print(ply.move, *session.take_warnings(), flush=True)
"""


def release(players):
    for player in players:
        assert player.stdout.readline() == "ready\n"
    for player in players:
        print(file=player.stdin, flush=True)


def saved_moves(id):
    with Store() as store:
        return list(Session.resume(store, id).record().moves)


def test_every_acknowledged_move_survives_a_kill(spawn):
    rng = random.Random(1)
    for seed in range(1, 3):
        player = spawn(PLAYER, seed, 100_000)
        release([player])
        id = player.stdout.readline().strip()
        heard = [player.stdout.readline() for _ in range(rng.randrange(1, 400))]
        time.sleep(rng.random() / 200)
        player.kill()
        heard = [line.strip() for line in heard + player.stdout.readlines() if line[-1] == "\n"]
        saved = saved_moves(id)
        assert saved[: len(heard)] == heard
        assert len(saved) - len(heard) in (0, 1)


@pytest.mark.slow
def test_programs_can_create_and_use_one_database_at_once(spawn):
    players = [spawn(PLAYER, seed, 60) for seed in range(1, 4)]
    release(players)
    for player in players:
        id, *heard = player.stdout.read().splitlines()
        assert len(heard) == 60
        assert saved_moves(id) == heard


def test_a_hundred_sessions_share_a_store_between_threads(store, klondike, wander):
    def sit(deal):
        return wander(Session.start(store, klondike.deal(deal), deal, autoplay=False), 5)

    with ThreadPoolExecutor(8) as pool:
        sessions = list(pool.map(sit, range(1, 101)))
    assert {(s.id, s.moves) for s in store.unfinished()} == {(s.id, 5) for s in sessions}


def test_moves_made_elsewhere_are_taken_up(session):
    assert not session.refresh()
    with Store() as other:
        elsewhere = Session.resume(other, session.id)
        elsewhere.note_hint()
        assert not session.refresh()
        elsewhere.play("deal")
    assert session.refresh()
    session.play("deal")
    assert session.take_warnings() == []
    assert saved_moves(elsewhere.id) == ["deal", "deal"]


def test_two_lines_of_play_are_both_kept_and_count_once(store, session):
    session.play("deal")
    with Store() as other:
        elsewhere = Session.resume(other, session.id)
        elsewhere.play("t1-t7")
    session.play("deal")
    assert "also played elsewhere" in session.take_warnings()[0]
    assert saved_moves(session.id) == ["deal", "deal"]
    assert saved_moves(elsewhere.id) == ["deal", "t1-t7"]
    assert store.statistics()[0].played == 1


def test_a_forgotten_window_cannot_abandon_a_game_that_went_on(store, session):
    Session.resume(store, session.id).play("deal")
    session.abandon()
    assert len(store.unfinished()) == 1
    assert store.statistics()[0].lost == 0
