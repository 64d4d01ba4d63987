"""Files as people save them, read into text."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from cardtable import CardtableError, NotationError

MOST_BYTES = 1_000_000

File = str | PathLike[str]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_TOO_LARGE = "the file is larger than the limit of 1 MB"


class FormatError(NotationError):
    """A file cannot be read, or a position cannot be written in the format asked for."""


def read_text(path: File) -> str:
    """The text of a file of at most 1 MB, in any common encoding. "-" is standard input."""
    try:
        data = _read_bytes(path)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FormatError(f"cannot read {name_of(path)}: {cause}") from None
    with blaming(name_of(path)):
        if len(data) > MOST_BYTES:
            raise FormatError(_TOO_LARGE)
        return tidy(_decode(data))


def tidy(text: str) -> str:
    """The text with plain line ends, less the marks that editors add at either end."""
    if len(text) > MOST_BYTES:
        raise FormatError(_TOO_LARGE)
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def name_of(path: File) -> str:
    return "standard input" if path == "-" else str(path)


@contextmanager
def blaming(place: str, kind: type[CardtableError] = FormatError) -> Iterator[None]:
    """Say where a fault was found: in which file, on which line, under which key."""
    try:
        yield
    except NotationError as error:
        raise kind(f"{place}: {error}" if place else str(error)) from None


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"


def _read_bytes(path: File) -> bytes:
    if path != "-":
        with Path(path).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    if sys.stdin is None:
        raise ValueError("it is closed")
    if hasattr(sys.stdin, "buffer"):
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    return sys.stdin.read(MOST_BYTES + 1).encode()


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) / 4:  # UTF-16 without its mark
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        # Cards are ASCII, so an old code page can spoil only titles and comments.
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise FormatError("this is not a text file")
    return text
