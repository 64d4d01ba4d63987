"""Tells the format of a deal from its content."""

import logging
import os
import re
from collections.abc import Sequence

from cardtable import Game, Position, quoted

from ..loose_json import looks_like_json
from ..text import File, FormatError, blaming, counted, name_of, read_text, tidy
from .boards import is_board_line, read_board
from .klondike_solver import (
    is_printed_layout,
    is_seed,
    read_digits,
    read_printed_layout,
    split_deals,
)
from .lines import Line, read_lines
from .notation import is_notation, read_notation
from .solvitaire import read_json

_log = logging.getLogger("cardtable.formats")
_NUMBERED_FILE = re.compile(r"(.+)#([0-9]{1,9})")


def read_position(game: Game, path: File) -> Position:
    """The position in a file of any known format. "-" is standard input.

    Of a file that lists many deals, the first is read; "deals.txt#3" asks for the third.
    """
    number = None
    if (found := _NUMBERED_FILE.fullmatch(str(path))) and not os.path.lexists(path):
        path, number = found[1], int(found[2])
    return _parse(game, read_text(path), name_of(path), number)


def parse_position(game: Game, text: str, name: str = "") -> Position:
    """The position in a text of any known format. `name` is what messages call the text."""
    return _parse(game, text, name, None)


def _parse(game: Game, text: str, name: str, number: int | None) -> Position:
    with blaming(name):
        text = tidy(text)
        is_json = looks_like_json(text)
        lines = [] if is_json else read_lines(text)
        deals = [lines] if is_notation(game, lines) else split_deals(lines)
        if number is not None and not 1 <= number <= len(deals):
            raise FormatError(f"there is no deal {number}: it holds {counted(len(deals), 'deal')}")
        position = read_json(game, text) if is_json else _read(game, deals[(number or 1) - 1])
    if number is None and len(deals) > 1:
        _log.warning("Read the first of %d deals; for the second, use FILE#2.", len(deals))
    return position


def _read(game: Game, lines: Sequence[Line]) -> Position:
    if is_notation(game, lines):
        return read_notation(game, lines)
    if is_printed_layout(lines):
        return read_printed_layout(game, lines)
    if any(map(is_board_line, lines)):
        return read_board(game, lines)
    if any(line.digits for line in lines):
        return read_digits(game, lines)
    first = next((line for line in lines if not line.is_blank), None)
    if first is None:
        raise FormatError("the file is empty")
    if is_seed(first):
        raise FormatError(
            f"{first.where}: {quoted(first.text)} is a seed for Klondike-Solver's own shuffle; "
            "give the cards instead"
        )
    raise FormatError(f"found no deal in any known format; {first.where} is {quoted(first.text)}")
