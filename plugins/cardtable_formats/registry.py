"""Finds the installed formats, and checks that all which recognise a text read it alike."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from cardtable import CardtableError, LoadError, cause, list_plugins, listed, load_plugin, unknown

from .text import FormatError

log = logging.getLogger("cardtable.formats")

_Format = TypeVar("_Format")
_Reading = TypeVar("_Reading")


class AmbiguousFormat(FormatError):
    """Several formats read a text, each differently. `formats` has their names."""

    def __init__(self, message: str, formats: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.formats = formats


def find_format(group: str, kind: type[_Format], name: str) -> _Format:
    if name.strip().lower() not in list_plugins(group):
        raise FormatError(unknown("format", name, list_plugins(group)))
    found = load_plugin(group, name, "format")
    if not isinstance(found, kind):
        raise LoadError(f"the format {name!r} is not a {kind.__name__}")
    return found


def installed_formats(group: str, kind: type[_Format]) -> dict[str, _Format]:
    """A broken one is left out with a warning, so that it cannot stop the others."""
    found = {}
    for name in list_plugins(group):
        try:
            found[name] = find_format(group, kind, name)
        except LoadError as error:
            log.warning("%s", error)
    return found


@contextmanager
def guarded(name: str) -> Iterator[None]:
    """Turn a crash in a format's own code into a message that names it."""
    try:
        yield
    except CardtableError:
        raise
    except (Exception, SystemExit) as error:
        raise LoadError(f"the format {name!r} is broken: {cause(error)}") from error


def matching_formats(
    formats: Mapping[str, _Format], matches: Callable[[_Format], bool]
) -> dict[str, _Format]:
    found = {}
    for name, format in formats.items():
        try:
            with guarded(name):
                if matches(format):
                    found[name] = format
        except CardtableError as error:
            log.warning("%s", error)
    return found


def agreed_reading(
    formats: Mapping[str, _Format], read: Callable[[_Format], _Reading], flag: str
) -> _Reading:
    """What every format that can read the text makes of it. `flag` is how a user picks one."""
    readings: dict[_Reading, str] = {}
    faults: dict[str, tuple[str, CardtableError]] = {}
    for name, format in formats.items():
        try:
            with guarded(name):
                readings.setdefault(read(format), name)
        except CardtableError as error:
            faults.setdefault(str(error), (name, error))
    if len(readings) > 1:
        names = tuple(readings.values())
        raise AmbiguousFormat(
            f"it reads differently as {listed(names, 'and as')}; "
            f"say which with {listed((f'{flag} {name}' for name in names), 'or')}",
            names,
        )
    if readings:
        return next(iter(readings))
    if len(faults) == 1:
        raise next(iter(faults.values()))[1]
    raise FormatError("; ".join(f"as {name}, {error}" for name, error in faults.values()))
