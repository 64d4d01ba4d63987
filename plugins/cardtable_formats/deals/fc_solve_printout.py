"""Freecell Solver's default printout: cells and foundations, a ruler, and upright columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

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


class Printout(NamedTuple):
    cells: list[str]
    foundations: list[str]
    ruler: Line
    """The line that has `--` above each column."""
    rows: list[Line]

    @property
    def is_aligned(self) -> bool:
        """Whether the spacing is as printed, and so tells which column a card is in."""
        return _RULER.fullmatch(self.ruler.raw) is not None


def find_printout(lines: Sequence[Line]) -> Printout | None:
    ruler = next((n for n, line in enumerate(lines) if set(line.words) == {"--"}), 0)
    # Cells come four to a line, and each deck's foundations have a line of their own.
    top = [line for line in lines[:ruler] if is_board_line(line) and not line.has_colon]
    words = [word for line in top for word in line.words]
    if not (foundations := list(filter(is_foundation_entry, words))):
        return None
    cells = [word for word in words if not is_foundation_entry(word)]
    return Printout(cells, foundations, lines[ruler], list(filter(is_board_line, lines[ruler:])))


def _read(game: Game, text: str) -> str:
    builder, printout = PositionBuilder(game), find_printout(read_lines(text))
    if printout is None:
        raise FormatError("expected foundations such as H-0, and then -- above each column")
    if not printout.is_aligned and [len(row.words) for row in printout.rows] != row_sizes(game):
        raise FormatError(
            f"{printout.ruler.where}: the printout has lost its spacing, so the cards do not "
            "line up with the columns; run fc-solve with -p"
        )
    fill_foundations(builder, printout.foundations, "the foundations")
    fill_cells(builder, printout.cells, "the cells")
    fill_rows(builder, printout.rows, printout.ruler)
    return builder.notation()


FORMAT = DealFormat(recognises=lambda game, text: bool(find_printout(read_lines(text))), read=_read)
