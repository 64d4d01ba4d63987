"""What holds for every level."""

from functools import cache

import pytest

import cardtable
from cardtable import IllegalMove, Position, Table
from cardtable_bots import list_bots, load_bot

LEVELS = {"random": {}, "simple": {}, "strong": {"work": 0.02, "seconds": None}}

load_game = cache(cardtable.load_game)


def with_unseen_cards_swapped(table, seat):
    """The same moves on a deal in which two other seats have exchanged an unplayed card."""
    opening, now = table.opening, table.position
    one, other = (opening.own("hand", (seat + n) % opening.game.seats) for n in (1, 2))
    for a in set(opening[one]) & set(now[one]):
        for b in set(opening[other]) & set(now[other]):
            if a.suit == b.suit and cardtable.Card("2C") not in (a, b):
                swap = {a: b, b: a}
                contents = [tuple(sorted(swap.get(c, c) for c in p)) for p in opening.contents]
                twin = Table(Position(opening.game, contents, opening.values))
                for move in table.moves:
                    twin.play(str(move))
                return twin
    raise AssertionError("there are no cards to swap")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("name", "moves"), [("hearts", 0), ("hearts", 7), ("hearts", 16), ("hearts", 24), ("whist", 8)]
)
def test_the_choice_does_not_depend_on_unseen_cards(level, name, moves, played):
    game = load_game(name)
    table = played(game, 3, moves)
    seat = table.position.turn
    twin = with_unseen_cards_swapped(table, seat)
    assert twin.position != table.position
    assert len(table.position.legal_moves()) > 1
    first, second = (
        load_bot(level, game, 5, **LEVELS[level]).choose(each.view(seat)) for each in (table, twin)
    )
    assert first == second


def test_a_seed_repeats_a_hand_and_another_seed_does_not(hearts):
    def hand(seed):
        table = Table(hearts.deal(2))
        bot = load_bot("strong", hearts, seed, work=0.01, seconds=None)
        for _ in range(24):
            table.play(bot.choose(table.view(table.position.turn)))
        return table.moves

    assert hand(1) == hand(1) != hand(2)


@pytest.mark.parametrize("name", ["hearts", "whist"])
def test_the_time_guard_ends_endless_work(name):
    game = load_game(name)
    view = Table(game.deal(1)).view(0)
    bot = load_bot("strong", game, work=float("inf"), seconds=0.02)
    assert bot.choose(view) in view.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_can_play_a_patience(level):
    game = cardtable.load_game("klondike")
    view = Table(game.deal(1)).view()
    assert load_bot(level, game).choose(view) in view.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_asking_out_of_turn_is_refused(level, hearts):
    with pytest.raises(IllegalMove, match="another seat's turn"):
        load_bot(level, hearts).choose(Table(hearts.deal(1)).view(2))


def test_bots_are_listed_and_a_misspelt_one_is_corrected(hearts):
    assert set(LEVELS) <= set(list_bots())
    with pytest.raises(cardtable.LoadError, match="did you mean 'strong'"):
        load_bot("stronk", hearts)


@pytest.mark.parametrize("level", LEVELS)
def test_a_position_for_a_view_or_a_name_for_a_game_is_refused(level, hearts):
    with pytest.raises(TypeError, match=r"table.view\(seat\), not from a Position"):
        load_bot(level, hearts).choose(hearts.deal(1))
    with pytest.raises(TypeError, match="load_game, not 'hearts'"):
        load_bot(level, "hearts")
