"""Our own moves, as people list them or as `cardtable solve` prints them."""

import re
from collections.abc import Sequence

from cardtable import Game, IllegalMove, Move, Position, UnreadableMove, read_moves, write_moves

from ..lines import Line, read_lines
from ..text import FormatError
from .format import SolutionFormat
from .steps import check_length

_NUMBERING = re.compile(r"(?<!\S)[0-9]+\.(?!\S)")
_HEADING = re.compile(r"deal\s+[0-9]+|\W+", re.IGNORECASE)
_FIRST_PILE = re.compile(r"\b([a-z]+[0-9]*)[-+][a-z]")


def _names_a_pile(game: Game, text: str) -> bool:
    return any(map(game.layout.has, _FIRST_PILE.findall(text.lower())))


def _is_title(game: Game, line: Line, error: IllegalMove) -> bool:
    is_prose = isinstance(error, UnreadableMove) and line.has_long_word
    return (is_prose or bool(_HEADING.fullmatch(line.text))) and not _names_a_pile(game, line.raw)


def _read(position: Position, text: str) -> list[Move]:
    moves: list[Move] = []
    for line in read_lines(text):
        start, found = position, []
        try:
            for move in read_moves(start, _NUMBERING.sub(",", line.raw)):
                found.append(move)
                check_length(len(moves) + len(found))
                position = position.play(move)
        except IllegalMove as error:
            if moves or not _is_title(position.game, line, error):
                step = len(moves) + len(found) + 1
                raise FormatError(f"{line.where}: step {step}: {error.reason}") from None
            position, found = start, []
        moves += found
    if not moves:
        raise FormatError(f"found no moves of {position.game.info.title} in any known format")
    return moves


def _write(position: Position, moves: Sequence[Move]) -> str:
    return write_moves(moves)


FORMAT = SolutionFormat(recognises=_names_a_pile, read=_read, write=_write)
