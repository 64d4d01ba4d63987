"""Finds the deals in a file that holds several: a list, or the output of a solver."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from cardtable import Game

from ..lines import Line, read_lines
from .boards import is_board_line
from .headers import is_foundation_entry, is_header
from .klondike_digits import is_seed, is_whole_deal
from .notation import is_notation

_FC_SOLVE_BANNER = re.compile(r"(?:-=){4,}-?")
_FC_SOLVE_DIVIDER = re.compile(r"={20}|this game is solveable\.?", re.IGNORECASE)
_KLONDIKE_SOLVER_VERDICT = re.compile(
    r"(?:minimal\s+solution|solved)\s+in\s+\d+\s+moves|\w+\.\s+max\s+cards\s", re.IGNORECASE
)


def split_deals(game: Game, text: str) -> list[Sequence[Line]]:
    """The lines of each deal, or nothing if the text is to be read whole."""
    lines = read_lines(text)
    if not lines or is_notation(game, lines):
        return []
    if any(_FC_SOLVE_BANNER.fullmatch(line.text) for line in lines):
        return fc_solve_states(lines)
    return _listed_deals(list(_without_solutions(lines)))


def fc_solve_states(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """The positions that Freecell Solver printed on its way, less the moves between them."""
    lines = [line for line in lines if line.label != "move"]
    blocks = groupby(lines, lambda line: bool(_FC_SOLVE_DIVIDER.fullmatch(" ".join(line.words))))
    parts = [list(block) for is_divider, block in blocks if not is_divider]
    return [part for part in parts if any(map(_lists_foundations, part))]


def _lists_foundations(line: Line) -> bool:
    return any(is_foundation_entry(word) for word in line.words)


def _without_solutions(lines: Sequence[Line]) -> Iterator[Line]:
    """Klondike-Solver follows each board with a verdict, and that with its moves."""
    after_verdict = False
    for line in lines:
        if _KLONDIKE_SOLVER_VERDICT.match(line.text):
            after_verdict = True
        elif line.has_colon or is_whole_deal(line):
            after_verdict = False
        if not after_verdict:
            yield line


def _listed_deals(lines: Sequence[Line]) -> list[Sequence[Line]]:
    parts = [part for part in _parts(lines) if _holds_deal(part)]
    if len(parts) == 2 and is_seed(parts[0][0]) and not is_seed(parts[1][0]):
        return [parts[1]]  # "Game: 24" is then the title of the deal beneath it
    return parts if len(parts) > 1 else [lines]


def _holds_deal(lines: Sequence[Line]) -> bool:
    return any(is_whole_deal(line) or is_seed(line) or is_board_line(line) for line in lines)


def _parts(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """A deal is one line of digits, or a board that starts again with its first label."""
    start, opener, closed = 0, "", False
    repeated = sum(line.label in ("talon", "0") for line in lines) > 1
    for index, line in enumerate(lines):
        if is_whole_deal(line) or is_seed(line):
            yield from (lines[start:index], [line])
            start, opener, closed = index + 1, "", False
        elif repeated and (is_header(line) or line.label == "0"):
            if closed and line.label == opener:
                yield lines[start:index]
                start, closed = index, False
            opener = opener or line.label
        elif opener and is_board_line(line):
            closed = True
    yield lines[start:]
