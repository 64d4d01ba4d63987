"""Reads a position in whichever installed format it is written."""

import os
import re
from collections.abc import Callable
from typing import TypeVar

from cardtable import Game, Position, View, counted, quoted

from ..lines import join_lines, looks_like_xml, read_lines
from ..registry import (
    AmbiguousFormat,
    agreed_reading,
    find_format,
    installed_formats,
    log,
    matching_formats,
)
from ..text import File, FormatError, error_context, name_of, normalise, read_text
from .boards import is_doubtful
from .format import DEAL_FORMATS, DealFormat
from .klondike_digits import is_seed
from .splitting import split_deals
from .unseen import add_unseen

MOST_WORDS = 10_000

_NUMBERED_FILE = re.compile(r"(.+)#([0-9]{1,9})")
_Board = TypeVar("_Board")


def deal_formats() -> dict[str, DealFormat]:
    """Every installed deal format, by name."""
    return installed_formats(DEAL_FORMATS, DealFormat)


def read_position(game: Game, path: File, *, format: str | None = None) -> Position:
    """The position in a file of any known format, or of the one named. "-" is standard input.

    Of a file that lists many deals, the first is read; "deals.txt#3" asks for the third.
    """
    return parse_position(game, read_deal_text(game, path), name_of(path), format=format)


def read_deal_text(game: Game, path: File) -> str:
    """As `read_text`, but "deals.txt#3" gives the text of the third deal alone."""
    numbered = _NUMBERED_FILE.fullmatch(str(path))
    if not numbered or os.path.lexists(path):
        return read_text(path)
    text, number = read_text(numbered[1]), int(numbered[2])
    with error_context(name_of(numbered[1])):
        deals = split_deals(game, text)
    if not 1 <= number <= (count := len(deals) or 1):
        held = counted(count, "deal")
        raise FormatError(f"{name_of(numbered[1])}: there is no deal {number}: it holds {held}")
    return join_lines(deals[number - 1]) if deals else text


def parse_position(game: Game, text: str, name: str = "", *, format: str | None = None) -> Position:
    """The position in a text of any known format. `name` is what messages call the text."""
    return _parse(game, text, name, format, game.parse_position)


def parse_view(game: Game, text: str, name: str = "", *, format: str | None = None) -> View:
    """What the seat to act sees, from a text in which `??` may stand for a card."""
    return _parse(game, text, name, format, lambda found: game.parse_view(add_unseen(game, found)))


def _parse(
    game: Game, text: str, name: str, format: str | None, parse: Callable[[str], _Board]
) -> _Board:
    named = {format: find_format(DEAL_FORMATS, DealFormat, format)} if format else None
    with error_context(name):
        text = normalise(text)
        deals = split_deals(game, text)
        if deals and len(deals[0]) < len(read_lines(text)):
            text = join_lines(deals[0])
        if sum(len(line.words) or 1 for line in read_lines(text)) > MOST_WORDS:
            raise FormatError(f"a deal is longer than the limit of {MOST_WORDS:,} words")
        formats = named or _candidates(game, text)
        board = agreed_reading(formats, lambda one: parse(one.read(game, text)), "--from-format")
    if len(deals) > 1:
        log.warning("Read the first of %d deals; for the second, use FILE#2.", len(deals))
    return board


def _candidates(game: Game, text: str) -> dict[str, DealFormat]:
    formats = deal_formats()
    found = matching_formats(formats, lambda one: one.recognises(game, text)) or matching_formats(
        formats, lambda one: one.resembles is not None and one.resembles(game, text)
    )
    if not found:
        raise FormatError(_why_unknown(text))
    # Formats that differ only in how they write share a reader, which need run only once.
    first_names = {one.read: name for name, one in reversed(found.items())}
    found = {name: one for name, one in found.items() if first_names[one.read] == name}
    if list(found) == ["columns"] and is_doubtful(game, text):
        raise AmbiguousFormat(
            f"its lines look like rows, but could be the columns of {game.info.title}; "
            "say which with --from-format columns or --from-format rows",
            ("columns", "rows"),
        )
    return found


def _why_unknown(text: str) -> str:
    first = next((line for line in read_lines(text) if not line.is_blank), None)
    if first is None:
        return "this XML is in no known format" if looks_like_xml(text) else "the file is empty"
    if is_seed(first):
        return (
            f"{first.where}: {quoted(first.text)} is a seed for Klondike-Solver's own shuffle; "
            "give the cards instead"
        )
    return f"found no deal in any known format; {first.where} is {quoted(first.text)}"
