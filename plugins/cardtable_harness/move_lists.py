"""Lists of moves as authors write them, in which a move may have spaces of its own."""

import re
from collections.abc import Callable, Iterator

from cardtable import IllegalMove, Position, UnreadableMove


def split_moves(text: str, position: Callable[[], Position]) -> Iterator[str]:
    """Each move's text, legal or not. `position()` is asked anew for each, so they may be played.

    `read_moves` would not do for a scenario, which also lists moves that are not played in turn.
    """
    for phrase in re.split(r"[,;\n]", text):
        words = phrase.split()
        while words:
            length = _length_of_move(position(), words) if words[1:] else 1
            yield " ".join(words[:length])
            words = words[length:]


def _length_of_move(position: Position, words: list[str]) -> int:
    legal = (move.text.lower().split() for move in position.legal_moves())
    fitting = [len(move) for move in legal if move == [word.lower() for word in words[: len(move)]]]
    if fitting:
        return max(fitting)
    length = 1
    if _refusal(position, words[0]):  # it may be the start of "bid 14"
        while words[length:] and isinstance(_refusal(position, words[length]), UnreadableMove):
            length += 1
    return length


def _refusal(position: Position, text: str) -> IllegalMove | None:
    try:
        position.find_move(text)
    except IllegalMove as error:
        return error
    return None
