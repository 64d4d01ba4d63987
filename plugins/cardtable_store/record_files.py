"""Reading and writing records."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

import cardtable_formats
from cardtable import CardtableError, Game

from .errors import RecordError
from .record import Record
from .record_text import VERSION, find_version, format_record, parse_text


def is_record(text: str) -> bool:
    """Whether a text has the first line of a record, of any version."""
    return find_version(text.splitlines()) is not None


def parse_record(
    text: str, game: Game | None = None, name: str = "", *, house_rules: Iterable[str | Path] = ()
) -> Record:
    """The record in a text, with every move checked. `name` is for messages.

    `game` and `house_rules` are what the user named, if anything. The record must agree with
    them, and their Python files are the only ones that may be run.
    """
    try:
        return parse_text(text, game, house_rules)
    except CardtableError as error:
        raise RecordError(f"{name or 'the record'}: {error}") from error


def read_record(
    path: str | Path, game: Game | None = None, *, house_rules: Iterable[str | Path] = ()
) -> Record:
    """As `parse_record`, from a file, or from standard input if `path` is "-"."""
    name = "standard input" if path == "-" else str(path)
    return parse_record(cardtable_formats.read_text(path), game, name, house_rules=house_rules)


def write_record(record: Record, path: str | Path) -> None:
    """Write the whole record, or else leave the file as it was. Only a record is replaced."""
    if path in ("", "-"):
        raise RecordError(f"a record needs a file's name, such as game.txt, not {path!r}")
    content = format_record(record).encode()
    target = Path(path)
    try:
        if target.is_file() and (reason := _why_keep(target)):
            raise RecordError(f"{path} is left as it is, because {reason}; choose another name")
        if target.exists() and not target.is_file():
            target.write_bytes(content)  # a pipe or a device must not be replaced
        else:
            _replace(Path(os.path.realpath(target)), content)
    except (OSError, ValueError) as error:
        raise RecordError(f"cannot write {path}: {getattr(error, 'strerror', error)}") from error


def _why_keep(path: Path) -> str | None:
    """Why a file must not be written over, if it holds more than an old record."""
    try:
        text = cardtable_formats.read_text(path)
    except CardtableError:
        return "it holds something other than a record"
    found = find_version(text.splitlines())
    if found is None:
        return "it holds something other than a record" if text.strip() else None
    known = found[1] in map(str, range(1, VERSION + 1))
    return None if known else "it is a record from a newer cardtable"


def _replace(target: Path, content: bytes) -> None:
    temporary = target.with_name(f".cardtable-{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            target.open("ab").close()  # a rename alone would override a read-only file
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
