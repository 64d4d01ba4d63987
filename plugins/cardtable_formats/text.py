"""Files as people save them, read into text."""

import math
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from cardtable import CardtableError, NotationError, UnknownCards

MOST_BYTES = 1_000_000

File = str | PathLike[str]

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_ODD_CHARACTER = re.compile(r"[^\t\n\r\xa0 -~]")
_TOO_LARGE = "the file is larger than the limit of 1 MB"


class FormatError(NotationError):
    """A file cannot be read, or a position cannot be written in the format asked for."""


class _IncompleteFile(FormatError, UnknownCards):
    pass


def read_text(path: File) -> str:
    """The text of a file of at most 1 MB, in any common encoding. "-" is standard input."""
    try:
        data = _read_bytes(path)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FormatError(f"cannot read {name_of(path)}: {cause}") from None
    return decode_text(data, name_of(path))


def decode_text(data: bytes, name: str = "") -> str:
    """As `read_text`, from a file's bytes. `name` is what messages call the file."""
    with error_context(name):
        if len(data) > MOST_BYTES:
            raise FormatError(_TOO_LARGE)
        return normalise(_decode(data))


def normalise(text: str) -> str:
    """The text with plain line ends, less the marks that editors add at either end."""
    if len(text) > MOST_BYTES:
        raise FormatError(_TOO_LARGE)
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def name_of(path: File) -> str:
    return "standard input" if path == "-" else str(path)


@contextmanager
def error_context(place: str, kind: type[CardtableError] = FormatError) -> Iterator[None]:
    """Say where a fault was found: in which file, on which line, under which key."""
    try:
        yield
    except NotationError as error:
        message = f"{place}: {error}" if place else str(error)
        if isinstance(error, UnknownCards):
            raise _IncompleteFile(message) from None
        if not isinstance(error, kind):
            raise kind(message) from None
        error.args = (message,)
        raise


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
    from charset_normalizer import from_bytes

    # Its own `best()` prefers what resembles prose, and so garbles some lists of cards.
    decodings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    text = min(map(str, decodings), key=_share_of_odd_characters, default="\0")
    if "\0" in text:
        raise FormatError("this is not a text file")
    return text


def _share_of_odd_characters(text: str) -> float:
    return len(_ODD_CHARACTER.findall(text)) / (len(text) or 1)
