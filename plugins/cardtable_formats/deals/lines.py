"""A text file as lines of words, with comments gone and titles marked."""

import re

from attrs import frozen

from cardtable import Card

from ..text import blaming
from ..words import as_card, read_card

_COMMENT = re.compile(r"#|//|```")
# Spreadsheets add the quotes and semicolons, and pasted text the invisible characters.
_WORD = re.compile(r"[^\s,;|\"'\ufeff\u200b]+")
_NEARLY_A_CARD = re.compile(r"<?(\d\d?[A-Z]|\D-\w\w?)>?", re.IGNORECASE)
_LONG_WORD = re.compile(r"[^\W\d]{3}")


@frozen
class Line:
    number: int
    text: str
    label: str
    """What stands before its colon, in lower case."""
    words: tuple[str, ...]
    """The words after the label."""
    has_colon: bool

    @property
    def where(self) -> str:
        return f"line {self.number}"

    @property
    def is_blank(self) -> bool:
        return not self.words and not self.has_colon

    @property
    def digits(self) -> str:
        """The line's digits, if it holds nothing else."""
        joined = "".join(self.words)
        return joined if joined.isascii() and joined.isdigit() and not self.has_colon else ""

    @property
    def is_prose(self) -> bool:
        """Whether it is a title or a remark, and not cards with perhaps a slip among them."""
        if self.is_blank or (self.has_colon and not self.label):
            return False
        cards = sum(bool(as_card(word) or _NEARLY_A_CARD.fullmatch(word)) for word in self.words)
        wordy = any(map(_LONG_WORD.search, self.words))
        return not cards or (wordy and 2 * cards <= len(self.words))

    def cards(self) -> list[Card]:
        with blaming(self.where):
            return [read_card(word) for word in self.words]


def read_lines(text: str) -> list[Line]:
    """Every line but those that hold only a comment."""
    lines = []
    for number, whole in enumerate(text.splitlines(), 1):
        kept, *comment = _COMMENT.split(whole, maxsplit=1)
        before, colon, after = kept.partition(":")
        label = " ".join(_WORD.findall(before)).lower() if colon else ""
        words = tuple(_WORD.findall(after if colon else before))
        if words or colon or not comment:
            lines.append(Line(number, kept.strip(), label, words, bool(colon)))
    return lines
