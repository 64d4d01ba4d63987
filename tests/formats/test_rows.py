"""Boards printed as they lie on the table, and telling them from a line for each column."""

import re

import pytest

from cardtable import load_game
from cardtable_formats import AmbiguousFormat, FormatError, parse_position, write_position

FREECELL = load_game("freecell")


def test_rows_survive_a_habit(printer, habit):
    deal = FREECELL.deal(146692)
    assert parse_position(FREECELL, habit(printer.rows(deal))) == deal


def test_the_solvers_printout_survives_a_habit(printer, habit):
    deal = FREECELL.deal(24)
    assert parse_position(FREECELL, habit(printer.printout(deal))) == deal


@pytest.mark.parametrize("name", ["simple-simon", "bakers-dozen", "yukon", "golf"])
def test_rows_fit_other_games(printer, name):
    game = load_game(name)
    deal = game.deal(3)
    headers = [line for line in write_position(deal, "pysol").splitlines(True) if ":" in line]
    assert parse_position(game, "".join(headers) + printer.rows(deal)) == deal


def test_a_square_board_with_hidden_cards_is_not_taken_for_columns(printer):
    deal = load_game("scorpion").deal(3)
    talon = write_position(deal, "pysol").splitlines(True)[0]
    with pytest.raises(AmbiguousFormat):
        parse_position(deal.game, talon + printer.rows(deal))


@pytest.mark.parametrize("indent", range(1, 9))
def test_a_first_row_that_lost_its_indent_moves_no_card(printer, indent):
    text = printer.rows(FREECELL.deal(1)).replace("\n", "\n" + " " * indent)
    assert parse_position(FREECELL, text) == FREECELL.deal(1)


def test_rows_of_an_opening_need_no_brackets(printer):
    deal = load_game("yukon").deal(3)
    assert parse_position(deal.game, printer.rows(deal).replace("<", "").replace(">", "")) == deal


@pytest.mark.parametrize("gap", ["   ", "-"])
def test_a_game_in_progress_is_read_by_its_gaps(printer, gap):
    position = FREECELL.deal(1).play("t2-c1").play("t2-c2")
    text = "Freecells: " + " ".join(map(str, position.cards("cell"))) + "\n"
    assert parse_position(FREECELL, text + printer.rows(position, gap)) == position


def test_rows_near_the_opening_are_not_taken_for_columns(printer):
    position = FREECELL.deal(1).play("t4-c1")
    rows = printer.rows(position)
    assert parse_position(FREECELL, f"Freecells: 6H\n{rows}\n") == position
    with pytest.raises(AmbiguousFormat):
        parse_position(FREECELL, f"{rows} 6H\n")
    columns = parse_position(FREECELL, f"{rows} 6H\n", format="columns")
    assert parse_position(FREECELL, write_position(columns, "pysol")) == columns


def test_the_solvers_printout_is_read_at_every_stage(printer, playout):
    for position in playout(FREECELL, 5, 40):
        again = parse_position(FREECELL, printer.printout(position))
        assert again.contents[4:12] == position.contents[4:12]
        assert sorted(again.contents) == sorted(position.contents)


def test_a_colon_keeps_lines_of_the_same_lengths_columns(printer):
    text = printer.rows(FREECELL.deal(1))
    assert [len(parse_position(FREECELL, text + ":")[f"t{n}"]) for n in (1, 7, 8)] == [8, 4, 0]


def test_a_blank_line_between_rows_could_be_a_column_so_the_user_chooses(printer, cli):
    deal = FREECELL.deal(1)
    text = printer.rows(deal).replace("\n", "\n\n", 1)
    with pytest.raises(AmbiguousFormat) as refusal:
        parse_position(FREECELL, text)
    assert refusal.value.formats == ("columns", "rows")
    assert parse_position(FREECELL, text, format="columns")["t2"] == ()
    run = cli("deal", "freecell", "--from", "-", input=text)
    assert run.status == 1
    assert "--from-format columns or --from-format rows" in run.err
    run = cli("deal", "freecell", "--from", "-", "--from-format", "rows", input=text)
    assert run.out == f"{deal}\n"


def test_a_square_board_is_refused_unless_we_wrote_it(rules, printer):
    deal = rules(max_rank=4, tableau_piles={"count": 4}).deal(1)
    with pytest.raises(AmbiguousFormat):
        parse_position(deal.game, printer.rows(deal))
    assert parse_position(deal.game, write_position(deal, "pysol")) == deal


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (" 6H \n", "\n", "found 51 cards of 52; missing 6H"),
        ("2S", "2X", "line 3: '2X' is not a card"),
        ("2S", "JD", "line 3: JD is given twice; it is also in line 1"),
    ],
)
def test_a_slip_in_rows_is_named(printer, old, new, message):
    text = printer.rows(FREECELL.deal(1))
    text = text.rstrip().removesuffix("6H") if "6H" in old else text.replace(old, new)
    with pytest.raises(FormatError, match=message):
        parse_position(FREECELL, text)


def test_a_printout_that_lost_its_spacing_is_not_guessed(printer):
    text = printer.printout(FREECELL.deal(1).play("t1-c1").play("t1-c2"))
    squeezed = "\n".join(" ".join(line.split()) for line in text.splitlines())
    with pytest.raises(FormatError, match="do not line up"):
        parse_position(FREECELL, squeezed)


LATE_ROWS = """\
Foundations: H-7 C-7 D-7 S-7
KS KH KD KC 8S 8H 8D 8C
QH QS QC QD
JS JH JD JC
TH TS TC TD
9S 9H 9D 9C
"""


def test_a_late_position_in_rows_without_a_gap_is_not_taken_for_columns():
    with pytest.raises(AmbiguousFormat, match="look like rows"):
        parse_position(FREECELL, LATE_ROWS + "\n\n\n")
    assert len(parse_position(FREECELL, LATE_ROWS, format="rows")["t1"]) == 5


def test_late_rows_whose_last_columns_are_empty_need_marks():
    rows = "Foundations: H-T C-J D-K S-T\nKS KH KC\nQH QS\nJS JH\nQC\n\n\n\n\n"
    with pytest.raises(AmbiguousFormat):
        parse_position(FREECELL, rows)
    with pytest.raises(FormatError, match="write - for each empty one"):
        parse_position(FREECELL, rows, format="rows")
    marked = parse_position(FREECELL, rows.replace("KC", "KC - - - - -"))
    assert list(map(str, marked["t2"])) == ["KH", "QS", "JH"]


def test_rows_whose_first_column_is_empty_are_not_taken_for_columns(printer):
    columns = "t2: KS QH JS TH 9S 8H 7S 6H\nt3: KH QS JH TS 9H 8S 7H\n"
    home = "Foundations: H-5 C-K D-K S-6\n"
    board = home + ":\n" + re.sub(r"t\d", "", columns) + ":\n" * 5
    with pytest.raises(AmbiguousFormat):
        parse_position(FREECELL, home + printer.rows(parse_position(FREECELL, board)))


def test_columns_that_shorten_from_the_left_are_still_columns():
    position = FREECELL.deal(1).play("t8-c1").play("t8-c2")
    board = write_position(position, "pysol")
    assert board.count(":") == 1
    assert parse_position(FREECELL, board) == position


def test_an_open_square_board_is_refused_with_labelled_lines_too(rules, printer):
    game = rules(tableau_piles={"count": 7}, cells={"count": 3, "pre-filled": 3})
    board = write_position(game.deal(1), "pysol")
    assert parse_position(game, board) == game.deal(1)
    with pytest.raises(AmbiguousFormat):
        parse_position(game, board.splitlines(True)[0] + printer.rows(game.deal(1)))


@pytest.mark.parametrize(
    ("dealt", "given_to"),
    [("freecell", "klondike"), ("freecell", "yukon"), ("simple-simon", "freecell")],
)
def test_rows_of_a_wider_game_are_not_taken_for_columns(printer, dealt, given_to):
    rows = printer.rows(load_game(dealt).deal(1))
    with pytest.raises(AmbiguousFormat):
        parse_position(load_game(given_to), rows)
    with pytest.raises(FormatError, match="a board of another game"):
        parse_position(load_game(given_to), rows, format="rows")
