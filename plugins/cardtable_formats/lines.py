"""A text file as lines of words, with comments gone and titles marked."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from attrs import frozen

from cardtable import Card

from .cards import as_card, read_card
from .loose_json import looks_like_json
from .text import FormatError, error_context

MOST_LINES = 100_000

_SAMPLED_WORDS = 200
_COMMENT = re.compile(r"#|//|```")
# Spreadsheets add the quotes and semicolons, and pasted text the invisible characters.
_WORD = re.compile(r"[^\s,;|\"'\[\]\ufeff\u200b]+")
_SEPARATOR = re.compile(r"[,;|]")
_NEARLY_A_CARD = re.compile(r"<?(\d\d?[A-Z]|\D-\w\w?)>?", re.IGNORECASE)
_XML = re.compile(r"^[^\S\n]*+<(?:\?xml|!|[a-z][\w-]{3,}+[\s>/])", re.IGNORECASE | re.MULTILINE)
_LONG_WORD = re.compile(r"[^\W\d]{3}")


@frozen
class Line:
    number: int
    raw: str
    """All before any comment, with its spacing."""
    label: str
    """What stands before its colon, in lower case."""
    words: tuple[str, ...]
    """The words after the label."""
    has_colon: bool

    @property
    def text(self) -> str:
        return self.raw.strip()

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
    def spans(self) -> list[tuple[int, int]]:
        """Where each word starts and ends on the page. A comma counts as a tab."""
        return [word.span() for word in _WORD.finditer(_SEPARATOR.sub("\t", self.raw).expandtabs())]

    @property
    def has_long_word(self) -> bool:
        return any(map(_LONG_WORD.search, self.words))

    @cached_property
    def is_prose(self) -> bool:
        """Whether it is a title or a remark, rather than cards, perhaps with a typo among them."""
        if self.is_blank or (self.has_colon and not self.label):
            return False
        words = self.words[:_SAMPLED_WORDS]
        cards = sum(bool(_NEARLY_A_CARD.fullmatch(word) or as_card(word)) for word in words)
        return not cards or (self.has_long_word and 2 * cards <= len(words))

    def cards(self) -> list[Card]:
        with error_context(self.where):
            return [read_card(word) for word in self.words]


def looks_like_xml(text: str) -> bool:
    return _XML.search(text) is not None


@lru_cache(maxsize=2)  # every format asks in turn
def read_lines(text: str) -> tuple[Line, ...]:
    """Every line but those that hold only a comment. JSON and XML have none."""
    if looks_like_json(text) or looks_like_xml(text):
        return ()
    if len(texts := text.splitlines()) > MOST_LINES:
        raise FormatError(f"the file is longer than the limit of {MOST_LINES:,} lines")
    lines = []
    for number, whole in enumerate(texts, 1):
        kept, *comment = _COMMENT.split(whole, maxsplit=1)
        before, colon, after = kept.partition(":")
        label = " ".join(_WORD.findall(before)).lower() if colon else ""
        words = tuple(_WORD.findall(after if colon else before))
        if words or colon or not comment:
            lines.append(Line(number, kept, label, words, bool(colon)))
    return tuple(lines)


def join_lines(lines: Sequence[Line]) -> str:
    """A text of these lines alone. Comments stand in for the others, to keep the numbering."""
    kept = {line.number: line.raw for line in lines}
    return "".join(f"{kept.get(number, '#')}\n" for number in range(1, max(kept, default=0) + 1))
