import pickle
import random

import pytest

from cardtable import (
    AmbiguousMove,
    CardtableError,
    IllegalMove,
    NotationError,
    UnreadableMove,
    load_game,
)


def test_a_position_as_people_type_it_reads_like_a_clean_one(klondike):
    clean = klondike.deal(5)
    typed = str(clean).replace("T", "10").replace("H", "♥").replace(" ", ",\t").lower()
    typed = "\ufeff# my deal\r\n\r\n" + typed.replace(":,", " : ").replace("\n", " # note\r\n")
    assert klondike.parse_position(typed) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("t1: QD", "t1:", "found 51 cards of 52; missing QD"),
        ("t2: <9H> AS", "t2: <9H> QD", "line 3: one QD too many; it is also on line 2"),
        ("t1: QD", "t1: QX", "line 2: 'QX' is not a card"),
        ("t1:", "t11:", "line 2: unknown pile 't11'; did you mean 't1'?"),
        ("t2:", "t1:", "line 3: t1 is already given on line 2"),
        ("t1:", "t1", "line 2: expected a pile and its cards"),
    ],
)
def test_a_bad_position_is_refused_with_its_line_and_cause(klondike, old, new, message):
    with pytest.raises(NotationError) as refused:
        klondike.parse_position(str(klondike.deal(1)).replace(old, new))
    assert message in str(refused.value)


def test_an_overfull_cell_is_refused(position):
    with pytest.raises(NotationError, match="line 1: c1 holds at most 1 card, not 2"):
        position(load_game("freecell"), "c1: AS 2S")


@pytest.mark.parametrize(
    ("text", "message"), [("", "empty"), ("#" * 1_000_001, "at most")], ids=len
)
def test_an_empty_or_huge_text_is_refused(klondike, text, message):
    with pytest.raises(NotationError, match=message):
        klondike.parse_position(text)


def test_redeals_are_written_only_where_limited_and_used(position):
    game = load_game("klondike", redeals=2)
    before = position(game, "t1: KS", rest="waste")
    assert "redeals" not in str(before)
    assert str(before.play("deal")).startswith("redeals: 1\n")
    with pytest.raises(NotationError, match="redeals takes a number from 0 to 2, not '3'"):
        game.parse_position(f"redeals: 3\n{before}")


@pytest.mark.parametrize("name", ["klondike", "hearts", "canfield", "la-belle-lucie"])
def test_positions_survive_text_and_pickle(name):
    game, rng = load_game(name), random.Random(1)
    now = game.deal(9)
    for _ in range(80):
        assert game.parse_position(str(now)) == now == pickle.loads(pickle.dumps(now))
        if now.is_over:
            break
        now = now.play(rng.choice(now.legal_moves()))


def test_no_text_raises_anything_but_our_errors(klondike):
    rng, opening = random.Random(2), klondike.deal(1)
    pieces = [*"t1 t7 f x 0 4 - + : <> 7c ² ٣ \0 \n waste deal redeals 9999999999".split(" "), " "]
    refused = 0
    for _ in range(2000):
        text = "".join(rng.choices(pieces, k=rng.randrange(6)))
        for read in (opening.play, klondike.parse_position):
            try:
                read(text)
            except CardtableError:
                refused += 1
    assert refused > 3000


class TestMoves:
    @pytest.mark.parametrize("text", ["t1-t2x2", "t1-t2", "T1 - T2", "t1 t2", " t1-t2 x2 "])
    def test_the_only_run_that_fits_needs_no_count(self, klondike, position, text):
        start = position(klondike, "t1: <2S> 8H 7C\nt2: 9S")
        assert str(start.find_move(text)) == "t1-t2x2"

    def test_several_runs_are_ambiguous(self, position):
        start = position(load_game("yukon"), "t1: 8H 2C 8D 3C\nt2: 9S")
        with pytest.raises(AmbiguousMove, match="t1-t2x2 or t1-t2x4"):
            start.play("t1-t2")

    def test_text_that_is_exactly_a_move_means_that_move(self, position):
        start = position(load_game("klondike", ["any-card-fills-a-space"]), "t1: 8H 7C")
        assert start.find_move("t1-t2").size == 1

    def test_a_group_means_its_first_pile_that_takes_the_card(self, klondike, position):
        start = position(klondike, "t1: AH\nt2: 2C\nf1: AS\nf3: AC")
        assert [str(start.find_move(text)) for text in ("t1-f", "t2-f")] == ["t1-f2", "t2-f3"]

    @pytest.mark.parametrize(
        ("text", "reason", "rule"),
        [
            ("t2-t3", "only a king may fill an empty column", "build"),
            ("t1-t2x3", "a face-down card cannot move", "build"),
            ("t3-t1", "t3 is empty", "build"),
            ("t2-f", "only an ace may fill an empty foundation", "found"),
            ("t2-t1", "it must be one rank lower and of the other colour", "build"),
            ("t1-waste", "no rule moves a card from a column to the waste", ""),
        ],
    )
    def test_a_refusal_comes_from_its_rule(self, klondike, position, text, reason, rule):
        with pytest.raises(IllegalMove) as refused:
            position(klondike, "t1: <9S> 8H 7C\nt2: TH").play(text)
        assert reason in refused.value.reason
        assert refused.value.rule == rule

    @pytest.mark.parametrize(
        "text", ["", "hello", "t1-t99", "t1-t2x0", "t-t2", "t1" * 10**4], ids=len
    )
    def test_other_text_is_unreadable(self, klondike, text):
        with pytest.raises(UnreadableMove):
            klondike.deal(1).play(text)
