"""The record format: a version line, headings, and the moves."""

import re
from collections.abc import Iterable
from pathlib import Path
from textwrap import indent

from cardtable import Game, Position, quoted, read_deal, unknown, write_value

from .errors import RecordError
from .game_reference import GameReference
from .record import Record
from .record_moves import check_length, replay_lines

VERSION = 2
"""Version 2 adds moves with spaces, and other programs' deal numbers."""
MOST_BYTES = 1_000_000

_HEADINGS = ("game", "options", "house rules", "rules", "deal", "position", "moves")
_VERSION_LINE = re.compile(r"cardtable[ _-]record\b[ :,]*(?:version|v)? ?(.*)", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)#.*")


def format_record(record: Record) -> str:
    """The text that `write_record` writes."""
    reference = GameReference.of(record.game)
    # The lowest version that will do, so that an older cardtable can read it if possible.
    version = 2 if isinstance(record.deal, str) or any(" " in m for m in record.moves) else 1
    lines = [f"cardtable record {version}", f"game: {reference.game}"]
    if reference.options:
        settings = (f"{name}={write_value(value)}" for name, value in reference.options.items())
        lines.append(f"options: {', '.join(settings)}")
    if reference.house_rules:
        lines.append(f"house rules: {', '.join(reference.house_rules)}")
    if reference.rules is not None:
        lines += ["rules:", indent(reference.rules.strip(), "  ")]
    if record.deal is None:
        lines += ["position:", indent(str(record.opening), "  ")]
    else:
        lines.append(f"deal: {record.deal}")
    lines.append("moves:")
    for number, (move, automatic, _) in enumerate(record._entries, 1):
        lines.append(f"{number}. {move}{'*' * automatic}")
    text = "\n".join(lines) + "\n"
    _check_size(text)
    check_length(len(record.moves))
    return text


def find_version(lines: list[str]) -> tuple[int, str] | None:
    """The number of the version line, and what it gives. A title may stand above it."""
    for number, line in enumerate(lines, 1):
        if found := _VERSION_LINE.match(_plain(line)):
            return number, found[1]
    return None


def parse_text(text: str, named: Game | None, named_rules: Iterable[str | Path]) -> Record:
    _check_size(text)
    headings = _Headings(text.splitlines())
    game = headings.reference().load(named, named_rules)
    opening, deal = headings.opening(game)
    lines = list(filter(None, map(_plain, headings.block("moves"))))
    return Record.of(replay_lines(opening, lines, headings.version), deal)


class _Headings:
    """A record's lines, sorted under their headings."""

    def __init__(self, lines: list[str]) -> None:
        self._numbers: dict[str, int] = {}
        self._blocks: dict[str, list[str]] = {}
        start, self.version = _check_version(lines)
        # A position may have a variable called "moves", so the last such line is the heading.
        moves_at = max((n for n, line in enumerate(lines, 1) if _key(line) == "moves"), default=0)
        current = ""
        for number, line in enumerate(lines[start:], start + 1):
            key = _key(line)
            if number == moves_at or (key in _HEADINGS and current not in ("position", "moves")):
                if key in self._blocks:
                    first = self._numbers[key]
                    raise RecordError(f"line {number}: {key} is already given on line {first}")
                current = key
                self._numbers[key], self._blocks[key] = number, [line.partition(":")[2]]
            elif current in ("rules", "position", "moves"):
                self._blocks[current].append(line)
            elif key:
                raise RecordError(f"line {number}: {unknown('heading', key, _HEADINGS)}")
            elif _plain(line):
                shown = quoted(_plain(line))
                raise RecordError(f"line {number}: expected a heading like 'moves:', not {shown}")

    def block(self, key: str) -> list[str]:
        return self._blocks.get(key, [])

    def value(self, key: str) -> str:
        return _plain("".join(self.block(key)))

    def reference(self) -> GameReference:
        if not self.value("game"):
            raise RecordError("it names no game; add a line like 'game: NAME'")
        house_rules = filter(None, map(str.strip, re.split("[,;]", self.value("house rules"))))
        rules = "\n".join(line.removeprefix("  ") for line in self.block("rules")).strip()
        return GameReference(self.value("game"), self._options(), tuple(house_rules), rules or None)

    def _options(self) -> dict[str, str]:
        options: dict[str, str] = {}
        stray, *pairs = re.split(r"(?<![\w-])([\w-]+) ?=", self.value("options"))
        place = f"line {self._numbers.get('options')}"
        if stray:
            raise RecordError(f"{place}: write an option as KEY=VALUE, not {quoted(stray)}")
        for spelling, value in zip(pairs[::2], pairs[1::2], strict=True):
            name = spelling.lower().replace("-", "_")
            if name in options:
                raise RecordError(f"{place}: the option {quoted(name)} is given twice")
            options[name] = value.strip(" ,;")
        return options

    def opening(self, game: Game) -> tuple[Position, int | str | None]:
        if ("deal" in self._blocks) == ("position" in self._blocks):
            raise RecordError("it needs either 'deal:' and a number, or 'position:' and the piles")
        if "position" in self._blocks:
            padding = "\n" * (self._numbers["position"] - 1)  # keeps the line numbers in errors
            return game.parse_position(padding + "\n".join(self.block("position"))), None
        number = self.value("deal")
        if not re.fullmatch(r"(?i)([a-z-]+ ?:? ?)?(\d{1,3}([, ]\d{3}){1,6}|\d{1,30})", number):
            raise RecordError(f"line {self._numbers['deal']}: {quoted(number)} is no deal number")
        deal = read_deal(re.sub("[, ]", "", number))
        return game.deal(deal), deal


def _plain(line: str) -> str:
    """A line without its comment and spare spaces."""
    return " ".join(_COMMENT.sub("", line.lstrip("\ufeff")).split())


def _key(line: str) -> str:
    label, colon, _ = _plain(line).partition(":")
    key = re.sub("[_-]", " ", label.strip().lower()) if colon else ""
    return key + "s" if key in ("option", "house rule") else key


def _check_version(lines: list[str]) -> tuple[int, int]:
    """The number of the version line and its version, if this release can read what follows it."""
    if not any(map(_plain, lines)):
        raise RecordError("it is empty")
    found = find_version(lines)
    if found is None:
        raise RecordError("it is not a record, which begins with 'cardtable record 1'")
    number, version = found
    if not re.fullmatch(r"[1-9]\d{0,8}", version):
        raise RecordError(f"line {number}: {quoted(version)} is no version of the record format")
    if int(version) > VERSION:
        raise RecordError(
            f"it is a version {version} record, from a newer cardtable; "
            f"this one reads up to version {VERSION}"
        )
    return number, int(version)


def _check_size(text: str) -> None:
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise RecordError("a record is at most 1 MB")
