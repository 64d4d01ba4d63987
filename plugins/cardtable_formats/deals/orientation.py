"""Lines of cards with no colons may be a board's columns or its rows. This finds the doubtful ones.

Rows never get longer down the page, and most boards written as columns do. For the rest, both
readings are compared with what the game's deal and its moves can produce.
"""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from cardtable import Card, Game

from ..lines import Line
from ..traits import column_sizes, deals_to, shifts_to

Lines = Sequence[Sequence[Card]]

_CARD_WIDTH = 3


def has_blank_gaps(lines: Sequence[Line]) -> bool:
    """Whether the spacing leaves room for a card, which only a row would do."""
    spans = [line.spans for line in lines if line.words]
    indents = [words[0][0] for words in spans]
    blanks = [right[0] - left[1] for words in spans for left, right in pairwise(words)]
    return any(max(each) - min(each) >= _CARD_WIDTH for each in (indents, blanks) if each)


def may_be_rows(game: Game, lines: Lines, *, has_gaps: bool = False) -> bool:
    """Whether these lines, one for each column, are at least as believable read as rows."""
    rows, width = [line for line in lines if line], len(column_sizes(game))
    if len(rows) < 2 or any(len(upper) < len(lower) for upper, lower in pairwise(rows)):
        return False
    if has_gaps:
        return True
    if len(rows[0]) > width:  # as rows, it is a board of a game with more columns
        return _impossible_columns(game, lines) > 1
    turned = [[card for card in cards if card is not None] for cards in zip_longest(*rows)]
    doubt = _impossible_columns(game, lines) - _impossible_columns(game, turned)
    if doubt:
        return doubt > 0
    return len(rows[0]) == width or _built_cards(game, turned) > _built_cards(game, lines)


def _impossible_columns(game: Game, columns: Lines) -> int:
    """How many columns are longer than they were dealt, by a card that no move can have added."""
    if deals_to(game, "tableau"):
        return 0
    added = (
        list(pairwise(column))[max(dealt - 1, 0) :]
        for column, dealt in zip(columns, column_sizes(game), strict=False)
    )
    return sum(not all(_builds(game, card, beneath) for beneath, card in pairs) for pairs in added)


def _built_cards(game: Game, columns: Lines) -> int:
    return sum(
        _builds(game, card, beneath) for cards in columns for beneath, card in pairwise(cards)
    )


def _builds(game: Game, card: Card, beneath: Card) -> bool:
    if not (card.face_up and beneath.face_up):
        return False
    return any(r.onto is None or r.onto(card, beneath) for r in shifts_to(game, "tableau"))
