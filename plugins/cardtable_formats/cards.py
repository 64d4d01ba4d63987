"""Cards and ranks, in all the spellings that other programs use."""

import re

from cardtable import HIDDEN, Card, quoted

from .text import FormatError

RANKS = "A23456789TJQK"

_RANK_OF = {
    spelling: rank for rank, letter in enumerate(RANKS, 1) for spelling in (letter, str(rank))
}
_CARD = re.compile(r"(<?)(1[0-3]?|[2-9ATJQK])([^<>]{1,2})(>?)", re.IGNORECASE)


def read_rank(word: str) -> int:
    if word.upper() not in _RANK_OF:
        raise FormatError(f"{quoted(word)} is not a rank")
    return _RANK_OF[word.upper()]


def as_card(word: str) -> Card | None:
    """The card, if the word is one. A rank may be a number, `<7C>` is face down, `??` unknown."""
    if word in ("??", "<??>"):
        return HIDDEN
    found = _CARD.fullmatch(word)
    if not found:
        return None
    opening, rank, suit, closing = found.groups()
    return Card.parse(f"{opening}{RANKS[read_rank(rank) - 1]}{suit}{closing}")


def read_card(word: str) -> Card:
    card = as_card(word)
    if card is None:
        raise FormatError(f"{quoted(word)} is not a card; write a rank and a suit, as in 7C")
    return card
