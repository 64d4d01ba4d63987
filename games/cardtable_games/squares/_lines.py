"""The hands of a square."""

from cardtable import Board, Cards


def full_lines(board: Board, side: int) -> list[Cards]:
    """The cards of each row and each column that has no empty place."""
    places = [board[place] for place in board.piles("tableau")]
    rows = [places[n * side : (n + 1) * side] for n in range(side)]
    columns = [places[n::side] for n in range(side)]
    return [tuple(cards[0] for cards in line) for line in rows + columns if all(line)]
