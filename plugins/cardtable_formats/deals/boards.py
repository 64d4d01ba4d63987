"""Freecell Solver and PySol boards: a line for each column, and a few labelled lines."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from cardtable import Card, Game, Position, unknown

from ..cards import as_card
from ..lines import Line, read_lines
from ..text import FormatError
from ..traits import (
    brackets_show_columns,
    column_sizes,
    contents_of,
    hides_cards,
    hole_of,
    is_nearer_as_rows,
    piles_of,
    row_sizes,
)
from .builder import PositionBuilder
from .format import DealFormat
from .headers import LABELS, cells_line, fill_headers, foundations_line, header_line, is_header
from .orientation import has_blank_gaps, may_be_rows


def is_board_line(line: Line) -> bool:
    return is_header(line) or not (line.is_blank or line.is_prose)


def fill_board(builder: PositionBuilder, lines: Sequence[Line]) -> None:
    board = _without_remarks(lines)
    columns = _columns(board, len(piles_of(builder.game, "tableau")))
    cards = _turn_up_open_deal(builder.game, [line.cards() for line in columns])
    piles = builder.columns(len(columns))
    fill_headers(builder, board)
    for pile, held, line in zip(piles, cards, columns, strict=True):
        builder.put(pile, held, line.where)


def is_doubtful(game: Game, text: str) -> bool:
    """Whether a text has a line of cards for each column, and yet may have been meant as rows."""
    try:
        columns = _columns(_without_remarks(read_lines(text)), len(column_sizes(game)))
        cards = [line.cards() for line in columns]
    except FormatError:
        return False
    sizes, dealt = list(map(len, cards)), column_sizes(game)
    if len(sizes) != len(dealt) or any(line.has_colon for line in columns):
        return False
    return sizes != dealt and may_be_rows(game, cards, has_gaps=has_blank_gaps(columns))


def _read(game: Game, text: str) -> str:
    builder = PositionBuilder(game)
    fill_board(builder, read_lines(text))
    return builder.notation()


def _recognises(game: Game, text: str) -> bool:
    """Whether there is a line for each column, not counting blank lines above or below."""
    lines = read_lines(text)
    board = [line for line in lines if is_board_line(line)]
    lists = [line for line in board if not is_header(line) or LABELS[line.label] == "stock"]
    if not lists or not all(as_card(word) for line in lists for word in line.words):
        return False
    if any(line.label and line.label not in LABELS for line in board):
        return False
    numbers = [line.number for line in board if not line.label] or [0]
    blanks = sum(line.is_blank and numbers[0] < line.number < numbers[-1] for line in lines)
    return len(piles_of(game, "tableau")) in (len(numbers), len(numbers) + blanks)


def _resembles(game: Game, text: str) -> bool:
    return any(map(is_board_line, read_lines(text)))


def _turn_up_open_deal(game: Game, columns: list[list[Card]]) -> list[list[Card]]:
    """pysol_cards prints Whitehead, which hides no card, with Klondike's face-down brackets."""
    is_open = not any(hides_cards(game, pile) for pile in piles_of(game, "tableau"))
    if is_open and list(map(len, columns)) == column_sizes(game):
        return [[card.up for card in cards] for cards in columns]
    return columns


def _write_fc_solve(position: Position) -> str:
    if hole_of(position.game):
        raise FormatError("it needs a foundation for each suit")
    if not all(card.face_up for cards in position.contents for card in cards):
        raise FormatError("it has no face-down cards")
    lines = [foundations_line(position)]
    if piles_of(position.game, "cell"):
        lines.append(cells_line(position))
    lines += [header_line(":", cards) for cards in contents_of(position, "tableau")]
    return "\n".join(lines)


def _write_pysol(position: Position) -> str:
    lines = [
        header_line("Talon:", [card.up for card in reversed(stock)])
        for stock in contents_of(position, "stock")
    ]
    if hole := hole_of(position.game):
        lines.append(header_line("Foundations:", position[hole][-1:] or ["-"]))
    elif any(contents_of(position, "foundation")):
        lines.append(foundations_line(position))
    if any(contents_of(position, "cell")):
        lines.append(cells_line(position))
    columns = contents_of(position, "tableau")
    game, sizes = position.game, list(map(len, columns))
    if sizes == column_sizes(game):
        like_rows = sizes == row_sizes(game) and not (lines and brackets_show_columns(game))
    else:
        like_rows = is_nearer_as_rows(game, sizes) or may_be_rows(game, columns)
    # A blank line would do for an empty column, but editors trim those that end a file.
    lines += [header_line(":" * (like_rows or not cards), cards).strip() for cards in columns]
    return "\n".join(lines)


def _without_remarks(lines: Sequence[Line]) -> Sequence[Line]:
    """The board, less what is written above and below it. The blank lines next to it stay."""
    content = [index for index, line in enumerate(lines) if is_board_line(line)]
    if not content:
        raise FormatError("found no columns of cards")
    start, end = content[0], content[-1] + 1
    while start and lines[start - 1].is_blank:
        start -= 1
    while end < len(lines) and lines[end].is_blank:
        end += 1
    for line in lines[start:end]:
        if line.label and line.label not in LABELS:
            raise FormatError(f"{line.where}: {unknown('label', line.label, LABELS)}")
    return lines[start:end]


def _columns(board: Sequence[Line], wanted: int) -> list[Line]:
    """The lines that are columns. Blank lines count only if there would otherwise be too few."""
    written = [line for line in board if not line.is_blank and not line.label]
    blanks = [line for *_, line in sorted(_ranked_blanks(board, written))]
    short = wanted - len(written)
    empty = blanks[:short] if 0 < short <= len(blanks) else []
    return sorted(written + empty, key=lambda line: line.number)


def _ranked_blanks(
    board: Sequence[Line], written: Sequence[Line]
) -> Iterator[tuple[int, bool, int, Line]]:
    """The blank lines, keyed so that those most likely to be columns come first."""
    first, last = (written[0].number, written[-1].number) if written else (0, 0)
    headed = max((line.number for line in board if line.label), default=first)
    for blank, run in groupby(board, key=lambda line: line.is_blank):
        for place, line in enumerate(run if blank else ()):
            places = (first < line.number < last, headed < line.number < first, line.number > last)
            spacer = place % 2 == 0  # as in a double-spaced file
            yield (*places, True).index(True), spacer, line.number, line


COLUMNS = DealFormat(recognises=_recognises, resembles=_resembles, read=_read)
FC_SOLVE = evolve(COLUMNS, write=_write_fc_solve, roles=("tableau", "foundation", "cell"))
PYSOL = evolve(COLUMNS, write=_write_pysol, roles=("tableau", "foundation", "cell", "stock"))
