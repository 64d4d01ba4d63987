"""Freecell Solver and PySol boards: a line for each column, and a few labelled lines."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardtable import Card, Cards, Game, Position, quoted, unknown

from ..text import FormatError, blaming
from ..words import RANKS, as_card, read_card, read_rank
from .lines import Line
from .placing import Placing
from .shape import founds_by_suit, founds_whole_suits, hole_of, piles_of

LABELS = {
    "talon": "stock",
    **dict.fromkeys(("freecells", "freecell", "fc"), "cell"),
    **dict.fromkeys(
        ("foundations", "foundation", "founds", "found", "decks", "deck"), "foundation"
    ),
}
_NO_CARD = ("-", "*")
_SUIT_ORDER = "HCDS"


def is_board_line(line: Line) -> bool:
    # The words decide, as "FreeCell: deal 24" is a title.
    if line.label in LABELS and all(word in _NO_CARD for word in line.words):
        return True
    return not line.is_blank and not line.is_prose


def read_board(game: Game, lines: Sequence[Line]) -> Position:
    placing, board = Placing(game), _without_remarks(lines)
    headers = {LABELS[line.label]: line for line in board if line.label in LABELS}
    columns = _columns(board, len(piles_of(game, "tableau")))
    cards = [line.cards() for line in columns]
    piles = placing.columns(len(columns))
    if line := headers.get("stock"):
        placing.spread("stock", [line.cards()[::-1]], line.where)
    if line := headers.get("foundation"):
        _read_foundations(placing, line)
    if line := headers.get("cell"):
        with blaming(line.where):
            cells = [[] if word in _NO_CARD else [read_card(word)] for word in line.words]
        placing.spread("cell", cells, line.where)
    for pile, held, line in zip(piles, cards, columns, strict=True):
        placing.put(pile, held, line.where)
    return placing.finish()


def write_fc_solve(position: Position) -> str:
    if hole_of(position.game):
        raise FormatError("it needs a foundation for each suit")
    if not all(card.face_up for cards in position.contents for card in cards):
        raise FormatError("it has no face-down cards")
    lines = [_foundations_line(position)]
    if piles_of(position.game, "cell"):
        lines.append(_cells_line(position))
    lines += [_line(":", cards) for cards in _contents(position, "tableau")]
    return "\n".join(lines)


def write_pysol(position: Position) -> str:
    lines = [
        _line("Talon:", [card.up for card in reversed(stock)])
        for stock in _contents(position, "stock")
    ]
    if hole := hole_of(position.game):
        lines.append(_line("Foundations:", position[hole][-1:] or ["-"]))
    elif any(_contents(position, "foundation")):
        lines.append(_foundations_line(position))
    if any(_contents(position, "cell")):
        lines.append(_cells_line(position))
    # A blank line would do for an empty column, but editors trim those that end a file.
    lines += [" ".join(map(str, cards)) or ":" for cards in _contents(position, "tableau")]
    return "\n".join(lines)


def _without_remarks(lines: Sequence[Line]) -> Sequence[Line]:
    """The board, less what is written above and below it. The blank lines next to it stay."""
    content = [index for index, line in enumerate(lines) if is_board_line(line)]
    start, end = content[0], content[-1] + 1
    while start and lines[start - 1].is_blank:
        start -= 1
    while end < len(lines) and lines[end].is_blank:
        end += 1
    for line in lines[start:end]:
        if line.label and line.label not in LABELS:
            raise FormatError(f"{line.where}: {unknown('label', line.label, LABELS)}")
    return lines[start:end]


def _columns(board: Sequence[Line], wanted: int) -> list[Line]:
    """The lines that are columns. Blank lines are, as far as the board is short of columns."""
    written = [line for line in board if not line.is_blank and not line.label]
    blanks = [line for *_, line in sorted(_ranked_blanks(board, written))]
    short = wanted - len(written)
    empty = blanks[:short] if 0 < short <= len(blanks) else []
    return sorted(written + empty, key=lambda line: line.number)


def _ranked_blanks(
    board: Sequence[Line], written: Sequence[Line]
) -> Iterator[tuple[int, bool, int, Line]]:
    """The blank lines, keyed so that those most likely to be columns come first."""
    first, last = (written[0].number, written[-1].number) if written else (0, 0)
    headed = max((line.number for line in board if line.label), default=first)
    for blank, run in groupby(board, key=lambda line: line.is_blank):
        for place, line in enumerate(run if blank else ()):
            places = (first < line.number < last, headed < line.number < first, line.number > last)
            spacer = place % 2 == 0  # as in a double-spaced file
            yield (*places, True).index(True), spacer, line.number, line


def _read_foundations(placing: Placing, line: Line) -> None:
    words = [word for word in line.words if word not in _NO_CARD]
    if len(words) == 1 and (top := as_card(words[0])):
        placing.top_of_hole(top, line.where)
        return
    with blaming(line.where):
        suits = [_read_suit(word) for word in words]
    placing.send_home([card for cards in suits for card in cards], line.where)


def _read_suit(word: str) -> list[Card]:
    """The cards that an entry such as `H-5` stands for."""
    suit, dash, top = word.partition("-")
    ace = as_card(f"A{suit}")
    if not dash or ace is None:
        raise FormatError(f"{quoted(word)} is not a foundation; write the suit first, as in H-5")
    return [Card.of(rank + 1, ace.suit) for rank in range(0 if top == "0" else read_rank(top))]


def _contents(position: Position, group: str) -> list[Cards]:
    return [position[pile] for pile in piles_of(position.game, group)]


def _line(label: str, entries: Sequence[object]) -> str:
    return " ".join([label, *map(str, entries)])


def _cells_line(position: Position) -> str:
    return _line("Freecells:", [held[-1] if held else "-" for held in _contents(position, "cell")])


def _foundations_line(position: Position) -> str:
    piles = [cards for cards in _contents(position, "foundation") if cards]
    if piles and not founds_by_suit(position.game):
        raise FormatError("it needs a foundation for each suit")
    if any(cards[0].rank != 1 for cards in piles) and not founds_whole_suits(position.game):
        raise FormatError("its foundations start from the ace")
    entries = []
    for suit in _SUIT_ORDER:
        tops = [max(card.rank for card in cards) for cards in piles if cards[0].suit == suit]
        entries += [f"{suit}-{RANKS[top - 1]}" for top in tops] or [f"{suit}-0"]
    return _line("Foundations:", entries)
