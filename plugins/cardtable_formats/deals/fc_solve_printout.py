"""Freecell Solver's default printout: cells and foundations, a ruler, and upright columns."""

import re
from collections.abc import Sequence

from cardtable import Game

from ..lines import Line, read_lines
from ..text import FormatError
from ..traits import row_sizes
from .boards import is_board_line
from .builder import PositionBuilder
from .format import DealFormat
from .headers import fill_cells, fill_foundations, is_foundation_entry
from .rows import fill_rows

_RULER = re.compile(r"\s+--(?:[ \xa0]{2}--)*\s*")


def _find_ruler(lines: Sequence[Line]) -> int | None:
    """The place of the line that has `--` above each column."""
    return next((n for n, line in enumerate(lines) if set(line.words) == {"--"}), None)


def _recognises(game: Game, text: str) -> bool:
    lines = read_lines(text)
    top = [line for line in lines[: _find_ruler(lines) or 0] if not line.has_colon]
    return any(is_foundation_entry(word) for line in top for word in line.words)


def _read(game: Game, text: str) -> str:
    builder, lines = PositionBuilder(game), read_lines(text)
    ruler = _find_ruler(lines)
    if ruler is None:
        raise FormatError("found no line with -- above each column")
    # Cells come four to a line, and each deck's foundations have a line of their own.
    if top := [line for line in lines[:ruler] if is_board_line(line)]:
        words = [word for line in top for word in line.words]
        fill_foundations(builder, list(filter(is_foundation_entry, words)), top[0].where)
        fill_cells(builder, [word for word in words if not is_foundation_entry(word)], top[0].where)
    rows = [line for line in lines[ruler:] if is_board_line(line)]
    if not _RULER.fullmatch(lines[ruler].raw) and [len(r.words) for r in rows] != row_sizes(game):
        raise FormatError(
            f"{lines[ruler].where}: the printout has lost its spacing, so the cards do not line up "
            "with the columns; run fc-solve with -p"
        )
    fill_rows(builder, rows, lines[ruler])
    return builder.notation()


FORMAT = DealFormat(recognises=_recognises, read=_read)
