"""Klondike-Solver's digit strings, printed layouts and lists of deals."""

import textwrap

import pytest

from cardtable import load_game
from cardtable_formats import FormatError, parse_position, read_position, write_position

KLONDIKE = load_game("klondike")
IN_ORDER = "".join(f"{rank:02}{suit}" for suit in range(1, 5) for rank in range(1, 14))


def digits(number):
    return write_position(KLONDIKE.deal(number), "klondike-solver")


def test_the_cards_are_dealt_by_rows_and_the_29th_is_turned_first():
    position = parse_position(KLONDIKE, IN_ORDER)
    lines = str(position).splitlines()
    assert {"t1: AC", "t2: <2C> 8C", "t7: <7C> <KC> <5D> <9D> <QD> <AH> 2H"} <= set(lines)
    assert str(position.play("deal").top("waste")) == "3H"


def test_cards_face_as_the_game_deals_them():
    position = parse_position(load_game("whitehead"), IN_ORDER)
    assert all(card.face_up for card in position.cards("tableau"))


@pytest.mark.parametrize(
    "text",
    [
        " ".join(textwrap.wrap(IN_ORDER, 3)),
        ",".join(textwrap.wrap(IN_ORDER, 3)),
        textwrap.fill(IN_ORDER, 80),
        f"11982\n{IN_ORDER}",
        f"Game: 24\n{IN_ORDER}",
    ],
)
def test_a_string_may_be_spaced_wrapped_or_titled(text):
    assert parse_position(KLONDIKE, text) == parse_position(KLONDIKE, IN_ORDER)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (IN_ORDER[:153], "line 1: the digit string is too short: it has 153 digits, not 156"),
        ("011", "line 1: the digit string is too short: it has 3 digits, not 156"),
        (IN_ORDER + "1", "line 1: the digit string is too long: it has 157 digits, not 156"),
        (IN_ORDER.replace("021", "011", 1), "card 2: AC is given twice; it is also in card 1"),
        (IN_ORDER.replace("021", "025", 1), "line 1: card 2 is 025; a card is a rank from 01"),
        (IN_ORDER.replace("021", "141", 1), "line 1: card 2 is 141; a card is a rank from 01"),
        ("Game: 24", "line 1: 'Game: 24' is a seed for Klondike-Solver's own shuffle"),
    ],
)
def test_a_bad_string_gets_its_own_message(text, message):
    with pytest.raises(FormatError) as refusal:
        parse_position(KLONDIKE, text)
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize("name", ["freecell", "golf", "yukon"])
def test_a_string_is_a_board_of_another_game_for_other_layouts(name):
    with pytest.raises(FormatError, match="a board of another game"):
        parse_position(load_game(name), IN_ORDER)


def test_the_printed_layout_lists_each_pile_top_first(playout):
    position = playout(KLONDIKE, 2, 40)[-1]
    assert position["waste"] and position.cards("foundation")
    lines = []
    for number, pile in enumerate(position.piles("waste tableau stock foundation")):
        hidden = pile.group == "tableau"
        cards = [f"-{c.up}" if hidden and not c.face_up else f" {c.up}" for c in position[pile]]
        lines.append(f"{number:2}:{''.join(reversed(cards))}")
    again = parse_position(KLONDIKE, "\n".join([*lines, "Minimum Moves Needed: 90"]))
    for pile in position.piles("waste tableau stock"):
        assert again[pile] == position[pile]
    assert sorted(again.cards("foundation")) == sorted(position.cards("foundation"))


def test_a_list_of_deals_gives_the_first_with_a_warning_or_the_one_asked_for(tmp_path, caplog):
    boards = [write_position(KLONDIKE.deal(number), "pysol") for number in (2, 3)]
    path = tmp_path / "deals.txt"
    path.write_text(f"# one\n{digits(1)}\n{boards[0]}# three\n{boards[1]}Game: 9\n{digits(5)}")
    for number in (1, 2, 3, 5):
        assert read_position(KLONDIKE, f"{path}#{number}") == KLONDIKE.deal(number)
    assert not caplog.text
    assert read_position(KLONDIKE, path) == KLONDIKE.deal(1)
    assert "the first of 5 deals" in caplog.text
    with pytest.raises(FormatError, match="is a seed"):
        read_position(KLONDIKE, f"{path}#4")
    with pytest.raises(FormatError, match="there is no deal 6: it holds 5 deals"):
        read_position(KLONDIKE, f"{path}#6")


def test_a_file_whose_own_name_ends_in_a_number_is_read_whole(tmp_path):
    path = tmp_path / "deal#24"
    path.write_text(digits(24))
    assert read_position(KLONDIKE, path) == KLONDIKE.deal(24)
