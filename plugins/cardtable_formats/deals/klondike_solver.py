"""Klondike-Solver's digit strings, the layout that it prints, and its files of many deals."""

from collections.abc import Iterator, Sequence

from cardtable import Card, Game, Position

from ..text import FormatError, blaming, counted
from ..words import read_card
from .boards import is_board_line
from .lines import Line
from .placing import Placing
from .shape import piles_of

_DIGITS = 156
_SUITS = "CDHS"
_COLUMNS = 7
_DEALING_ORDER = [(row, column) for row in range(_COLUMNS) for column in range(row, _COLUMNS)]
_PRINTED_PILES = ("waste", *["tableau"] * _COLUMNS, "stock", *["foundation"] * 4)


def is_seed(line: Line) -> bool:
    return line.label == "game" and len(line.words) == 1 and line.words[0].isdigit()


def split_deals(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """The lines of each deal. A file that is not a list of deals gives just one."""
    parts = [part for part in _parts(lines) if _holds_deal(part)]
    if len(parts) == 2 and is_seed(parts[0][0]) and not is_seed(parts[1][0]):
        return [parts[1]]  # "Game: 24" is then the title of the deal beneath it
    return parts if len(parts) > 1 else [lines]


def read_digits(game: Game, lines: Sequence[Line]) -> Position:
    """The deal on one line, or wrapped over several."""
    numbers = [line for line in lines if line.digits]
    longest = max(numbers, key=lambda line: len(line.digits))
    digits = longest.digits if _is_whole_deal(longest) else "".join(n.digits for n in numbers)
    with blaming(longest.where):
        if len(digits) != _DIGITS:
            fault = "short" if len(digits) < _DIGITS else "long"
            found = counted(len(digits), "digit")
            raise FormatError(f"the digit string is too {fault}: it has {found}, not {_DIGITS}")
        cards = [_read_group(digits, start) for start in range(0, _DIGITS, 3)]
    placing, opening = Placing(game), game.deal(1)
    columns = placing.columns(_COLUMNS)
    if [len(opening[pile]) for pile in columns] != list(range(1, _COLUMNS + 1)):
        raise placing.other_game(f"its columns hold 1 to 7 cards, unlike {game.info.title}'s")
    for number, ((row, column), card) in enumerate(zip(_DEALING_ORDER, cards, strict=False), 1):
        face_up = opening[columns[column]][row].face_up
        placing.put(columns[column], [card if face_up else card.down], f"card {number}")
    for number in range(len(cards), len(_DEALING_ORDER), -1):
        placing.spread("stock", [[cards[number - 1]]], f"card {number}")
    return placing.finish()


def write_digits(position: Position) -> str:
    columns = [position[pile] for pile in piles_of(position.game, "tableau")]
    stock = [card for pile in piles_of(position.game, "stock") for card in position[pile]]
    if list(map(len, columns)) != list(range(1, _COLUMNS + 1)) or len(stock) != 24:
        raise FormatError("it holds only an opening of seven columns and a stock of 24")
    cards = [columns[column][row] for row, column in _DEALING_ORDER] + stock[::-1]
    return "".join(f"{card.rank:02}{_SUITS.index(card.suit) + 1}" for card in cards)


def is_printed_layout(lines: Sequence[Line]) -> bool:
    return {"0", "8"} <= {line.label for line in lines}


def read_printed_layout(game: Game, lines: Sequence[Line]) -> Position:
    """Numbered lines, each with its top card first."""
    placing, given = Placing(game), set()
    columns = placing.columns(_COLUMNS)
    groups = {str(number): group for number, group in enumerate(_PRINTED_PILES)}
    for line in lines:
        if line.label not in groups and not is_board_line(line):
            continue
        with blaming(line.where):
            if line.label not in groups or line.label in given:
                raise FormatError("expected each of the piles 0 to 12 once")
            cards = [card for word in line.words for card in _read_printed(word)][::-1]
        given.add(line.label)
        if (group := groups[line.label]) == "tableau":
            placing.put(columns[int(line.label) - 1], cards, line.where)
        elif group == "foundation":
            placing.send_home(cards, line.where)
        else:
            placing.spread(group, [cards], line.where)
    return placing.finish()


def _is_whole_deal(line: Line) -> bool:
    """Whether the line is too long to be a piece of a wrapped digit string, or a title."""
    return len(line.digits) > _DIGITS * 3 // 4


def _holds_deal(lines: Sequence[Line]) -> bool:
    return any(_is_whole_deal(line) or is_seed(line) or is_board_line(line) for line in lines)


def _parts(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    start, talon, closed = 0, False, False
    for index, line in enumerate(lines):
        if _is_whole_deal(line) or is_seed(line):
            yield from (lines[start:index], [line])
            start, talon, closed = index + 1, False, False
        elif line.label == "talon":
            if closed:
                yield lines[start:index]
                start = index
            talon, closed = True, False
        elif talon and line.words and not line.label:
            closed = True
    yield lines[start:]


def _read_group(digits: str, start: int) -> Card:
    group = digits[start : start + 3]
    rank, suit = divmod(int(group), 10)
    if not (1 <= rank <= 13 and 1 <= suit <= len(_SUITS)):
        raise FormatError(
            f"card {start // 3 + 1} is {group}; a card is a rank from 01 to 13 "
            "and a suit from 1 to 4"
        )
    return Card.of(rank, _SUITS[suit - 1])


def _read_printed(word: str) -> Iterator[Card]:
    first, *hidden = word.split("-")
    if first:
        yield read_card(first)
    yield from (read_card(text).down for text in hidden)
