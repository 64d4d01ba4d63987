"""Reading a record's moves, as we write them and as people type them."""

import re
from collections.abc import Iterator

from cardtable import IllegalMove, Position, Table, read_moves

from .errors import RecordError
from .record import refusal

MOST_MOVES = 50_000

_NUMBERED = re.compile(r"(?:\d+\. )?(.*?)(\*?)")
_BETWEEN_MOVES = re.compile(r"[,;]|(?<!\S)\d+[.):]+|^\d+(?!\S)|(?<=\*) ")
_NUMBER_AFTER_A_MOVE = re.compile(r"(\w[-+]\w+|\bdeal|\b(?:10|\w)[cdhs♣♦♥♠]) \d+(?!\S)", re.I)


def replay_lines(opening: Position, lines: list[str], version: int) -> Table:
    """A table with the moves made. `lines` have no comments or spare spaces."""
    piles = {pile.name for pile in opening.game.layout.piles}
    phrases = [list(_phrases(line, piles)) for line in lines]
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


def _phrases(line: str, piles: set[str]) -> Iterator[list[str]]:
    """The words between move numbers and commas, with "t1 t3" and "t1 - t3 x2" closed up."""
    closed = re.sub(r" ?([-+]) ?(?!\d+\b)| (?=[xX]\d|\*)", r"\1", line)
    for phrase in _BETWEEN_MOVES.split(_NUMBER_AFTER_A_MOVE.sub(r"\1,", closed)):
        words: list[str] = []
        for word in phrase.split():
            follows_a_word = len(words) > 1 and words[-2].isalpha() and words[-2].lower() != "deal"
            if words and words[-1].lower() in piles and not follows_a_word:
                words[-1] += f"-{word}"
            else:
                words.append(word)
        if words:
            yield words


def _play_as_typed(table: Table, words: list[str]) -> None:
    text, read = " ".join(words), 0
    try:
        for move in read_moves(table.position, text.removesuffix("*")):
            read += len(move.text.split())
            table.play(move, automatic=read >= len(words) and text.endswith("*"))
            check_length(len(table.history))
    except IllegalMove as error:
        first, *rest = words[min(read, len(words) - 1) :]
        has_more_words = first.isalpha() and first.lower() != "deal"
        tried = " ".join([first, *rest[:2]]) if has_more_words else first
        raise refusal(len(table.history) + 1, tried.removesuffix("*"), error) from error
