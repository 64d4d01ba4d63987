"""The digit strings of Klondike-Solver and MinimalKlondike: three digits for each card."""

from cardtable import Card, Game, Position, counted

from ..lines import Line, read_lines
from ..text import FormatError, error_context
from ..traits import column_sizes, piles_of, sample_opening
from .boards import is_board_line
from .builder import PositionBuilder
from .format import DealFormat

_DIGITS = 156
_SUITS = "CDHS"
_COLUMNS = 7
_DEALING_ORDER = [(row, column) for row in range(_COLUMNS) for column in range(row, _COLUMNS)]


def is_seed(line: Line) -> bool:
    return line.label == "game" and len(line.words) == 1 and line.words[0].isdigit()


def is_whole_deal(line: Line) -> bool:
    """Whether the line is too long to be a piece of a wrapped digit string, or a title."""
    return len(line.digits) > _DIGITS * 3 // 4


def _recognises(game: Game, text: str) -> bool:
    lines = read_lines(text)
    return any(line.digits for line in lines) and not any(map(is_board_line, lines))


def _read(game: Game, text: str) -> str:
    """The deal on one line, or wrapped over several."""
    numbers = [line for line in read_lines(text) if line.digits]
    if not numbers:
        raise FormatError("found no line of digits")
    longest = max(numbers, key=lambda line: len(line.digits))
    digits = longest.digits if is_whole_deal(longest) else "".join(n.digits for n in numbers)
    with error_context(longest.where):
        if len(digits) != _DIGITS:
            fault = "short" if len(digits) < _DIGITS else "long"
            found = counted(len(digits), "digit")
            raise FormatError(f"the digit string is too {fault}: it has {found}, not {_DIGITS}")
        cards = [_read_group(digits, start) for start in range(0, _DIGITS, 3)]
    builder = PositionBuilder(game)
    piles = builder.columns(_COLUMNS)
    if column_sizes(game) != list(range(1, _COLUMNS + 1)):
        raise builder.other_game(f"its columns hold 1 to 7 cards, unlike {game.info.title}'s")
    opening = sample_opening(game)
    for number, ((row, column), card) in enumerate(zip(_DEALING_ORDER, cards, strict=False), 1):
        face_up = opening[piles[column]][row].face_up
        builder.put(piles[column], [card if face_up else card.down], f"card {number}")
    for number in range(len(cards), len(_DEALING_ORDER), -1):
        builder.spread("stock", [[cards[number - 1]]], f"card {number}")
    return builder.notation()


def _write(position: Position) -> str:
    columns = [position[pile] for pile in piles_of(position.game, "tableau")]
    stock = [card for pile in piles_of(position.game, "stock") for card in position[pile]]
    if list(map(len, columns)) != list(range(1, _COLUMNS + 1)) or len(stock) != 24:
        raise FormatError("it holds only an opening of seven columns and a stock of 24")
    cards = [columns[column][row] for row, column in _DEALING_ORDER] + stock[::-1]
    return "".join(f"{card.rank:02}{_SUITS.index(card.suit) + 1}" for card in cards)


def _read_group(digits: str, start: int) -> Card:
    group = digits[start : start + 3]
    rank, suit = divmod(int(group), 10)
    if not (1 <= rank <= 13 and 1 <= suit <= len(_SUITS)):
        raise FormatError(
            f"card {start // 3 + 1} is {group}; a card is a rank from 01 to 13 "
            "and a suit from 1 to 4"
        )
    return Card.of(rank, _SUITS[suit - 1])


FORMAT = DealFormat(recognises=_recognises, read=_read, write=_write, roles=("tableau", "stock"))
