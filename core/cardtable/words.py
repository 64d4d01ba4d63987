"""Small pieces of English that messages and the rules page share."""

import inspect
from collections.abc import Iterable


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Words as a list in a sentence: "a, b and c"."""
    *others, last = words
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """A number of things in a sentence: "one card", "3 cards"."""
    return f"one {noun}" if number == 1 else f"{number} {plural(noun)}"


def write_value(value: object) -> str:
    """An option's or a variable's value as a user types it, with `true` for `True`."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def continued(text: str) -> str:
    """A sentence as the second part of another."""
    return text[:1].lower() + text[1:]


def sentence(text: str) -> str:
    return f"{capitalised(text).rstrip('.')}." if text else ""


def name_in_words(name: str) -> str:
    """A declaration's name as a label: "close-up" becomes "Close up"."""
    return capitalised(name.replace("-", " ").replace("_", " "))


def paragraphs(text: str) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]


def summary_of(function: object) -> str:
    """The first paragraph of a function's docstring."""
    return paragraphs(inspect.getdoc(function) or "")[0]
