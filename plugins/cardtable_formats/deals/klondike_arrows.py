"""Klondike-Solver's PySol board, whose talon is `waste ==> stock <==`, each with its top first."""

import re

from cardtable import Game

from ..cards import read_card
from ..lines import Line, read_lines
from ..text import FormatError, error_context
from ..traits import Role
from .boards import fill_board
from .builder import PositionBuilder
from .format import DealFormat

_PARTS: tuple[Role, ...] = ("waste", "stock")
_ARROW = re.compile(r"==>|<==")


def _find_talon(text: str) -> Line | None:
    talons = (line for line in read_lines(text) if line.label == "talon")
    return next((line for line in talons if _ARROW.search(line.raw)), None)


def _read(game: Game, text: str) -> str:
    builder, talon = PositionBuilder(game), _find_talon(text)
    words = " ".join(talon.words) if talon else ""
    if talon is None or _ARROW.findall(words) != ["==>", "<=="] or not words.endswith("<=="):
        raise FormatError("expected a line 'Talon:' with the waste, ==>, the stock and <==")
    fill_board(builder, [line for line in read_lines(text) if line.number != talon.number])
    for role, part in zip(_PARTS, _ARROW.split(words), strict=False):
        with error_context(talon.where):
            cards = [read_card(word) for word in reversed(part.split())]
        builder.spread(role, [cards], talon.where)
    return builder.notation()


FORMAT = DealFormat(recognises=lambda game, text: _find_talon(text) is not None, read=_read)
