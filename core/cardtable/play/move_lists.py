"""Reading a list of moves, in which a move may have spaces of its own."""

import re
from collections.abc import Iterator

from ..model.moves import Move
from .position import Position
from .refusals import own_attempts

_MOST_WORDS = 8


def read_moves(position: Position, text: str) -> Iterator[Move]:
    """The moves in a text, played one after another. Spaces, commas or lines separate them.

    `IllegalMove` is raised when the first one that is refused is reached.
    """
    for phrase in re.split(r"[,;\n]", text):
        words, start = phrase.split(), 0
        while start < len(words):
            ahead = words[start : start + _MOST_WORDS]
            length = _length_of_move(position, ahead)
            move = position.find_move(" ".join(ahead[:length]))
            yield move
            position, start = position.play(move), start + length


def _length_of_move(position: Position, words: list[str]) -> int:
    """How many words the next move has: the longest legal move, or else a guess for the error."""
    legal = {move.text.lower() for move in position.legal_moves()}
    texts = [" ".join(words[:length]).lower() for length in range(1, len(words) + 1)]
    if lengths := [length for length, text in enumerate(texts, 1) if text in legal]:
        return lengths[-1]
    begins_a_move = any(text.startswith(f"{texts[0]} ") for text in legal)
    if texts[1:] and not own_attempts(position, texts[0]):
        return 2 if own_attempts(position, texts[1]) else 1
    return 2 if texts[1:] and begins_a_move else 1
