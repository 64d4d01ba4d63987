"""Our own notation, as it is found in files. The core reads it; this allows for a title."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from cardtable import Game

from ..lines import Line, read_lines
from .builder import PositionBuilder
from .format import DealFormat

_USUAL_PILE = re.compile(r"[tfcrh][0-9]+|stock|waste")
_USUAL_VARIABLES = ("base", "redeals", "round", "seed")


def is_notation(game: Game, lines: Sequence[Line]) -> bool:
    names = {pile.name for pile in game.layout.piles}
    return any(line.label in names or _USUAL_PILE.fullmatch(line.label) for line in lines)


def _read(game: Game, text: str) -> str:
    lines = read_lines(text)
    start = next((n for n, line in enumerate(lines) if not _is_title(game, line)), len(lines))
    kept = {line.number: line for line in lines[start:] if not line.is_blank}
    for line in kept.values():
        if _USUAL_PILE.fullmatch(line.label) and not game.layout.has(line.label):
            fact = f"{line.where} has the pile {line.label}, and {game.info.title} has none"
            raise PositionBuilder(game).other_game(fact)
    # Skipped lines stay as blanks, so that the core's line numbers are those of the file.
    numbers = range(1, max(kept, default=0) + 1)
    return "\n".join(_plain(kept[n]) if n in kept else "" for n in numbers)


def _plain(line: Line) -> str:
    return f"{line.label}: {' '.join(line.words)}" if line.has_colon else line.text


def _is_title(game: Game, line: Line) -> bool:
    """Whether a line above the position may be skipped. A misspelt variable may not."""
    if not line.label:
        return line.is_blank or line.is_prose
    if not line.is_prose or is_notation(game, [line]):
        return False
    names = (*_USUAL_VARIABLES, *(variable.name for variable in game.layout.variables))
    return not get_close_matches(line.label[:40], names, cutoff=0.75)


FORMAT = DealFormat(
    recognises=lambda game, text: is_notation(game, read_lines(text)), read=_read, write=str
)
