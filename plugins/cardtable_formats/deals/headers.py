"""The labelled lines of a Freecell Solver or PySol board: its stock, foundations and cells."""

from collections.abc import Sequence

from cardtable import Card, Position, quoted

from ..cards import RANKS, as_card, read_card, read_rank
from ..lines import Line
from ..text import FormatError, error_context
from ..traits import contents_of, has_suit_foundations, has_variable_base, homes_whole_suits
from .builder import PositionBuilder

LABELS = {
    "talon": "stock",
    **dict.fromkeys(("freecells", "freecell", "fc"), "cell"),
    **dict.fromkeys(
        ("foundations", "foundation", "founds", "found", "decks", "deck"), "foundation"
    ),
}
_NO_CARD = ("-", "*")
_SUIT_ORDER = "HCDS"
_PYSOL_EXPORT = "founds"


def is_header(line: Line) -> bool:
    # The words decide, as "FreeCell: deal 24" is a title.
    empty = all(word in _NO_CARD for word in line.words)
    return line.label in LABELS and (empty or not line.is_prose)


def is_foundation_entry(word: str) -> bool:
    """Whether the word is a suit and the rank that it has reached, as in `H-5`."""
    suit, dash, top = word.partition("-")
    return bool(dash) and as_card(f"{'A' if top == '0' else top}{suit}") is not None


def fill_headers(builder: PositionBuilder, lines: Sequence[Line]) -> None:
    headers = {LABELS[line.label]: line for line in lines if line.label in LABELS}
    if line := headers.get("stock"):
        builder.spread("stock", [line.cards()[::-1]], line.where)
    if line := headers.get("foundation"):
        _check_ranks_are_true(builder, line)
        fill_foundations(builder, line.words, line.where)
    if line := headers.get("cell"):
        fill_cells(builder, line.words, line.where)


def fill_cells(builder: PositionBuilder, words: Sequence[str], where: str) -> None:
    with error_context(where):
        cells = [[] if word in _NO_CARD else [read_card(word)] for word in words]
    builder.spread("cell", cells, where)


def fill_foundations(builder: PositionBuilder, entries: Sequence[str], where: str) -> None:
    words = [word for word in entries if word not in _NO_CARD]
    if len(words) == 1 and (top := as_card(words[0])):
        builder.top_of_hole(top, where)
        return
    with error_context(where):
        suits = [_read_suit(word) for word in words]
    builder.send_home([card for cards in suits for card in cards], where)


def header_line(label: str, entries: Sequence[object]) -> str:
    return " ".join([label, *map(str, entries)])


def cells_line(position: Position) -> str:
    return header_line(
        "Freecells:", [held[-1] if held else "-" for held in contents_of(position, "cell")]
    )


def foundations_line(position: Position) -> str:
    piles = [cards for cards in contents_of(position, "foundation") if cards]
    if piles and not has_suit_foundations(position.game):
        raise FormatError("it needs a foundation for each suit")
    if any(cards[0].rank != 1 for cards in piles) and not homes_whole_suits(position.game):
        raise FormatError("its foundations start from the ace")
    entries = []
    for suit in _SUIT_ORDER:
        tops = [max(card.rank for card in cards) for cards in piles if cards[0].suit == suit]
        entries += [f"{suit}-{RANKS[top - 1]}" for top in tops] or [f"{suit}-0"]
    return header_line("Foundations:", entries)


def _check_ranks_are_true(builder: PositionBuilder, line: Line) -> None:
    if line.label == _PYSOL_EXPORT and has_variable_base(builder.game):
        raise FormatError(
            f"{line.where}: PySolFC exports {builder.game.info.title} with every rank rotated to "
            "make the base an ace, so the real cards are lost; to read the ranks as they stand, "
            "change 'Founds:' to 'Foundations:'"
        )


def _read_suit(word: str) -> list[Card]:
    """The cards that an entry such as `H-5` stands for."""
    suit, dash, top = word.partition("-")
    ace = as_card(f"A{suit}")
    if not dash or ace is None:
        raise FormatError(f"{quoted(word)} is not a foundation; write the suit first, as in H-5")
    return [Card.of(rank + 1, ace.suit) for rank in range(0 if top == "0" else read_rank(top))]
