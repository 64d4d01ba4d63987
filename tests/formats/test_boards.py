"""Freecell Solver and PySol boards."""

import pytest

from cardtable import NotationError, load_game
from cardtable_formats import FormatError, parse_position, write_position

LATE = """\
Foundations: H-Q C-J D-K S-T
Freecells: - KH
: KC QC
:
: KS
: QS JS
:
:
:
:
"""


def cards(position, pile):
    return " ".join(map(str, position[pile]))


def board(name, number=1):
    return write_position(load_game(name).deal(number), "pysol")


def read(name, text):
    return parse_position(load_game(name), text)


def test_a_late_board_is_read_pile_by_pile():
    position = read("freecell", LATE)
    columns = [cards(position, pile) for pile in position.piles("tableau")]
    assert columns == ["KC QC", "", "KS", "QS JS", "", "", "", ""]
    assert [cards(position, pile) for pile in position.piles("cell")] == ["", "KH", "", ""]
    assert cards(position, "f4") == "AS 2S 3S 4S 5S 6S 7S 8S 9S TS"
    assert [len(position[pile]) for pile in position.piles("foundation")] == [11, 13, 12, 10]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("Freecells:", label) for label in ("Freecell:", "FC:")),
        *(("Foundations:", f"{w}:") for w in ("Foundation", "Founds", "Found", "Decks", "Deck")),
        ("- KH", "* KH - -"),
        ("S-T", "S-10"),
        ("H-Q C-J", "♣-j ♥-q"),
        (": KS", "KS"),
        ("Freecells: - KH\n: KC QC", ": KC QC\nFreecells: - KH"),
        ("Freecells:", "Freecells: 2C 3C\nFreecells:"),
        ("QC\n:", "QC\n"),
        ("JS\n:\n:\n:\n:", "JS\n\n\n\n"),
        ("QC\n:", "QC\n# not a column\n"),
        ("JS\n:\n:\n:\n:\n", "JS\n:\n:\n:\n:\n\nMove a card from stack 3 to the foundations\n"),
    ],
)
def test_other_spellings_of_a_board_read_alike(old, new):
    assert old in LATE
    assert read("freecell", LATE.replace(old, new)) == read("freecell", LATE)


def test_blank_lines_that_only_space_a_board_out_are_not_its_empty_columns():
    blank = LATE.replace(":\n", "\n")
    assert read("freecell", f"\nA title\n\n{blank}\n\n") == read("freecell", LATE)
    one_short = LATE.replace("QC\n:", "QC\n")
    assert read("freecell", one_short.replace("\n", "\n\n")) == read("freecell", LATE)


def test_a_blank_line_after_the_headers_may_be_the_first_column():
    text = "Foundations: H-K C-K D-K S-6\n\nKS\nQS\nJS\nTS\n9S\n8S\n7S\n"
    assert [cards(read("freecell", text), pile) for pile in ("t1", "t2")] == ["", "KS"]


def test_one_is_an_ace():
    assert read("freecell", board("freecell").replace("A", "1")) == load_game("freecell").deal(1)


def test_the_first_card_of_the_talon_is_turned_first():
    text = board("klondike")
    assert cards(read("klondike", text).play("deal"), "waste") == text.split()[1]


def test_a_finished_suit_lies_king_first_where_whole_suits_go_home():
    clubs = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC"
    text = f"Foundations: H-K C-0 D-K S-K\nFreecells:\n{clubs}\n" + ":\n" * 9
    position = read("simple-simon", text)
    assert cards(position, "f4") == clubs.replace("C", "S")
    assert position.play("t1-fx13").is_won


def test_cards_left_out_of_a_later_board_lie_in_the_hole(playout):
    late = playout(load_game("black-hole"), 2, 4)[-1]
    position = read("black-hole", write_position(late, "pysol"))
    assert len(position["f1"]) == 5
    assert (str(position["f1"][0]), position.top("f1")) == ("AS", late.top("f1"))


def test_a_card_left_out_of_an_opening_is_not_taken_to_be_in_the_hole():
    with pytest.raises(NotationError, match="found 51 cards of 52"):
        read("black-hole", board("black-hole")[:-3])
    golf = load_game("golf").deal(1)
    stranger = next(c for c in golf.cards("tableau") if abs(c.rank - golf.top("f1").rank) > 1)
    with pytest.raises(NotationError, match=f"found 51 cards of 52; missing {stranger}"):
        read("golf", board("golf").replace(str(stranger), ""))


@pytest.mark.parametrize(
    ("source", "game", "fact"),
    [
        ("freecell", "klondike", "it has 8 columns, and Klondike has 7"),
        ("freecell", "seahaven-towers", "it has 8 columns, and Seahaven Towers has 10"),
        ("freecell", "hearts", "it has 8 columns, and Hearts has none"),
        ("eight-off", "freecell", "it has 7 cells, and FreeCell has 4"),
        ("seahaven-towers", "simple-simon", "it has 3 cells, and Simple Simon has none"),
        ("klondike", "yukon", "it has a stock, and Yukon has none"),
        ("klondike", "golf", "it has face-down cards in t2, and Golf has none there"),
        ("golf", "klondike", "it has a single foundation, and Klondike has not"),
    ],
)
def test_a_board_of_another_game_is_called_that(source, game, fact):
    with pytest.raises(FormatError) as refusal:
        read(game, board(source))
    assert str(refusal.value) == f"this is a board of another game: {fact}"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (": KS", ":", "found 51 cards of 52; missing KS"),
        (": KS", ": KC", "line 5: KC is given twice; it is also in line 3"),
        (": KS", ": 5S", "line 5: 5S is given twice; it is also in line 1"),
        (": KS", ": KX", "line 5: 'KX' is not a card"),
        (": KC QC", "KC 1X", "line 3: '1X' is not a card"),
        ("H-Q", "Q-H", "line 1: 'Q-H' is not a foundation; write the suit first"),
        ("H-Q", "H-X", "line 1: 'X' is not a rank"),
        ("Freecells", "Freecels", "line 2: unknown label 'freecels'; did you mean 'freecells'?"),
        ("Foundations", "Fundations", "line 1: unknown label 'fundations'"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(FormatError) as refusal:
        read("freecell", LATE.replace(old, new))
    assert str(refusal.value).startswith(message)
