"""JSON as people type it: with comments, a title line and trailing commas."""

import json
import re
from typing import Any

from cardtable import quoted

from .text import FormatError

MOST_DEPTH = 20

# The closing quote is optional, so that no match fails late and is tried again.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|(?:#|//|```)[^\n]*|/\*(?s:.*?)(?:\*/|\Z)")
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_BRACKET = re.compile(rf"{_STRING}|([\[{{])|([\]}}])")
_OPENING = re.compile(r"^[^\S\n]*+[{\[]\s*+(?:[\"'{}\[\]]|\Z)|^[^\S\n]*+\{", re.MULTILINE)
_STARTED = re.compile(r'"\s*+:')  # a key, so what comes before the opening is no title
_TYPOGRAPHY = str.maketrans("\u201c\u201d\xa0", '"" ')


def looks_like_json(text: str) -> bool:
    return _OPENING.search(_blank_out(_COMMENT, text)) is not None


def read_object(text: str) -> dict[str, Any]:
    """The one object in the text. What is skipped becomes blanks, so line numbers stay true."""
    text = _blank_out(_TRAILING_COMMA, _blank_out(_COMMENT, text.translate(_TYPOGRAPHY)))
    if not text.strip():
        raise FormatError("the file is empty")
    opening = _OPENING.search(text)
    if opening and not _STARTED.search(title := text[: opening.start()]):
        text = _blanks(title) + text[opening.start() :]
    _check_depth(text)
    try:
        found = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise FormatError(
            f"line {error.lineno}, column {error.colno}: not valid JSON "
            f"({cause[0].lower()}{cause[1:]})"
        ) from None
    except ValueError:
        raise FormatError("a number is too long") from None
    if not isinstance(found, dict):
        raise FormatError("expected one JSON object, between { and }")
    return found


def shown(value: object) -> str:
    """A value as the file spells it, for a message."""
    return quoted(value) if isinstance(value, str) else quoted(json.dumps(value))[1:-1]


def _blanks(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _blank_out(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: found[1] or _blanks(found[0]), text)


def _check_depth(text: str) -> None:
    depth = 0
    for found in _BRACKET.finditer(text):
        depth += bool(found[1]) - bool(found[2])
        if depth > MOST_DEPTH:
            raise FormatError(f"the JSON is nested deeper than the limit of {MOST_DEPTH} levels")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise FormatError(f"the key {quoted(key)} is given twice")
        found[key] = value
    return found
