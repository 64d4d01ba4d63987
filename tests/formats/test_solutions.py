"""Other solvers' solutions, played out."""

import json

import pytest

from cardtable import load_game
from cardtable_formats import FormatError, parse_position, parse_solution, write_solution

FREECELL, KLONDIKE = load_game("freecell"), load_game("klondike")
BOARD = "Foundations: H-T C-J D-K S-J\n: KS KC QH\n: JH KH QS\n: QC\n:\n:\n:\n:\n:\n"
START = parse_position(FREECELL, BOARD)
MOVES = "t2-t4x2 t3-c1 t2-f t1-f c1-f t4-f t4-f t1-f t1-f".split()
STANDARD = "24v2 3a 2h 1h ah 4h 4h 1h 1h\n"
BANNER, ENDING = "-=-=-=-=-=-=-=-=-=-=-=-\n\n", "\nThis game is solveable.\nScanned 12 states.\n"
DIVIDER = "\n\n====================\n\n"
SENTENCES = [
    "Move 2 cards from stack 1 to stack 3",
    "Move a card from stack 2 to freecell 0",
    *(f"Move a card from stack {n} to the foundations" for n in (1, 0)),
    "Move a card from freecell 0 to the foundations",
    *(f"Move a card from stack {n} to the foundations" for n in (3, 3, 0, 0)),
]


def played(position, moves):
    positions = [position]
    for move in moves:
        positions.append(positions[-1].play(move))
    return positions


WIN = played(START, MOVES)


@pytest.mark.parametrize(
    "text", [STANDARD, STANDARD.replace("v2", ""), DIVIDER.join(SENTENCES)], ids=["snx", "sn", "m"]
)
def test_moves_survive_a_habit(text, habit):
    assert played(START, parse_solution(START, habit(BANNER + text + ENDING))) == WIN
    assert WIN[-1].is_won


def test_positions_alone_give_the_moves(printer, habit):
    text = habit(BANNER + DIVIDER.join(map(printer.printout, WIN)) + DIVIDER + ENDING)
    positions = played(START, parse_solution(START, text))
    assert [sorted(one.contents) for one in positions] == [sorted(one.contents) for one in WIN]
    with pytest.raises(FormatError, match="first position is not the board"):
        parse_solution(WIN[1], text)


def test_a_position_that_no_move_reaches_is_reported(printer):
    text = DIVIDER.join(map(printer.printout, [*WIN[:2], *WIN[3:]]))
    with pytest.raises(FormatError, match=r"step 2, .*no legal move leads to it"):
        parse_solution(START, text)


def test_our_own_moves_are_read_as_listed_or_as_solve_prints_them(habit):
    numbered = "".join(f"{number:>4}. {move}\n" for number, move in enumerate(MOVES, 1))
    for text in (" ".join(MOVES) + "\n", "FreeCell: winnable, in 12 moves.\n" + numbered):
        assert played(START, parse_solution(START, habit(text))) == WIN


def test_moves_with_spaces_are_replayed(cli):
    position, moves = load_game("stealing-bundles").deal(1), []
    for _ in range(12):
        moves.append(max(position.legal_moves(), key=lambda move: len(move.text)))
        position = position.play(moves[-1])
    text = write_solution(position.game.deal(1), moves, "notation")
    assert any(" " in move.text for move in moves)
    run = cli("replay", "-", "--game", "stealing-bundles", "--deal", 1, "--json", input=text)
    assert json.loads(run.out)["position"] == str(position)


def test_standard_notation_is_written():
    assert write_solution(START, parse_solution(START, STANDARD), "standard") == STANDARD
    with pytest.raises(FormatError, match="cannot hold Klondike: it has no word for the stock"):
        write_solution(KLONDIKE.deal(1), (), "standard")


def test_a_run_is_moved_card_by_card_where_the_rules_have_no_supermove(rules):
    game = rules(tableau_piles={"build policy": "red-black"}, cells={"count": 4})
    start = parse_position(game, BOARD)
    moves = parse_solution(start, STANDARD)
    assert len(moves) == len(MOVES) + 2
    assert played(start, moves)[-1].is_won


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3a\n12 2h", "line 2: step 2, '12': the queen of hearts cannot go on the queen of spades"),
        ("3a 1h", "step 2, '1h': the queen of hearts cannot go on the ten of hearts"),
        ("3a 2b 1x", "step 3, '1x': expected a move like"),
        ("t3-c1 t1-c1", "line 1: step 2: "),
        ("3e", "step 1, '3e': FreeCell has 4 cells"),
        ("Move a card from stack 8 to stack 0", "step 1, .*FreeCell has 8 columns"),
        ("Dear diary", "found no moves of FreeCell"),
        ("1a a4 " * 20_000, "longer than the limit"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_step_is_reported_by_its_number(text, message):
    with pytest.raises(FormatError, match=message):
        parse_solution(START, text)


ENDGAME = parse_position(
    KLONDIKE, "Foundations: H-J C-K D-K S-T\nTalon: KS QS JS\n: <KH> QH\n" + ":\n" * 6
)


def test_klondike_solvers_words_survive_a_habit(printer, habit):
    words = "1H F1 DR3 NEW DR1 W2 1H H1 1H DR2 WS WS 2S\n"
    output = printer.arrows(ENDGAME) + "\nSolved in 14 moves. Took 12 ms.\n" + words
    moves = parse_solution(ENDGAME, habit(output))
    assert [move.text for move in moves].count("deal") == 7
    assert played(ENDGAME, moves)[-1].is_won


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("DR4", "step 1, 'DR4': the stock is empty"),
        ("DR1 NEW", "step 2, 'NEW': the stock still has cards"),
        ("1S", "queen of hearts, which is of another suit"),
    ],
)
def test_klondike_solvers_bad_step_is_reported(text, message):
    with pytest.raises(FormatError, match=message):
        parse_solution(ENDGAME, text)


def test_replay_plays_a_solution(cli, tmp_path):
    (board := tmp_path / "board").write_text(BOARD)
    command = ("replay", "-", "--game", "freecell", "--from", board, "--json")
    assert json.loads(cli(*command, input=STANDARD).out)["won"] is True
    assert json.loads(cli(*command, input="3a").out)["won"] is False
    run = cli(*command, "-o", "cells=0", input=STANDARD)
    assert run.status == 1
    assert "standard input: line 1: step 2, '3a': FreeCell has no cell" in run.err
    assert "for a solution, give --game" in cli("replay", "-", input=STANDARD).err
