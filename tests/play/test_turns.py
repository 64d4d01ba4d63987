import pytest

from cardtable import CardtableError, IllegalMove, load_game
from cardtable_play import GameInPlay


def first_moves(play, count):
    return play.view().legal_moves()[:count]


def test_a_pass_is_one_turn_to_make_undo_and_redo(hearts, store):
    play = hearts(0)
    play.play(first_moves(play, 3))
    assert (play.moves_made, play.version, play.is_waiting) == (3, 1, False)
    play.advance()
    assert (play.moves_made, play.version) == (6, 2)
    assert play.undo() and play.moves_made == 0
    assert store.statistics()[0].undos == 1
    assert play.redo() and play.moves_made == 6


def test_a_half_made_pass_is_undone_whole(hearts):
    play = hearts(0)
    for _ in range(2):
        play.play(first_moves(play, 1))
    assert play.undo() and play.moves_made == 0
    assert not play.undo()


def test_a_turn_is_made_whole_or_not_at_all(hearts):
    play = hearts(0)
    first, second, *_ = first_moves(play, 2)
    for moves in ([first, second, first], first_moves(play, 4), []):
        with pytest.raises(IllegalMove):
            play.play(moves)
    assert (play.moves_made, play.version) == (0, 0)


def test_nobody_moves_for_another_seat(hearts):
    play = hearts(0)
    with pytest.raises(IllegalMove, match="not the computer's turn"):
        play.advance()
    play.play(first_moves(play, 3))
    for seat in (None, 1):
        with pytest.raises(IllegalMove, match="not your turn"):
            play.play(play.table.position.legal_moves()[0], seat)


@pytest.mark.parametrize("seat", range(4))
def test_a_person_at_any_seat_is_saved_and_counted(hearts, store, tally, seat):
    play = hearts(seat, target=1)
    assert (play.viewer, play.can_undo(), tally()) == (seat, False, [])
    while not play.view().is_over:
        play.play(first_moves(play, 1)) if play.is_waiting else play.advance()
    won = seat in play.view().winners
    assert tally() == [(1, won, not won)]
    assert store.statistics()[0].best_score == play.view().scores[seat]
    again = GameInPlay.resume(store, play.id)
    assert (again.people, again.outcome) == ((seat,), "won" if won else "lost")


def test_two_people_share_a_table(hearts):
    play = hearts(0, 2)
    play.play(first_moves(play, 3))
    assert play.viewer == 0
    play.advance()
    assert (play.is_waiting, play.viewer) == (True, 2)
    play.play(first_moves(play, 3))
    assert play.undo(2) and play.moves_made == 6
    assert play.undo(0) and play.moves_made == 0


def test_a_seat_or_a_bot_that_does_not_exist_begins_no_game(store):
    for settings, message in [({"people": [4]}, "seats 0 to 3"), ({"bots": "x"}, "unknown bot")]:
        with pytest.raises(CardtableError, match=message):
            GameInPlay.start(store, load_game("hearts"), 1, **settings)
    assert not store.path.exists()


def test_a_move_after_which_the_rules_fail_is_not_made(store, tmp_path):
    (rule := tmp_path / "fragile.py").write_text(
        "from cardtable import hookimpl\n@hookimpl\ndef cardtable_check_move(position):\n"
        "    assert len(position['waste']) < 2"
    )
    play = GameInPlay.start(store, load_game("klondike", [rule]), 7)
    with pytest.raises(CardtableError, match="fragile"):
        for _ in range(2):
            play.play("deal")
    assert len(play.view()["waste"]) == 1
    assert GameInPlay.resume(store, play.id, play.game).record() == play.record()
