"""Reads and writes a solution in any installed format."""

from collections.abc import Sequence

from cardtable import Move, Position, listed

from ..lines import read_lines
from ..registry import agreed_reading, find_format, guarded, installed_formats, matching_formats
from ..text import FormatError, error_context, normalise
from . import notation
from .format import SOLUTION_FORMATS, SolutionFormat


def parse_solution(
    position: Position, text: str, name: str = "", *, format: str | None = None
) -> tuple[Move, ...]:
    """The moves that a text plays from the position. `FormatError` names a step that is illegal."""
    named = {format: find_format(SOLUTION_FORMATS, SolutionFormat, format)} if format else None
    with error_context(name):
        text = normalise(text)
        read_lines(text)  # past its limit, refuse once instead of in every format
        formats = named or matching_formats(
            _installed(), lambda one: one.recognises(position.game, text)
        )
        if not text.strip():
            raise FormatError("the file is empty")
        formats = formats or {"notation": notation.FORMAT}  # any game's moves may be in it
        return agreed_reading(formats, lambda one: tuple(one.read(position, text)), "--format")


def write_solution(position: Position, moves: Sequence[Move], format: str) -> str:
    """The text of the moves, played from the position. `FormatError` says why if there is none."""
    name, found = format.strip().lower(), find_format(SOLUTION_FORMATS, SolutionFormat, format)
    if found.write is None:
        others = listed([name for name, one in _installed().items() if one.write], "or")
        raise FormatError(f"the {name} format is only read; write {others}")
    with error_context(f"the {name} format cannot hold {position.game.info.title}"), guarded(name):
        return found.write(position, moves).removesuffix("\n") + "\n"


def _installed() -> dict[str, SolutionFormat]:
    return installed_formats(SOLUTION_FORMATS, SolutionFormat)
