"""Reading a record's moves, as we write them and as people type them."""

import re

from cardtable import IllegalMove, Position, Table

from .errors import RecordError
from .record import refusal

MOST_MOVES = 50_000

_NUMBERED = re.compile(r"(?:\d+\. )?(.*?)(\*?)")
_BETWEEN_MOVES = re.compile(r"[,;]|(?<!\S)\d+[.):]+|^\d+(?!\S)|(?<=\*) ")
_OPENING_WORD = re.compile(r"(?!deal$)[a-z]{3,}")
"""A word such as "bid", which the rest of a move follows."""
_MOST_WORDS = 8


def replay_lines(opening: Position, lines: list[str], version: int) -> Table:
    """A table with the moves made. `lines` have no comments or spare spaces."""
    phrases = list(map(_phrases, lines))
    # No move of version 1 has a space, so its length is known before any is played.
    check_length(sum(len(words) if version == 1 else 1 for line in phrases for words in line))
    table = Table(opening)
    for line, in_line in zip(lines, phrases, strict=True):
        if not _play_as_written(table, line):
            for words in in_line:
                _play_as_typed(table, words)
    return table


def check_length(moves: int) -> None:
    if moves > MOST_MOVES:
        raise RecordError(f"a record holds at most {MOST_MOVES:,} moves, not {moves:,}")


def _play_as_written(table: Table, line: str) -> bool:
    """A line that is just one legal move is taken whole, whatever signs that move has in it."""
    text, mark = found.groups() if (found := _NUMBERED.fullmatch(line)) else ("", "")
    for move in table.position.legal_moves():
        if move.text in (text, text + mark):
            table.play(move, automatic=move.text != text + mark)
            return True
    return False


def _phrases(line: str) -> list[list[str]]:
    """The words between move numbers and commas, with "t1 - t3 x2" closed up."""
    closed = re.sub(r" ?([-+]) ?(?!\d+\b)| (?=[xX]\d|\*)", r"\1", line)
    return [words for phrase in _BETWEEN_MOVES.split(closed) if (words := phrase.split())]


def _play_as_typed(table: Table, words: list[str]) -> None:
    start = 0
    while start < len(words):
        length = _words_in_move(table.position, words[start : start + _MOST_WORDS])
        text = " ".join(words[start : start + length])
        start += length or 1
        if length:
            move = text.removesuffix("*")
            try:
                table.play(move, automatic=move != text)
            except IllegalMove as error:
                raise refusal(len(table.history) + 1, move, error) from error
            check_length(len(table.history))


def _words_in_move(position: Position, words: list[str]) -> int:
    """How many of the words the next move takes up, or 0 if they start with a move's number."""
    legal = {move.text.lower() for move in position.legal_moves()}
    for length in range(len(words), 0, -1):
        if " ".join(words[:length]).lower().removesuffix("*") in legal:
            return length
    first = words[0].lower()
    if first.isdecimal():
        return 0
    if any(pile.name == first for pile in position.game.layout.piles):
        return 2  # as in "t1 t3"
    return len(words) if _OPENING_WORD.fullmatch(first) else 1
