"""A board printed as it lies on the table: each line is a row, and the first is the most buried."""

import re
from collections.abc import Sequence

from cardtable import HIDDEN, Card, Game, counted

from ..cards import as_card, read_card
from ..lines import Line, read_lines
from ..text import FormatError, error_context
from ..traits import (
    brackets_show_columns,
    column_sizes,
    contents_of,
    is_nearer_as_rows,
    piles_of,
    row_sizes,
    sample_opening,
)
from .boards import is_board_line
from .builder import PositionBuilder
from .format import DealFormat
from .headers import fill_headers, is_header

_NO_CARD = re.compile(r"[-._*]+")


def fill_rows(builder: PositionBuilder, rows: Sequence[Line], ruler: Line | None = None) -> None:
    """`ruler` has a mark above each column. Without one, the first row must have."""
    piles = builder.columns(len((ruler or rows[0]).words))
    places = _places_as_dealt(builder.game, rows) or _places_by_alignment(rows, ruler or rows[0])
    grid = []
    for row in rows:
        with error_context(row.where):
            grid.append([read_card(word) for word in _card_words(row)])
    has_facing = any(_is_bracketed(card) for cards in grid for card in cards)
    as_dealt = not has_facing and list(map(len, grid)) == row_sizes(builder.game)
    for depth, (row, columns, cards) in enumerate(zip(rows, places, grid, strict=True)):
        for pile, card in zip((piles[column] for column in columns), cards, strict=True):
            builder.put(
                pile, [builder.as_dealt(pile, depth, card) if as_dealt else card], row.where
            )


def _is_bracketed(card: Card) -> bool:
    return not card.face_up and card is not HIDDEN


def _card_words(row: Line) -> list[str]:
    return [word for word in row.words if not _NO_CARD.fullmatch(word)]


def _places_as_dealt(game: Game, rows: Sequence[Line]) -> list[list[int]] | None:
    """The column of each card, if these are the rows of an opening and so need no alignment."""
    if [len(row.words) for row in rows] != row_sizes(game) or any(map(_has_gap_mark, rows)):
        return None
    sizes = column_sizes(game)
    places = [[n for n, size in enumerate(sizes) if size > row] for row in range(len(rows))]
    # Where our long columns are scattered, another program's may well lie elsewhere.
    if any(row[-1] - row[0] >= len(row) for row in places):
        return None
    return None if _shows_other_places(rows, places) else places


def _shows_other_places(rows: Sequence[Line], places: list[list[int]]) -> bool:
    """Whether the spacing leaves a gap where the opening has none, as after a card is moved."""
    aligned = _aligned(rows)
    return aligned is not None and aligned != places and _has_gap(aligned)


def _has_gap_mark(row: Line) -> bool:
    return len(_card_words(row)) < len(row.words)


def _has_gap(places: list[list[int]]) -> bool:
    return any(row != list(range(len(row))) for row in places)


def _aligned(rows: Sequence[Line]) -> list[list[int]] | None:
    try:
        return _places_by_alignment(rows, rows[0])
    except FormatError:
        return None


def _places_by_alignment(rows: Sequence[Line], ruler: Line) -> list[list[int]]:
    """The column of each card: by the mark that it lies under, unless every row is full."""
    marks = ruler.spans
    all_full = all(len(row.words) == len(marks) for row in rows)
    places: list[list[int]] = []
    for row in rows:
        if len(row.words) > len(marks):
            found = counted(len(row.words), "card")
            raise FormatError(f"{row.where}: the row has {found}, for {len(marks)} columns")
        columns = list(range(len(marks))) if all_full else _under(row, marks)
        pairs = zip(columns, row.words, strict=True)
        filled = [column for column, word in pairs if not _NO_CARD.fullmatch(word)]
        if places and (floating := set(filled) - set(places[-1])):
            raise FormatError(f"{row.where}: column {min(floating) + 1} has a gap above this row")
        places.append(filled)
    return places


def _under(row: Line, marks: list[tuple[int, int]]) -> list[int]:
    above = [
        [column for column, (left, right) in enumerate(marks) if start < right and left < end]
        for start, end in row.spans
    ]
    columns = [found[0] for found in above if len(found) == 1]
    if len(set(columns)) != len(row.words):
        raise FormatError(
            f"{row.where}: the cards do not line up with the columns; write - for each gap"
        )
    return columns


def _split(text: str) -> tuple[list[Line], list[Line]]:
    """The labelled lines, and the rows."""
    board = [line for line in read_lines(text) if is_board_line(line)]
    return list(filter(is_header, board)), [line for line in board if not is_header(line)]


def _face_as_columns(game: Game, lines: Sequence[Line]) -> bool:
    """Whether the brackets of a square board are where the opening's columns would have them."""
    dealt = [
        [card.face_up for card in cards] for cards in contents_of(sample_opening(game), "tableau")
    ]
    written = [["<" not in word for word in line.words] for line in lines]
    return brackets_show_columns(game) and written == dealt


def _recognises(game: Game, text: str) -> bool:
    """Whether the lines have about the opening's shape, or a gap that no column could have."""
    headers, rows = _split(text)
    if not rows or any(row.has_colon for row in rows) or len(rows) > len(game.layout.deck.cards):
        return False
    sizes, dealt = [len(row.words) for row in rows], row_sizes(game)
    if sizes == column_sizes(game) and (
        sizes != dealt or (headers and _face_as_columns(game, rows))
    ):
        return False  # a PySol opening
    if len(sizes) == len(dealt) > 1:
        slips = sum(abs(found - wanted) for found, wanted in zip(sizes, dealt, strict=True))
        if slips <= (0 if headers else 1):  # with a card too few, the message should say so
            return True
    aligned = _aligned(rows) if sizes[0] == len(piles_of(game, "tableau")) else None
    if aligned is None or len(dealt) < 2 or not all(map(as_card, _card_words(rows[0]))):
        return False
    return _has_gap(aligned) or any(map(_has_gap_mark, rows)) or is_nearer_as_rows(game, sizes)


def _read(game: Game, text: str) -> str:
    builder, (headers, rows) = PositionBuilder(game), _split(text)
    if not rows:
        raise FormatError("found no rows of cards")
    if labelled := next((row for row in rows if row.has_colon), None):
        raise FormatError(f"{labelled.where}: a row of cards has no colon")
    if (found := len(rows[0].words)) < (wanted := len(column_sizes(game))):
        raise FormatError(
            f"{rows[0].where}: the first row has {counted(found, 'card')}, and {game.info.title} "
            f"has {wanted} columns; write - for each empty one"
        )
    fill_headers(builder, headers)
    fill_rows(builder, rows)
    return builder.notation()


FORMAT = DealFormat(recognises=_recognises, read=_read)
