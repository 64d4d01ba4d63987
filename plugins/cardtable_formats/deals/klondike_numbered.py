"""The layout that Klondike-Solver prints: numbered lines, each with its top card first."""

from collections.abc import Iterator

from cardtable import Card, Game

from ..cards import read_card
from ..lines import read_lines
from ..text import FormatError, error_context
from ..traits import Role
from .boards import is_board_line
from .builder import PositionBuilder
from .format import DealFormat

_COLUMNS = 7
_ROLES: dict[str, Role] = {
    "0": "waste",
    **dict.fromkeys("1234567", "tableau"),
    "8": "stock",
    **dict.fromkeys(("9", "10", "11", "12"), "foundation"),
}


def _recognises(game: Game, text: str) -> bool:
    return {"0", "8"} <= {line.label for line in read_lines(text)}


def _read(game: Game, text: str) -> str:
    builder, given = PositionBuilder(game), set()
    columns = builder.columns(_COLUMNS)
    for line in read_lines(text):
        if line.label not in _ROLES and not is_board_line(line):
            continue
        with error_context(line.where):
            if line.label not in _ROLES or line.label in given:
                raise FormatError("expected each of the piles 0 to 12 once")
            cards = [card for word in line.words for card in _read_printed(word)][::-1]
        given.add(line.label)
        if (role := _ROLES[line.label]) == "tableau":
            builder.put(columns[int(line.label) - 1], cards, line.where)
        elif role == "foundation":
            builder.send_home(cards, line.where)
        else:
            builder.spread(role, [cards], line.where)
    return builder.notation()


def _read_printed(word: str) -> Iterator[Card]:
    first, *hidden = word.split("-")
    if first:
        yield read_card(first)
    yield from (read_card(text).down for text in hidden)


FORMAT = DealFormat(recognises=_recognises, read=_read)
