"""Freecell Solver's `-m` and `-sam` moves: "Move 3 cards from stack 0 to stack 7"."""

import re
from functools import partial

from cardtable import Move, Position, UnreadableMove

from ..lines import Line, read_lines
from ..traits import Role
from .format import SolutionFormat
from .steps import Meanings, Step, follow, numbered_pile, shifts

_OPENING = re.compile(r"move (?:a card|\d+ cards?|the sequence) (?!from (?:tableau|waste))")
_MOVE = re.compile(
    r"move (?:(a|[1-9][0-9]{0,2}) cards? from|the sequence on top of) (stack|freecell) ([0-9]{1,3})"
    r" to (?:(stack|freecell) ([0-9]{1,3})|the foundations?)\.?"
)
_ROLES: dict[str, Role] = {"stack": "tableau", "freecell": "cell"}


def move_sentences(text: str) -> list[Line]:
    return [line for line in read_lines(text) if _OPENING.match(_plain(line))]


def _plain(line: Line) -> str:
    return " ".join(line.words).lower()


def _meanings(line: Line, position: Position) -> Meanings:
    found = _MOVE.fullmatch(_plain(line))
    if not found:
        raise UnreadableMove("expected a move like 'Move a card from stack 4 to freecell 0'")
    count, source_kind, source_index, target_kind, target_index = found.groups()
    source = numbered_pile(position, _ROLES[source_kind], int(source_index))
    target = (
        numbered_pile(position, _ROLES[target_kind], int(target_index)) if target_kind else None
    )
    return shifts(position, source, target, 1 if count == "a" else int(count or 0))[-1:]


def _read(position: Position, text: str) -> list[Move]:
    lines = move_sentences(text)
    return follow(position, [Step(line.text, line, partial(_meanings, line)) for line in lines])


FORMAT = SolutionFormat(recognises=lambda game, text: bool(move_sentences(text)), read=_read)
