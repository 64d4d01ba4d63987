"""FreeCell's standard notation: `3a`, `5h`, and `28v3` for three cards into a space."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from cardtable import Game, IllegalMove, Move, Pile, Position, UnreadableMove

from ..deals.splitting import fc_solve_states
from ..lines import Line, read_lines
from ..text import FormatError
from ..traits import homes_whole_suits, piles_of
from .format import SolutionFormat
from .steps import Meanings, Step, follow, move_words, numbered_pile, shifts

_HOME = "h"
_CELLS = "abcdefgklmnopqrstu"  # Freecell Solver skips from g to k, since h is home
_PLACE = rf"[1-9][0-9]?|[{_CELLS}]"
_MOVE = re.compile(
    rf"((?:{_PLACE})(?:{_PLACE}|{_HOME})|0{_HOME})(?:v([1-9a-f][0-9a-f]?))?", re.IGNORECASE
)
_MOVES_PER_LINE = 10


def standard_words(text: str) -> list[tuple[str, Line]]:
    """With boards between the moves, each move has the label `Move:`."""
    lines = read_lines(text)
    if fc_solve_states(lines):
        return list(move_words((line for line in lines if line.label == "move"), _MOVE))
    words = list(move_words((line for line in lines if not _is_remark(line)), _MOVE))
    return words if any(_MOVE.fullmatch(word) for word, _ in words) else []


def _is_remark(line: Line) -> bool:
    """Short words such as "of" and "to" are also moves between cells, which nobody lists alone."""
    titled = line.has_colon and line.label not in ("move", "moves", "solution")
    return titled or (line.has_long_word and not any(map(str.isdigit, "".join(line.words))))


def _recognises(game: Game, text: str) -> bool:
    fits = piles_of(game, "tableau") and not piles_of(game, "stock")
    return bool(fits and standard_words(text))


def _read(position: Position, text: str) -> list[Move]:
    words = standard_words(text)
    # A file that gives the size of one move into a space gives it wherever it is above 1.
    sized = any(found[2] for word, _ in words if (found := _MOVE.fullmatch(word)))
    steps = [Step(word, line, partial(_meanings, word.lower(), sized)) for word, line in words]
    return follow(position, steps)


def _meanings(word: str, sized: bool, position: Position) -> Meanings:
    found = _MOVE.fullmatch(word)
    if not found:
        raise UnreadableMove("expected a move like 3a, 5h or 28v3")
    meanings: Meanings = []
    refusals = []
    for source_name, target_name in _splits(position.game, found[1]):
        try:
            source = _pile(position, source_name)
            target = None if target_name == _HOME else _pile(position, target_name)
            into_space = target is not None and not position[target]
            size = int(found[2], 16) if found[2] else int(sized and into_space)
            meanings += shifts(position, source, target, size)
        except IllegalMove as error:
            refusals.append(error)
    if not meanings:
        raise next(iter(refusals), IllegalMove("columns count from 1"))
    return meanings


def _splits(game: Game, places: str) -> Iterator[tuple[str, str]]:
    """With more than nine columns, `112` may be from 1 to 12 or from 11 to 2."""
    for cut in range(1, len(places)):
        source, target = places[:cut], places[cut:]
        if re.fullmatch(_PLACE, source) and re.fullmatch(f"{_PLACE}|{_HOME}", target):
            yield source, target
    if re.fullmatch(f"[0-9]+{_HOME}", places) and homes_whole_suits(game):
        yield str(int(places[:-1]) + 1), _HOME  # Freecell Solver counts this one move from 0


def _pile(position: Position, name: str) -> Pile:
    if name.isdigit():
        return numbered_pile(position, "tableau", int(name) - 1)
    return numbered_pile(position, "cell", _CELLS.index(name))


def _write(position: Position, moves: Sequence[Move]) -> str:
    game, words = position.game, []
    columns = {pile.name: str(number) for number, pile in enumerate(piles_of(game, "tableau"), 1)}
    cells = (pile.name for pile in piles_of(game, "cell"))
    sources = columns | dict(zip(cells, _CELLS, strict=False))
    targets = sources | {pile.name: _HOME for pile in piles_of(game, "foundation")}
    if piles_of(game, "stock"):
        raise FormatError("it has no word for the stock")
    for move in moves:
        if move.kind != "shift" or move.source not in sources or move.target not in targets:
            raise FormatError(f"it has no word for the move {move}")
        into_space = move.size > 1 and move.target in columns and not position[move.target]
        words.append(sources[move.source] + targets[move.target] + f"v{move.size:x}" * into_space)
        position = position.play(move)
    starts = range(0, len(words), _MOVES_PER_LINE)
    return "\n".join(" ".join(words[start : start + _MOVES_PER_LINE]) for start in starts)


FORMAT = SolutionFormat(recognises=_recognises, read=_read, write=_write)
